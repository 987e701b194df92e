"""Records to JSON that reads back as the same records, and to a bibliography."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ...files.text import fold, slug
from ..formats.native import FORMAT_NAME, FORMAT_VERSION
from ..model.record import ENVELOPE, Record
from ..model.spec import Group, specs
from ..queries.index import Catalogue


def to_data(value: Any) -> Any:
    """A record or any part of one as plain data, without what is unknown."""
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple):
        return [to_data(item) for item in value]
    if isinstance(value, Group):
        value = {**{name: getattr(value, name) for name in specs(type(value))}, **value.extra}
    if isinstance(value, Mapping):
        pairs = ((key, to_data(item)) for key, item in value.items() if item is not None)
        return {key: item for key, item in pairs if item != [] and item != {}}
    return value


def to_json(records: Iterable[Record], *, compact: bool = False) -> str:
    """A catalogue in order of id. A `compact` one has each record on one line."""
    items = [_enveloped(record) for record in sorted(records, key=lambda each: fold(each.id))]
    head = {"format": FORMAT_NAME, "format_version": FORMAT_VERSION}
    if not compact:
        return json.dumps({**head, "records": items}, ensure_ascii=False, indent=2) + "\n"
    lines = ",\n".join(json.dumps(item, ensure_ascii=False) for item in items)
    return f'{json.dumps(head)[:-1]}, "records": [\n{lines}\n]}}\n'


def _enveloped(record: Record) -> dict[str, Any]:
    page = to_data(record)
    return {"page": page, **{key: page.pop(key) for key in ENVELOPE if key in page}}


def to_bibtex(records: Iterable[Record], catalogue: Catalogue) -> str:
    """One entry for each paper, under a comment that names its records."""
    entries: dict[str, str] = {}
    ids: dict[str, list[str]] = defaultdict(list)
    for record in sorted(records, key=lambda each: fold(each.id)):
        citation = catalogue.citation(record.id)
        entries.setdefault(citation.key, citation.entry)
        ids[citation.key].append(slug(record.id))
    return "\n".join(f"% {', '.join(ids[key])}\n{entry}\n" for key, entry in entries.items())
