"""What the scripts need to filter, sort, compare and save a table's rows."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from typing import Any

from ..catalogue import Record
from ..catalogue.model.fields import FIELDS, Field, harness_label, harnesses, natural_key
from ..catalogue.model.languages import base_language, language_code, language_name
from ..catalogue.queries.query import FACETS
from . import markdown
from .context import Context, _
from .values import harness_name, keyword, label
from .values import value as field_value

#: What a comparison and a CSV file have, besides the table's columns and facets.
_DETAILS = (
    *("dataset.license", "metric.direction", "metric.random_baseline", "metric.human_baseline"),
    *("saturation.top_score", "saturation.as_of", "released"),
)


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
    found = (_facet(name, title, records, context) for name, title in titles.items())
    facets = [facet for facet in found if facet]
    menus = {facet["name"] for facet in facets}
    data = {
        "labels": _labels(),
        "ids": [record.id for record in records],
        "words": [_hidden_words(record, columns, menus, context) for record in records],
        "synonyms": _language_names(records, context),
        "facets": facets,
        "columns": [_column(field, records) for field in columns],
        "details": _details(records, columns, context),
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _labels() -> dict[str, str]:
    return {
        "search": _("Filter by name, topic, language or harness"),
        "any": _("Any"),
        "count": _("{shown} of {total} benchmarks"),
        "partly": _("{shown} of {total} benchmarks, the first {first} shown"),
        "more": _("Show all {shown}"),
        "clear": _("Clear filters"),
        "none": _("No benchmarks match."),
        "ignored": _("This table cannot use part of the link, and ignored it: {parts}"),
        "download": _("Download CSV"),
        "id": _("Id"),
        "hint": _("Tick up to {most} rows to compare them."),
        "tick": _("Compare {name}"),
        "ticked": _("{count} of {most} ticked"),
        "compare": _("Compare"),
        "untick": _("Untick all"),
        "comparison": _("Comparison"),
        "field": _("Field"),
        "differs": _("(differs)"),
        "unknown": _("Not established"),
    }


def _column(field: Field, records: Sequence[Record]) -> dict[str, Any]:
    parts = [label(FIELDS[part]) for part in field.parts]
    return {"name": field.path, "parts": parts, "ranks": _ranks(field, records)}


def _details(
    records: Sequence[Record], columns: Sequence[Field], context: Context
) -> list[dict[str, Any]]:
    shown = {path for field in columns for path in (field.path, *field.parts)}
    details = []
    for field in (FIELDS[path] for path in _DETAILS if path not in shown):
        values = (field_value(field, record, context) for record in records)
        texts = ["".join(node.astext() for node in each) for each in values]
        if any(texts):
            details.append({"label": label(field), "rows": texts})
    return details


def _language_names(records: Sequence[Record], context: Context) -> dict[str, str]:
    """Each language's English name and its own, by the name that the page gives it."""
    codes = {base_language(each) for record in records for each in record.dataset.languages}
    names = {}
    for code in sorted(filter(language_code, codes)):
        shown = language_name(code, context.language)
        if others := {language_name(code), language_name(code, code)} - {shown}:
            names[shown] = " ".join(sorted(others))
    return names


def _hidden_words(
    record: Record, columns: Sequence[Field], menus: Collection[str], context: Context
) -> str:
    """What a search should find, besides the row's text, its id and its values in the `menus`."""
    words = list(record.aliases)
    if "category" not in menus and record.category:
        words.append(record.category)
    if "tag" not in menus:
        words += record.tags
    if "language" not in menus:
        for code in map(base_language, record.dataset.languages):
            words += [language_name(code, each) for each in (context.language, "en", code)]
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
