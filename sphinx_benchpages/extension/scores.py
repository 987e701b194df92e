"""Result files in a build: loading them, the table's directive and the score's role."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def register(app: Sphinx) -> None:
    """Connect this feature to Sphinx."""
