"""Reading files again only when they have changed."""

from __future__ import annotations

import os
import pickle
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...files.parse import read
from ...files.problems import Code, Problem, Unreadable
from ...files.text import digest
from .read import FileResult, read_file
from .sources import Found

#: Is given the files that have to be read, and yields each as its turn comes.
Progress = Callable[[Sequence[Found]], Iterable[Found]]

#: A file this young could change again with no change to its times, on a coarse file system.
_SETTLED_NS = 3 * 10**9


@cache
def code_digest() -> str:
    """Changes with this package's code, so that nothing cached outlives an upgrade."""
    files = sorted(Path(__file__).parents[2].rglob("*.py"))
    return digest(b"".join(file.read_bytes() for file in files))


class _Cached(NamedTuple):
    result: FileResult
    stamp: tuple[int, ...] | None = None
    #: A digest of the file's bytes, and of how they were read.
    content: str = ""


class FileCache:
    """With a `file` to keep results in, a record file is parsed only if its content is new."""

    def __init__(self, file: Path | None, language: str) -> None:
        self._file = file
        self._language = language
        self._kept: dict[Found, _Cached] = {}
        if file:
            try:
                with file.open("rb") as stream:
                    if pickle.load(stream) == (code_digest(), language):
                        self._kept = pickle.load(stream)
            except Exception:  # absent or damaged, which unpickling reports in any number of ways
                pass

    def read(self, files: Sequence[Found], progress: Progress) -> dict[Found, FileResult]:
        old = self._kept
        stale = [found for found in files if not _is_fresh(found, old.get(found))]
        known = old | {found: self._refresh(found, old.get(found)) for found in progress(stale)}
        self._kept = {found: known[found] for found in files}
        if self._kept != old:
            self._save()
        return {found: kept.result for found, kept in self._kept.items()}

    def digest(self) -> str:
        """The same in two builds only if they read the same records."""
        contents = [kept.content for kept in self._kept.values()]
        return digest(repr((code_digest(), self._language, contents))) if self._file else ""

    def _refresh(self, found: Found, old: _Cached | None) -> _Cached:
        stamp = _stamp(found.file)
        try:
            data = read(found.file)
            content = digest(repr(found) + digest(data)) if self._file else ""
            if old and old.content == content:
                return old._replace(stamp=stamp)
            return _Cached(read_file(found, data, self._language), stamp, content)
        except Unreadable as error:
            problem = Problem(Code.FILE, found.file, error.line, str(error))
            return _Cached(FileResult(problems=[problem]))

    def _save(self) -> None:
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("wb") as stream:
                pickle.dump((code_digest(), self._language), stream)
                pickle.dump(self._kept, stream, pickle.HIGHEST_PROTOCOL)


def _is_fresh(found: Found, kept: _Cached | None) -> bool:
    return bool(kept and kept.stamp and kept.stamp == _stamp(found.file))


def _stamp(file: str) -> tuple[int, ...] | None:
    """What changes whenever the file does, if that can be relied on."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    times = status.st_mtime_ns, status.st_ctime_ns
    settled = time.time_ns() - max(times) > _SETTLED_NS
    return (status.st_ino, status.st_size, *times) if settled else None
