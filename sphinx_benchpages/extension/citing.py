"""Citing records through sphinxcontrib-bibtex."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def register(app: Sphinx) -> None:
    """Connect this feature to Sphinx."""
