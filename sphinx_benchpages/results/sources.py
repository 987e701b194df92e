"""Where scores come from: the entries of ``benchpages_results``."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Mapping
from dataclasses import dataclass

from ..files.options import checked_keys
from .formats import formats


@dataclass(frozen=True)
class ResultSource:
    """A folder, file or glob, and how to read it."""

    path: str
    format: str | None = None
    #: The name of the model, in place of whatever the files call it.
    model: str | None = None
    #: Pairs of a task's name and its record's id.
    tasks: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, entry: object) -> ResultSource:
        """The source that a path or a dict describes. Raises `ValueError` with the fix."""
        if isinstance(entry, cls):
            return entry
        if isinstance(entry, str | os.PathLike):
            return cls(os.fspath(entry))
        if not isinstance(entry, Mapping):
            raise ValueError(f"{entry!r} is not a path; write a string, or a dict with 'path'")
        keys = [each.name for each in dataclasses.fields(cls)]
        entry = checked_keys(entry, keys, example="{'path': 'results'}")
        if not isinstance(entry.get("path"), str | os.PathLike):
            raise ValueError(f"{entry!r} needs a 'path': a folder, file or glob")
        tasks = entry.get("tasks", {})
        if not isinstance(tasks, Mapping) or not all(map(_is_name, [*tasks, *tasks.values()])):
            raise ValueError(f"'tasks' is {tasks!r}; map tasks to ids, as in {{'ARC-c': 'arc'}}")
        return cls(**{**entry, "path": os.fspath(entry["path"]), "tasks": tuple(tasks.items())})

    def over(self, wider: ResultSource) -> ResultSource:
        """This source, with another's settings where it has none."""
        tasks = tuple(dict([*wider.tasks, *self.tasks]).items())
        return ResultSource(
            self.path, self.format or wider.format, self.model or wider.model, tasks
        )

    def __post_init__(self) -> None:
        if self.format not in (None, *formats()):
            raise ValueError(f"'format' is {self.format!r}; use one of {', '.join(formats())}")
        if self.model is not None and not _is_name(self.model):
            raise ValueError(f"'model' is {self.model!r}; use a name, such as 'Ours'")


def _is_name(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
