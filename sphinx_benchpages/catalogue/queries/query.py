"""Choosing and ordering records."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ...files.text import fold
from ..model.fields import Field, harness_label, harnesses
from ..model.languages import base_language
from ..model.record import Record


@dataclass(frozen=True)
class Facet:
    """Something to filter by."""

    #: A record's values.
    values: Callable[[Record], Iterable[str | None]]
    #: What a value is compared as, however it was spelt.
    normal: Callable[[str], str] = str

    def key(self, value: str) -> str:
        return fold(self.normal(value))

    def of(self, record: Record) -> dict[str, str]:
        """A record's values, by key."""
        return {self.key(value): value for value in self.values(record) if value}


def _harness(name: str) -> str:
    return "".join(filter(str.isalnum, harness_label(name.lower())))


FACETS = {
    "category": Facet(lambda record: [record.category]),
    "tag": Facet(lambda record: record.tags),
    "language": Facet(lambda record: record.dataset.languages, base_language),
    "status": Facet(lambda record: [record.status or "unknown"]),
    "contamination": Facet(lambda record: [record.contamination.risk or "unknown"]),
    "saturation": Facet(lambda record: [record.saturation.status or "unknown"]),
    "harness": Facet(harnesses, _harness),
    "family": Facet(lambda record: [record.lineage.family, record.id]),
}

#: Facets' names, each with values of which a record must have one. All must hold.
Filters = tuple[tuple[str, tuple[str, ...]], ...]

#: Fields to sort by, each with whether it runs from high to low.
Order = Sequence[tuple[Field, bool]]


def sort(records: Iterable[Record], order: Order) -> list[Record]:
    """Unknown values come last in either direction, and ties keep their order."""
    ordered = list(records)
    for field, descending in reversed(order):
        keyed = [(field.sort_key(record), record) for record in ordered]
        known = [(key, record) for key, record in keyed if key is not None]
        known.sort(key=lambda pair: pair[0], reverse=descending)
        ordered = [record for _, record in known] + [r for key, r in keyed if key is None]
    return ordered
