"""Reading files again only when they have changed."""

from __future__ import annotations

import os
import pickle
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .files import FileResult, read_file
from .parse import read
from .problems import Code, Problem, Unreadable
from .sources import Found
from .text import digest

#: A file this young could change again with no change to its times, on a coarse file system.
_SETTLED_NS = 3 * 10**9


@cache
def code_digest() -> str:
    """Changes with this package's code, so that nothing cached outlives an upgrade."""
    files = sorted(Path(__file__).parent.parent.rglob("*.py"))
    return digest(b"".join(file.read_bytes() for file in files))


class _Cached(NamedTuple):
    stamp: tuple[int, ...] | None
    content: str
    result: FileResult


class FileCache:
    """With a `file` to keep results in, a record file is parsed only if its content is new."""

    def __init__(self, file: Path | None, language: str) -> None:
        self._file = file
        self._language = language
        self._old: dict[Found, _Cached] = {}
        self._new: dict[Found, _Cached] = {}
        if file:
            try:
                with file.open("rb") as stream:
                    if pickle.load(stream) == (code_digest(), language):
                        self._old = pickle.load(stream)
            except Exception:  # absent or damaged, which unpickling reports in any number of ways
                pass

    def read(self, found: Found) -> FileResult:
        try:
            if not self._file:
                return read_file(found, read(found.file), self._language)
            cached = self._new[found] = self._refresh(found, self._old.get(found))
        except Unreadable as error:
            return FileResult(problems=[Problem(Code.FILE, found.file, error.line, str(error))])
        return cached.result

    def _refresh(self, found: Found, old: _Cached | None) -> _Cached:
        stamp = _stamp(found.file)
        if old and stamp and old.stamp == stamp:
            return old
        content = digest(data := read(found.file))
        if old and old.content == content:
            return old._replace(stamp=stamp)
        return _Cached(stamp, content, read_file(found, data, self._language))

    def digest(self) -> str:
        """The same in two builds only if they read the same records."""
        contents = [(found, cached.content) for found, cached in self._new.items()]
        return digest(repr((code_digest(), self._language, contents)))

    def save(self) -> None:
        if self._file and self._new != self._old:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("wb") as stream:
                pickle.dump((code_digest(), self._language), stream)
                pickle.dump(self._new, stream, pickle.HIGHEST_PROTOCOL)


def _stamp(file: str) -> tuple[int, ...] | None:
    """What changes whenever the file does, if that can be relied on."""
    try:
        status = os.stat(file)
    except OSError:
        return None
    times = status.st_mtime_ns, status.st_ctime_ns
    settled = time.time_ns() - max(times) > _SETTLED_NS
    return (status.st_ino, status.st_size, *times) if settled else None
