"""Sources to a catalogue."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...files.cache import FileCache, Progress
from ...files.plugins import broken_plugins
from ...files.problems import Code, Problem, hint
from ...files.text import fold
from ..formats import formats
from ..queries.entry import Entry
from ..queries.index import Catalogue
from .combine import with_overlay
from .finder import Finder, Found
from .read import read_file
from .sources import RecordSource


@dataclass(frozen=True)
class Loaded:
    catalogue: Catalogue
    problems: list[Problem]
    #: The files and folders that belong to the records, and so are not documents.
    claimed: set[str]
    #: With a cache: the same in two builds only if their records are.
    digest: str = ""


def load(
    sources: Iterable[object],
    *,
    base: Path | None = None,
    language: str = "en",
    cache: Path | None = None,
    progress: Progress = iter,
) -> Loaded:
    """Read `sources`: paths relative to `base`, or dicts, as in ``benchpages_records``.

    Whatever is wrong with the files is in the result's `problems`; only a malformed source raises
    `ValueError`.
    """
    finder = Finder(base or Path())
    found = [each for source in sources for each in finder.find(RecordSource.of(source))]
    problems, claimed = finder.problems, set(finder.ignored)
    entries: dict[str, Entry] = {}
    overlays: dict[RecordSource, dict[str, Entry]] = {}
    problems += broken_plugins()
    versions = [(each.name, each.version) for each in formats().values()]
    files = FileCache(cache, partial(read_file, language=language), (language, versions))
    results = files.read(_once_each(found), progress)
    for each, result in results.items():
        problems += result.problems
        if not result.skipped:
            claimed.add(each.file)
        kept = overlays.setdefault(each.source, {}) if each.source.overlay else entries
        for entry in result.items:
            if (first := kept.setdefault(fold(entry.id), entry)) is not entry:
                problems.append(_duplicate(first, entry))
    for layer in overlays.values():
        for overlay in layer.values():
            _apply(overlay, entries, problems)
    return Loaded(Catalogue(entries.values()), problems, claimed, files.save())


def _once_each(found: list[Found]) -> list[Found]:
    """A file that two sources reach is read once. Overlays may lie inside a records folder."""
    overlays = {os.path.abspath(each.file) for each in found if each.source.overlay}
    unique: dict[tuple[str, str], Found] = {}
    for each in found:
        path = os.path.abspath(each.file)
        key = path, each.source.prefix
        if (each.source.overlay or path not in overlays) and (each.named or key not in unique):
            unique[key] = each
    return list(unique.values())


def _duplicate(first: Entry, second: Entry) -> Problem:
    message = (
        f"{second.id!r} is already the id of the record at "
        f"{first.place.file}:{first.place.line('id')}, which is kept; "
        "change one id, or give one catalogue a 'prefix'"
    )
    return second.place.problem(Code.DUPLICATE, message, "id")


def _apply(overlay: Entry, entries: dict[str, Entry], problems: list[Problem]) -> None:
    key = fold(overlay.id)
    if entry := entries.get(key):
        myst = overlay.myst if overlay.record.body else entry.myst
        entries[key] = Entry(with_overlay(entry.record, overlay.record), entry.place, myst)
    else:
        ids = (each.id for each in entries.values())
        fix = hint(overlay.id, ids, "correct the id, or remove the overlay")
        message = f"there is no record {overlay.id!r} to overlay{fix}"
        problems.append(overlay.place.problem(Code.OVERLAY, message, "id"))
