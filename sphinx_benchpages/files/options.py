"""Checking a dict that a user wrote as a setting."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .problems import hint


def checked_keys(entry: object, keys: Sequence[str], example: str) -> dict[str, Any]:
    """`entry`, if it is a dict with none but these `keys`. Raises `ValueError` with the fix."""
    if not isinstance(entry, Mapping):
        raise ValueError(f"{entry!r} is not a dict; write one such as {example}")
    for key in entry:
        if key not in keys:
            raise ValueError(f"unknown key {key!r}{hint(str(key), keys, 'use ' + ', '.join(keys))}")
    return dict(entry)
