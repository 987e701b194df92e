"""Sphinx's private attributes. The manual's architecture page lists other undocumented uses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Set
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sphinx

if TYPE_CHECKING:
    from sphinx.builders import Builder
    from sphinx.environment import BuildEnvironment


def attach(env: BuildEnvironment, sources: Mapping[str, str]) -> None:
    """Give documents their sources, by paths that are absolute or begin at the source folder."""
    kind: Any = Path if sphinx.version_info >= (8, 1) else str
    paths = {source: kind(source) for source in set(sources.values())}
    env.project._docname_to_path.update({name: paths[source] for name, source in sources.items()})


def detach(env: BuildEnvironment, docnames: Iterable[str]) -> None:
    """Forget documents' sources."""
    for docname in docnames:
        env.project._docname_to_path.pop(docname, None)


def drop_doctrees(env: BuildEnvironment, keep: int) -> None:
    """Free the doctrees that Sphinx holds in memory, but for the first few. All are on disk too."""
    for name in ("_write_doc_doctree_cache", "_pickled_doctree_cache"):
        held = getattr(env, name, {})
        while len(held) > keep:
            held.popitem()


def change_search_headings(
    builder: Builder, docnames: Set[str], change: Callable[[str], str]
) -> None:
    if indexer := getattr(builder, "indexer", None):
        headings = indexer._all_titles
        for docname in headings.keys() & docnames:
            headings[docname] = [(change(text), anchor) for text, anchor in headings[docname]]


def hide_search_filenames(builder: Builder, docnames: Set[str]) -> None:
    """List documents in the search index under their own names, and not their sources' paths."""
    if indexer := getattr(builder, "indexer", None):
        indexer._filenames.update({name: name for name in indexer._filenames.keys() & docnames})
