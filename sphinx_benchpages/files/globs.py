"""Paths with wildcards."""

from __future__ import annotations

import glob
import os
from pathlib import Path


def fixed_part(path: Path, base: Path) -> Path:
    """As much of `path` as has no wildcard. A name that exists is not a pattern."""
    return next(
        part
        for part in (path, *path.parents)
        if part == base or not glob.has_magic(str(part)) or os.path.lexists(part)
    )


def matches(fixed: Path, pattern: Path) -> list[Path]:
    # Unlike that of `glob.glob`, pathlib's ``**`` follows no links, so a loop of them ends.
    try:
        return sorted(fixed.glob(str(pattern.relative_to(fixed)))) if pattern != fixed else []
    except (OSError, ValueError):
        return []
