"""What a format provides."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...files.file import File
from ...files.tree import KeyPath


@dataclass(frozen=True)
class Draft:
    """A record as a format gives it, before it is validated."""

    #: A mapping, as in a record's own JSON file.
    fields: Any
    #: Where it begins in the file.
    line: int = 1
    #: In place of `line`, for data from `File.parsed`: the number of its document, and the keys
    #: that lead to it. A message can then give the line of each field.
    keys: KeyPath = ()
    #: The record's own file, if it is not the one that is being read.
    file: str | None = None
    #: The key that it stands under, which serves for an id or a name that it lacks.
    key: str | None = None
    #: For messages, where each key was written, such as ``column C``.
    origins: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Format:
    """One kind of file that holds records."""

    #: What a source's ``format`` calls it.
    name: str
    #: Raise this when the same file gives other records, so that caches are dropped.
    version: int = 1
    #: Globs for its files, from a folder that a source names.
    patterns: tuple[str, ...] = ()
    #: Whether a folder's files in this format are read only if it holds no other records.
    last_resort: bool = False
    #: Whether a file is plainly in this format. Any file may be offered.
    takes: Callable[[File], bool]
    #: The records in a file, given the project's language.
    read: Callable[[File, str], Iterable[Draft]]


def as_list(value: Any) -> list[Any]:
    """A value that may be a list, one item or nothing."""
    return [item for item in (value if isinstance(value, list) else [value]) if item]


def as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def first_sentence(text: str) -> str:
    """The first sentence of some English or Chinese, if it is long enough to be a summary."""
    paragraph = " ".join(text.strip().partition("\n\n")[0].split())
    match = re.match(r".{20,}?(?:。|(?<!\bal)(?<!\bvs)(?<!\b[A-Za-z])[.!?](?= [A-Z]))", paragraph)
    return match[0] if match else paragraph
