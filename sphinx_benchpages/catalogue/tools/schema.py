"""The JSON Schema of a record file, for editors. It describes the usual spellings only."""

from __future__ import annotations

from typing import Any

from ..formats.native import FORMAT_NAME, FORMAT_VERSION
from ..model.kinds import Kind
from ..model.record import ENVELOPE, Record
from ..model.spec import Group, Spec, specs

_TYPES: dict[Kind, dict[str, Any]] = {
    Kind.COUNT: {"type": ["integer", "null"], "minimum": 0},
    Kind.SCORE: {"type": ["number", "null"]},
    Kind.YEAR: {"type": ["integer", "null"]},
    Kind.FLAG: {"type": ["boolean", "null"]},
    Kind.DATE: {"type": ["string", "integer", "null"], "pattern": r"^(\d{4}(-\d\d){0,2})?$"},
    Kind.URL: {"type": ["string", "null"], "pattern": r"^(https?://\S+)?$"},
}


def json_schema() -> dict[str, Any]:
    fields = {**_object(Record), "required": ["id", "name"]}
    envelope = {key: {"$ref": f"#/$defs/fields/properties/{key}"} for key in ENVELOPE}
    records = {"type": "array", "items": {"$ref": "#/$defs/record"}}
    catalogue = {
        "format": {"const": FORMAT_NAME},
        "format_version": {"type": "integer", "maximum": FORMAT_VERSION},
        "records": records,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "sphinx-benchpages records",
        "anyOf": [
            {"$ref": "#/$defs/record"},
            records,
            {"type": "object", "properties": catalogue, "required": ["records"]},
        ],
        "$defs": {
            "fields": {**fields, "type": "object"},
            "record": {
                "if": {"required": ["page"]},
                "then": {
                    "type": "object",
                    "properties": {"page": {"$ref": "#/$defs/fields"}, **envelope},
                },
                "else": {"$ref": "#/$defs/fields"},
            },
        },
    }


def _object(kind: type[Group]) -> dict[str, Any]:
    properties = {name: _property(spec) for name, spec in specs(kind).items()}
    return {"type": ["object", "null"], "properties": properties}


def _property(spec: Spec) -> dict[str, Any]:
    if not isinstance(spec.kind, Kind):
        schema = _object(spec.kind)
    elif spec.choices:
        schema = {"enum": [*spec.choices, "unknown", "", None]}
    else:
        schema = _TYPES.get(spec.kind, {"type": ["string", "null"]})
    if spec.many:
        schema = {"type": ["array", "null"], "items": schema}
    notes = {"title": spec.label, "description": spec.about}
    return {**{key: note for key, note in notes.items() if note}, **schema}
