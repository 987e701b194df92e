"""Where records come from: the entries of ``benchpages_records``, and the files they name."""

from __future__ import annotations

import dataclasses
import glob
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...files.parse import SYNTAXES
from ...files.problems import Code, Problem, hint
from ..formats import FORMATS, harness_files
from ..formats.native import FORMAT_NAME

MARKUPS = ("markdown", "myst")
#: Names of files that are passed over, whatever their extension.
NOT_RECORDS = frozenset({"readme", "authoring", "contributing", "changelog"})
_CODE_MARKS = ("__init__.py", "pyproject.toml", "setup.py")


@dataclass(frozen=True)
class RecordSource:
    """A folder, file or glob, and how to read it."""

    path: str
    format: str | None = None
    prefix: str = ""
    overlay: bool = False
    markup: str = "markdown"

    @classmethod
    def of(cls, entry: object) -> RecordSource:
        """The source that a path or a dict describes. Raises `ValueError` with the fix."""
        if isinstance(entry, cls):
            return entry
        if isinstance(entry, str | os.PathLike):
            return cls(os.fspath(entry))
        if not isinstance(entry, Mapping):
            raise ValueError(f"{entry!r} is not a path; write a string, or a dict with 'path'")
        keys = [each.name for each in dataclasses.fields(cls)]
        for key in entry.keys() - keys:
            raise ValueError(f"unknown key {key!r}{hint(str(key), keys, 'use ' + ', '.join(keys))}")
        if not isinstance(entry.get("path"), str | os.PathLike):
            raise ValueError(f"{entry!r} needs a 'path': a folder, file or glob")
        return cls(**{**entry, "path": os.fspath(entry["path"])})

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            raise ValueError(f"'format' is {self.format!r}; use one of {', '.join(FORMATS)}")
        if self.markup not in MARKUPS:
            raise ValueError(f"'markup' is {self.markup!r}; use one of {', '.join(MARKUPS)}")
        if not isinstance(self.overlay, bool):
            raise ValueError(f"'overlay' is {self.overlay!r}; use True or False")
        if not isinstance(self.prefix, str) or not self.prefix.isprintable() or " " in self.prefix:
            raise ValueError(f"'prefix' is {self.prefix!r}; use a short word, such as 'oc'")


class Found(NamedTuple):
    file: str
    source: RecordSource
    #: Whether the user named this very file. Only one found by searching may be passed over.
    named: bool = False


class Finder:
    """Finds the files of sources, in a stable order."""

    def __init__(self, base: Path) -> None:
        self.base = base
        self.problems: list[Problem] = []
        #: Files and folders that were passed over for their names alone.
        self.ignored: list[str] = []

    def find(self, source: RecordSource) -> Iterator[Found]:
        path = self.base / os.path.expanduser(source.path)
        if os.path.isdir(path):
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

    def _glob(self, pattern: Path) -> list[str]:
        # Unlike that of `glob.glob`, pathlib's ``**`` follows no links, so a loop of them ends.
        fixed = next(p for p in pattern.parents if p == self.base or not glob.has_magic(str(p)))
        try:
            return sorted(map(os.path.normpath, fixed.glob(str(pattern.relative_to(fixed)))))
        except (OSError, ValueError):
            return []

    def _folder(self, folder: str, source: RecordSource) -> Iterator[Found]:
        files: Iterable[str]
        if source.format in (None, FORMAT_NAME):
            files = self._walk(folder, source.format, set())
        elif not (files := self._harness(folder, source.format)):
            wanted = " or ".join(FORMATS[source.format].patterns)
            message = f"this folder has no {wanted}; correct the path, or the format"
            self.problems.append(Problem(Code.CONFIG, folder, 1, message))
        return (Found(file, source) for file in files)

    def _harness(self, folder: str, form: str | None) -> list[str]:
        """The records in a harness's code, where most files are something else."""
        if files := harness_files(Path(folder), form):
            self._skip(folder, f"all but the harness's own records, such as {files[0].name}")
        return list(map(str, files))

    def _walk(self, folder: str, form: str | None, seen: set[str]) -> Iterator[str]:
        if (real := os.path.realpath(folder)) in seen:
            self._skip(folder, "a link to a folder that was already read")
            return
        seen.add(real)
        is_code = any(os.path.exists(os.path.join(folder, name)) for name in _CODE_MARKS)
        if is_code and (files := self._harness(folder, form)):
            yield from files
            return
        # Among a user's records, a harness's may lie in a folder that is ignored for its name.
        wanted = {file.parent.name for file in harness_files(Path(folder), form)}
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            message = f"cannot be opened: {error.strerror}"
            self.problems.append(Problem(Code.FILE, folder, 1, message))
            return
        for entry in entries:
            path = entry.path.removeprefix(f".{os.sep}")
            if entry.name not in wanted and self._ignore(path):
                continue
            is_plain = entry.is_file(follow_symlinks=False)  # known without asking the disk
            if not is_plain and os.path.isdir(entry):
                yield from self._walk(path, form, seen)
            elif "." + entry.name.lower().rpartition(".")[2] not in SYNTAXES:
                self._skip(path, "not JSON, YAML or Markdown; name the file to read it")
            elif not is_plain and os.path.exists(entry) and not entry.is_file():
                self._skip(path, "not a regular file")
            else:
                yield path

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
