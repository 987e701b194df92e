"""What an author names in a directive or role: found, or else warned about with a suggestion."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from docutils import nodes

from ..catalogue import Code, Record
from ..catalogue.model.fields import FIELDS, Field
from ..catalogue.model.languages import language_code
from ..catalogue.model.record import Harness
from ..catalogue.model.spec import specs
from ..catalogue.queries.query import FACETS
from ..catalogue.queries.questions import Questions
from ..files.problems import hint
from ..render.context import Context
from .domain import BenchDomain
from .links import unknown_benchmark
from .log import warn
from .myst import add_myst

if TYPE_CHECKING:
    from sphinx.environment import BuildEnvironment

#: Values that are no mistake even if no record has them.
_ALWAYS_VALID = {
    "status": (*FIELDS["status"].spec.choices, "unknown"),
    "harness": tuple(name for name in specs(Harness) if name != "other"),
}


def context_for(
    env: BuildEnvironment, catalogue: Questions, document: nodes.document | None = None
) -> Context:
    """A body in MyST can be rendered only into a `document` that is being read."""
    return Context(catalogue, env.config.language, partial(add_myst, document))


class Lookup:
    def __init__(
        self, env: BuildEnvironment, location: str, document: nodes.document | None = None
    ) -> None:
        self.catalogue = BenchDomain.of(env).watched()
        #: The ids of the records found, to keep as ``bench_mentions`` on the resulting node.
        self.mentions: list[str] = []
        self.context = context_for(env, self.catalogue, document)
        self._location = location

    def warn(self, code: Code, message: str) -> None:
        warn(code, message, self._location)

    def record(self, name: str) -> Record | None:
        if record := self.catalogue.find(name):
            self.mentions.append(record.id)
        else:
            self.warn(*unknown_benchmark(name, self.catalogue))
        return record

    def field(self, path: str) -> Field | None:
        if not (field := self.catalogue.field(path)):
            self.warn(Code.OPTION, f"unknown field {path!r}{self.catalogue.suggest_field(path)}")
        return field

    def fields(self, paths: list[str]) -> tuple[Field, ...]:
        return tuple(dict.fromkeys(filter(None, map(self.field, paths))))

    def filter_value(self, facet: str, value: str) -> str:
        if facet == "family" and (record := self.catalogue.find(value)):
            return record.id
        valid = _ALWAYS_VALID.get(facet, ())
        if not (
            self.catalogue.spelling(facet, value)
            or FACETS[facet].key(value) in map(FACETS[facet].key, valid)
            or (facet == "language" and language_code(value))
        ):
            known = [*valid, *(each.name for each in self.catalogue.facet_values(facet).values())]
            code = Code.REF if facet in {"category", "tag"} else Code.OPTION
            self.warn(code, f"unknown {facet} {value!r}{hint(value, known)}")
        return value
