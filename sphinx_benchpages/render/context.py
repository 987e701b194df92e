"""What rendering may ask of the project around it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from docutils import nodes
from sphinx.locale import get_translation

from ..catalogue import Record
from ..catalogue.queries.questions import Body, Questions

MESSAGE_CATALOG = "sphinx_benchpages"

_translate = get_translation(MESSAGE_CATALOG)


def _(message: str) -> str:
    """A label in the project's language."""
    return str(_translate(message))


@dataclass(frozen=True)
class Context:
    catalogue: Questions
    language: str
    #: Adds a body that is the user's own MyST to a node.
    add_myst: Callable[[Body, Record, nodes.Element], None]
