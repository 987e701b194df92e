"""The shapes of file that hold records. Each maps onto the one record model."""

from __future__ import annotations

from pathlib import Path

from ...files.parse import parse, read
from ...files.problems import Unreadable
from . import evalscope, inspect_evals, native, opencompass
from .base import Format

#: In the order in which they are tried: the most particular first.
FORMATS: dict[str, Format] = {
    "opencompass": opencompass.FORMAT,
    "inspect_evals": inspect_evals.FORMAT,
    "evalscope": evalscope.FORMAT,
    native.FORMAT_NAME: native.FORMAT,
}


def harness_files(folder: Path, name: str | None) -> list[Path]:
    """The harnesses' record files in a folder: in the format with this `name`, or else in any."""
    found: list[Path] = []
    for form in [FORMATS[name]] if name else FORMATS.values():
        for pattern in form.patterns:
            if name and pattern.startswith(f"{folder.name}/"):
                pattern = pattern.partition("/")[2]  # the user named the innermost folder
            files = sorted(folder.glob(pattern))
            if files and (name or _holds(files[0], form)):
                found += files
                break
    return found


def _holds(file: Path, form: Format) -> bool:
    try:
        return any(map(form.detect, parse(str(file), read(str(file))).documents))
    except Unreadable:
        return False
