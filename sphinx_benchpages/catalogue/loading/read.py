"""One file to its records and problems."""

from __future__ import annotations

import os
from collections.abc import Iterator

from ...files.file import File
from ...files.parse import SYNTAXES, Lines, Place
from ...files.plugins import accepts, blamed_on
from ...files.problems import Code
from ..formats import formats, native
from ..formats.base import Format
from ..queries.entry import Entry
from .combine import with_prefix
from .finder import NOT_RECORDS, Found
from .validate import validate

# ModelSpec keeps the first three beside its records, and Inspect Evals has many of the last.
_LOOKALIKES = frozenset({"catalogue.json", "build.json", "index.json", "eval.yaml"})


def read_file(found: Found, file: File, language: str) -> Iterator[Entry]:
    """Raises `Unreadable` if the file as a whole is refused."""
    source = found.source
    form = _format_of(found, file)
    if form is None:
        _report_no_records(found, file)
        return
    with blamed_on(form.name):
        drafts = list(form.read(file, language))
        lines = Lines(file.name)
        if form is native.FORMAT or any(draft.keys for draft in drafts):
            lines = file.parsed.lines
            file.problems += file.parsed.problems
    for draft in drafts:
        place = Place(lines, draft.keys, None if draft.keys else draft.line)
        if not isinstance(draft.fields, dict):
            message = "this item is left out: a record is a mapping with an 'id' and a 'name'"
            file.report(Code.FILE, message, place.line())
        elif record := validate(draft.fields, place, file.problems, overlay=source.overlay):
            myst = place if source.markup == "myst" else None
            yield Entry(with_prefix(record, source.prefix), place, myst)


def _format_of(found: Found, file: File) -> Format | None:
    for name in _candidates(found, file):
        form = formats()[name]
        if form is native.FORMAT:
            return form if _is_native(found, file) else None
        if accepts(name, form.takes, file):
            return form
    return None


def _candidates(found: Found, file: File) -> list[str]:
    if found.source.format:
        return [found.source.format]
    if found.likely and not _could_be_native(file):
        return [found.likely]
    return [*filter(None, [found.likely]), *formats()]


def _could_be_native(file: File) -> bool:
    """A README or Python file that only a pattern brought is that pattern's format, or nothing."""
    return file.suffix in SYNTAXES and file.path.stem.lower() not in NOT_RECORDS


def _is_native(found: Found, file: File) -> bool:
    if not found.named and os.path.basename(found.file).lower() in _LOOKALIKES:
        return native.is_catalogue(file.document) or native.is_one_record(file.document)
    return native.FORMAT.takes(file) or bool(file.parsed.problems)


def _report_no_records(found: Found, file: File) -> None:
    if not found.named and found.likely and not _could_be_native(file):
        file.report(Code.SKIPPED, "passed over: not a record")
    elif not found.named and (file.parsed.documents or file.suffix in (".md", ".markdown")):
        reason = "not a record" if file.parsed.documents else "no front matter"
        file.report(Code.SKIPPED, f"passed over: {reason}")
    elif (name := found.source.format) not in (None, native.FORMAT_NAME):
        file.report(Code.FILE, f"not in the {name} format; correct the path, or the format")
    else:
        file.report(Code.FILE, "holds no record; a record has an 'id' and a 'name'")
