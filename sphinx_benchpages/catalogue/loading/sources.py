"""Where records come from: the entries of ``benchpages_records``."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Mapping
from dataclasses import dataclass

from ...files.options import checked_keys
from ..formats import formats

MARKUPS = ("markdown", "myst")

#: Each key in a file, and the field that it becomes, or `None` to drop it.
Moves = tuple[tuple[str, str | None], ...]


@dataclass(frozen=True)
class RecordSource:
    """A folder, file or glob, and how to read it."""

    path: str = ""
    format: str | None = None
    prefix: str = ""
    overlay: bool = False
    markup: str = "markdown"
    #: The import name of an installed package, in whose folder `path` then lies.
    package: str | None = None
    map: Moves = ()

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
        entry = checked_keys(entry, keys, example="{'path': 'records'}")
        path = entry.get("path", "" if entry.get("package") else None)
        if not isinstance(path, str | os.PathLike):
            raise ValueError(f"{entry!r} needs a 'path' (a folder, file or glob) or a 'package'")
        return cls(**{**entry, "path": os.fspath(path), "map": _moves(entry.get("map", {}))})

    def __post_init__(self) -> None:
        if self.format not in (None, *formats()):
            raise ValueError(f"'format' is {self.format!r}; use one of {', '.join(formats())}")
        if self.package is not None and not (
            isinstance(self.package, str) and self.package.replace("-", "_").isidentifier()
        ):
            raise ValueError(f"'package' is {self.package!r}; use a name such as 'lm_eval'")
        if self.markup not in MARKUPS:
            raise ValueError(f"'markup' is {self.markup!r}; use one of {', '.join(MARKUPS)}")
        if not isinstance(self.overlay, bool):
            raise ValueError(f"'overlay' is {self.overlay!r}; use True or False")
        if not isinstance(self.prefix, str) or not self.prefix.isprintable() or " " in self.prefix:
            raise ValueError(f"'prefix' is {self.prefix!r}; use a short word, such as 'oc'")


class DefaultSource(RecordSource):
    """The folder that is read when none is configured. It may well be empty."""


def _moves(setting: object) -> Moves:
    if not isinstance(setting, Mapping):
        raise ValueError(f"'map' is {setting!r}; write a dict, such as {{'Benchmark': 'name'}}")
    for old, new in setting.items():
        if not (isinstance(old, str) and (new is None or (isinstance(new, str) and new.strip()))):
            raise ValueError(f"'map' has {old!r}: {new!r}; map a key to a field's name, or to None")
        if new == "None":
            raise ValueError(f"'map' has {old!r}: 'None'; to drop the key, leave out the quotes")
    return tuple(setting.items())
