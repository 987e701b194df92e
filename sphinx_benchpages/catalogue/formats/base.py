"""What a format provides."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...files.tree import KeyPath

#: Each record's place in the document, and its fields in this package's own format.
Drafts = Iterator[tuple[KeyPath, Any]]


@dataclass(frozen=True)
class Format:
    #: Whether a parsed document is plainly in this format.
    detect: Callable[[Any], bool]
    #: The records in a document, given its file and the project's language.
    read: Callable[[Any, Path, str], Drafts]
    #: Where the files lie in a folder of this format.
    patterns: tuple[str, ...] = ()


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
