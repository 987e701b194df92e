"""What ``benchpages.js`` needs to filter and sort a table."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from ..catalogue import Record
from ..catalogue.model.fields import FIELDS, Field, harness_label, harnesses, natural_key
from ..catalogue.model.languages import base_language, language_name
from ..catalogue.queries.query import FACETS
from . import markdown
from .context import Context, _
from .values import harness_name, keyword


def filter_data(records: Sequence[Record], columns: Sequence[Field], context: Context) -> str:
    """JSON, whose lists run parallel to the table's rows."""
    titles = {
        "category": _("Category"),
        "tag": _("Tag"),
        "language": _("Language"),
        "harness": _("Harness"),
        "status": _("Status"),
        "contamination": _("Contamination"),
        "saturation": _("Saturation"),
    }
    facets = (_facet(name, title, records, context) for name, title in titles.items())
    data = {
        "labels": {
            "search": _("Filter by name, summary or harness"),
            "any": _("Any"),
            "count": _("{shown} of {total} benchmarks"),
            "more": _("Show all {shown}"),
            "clear": _("Clear filters"),
            "none": _("No benchmarks match."),
        },
        "words": [_hidden_words(record, columns) for record in records],
        "facets": [facet for facet in facets if facet],
        "columns": [{"name": field.path, "ranks": _ranks(field, records)} for field in columns],
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _hidden_words(record: Record, columns: Sequence[Field]) -> str:
    """What a search should find, besides the text in the row."""
    words = [record.id, *record.aliases]
    for key, name in harnesses(record).items():
        words += [harness_label(key), harness_name(name)]
    if record.summary and FIELDS["summary"] not in columns:
        words.append(markdown.plain(record.summary, record))
    return " ".join(dict.fromkeys(words))


def _facet(
    name: str, title: str, records: Sequence[Record], context: Context
) -> dict[str, Any] | None:
    values = [FACETS[name].of(record) for record in records]
    spellings = {key: spelling for each in reversed(values) for key, spelling in each.items()}
    if all(len(each) == len(spellings) for each in values):
        return None  # every row has every value, so it would filter nothing
    options = [(key, _option(name, spelling, context)) for key, spelling in spellings.items()]
    options.sort(key=lambda option: natural_key(option[1]))
    return {"name": name, "label": title, "options": options, "rows": [[*each] for each in values]}


def _option(facet: str, value: str, context: Context) -> str:
    match facet:
        case "category" | "tag":
            return value
        case "language":
            return language_name(base_language(value), context.language)
        case "harness":
            return harness_label(value)
    return keyword(value)


def _ranks(field: Field, records: Sequence[Record]) -> list[int | None]:
    """Each row's place when sorted by `field`. Equal values share one; unknowns have none."""
    keys = [field.sort_key(record) for record in records]
    places = {repr(key): place for place, key in enumerate(sorted(filter(None, keys)))}
    return [places.get(repr(key)) for key in keys]
