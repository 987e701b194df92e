"""Links between records, as their Markdown writes them: ``[C-Eval](ceval.md)``."""

from __future__ import annotations

import re
from urllib.parse import unquote

from ..model.record import Record

_RECORD_FILE = re.compile(
    r"(?:[^:#?]*/)?([^/:#?]+)\.(?:md|markdown|json|ya?ml)(?:#.*)?", re.IGNORECASE
)


def linked_id(destination: str, record: Record) -> str | None:
    """The id that a link in `record` names, if it is a link to a record's file."""
    match = _RECORD_FILE.fullmatch(destination)
    return (record.provenance.prefix or "") + unquote(match[1]) if match else None
