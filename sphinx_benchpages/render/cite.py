"""How to cite a benchmark."""

from __future__ import annotations

from docutils import nodes

from ..catalogue import Record
from .context import Context
from .elements import code_block


def citation(record: Record, context: Context) -> list[nodes.Node]:
    return [code_block(context.catalogue.citation(record.id).entry, classes="bench-command")]
