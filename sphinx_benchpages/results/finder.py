"""The files that a source names, without the dumps of samples that lie beside them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from ..files.globs import fixed_part, matches
from ..files.problems import Code, Problem
from .formats import formats
from .sources import ResultSource

_SAMPLES = "the samples of a run"
#: The dumps of lm-eval 0.4, lighteval, lm-eval 0.3 and mteb.
_DUMP = re.compile(
    r"(samples|details)_.+_\d{4}-\d\d-\d\dT.*|.*_(write_out_info|predictions|qrels)\.json"
)
#: The folders of samples in a run of EvalScope or OpenCompass, and what shows it to be such a run.
_DUMP_FOLDERS = {
    "predictions": ("configs/task_config*.yaml", "configs/????????_??????*.py", "summary/*.csv"),
    "reviews": ("configs/task_config*.yaml", "reports/*/*.json"),
    "results": ("configs/????????_??????*.py", "summary/summary_????????_??????.csv"),
}


class Finder:
    """Finds the files of sources, in a stable order."""

    def __init__(self, base: Path) -> None:
        self.base = base
        self.problems: list[Problem] = []

    def path(self, source: ResultSource) -> str:
        return os.path.normpath(self.base / os.path.expanduser(source.path))

    def find(self, source: ResultSource) -> list[str] | None:
        """The files to read, or None if nothing is at the source's path."""
        path = self.path(source)
        if os.path.isdir(path):
            return list(self._walk(path, source, set()))
        if os.path.lexists(path):
            return [path]
        if found := self._glob(source.path):
            seen: set[str] = set()
            return [file for match in found for file in self._visit(match, source, seen)]
        message = f"no file or folder matches {source.path!r}; correct the path, or create it"
        self.problems.append(Problem(Code.CONFIG, path, 1, message))
        return None

    def _glob(self, pattern: str) -> list[str]:
        """The matches, but for those inside a folder that a search would pass over."""
        path = self.base / os.path.expanduser(pattern)
        fixed = fixed_part(path, self.base)
        return [
            os.path.normpath(match)
            for match in matches(fixed, path)
            if not any(_unwanted(str(fixed / up)) for up in match.relative_to(fixed).parents[:-1])
        ]

    def _walk(self, folder: str, source: ResultSource, seen: set[str]) -> Iterator[str]:
        if (real := os.path.realpath(folder)) in seen:
            return
        seen.add(real)
        try:
            names = sorted(os.listdir(folder))
        except OSError as error:
            message = f"cannot be opened: {error.strerror}"
            self.problems.append(Problem(Code.FILE, folder, 1, message))
            return
        for name in names:
            yield from self._visit(os.path.normpath(os.path.join(folder, name)), source, seen)

    def _visit(self, path: str, source: ResultSource, seen: set[str]) -> Iterator[str]:
        if reason := _unwanted(path):
            self._skip(path, reason)
        elif os.path.isdir(path):
            yield from self._walk(path, source, seen)
        elif not offered(path, source.format):
            self._skip(path, "results are not kept in files of this kind")
        elif os.path.exists(path) and not os.path.isfile(path):
            self._skip(path, "not a regular file")
        else:
            yield path

    def _skip(self, path: str, reason: str) -> None:
        self.problems.append(Problem(Code.SKIPPED, path, 1, f"passed over: {reason}"))


def offered(path: str, only: str | None) -> list[str]:
    """The formats whose patterns match a file's name."""
    name = os.path.basename(path).lower()
    return [
        form.name
        for form in formats().values()
        if only in (None, form.name) and any(fnmatchcase(name, each) for each in form.patterns)
    ]


def _unwanted(path: str) -> str:
    """Why a file or folder is passed over for its name, if it is."""
    folder, name = os.path.split(path)
    # lm-eval keeps the results of the model ``./out`` in the folder ``.__out``.
    if name.startswith(".") and not name.lstrip(".").startswith("__"):
        return "its name begins with '.'"
    in_a_run = any(any(Path(folder).glob(mark)) for mark in _DUMP_FOLDERS.get(name, ()))
    return _SAMPLES if in_a_run or _DUMP.fullmatch(name) else ""
