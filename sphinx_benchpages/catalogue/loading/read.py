"""One file to its records and problems."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...files import limits
from ...files.parse import Parsed, Place, parse
from ...files.problems import Code, Problem
from ..formats import FORMATS, native
from ..formats.base import Format
from ..queries.entry import Entry
from .combine import with_prefix
from .sources import Found
from .validate import validate

# ModelSpec keeps the first three beside its records, and Inspect Evals has many of the last.
_LOOKALIKES = frozenset({"catalogue.json", "build.json", "index.json", "eval.yaml"})


@dataclass
class FileResult:
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def skipped(self) -> bool:
        return any(problem.code is Code.SKIPPED for problem in self.problems)


def read_file(found: Found, data: bytes, language: str) -> FileResult:
    """Raises `Unreadable` if the file as a whole is refused."""
    parsed = parse(found.file, data)
    result = FileResult(problems=parsed.problems)
    forms = {n: _format_of(document, found) for n, document in enumerate(parsed.documents)}
    if not any(forms.values()) and not result.problems:
        return FileResult(problems=[_no_records(found, parsed)])
    for number, document in enumerate(parsed.documents):
        if document is None:
            continue
        for path, draft in (forms[number] or native.FORMAT).read(
            document, Path(found.file), language
        ):
            _add(result, draft, Place(parsed.lines, (number, *path)), found)
    return result


def _format_of(document: Any, found: Found) -> Format | None:
    name = found.source.format
    for form in [FORMATS[name]] if name else FORMATS.values():
        if form is native.FORMAT and not found.named and _is_lookalike(document, found):
            return None
        if form.detect(document):
            return form
    return None


def _is_lookalike(document: Any, found: Found) -> bool:
    if os.path.basename(found.file).lower() not in _LOOKALIKES:
        return False
    return not (native.is_catalogue(document) or native.is_one_record(document))


def _no_records(found: Found, parsed: Parsed) -> Problem:
    is_markdown = found.file.lower().endswith((".md", ".markdown"))
    if not found.named and (parsed.documents or is_markdown):
        reason = "not a record" if parsed.documents else "no front matter"
        return Problem(Code.SKIPPED, found.file, 1, f"passed over: {reason}")
    if found.source.format not in (None, native.FORMAT_NAME):
        message = f"not in the {found.source.format} format; correct the path, or the format"
    else:
        message = "holds no record; a record has an 'id' and a 'name'"
    return Problem(Code.FILE, found.file, 1, message)


def _add(result: FileResult, draft: Any, place: Place, found: Found) -> None:
    source = found.source
    if not isinstance(draft, dict):
        message = "this item is left out: a record is a mapping with an 'id' and a 'name'"
        result.problems.append(place.problem(Code.FILE, message))
        limits.check_problems(result.problems)
    elif record := validate(draft, place, result.problems, overlay=source.overlay):
        myst = place if source.markup == "myst" else None
        result.entries.append(Entry(with_prefix(record, source.prefix), place, myst))
