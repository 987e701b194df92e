"""A record's source table, and the cells that its other tables share."""

from __future__ import annotations

from docutils import nodes

from ..catalogue import Record
from ..catalogue.model.record import Source
from ..catalogue.model.spec import Group
from ..catalogue.model.urls import site_of
from .context import _
from .elements import (
    Child,
    cell,
    clamp,
    el,
    link,
    span,
    table,
)
from .values import as_text

#: Characters that fit on one line under a model's name.
_BRIEF = 40


def sources(record: Record) -> list[nodes.Node]:
    if not record.sources:
        return []
    header = cells(_("Title"), _("Site"), _("Accessed"))
    rows = [header, *map(_source, record.sources)]
    return [table(rows, [58, 27, 15], label=_("Sources"), classes="bench-sources")]


def _source(source: Source) -> list[cell]:
    title = link(source.url, source.title or source.url) if source.url else source.title
    return [
        el(cell, title or unknown(), *remainder(source, "title", "url", "accessed")),
        *cells(source.url and site_of(source.url), source.accessed),
    ]


def remainder(item: Group, *shown: str, folded: bool = False) -> list[Child]:
    """The filled fields that have no column of their own."""
    text = as_text(item, without=shown)
    kind = clamp if len(text) > _BRIEF and folded else nodes.inline
    return [" ", el(kind, text, classes="bench-quiet bench-detail")] if text else []


def cells(*texts: str | None) -> list[cell]:
    return [el(cell, text or unknown()) for text in texts]


def unknown() -> nodes.inline:
    return span(_("Not established"), classes="bench-unknown")
