"""What the environment keeps about each page. The records themselves are never kept there."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from ..catalogue import Catalogue, Record
from ..catalogue.fields import Field
from ..catalogue.query import Filters, Order, sort
from ..catalogue.text import slug
from ..render.lists import Listing
from .tracking import Question


class Link(NamedTuple):
    kind: str
    target: str
    #: A `Purpose` if we made the link, and `None` if an author did.
    purpose: str | None = None


@dataclass(frozen=True)
class ListRequest:
    """The arguments and options of a ``benchmark-list``."""

    #: `None` if it names no ids, and so draws on every record.
    ids: tuple[str, ...] | None
    filters: Filters
    columns: tuple[Field, ...]
    order: Order
    layout: str
    #: For ``:cited:``: ``project`` or ``page``, and what the ids of its entries end in.
    cited: str | None = None
    suffix: str = ""

    def records(self, catalogue: Catalogue, only: Collection[str] | None = None) -> list[Record]:
        if self.ids is None:
            found = list(catalogue.select(self.filters))
        else:
            found = [record for name in self.ids if (record := catalogue.get(name))]
            if self.filters:
                passing = {record.id for record in catalogue.select(self.filters)}
                found = [record for record in found if record.id in passing]
        return sort((each for each in found if only is None or each.id in only), self.order)

    def listing(self, records: list[Record]) -> Listing:
        return Listing(records, self.layout, self.columns, self.anchor if self.cited else None)

    def anchor(self, record_id: str) -> str:
        return f"bench-{slug(record_id)}--{self.suffix}"


@dataclass
class Notes:
    asked: dict[Question, str] = field(default_factory=dict)
    links: dict[Link, None] = field(default_factory=dict)
    #: The ids, aliases or names that the author wrote.
    mentions: dict[str, None] = field(default_factory=dict)
    #: The anchor of the first indexed card of each record.
    cards: dict[str, str] = field(default_factory=dict)
    cited_lists: list[ListRequest] = field(default_factory=list)
    #: Headings that hold a record's text, and so bring it into other pages' sidebars.
    headings: list[str] = field(default_factory=list)
