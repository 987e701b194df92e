"""Typed warnings."""

from __future__ import annotations

from docutils import nodes
from sphinx.util import logging

from ..catalogue import Code

logger = logging.getLogger("sphinx_benchpages")


def warn(code: Code, message: str, location: nodes.Node | str | None = None) -> None:
    logger.warning("%s", message, type="bench", subtype=code.subtype, location=location)
