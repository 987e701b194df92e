"""The files that a source names."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ...files.file import File
from ...files.parse import SYNTAXES
from ...files.plugins import accepts
from ...files.problems import Code, Problem
from ..formats import formats
from ..formats.native import FORMAT_NAME
from .sources import RecordSource

#: Names of files that are passed over, whatever their extension.
NOT_RECORDS = frozenset({"readme", "authoring", "contributing", "changelog"})
_CODE_MARKS = ("__init__.py", "pyproject.toml", "setup.py")
#: How many of a pattern's matches are offered to its format, to see whether the folder is its.
_SAMPLE = 10


class Found(NamedTuple):
    file: str
    source: RecordSource
    #: Whether the user named this very file. Only one found by searching may be passed over.
    named: bool = False
    #: The format whose pattern it matches.
    likely: str | None = None


class Finder:
    """Finds the files of sources, in a stable order."""

    def __init__(self, base: Path) -> None:
        self.base = base
        self.problems: list[Problem] = []
        #: Files and folders that were passed over for their names alone.
        self.ignored: list[str] = []

    def find(self, source: RecordSource) -> Iterator[Found]:
        base = self._package(source.package) if source.package else self.base
        if base is None:
            return
        path = base / os.path.expanduser(source.path)
        if source.package and not source.path:
            yield from self._only_patterns(str(base), source)
        elif os.path.isdir(path):
            yield from self._folder(os.path.normpath(path), source)
        elif os.path.lexists(path):
            yield Found(os.path.normpath(path), source, named=True)
        elif matches := self._glob(path):
            for match in matches:
                if os.path.isdir(match):
                    yield from self._folder(match, source)
                elif not self._ignore(match):
                    yield Found(match, source)
        else:
            message = f"no file or folder matches {source.path!r}; correct the path, or create it"
            self.problems.append(Problem(Code.CONFIG, os.path.normpath(path), 1, message))

    def _package(self, name: str) -> Path | None:
        """Where a package is installed. Nothing of it is imported."""
        spec = find_spec(name.replace("-", "_"))
        if spec and spec.submodule_search_locations:
            return Path(next(iter(spec.submodule_search_locations)))
        command = f"pip install --no-deps {name.replace('_', '-')}"
        message = f"this package is not installed; run '{command}', as only its files are read"
        self.problems.append(Problem(Code.CONFIG, name, 1, message))
        return None

    def _glob(self, pattern: Path) -> list[str]:
        # Unlike that of `glob.glob`, pathlib's ``**`` follows no links, so a loop of them ends.
        fixed = next(p for p in pattern.parents if p == self.base or not glob.has_magic(str(p)))
        try:
            return sorted(map(os.path.normpath, fixed.glob(str(pattern.relative_to(fixed)))))
        except (OSError, ValueError):
            return []

    def _folder(self, folder: str, source: RecordSource) -> Iterator[Found]:
        if source.format in (None, FORMAT_NAME):
            return self._walk(folder, source, set())
        return self._only_patterns(folder, source)

    def _only_patterns(self, folder: str, source: RecordSource) -> Iterator[Found]:
        """The records in a harness's code, where most files are something else."""
        if files := _by_pattern(Path(folder), source):
            return self._rest_skipped(folder, files)
        if patterns := source.format and formats()[source.format].patterns:
            message = f"this folder has no {' or '.join(patterns)}; correct the path, or the format"
        elif source.package and not source.path:
            message = "this package ships no catalogue that we know; give a 'path' inside it"
        else:
            return self._walk(folder, source, set())
        self.problems.append(Problem(Code.CONFIG, folder, 1, message))
        return iter(())

    def _rest_skipped(self, folder: str, files: dict[str, Found]) -> Iterator[Found]:
        example = os.path.basename(next(iter(files)))
        self._skip(folder, f"all but the harness's own records, such as {example}")
        return iter(files.values())

    def _walk(
        self,
        folder: str,
        source: RecordSource,
        seen: set[str],
        matched: dict[str, Found] | None = None,
    ) -> Iterator[Found]:
        """`matched` are the files that patterns have matched from the folders above."""
        if (real := os.path.realpath(folder)) in seen:
            self._skip(folder, "a link to a folder that was already read")
            return
        seen.add(real)
        is_code = any(os.path.exists(os.path.join(folder, name)) for name in _CODE_MARKS)
        here = _by_pattern(Path(folder), source)
        if is_code and here:
            yield from self._rest_skipped(folder, here)
            return
        matched = here | (matched or {})
        # Among a user's records, a harness's may lie in a folder that is ignored for its name.
        wanted = {os.path.dirname(file) for file in here}
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            message = f"cannot be opened: {error.strerror}"
            self.problems.append(Problem(Code.FILE, folder, 1, message))
            return
        for entry in entries:
            path = entry.path.removeprefix(f".{os.sep}")
            if path in matched:
                yield matched[path]
                continue
            if path not in wanted and self._ignore(path):
                continue
            is_plain = entry.is_file(follow_symlinks=False)  # known without asking the disk
            if not is_plain and os.path.isdir(entry):
                yield from self._walk(path, source, seen, matched)
            elif "." + entry.name.lower().rpartition(".")[2] not in SYNTAXES:
                self._skip(path, "not JSON, YAML or Markdown; name the file to read it")
            elif not is_plain and os.path.exists(entry) and not entry.is_file():
                self._skip(path, "not a regular file")
            else:
                yield Found(path, source)

    def _ignore(self, path: str) -> bool:
        name = path.rpartition(os.sep)[2]
        if name.startswith(("_", ".")):
            self._skip(path, f"its name begins with {name[0]!r}")
        elif name.lower().partition(".")[0] in NOT_RECORDS:
            self._skip(path, "not a record")
        else:
            return False
        self.ignored.append(path)
        return True

    def _skip(self, path: str, reason: str) -> None:
        self.problems.append(Problem(Code.SKIPPED, path, 1, f"passed over: {reason}"))


def _by_pattern(folder: Path, source: RecordSource) -> dict[str, Found]:
    """The files in a folder that lie where a format keeps its own, by path."""
    found: dict[str, Found] = {}
    for form in [formats()[source.format]] if source.format else formats().values():
        for pattern in form.patterns:
            if source.format and pattern.startswith(f"{folder.name}/"):
                pattern = pattern.partition("/")[2]  # the user named the innermost folder
            files = sorted(map(str, folder.glob(pattern)))
            sample = (accepts(form.name, form.takes, File(file)) for file in files[:_SAMPLE])
            if files and (source.format or any(sample)):
                for file in files:
                    found.setdefault(file, Found(file, source, likely=form.name))
                break
    return found
