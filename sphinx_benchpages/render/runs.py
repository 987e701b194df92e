"""The ways to run a benchmark, each with its command."""

from __future__ import annotations

from docutils import nodes

from ..catalogue import Record
from ..catalogue.model.record import Run
from . import markdown
from .context import _
from .elements import (
    Child,
    as_nodes,
    code,
    code_block,
    el,
    joined,
    line,
    span,
)
from .tables import remainder


def runs(record: Record) -> list[nodes.Node]:
    return as_nodes(part for run in record.runs for part in _run(run, record))


def _run(run: Run, record: Record) -> list[Child]:
    about = [run.harness] if run.harness else []
    if run.samples is not None:
        about.append(_("{count} samples").format(count=f"{run.samples:,}"))
    words: list[Child] = [
        run.task and code(run.task),
        span(f"({', '.join(about)})", classes="bench-quiet") if about else None,
        run.note and span(*markdown.inline(run.note, record), classes="bench-detail"),
    ]
    rest = remainder(run, "harness", "task", "samples", "command", "note")
    title = el(line, *joined(words, " "), *rest, classes="bench-run")
    return [title, run.command and code_block(run.command, classes="bench-command")]
