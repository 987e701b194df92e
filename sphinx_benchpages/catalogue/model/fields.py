"""The table of fields: each dotted path, with its label, its kind and how it sorts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from .kinds import Kind, read_number
from .languages import language_name
from .record import Harness, Record
from .spec import Group, Spec, is_empty, specs


@dataclass(frozen=True)
class Field:
    path: str
    spec: Spec
    #: For a field that sums up others: their paths, the one to sort by first.
    parts: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return self.spec.label

    @property
    def is_numeric(self) -> bool:
        return self.spec.kind in (Kind.COUNT, Kind.SCORE, Kind.YEAR)

    def value(self, record: Record) -> Any:
        """The field's value, or `None` if it is unknown."""
        if self.path == "harness":
            return tuple(harnesses(record).items()) or None
        if self.parts:
            values = (FIELDS[part].value(record) for part in self.parts)
            return next((value for value in values if value is not None), None)
        if self.spec.kind is Kind.OWN:
            return own_fields(record).get(self.path)
        value = _getter(self.path)(record)
        return None if is_empty(value) else value

    def sort_key(self, record: Record) -> tuple[Any, ...] | None:
        """Numbers, dates and keywords each sort in their own order. Unknown is `None`."""
        field = FIELDS[self.parts[0]] if self.parts else self
        value = field.value(record)
        if value is None:
            return None
        if field.spec.choices:
            return 0, field.spec.choices.index(value)
        if field.path == "dataset.languages":
            value = tuple(map(language_name, value))
        if field.is_numeric or field.spec.kind is Kind.OWN:
            try:
                return 0, read_number(str(value))
            except ValueError:
                pass
        return 1, natural_key(str(value))


def natural_key(text: str) -> list[Any]:
    """Sorts ``AIME 9`` before ``AIME 10``, and ISO dates by time."""
    parts = re.split("([0-9]{1,18})", text.casefold())
    return [int(part) if odd % 2 else part for odd, part in enumerate(parts)]


@cache
def _getter(path: str) -> attrgetter[Any]:
    return attrgetter(path)


def _declared(kind: type[Group], prefix: str = "") -> Iterator[Field]:
    for name, spec in specs(kind).items():
        if isinstance(spec.kind, Kind) or spec.many:
            yield Field(prefix + name, spec)
        else:
            yield from _declared(spec.kind, f"{prefix}{name}.")


def _summary(path: str, label: str, about: str, *parts: str) -> Field:
    return Field(path, Spec(Kind.TEXT, label, about), parts)


#: What a record can hold, in the model's order.
STORED = {field.path: field for field in _declared(Record)}

#: Fields that are put together from others.
SUMMARIES = {
    field.path: field
    for field in (
        _summary(
            "metric",
            "Metric",
            "The metric's name, unit and direction.",
            *("metric.name", "metric.unit", "metric.direction"),
        ),
        _summary("harness", "Run as", "The name in each harness."),
        _summary(
            "risk",
            "Risk",
            "Contamination and saturation together.",
            *("contamination.risk", "saturation.status"),
        ),
    )
}

FIELDS = STORED | SUMMARIES

_GROUPS = [name for name in specs(Record) if name not in STORED]


def own_field(path: str) -> Field:
    words = path.replace(".", " ").replace("_", " ")
    return Field(path, Spec(Kind.OWN, words[:1].upper() + words[1:]))


def own_fields(record: Record) -> dict[str, Any]:
    """The values of a record's unknown keys, by dotted path."""
    found = dict(_flatten(record.extra, ""))
    for name in _GROUPS:
        if extra := getattr(record, name).extra:
            found.update(_flatten(extra, f"{name}."))
    return found


def _flatten(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def harnesses(record: Record) -> dict[str, str]:
    """The name that each harness gives a benchmark, by the harness's key."""
    known = {key: getattr(record.harness, key) for key in specs(Harness) if key != "other"}
    named = {**known, **record.harness.extra}
    return {key: name for key, name in named.items() if isinstance(name, str)}


def harness_label(key: str) -> str:
    return spec.label if (spec := specs(Harness).get(key)) else key
