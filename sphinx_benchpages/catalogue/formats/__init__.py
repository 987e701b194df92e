"""The shapes of file that hold records. Each maps onto the one record model."""

from __future__ import annotations

from pathlib import Path

from ..parse import parse, read
from ..problems import Unreadable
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
    """The record files of a harness's folder, most of whose files are something else."""
    for form in [FORMATS[name]] if name else FORMATS.values():
        for pattern in form.patterns:
            if name and pattern.startswith(f"{folder.name}/"):
                pattern = pattern.partition("/")[2]  # the user named the innermost folder
            files = sorted(folder.glob(pattern))
            if files and (name or (_is_package(folder, files) and _holds(files[0], form))):
                return files
    return []


def _is_package(folder: Path, files: list[Path]) -> bool:
    """Whether these lie in a harness's code, and are not just kept among a user's records."""
    package = files[0].parent if files[0].parent == folder else files[0].parent.parent
    return files[0].parent.name.startswith("_") or any(package.glob("*.py"))


def _holds(file: Path, form: Format) -> bool:
    try:
        return any(map(form.detect, parse(str(file), read(str(file))).documents))
    except Unreadable:
        return False
