"""The only code that touches Sphinx's private attributes."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sphinx

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.environment import BuildEnvironment

#: Sphinx reads every document from a file. For generated pages, it is always this one.
STUB = Path(__file__).with_name("page.benchpage")


def attach(env: BuildEnvironment, docnames: Iterable[str]) -> None:
    """Give documents the stub as their source."""
    path: Any = STUB if sphinx.version_info >= (8, 1) else str(STUB)
    env.project._docname_to_path.update(dict.fromkeys(docnames, path))


def detach(env: BuildEnvironment, docnames: Iterable[str]) -> None:
    """Forget documents' sources, so that the stub's path reaches neither pages nor the index."""
    for docname in docnames:
        env.project._docname_to_path.pop(docname, None)


def escape_search_titles(app: Sphinx) -> list[Any]:
    """Before Sphinx 9, the search page runs any HTML in a heading. Ours are someone else's text."""
    indexer = getattr(app.builder, "indexer", None)
    if indexer is not None and sphinx.version_info < (9,):
        titles = indexer._all_titles
        for docname in titles.keys() & app.env.domaindata["bench"]["states"].keys():
            titles[docname] = [(text.replace("<", "&lt;"), at) for text, at in titles[docname]]
    return []
