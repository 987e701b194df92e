"""The files that a source names."""

from __future__ import annotations

import os
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ...files.file import File
from ...files.globs import fixed_part, matches
from ...files.parse import SHEETS, SYNTAXES
from ...files.plugins import accepts
from ...files.problems import Code, Problem
from ..formats import formats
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
    #: The format that its name or its place suggests.
    likely: str | None = None
    #: Whether the source takes in the project's own pages too.
    among_documents: bool = False

    @property
    def is_last_resort(self) -> bool:
        is_asked_for = self.named or self.source.format
        return not is_asked_for and bool(self.likely and formats()[self.likely].last_resort)


class Finder:
    """The `files` of one source, in a stable order."""

    def __init__(self, source: RecordSource, base: Path, documents: Path | None = None) -> None:
        self.source = source
        self.problems: list[Problem] = []
        #: Files and folders that were passed over for their names alone.
        self.ignored: list[str] = []
        self.among_documents = False
        self._seen: set[str] = set()
        folder = self._package(source.package) if source.package else base
        self.path = os.path.normpath((folder or base) / os.path.expanduser(source.path))
        #: As much of `path` as has no wildcard.
        self.folder = fixed_part(Path(self.path), folder or base)
        self.files = list(self._find(folder, documents)) if folder else []

    def _package(self, name: str) -> Path | None:
        """Where a package is installed. Nothing of it is imported."""
        spec = find_spec(name.replace("-", "_"))
        if spec and spec.submodule_search_locations:
            return Path(next(iter(spec.submodule_search_locations)))
        command = f"pip install --no-deps {name.replace('_', '-')}"
        self._wrong(name, f"this package is not installed; run '{command}', which is enough")
        return None

    def _find(self, base: Path, documents: Path | None) -> Iterator[Found]:
        path = base / os.path.expanduser(self.source.path)
        fixed = fixed_part(path, base)
        self.among_documents = os.path.exists(fixed / "conf.py") or bool(
            documents and documents.resolve().is_relative_to(os.path.realpath(fixed))
        )
        if os.path.isdir(path):
            yield from self._folder(self.path)
        elif os.path.lexists(path):
            yield Found(self.path, self.source, named=True)
        elif paths := matches(fixed, path):
            for match in sorted(map(os.path.normpath, paths)):
                if os.path.isdir(match):
                    yield from self._folder(match)
                elif found := self._matched(match):
                    yield found
        else:
            fix = "correct the path, or create it"
            self._wrong(self.path, f"no file or folder matches {self.source.path!r}; {fix}")

    def _matched(self, path: str) -> Found | None:
        """A file that a glob matches. A README is read only if that is what the glob is for."""
        if os.path.basename(path) == os.path.basename(self.source.path) == "README.md":
            return self._found(path, "huggingface")
        return None if self._ignore(path) else self._found(path)

    def _found(self, path: str, likely: str | None = None) -> Found:
        likely = likely or ("csv" if _suffix(path) in SHEETS else None)
        return Found(path, self.source, False, likely, self.among_documents)

    def _folder(self, folder: str) -> Iterator[Found]:
        patterns = formats()[self.source.format].patterns if self.source.format else ()
        is_whole_package = self.source.package and not self.source.path
        if not patterns and not is_whole_package:
            yield from self._walk(folder, {})
        elif files := self._by_pattern(folder):
            yield from self._rest_skipped(folder, files)
        elif patterns:
            wanted = " or ".join(patterns)
            self._wrong(folder, f"this folder has no {wanted}; correct the path, or the format")
        else:
            self._wrong(folder, "this package ships no known catalogue; give a 'path' inside it")

    def _by_pattern(self, folder: str) -> dict[str, Found]:
        """The files in a folder that lie where a format keeps its own, by path."""
        found: dict[str, Found] = {}
        # Searching a large package for every other format's files would slow each rebuild.
        package = (self.source.package or "").replace("-", "_")
        forced = self.source.format or (package if package in formats() else None)
        for form in [formats()[forced]] if forced else formats().values():
            for pattern in form.patterns:
                if forced and pattern.startswith(f"{os.path.basename(folder)}/"):
                    pattern = pattern.partition("/")[2]  # the user named the innermost folder
                files = sorted(map(str, Path(folder).glob(pattern)))
                if forced or any(accepts(form.name, form.takes, File(f)) for f in files[:_SAMPLE]):
                    found = {file: self._found(file, form.name) for file in files} | found
        return dict(sorted(found.items()))

    def _rest_skipped(self, folder: str, files: dict[str, Found]) -> Iterator[Found]:
        """The records in a harness's code, where most files are something else."""
        example = os.path.basename(next(iter(files)))
        self._skip(folder, f"all but the harness's own records, such as {example}")
        return iter(files.values())

    def _walk(self, folder: str, matched: dict[str, Found]) -> Iterator[Found]:
        """`matched` are the files that patterns have matched from the folders above."""
        if (real := os.path.realpath(folder)) in self._seen:
            self._skip(folder, "a link to a folder that was already read")
            return
        self._seen.add(real)
        here = self._by_pattern(folder)
        sure = {path: found for path, found in here.items() if not found.is_last_resort}
        if sure and any(os.path.exists(os.path.join(folder, name)) for name in _CODE_MARKS):
            yield from self._rest_skipped(folder, sure)
            return
        matched = here | matched if here else matched
        # Among a user's records, a harness's may lie in a folder that is ignored for its name.
        wanted = {os.path.dirname(path) for path in sure}
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            message = f"cannot be opened: {error.strerror}"
            self.problems.append(Problem(Code.FILE, folder, 1, message))
            return
        for entry in entries:
            path = entry.path.removeprefix(f".{os.sep}")
            is_plain = entry.is_file(follow_symlinks=False)  # known without asking the disk
            if path in matched and not entry.name.startswith("."):
                if entry.name.lower().partition(".")[0] in NOT_RECORDS:
                    self.ignored.append(path)  # it is no document, even if it is no record
                yield matched[path]
            elif path not in wanted and self._ignore(path):
                continue
            elif not is_plain and os.path.isdir(entry):
                yield from self._walk(path, matched)
            elif (suffix := _suffix(path)) not in SYNTAXES and suffix not in SHEETS:
                self._skip(path, "not JSON, YAML, TOML, CSV or Markdown; name the file to read it")
            elif not is_plain and os.path.exists(entry) and not entry.is_file():
                self._skip(path, "not a regular file")
            elif self.source.format and (self.source.format == "csv") != (suffix in SHEETS):
                self._skip(path, f"not in the {self.source.format} format")
            else:
                yield self._found(path)

    def _ignore(self, path: str) -> bool:
        name = path.rpartition(os.sep)[2]
        if name.startswith(("_", ".", "~$")):  # the last is Excel's lock on an open file
            self._skip(path, f"its name begins with {name[0]!r}")
        elif name.lower().partition(".")[0] in NOT_RECORDS:
            self._skip(path, "not a record")
        else:
            return False
        self.ignored.append(path)
        return True

    def _skip(self, path: str, reason: str) -> None:
        self.problems.append(Problem(Code.SKIPPED, path, 1, f"passed over: {reason}"))

    def _wrong(self, path: str, message: str) -> None:
        self.problems.append(Problem(Code.CONFIG, path, 1, message))


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
