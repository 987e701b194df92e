"""This package's own records: one, a list, or a published ``catalogue.json``."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Any

from ...files.file import File
from ...files.problems import Unreadable
from ...files.tree import normal_key
from ..model.record import Record
from ..model.spec import specs
from .base import Draft, Format, as_list

FORMAT_NAME = "benchpages"
FORMAT_VERSION = 1

_TELLING_KEYS = (specs(Record).keys() | {"page"}) - {"body", "build", "tags"}


def _has_key(document: Any, keys: Set[str]) -> bool:
    return isinstance(document, dict) and any(normal_key(str(key)) in keys for key in document)


def is_catalogue(document: Any) -> bool:
    return isinstance(document, dict) and document.get("format") == FORMAT_NAME


def is_one_record(document: Any) -> bool:
    return _has_key(document, {"id", "page"})


def _wrapped(document: Any) -> str | None:
    """The key of the list in ``{"records": [...]}``."""
    if isinstance(document, dict) and not is_one_record(document):
        for key in ("records", "benchmarks"):
            if isinstance(document.get(key), list):
                return key
    return None


def _holds_records(document: Any) -> bool:
    if is_catalogue(document):
        return True
    items = as_list(document[key] if (key := _wrapped(document)) else document)
    return any(_has_key(item, _TELLING_KEYS) for item in items)


def takes(file: File) -> bool:
    return any(map(_holds_records, file.parsed.documents))


def read(file: File, language: str) -> Iterator[Draft]:
    for number, document in enumerate(file.parsed.documents):
        if document is not None:
            yield from _drafts(document, number)


def _drafts(document: Any, number: int) -> Iterator[Draft]:
    if is_catalogue(document):
        version = document.get("format_version")
        if version not in range(1, FORMAT_VERSION + 1):
            raise Unreadable(
                f"this catalogue has format version {version!r}, and this sphinx-benchpages "
                f"reads up to version {FORMAT_VERSION}; upgrade sphinx-benchpages"
            )
    if key := _wrapped(document):
        yield from (Draft(item, keys=(number, key, n)) for n, item in enumerate(document[key]))
    elif isinstance(document, list):
        yield from (Draft(item, keys=(number, n)) for n, item in enumerate(document))
    else:
        yield Draft(document, keys=(number,))


FORMAT = Format(name=FORMAT_NAME, takes=takes, read=read)
