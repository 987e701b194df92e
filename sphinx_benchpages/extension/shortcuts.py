"""Ways round work of Sphinx's that a thousand generated pages make slow.

They apply only to a project with generated pages, and none changes any output.
"""

from __future__ import annotations

import pickle
from collections import UserDict
from collections.abc import Set
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .domain import BenchDomain

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.environment import BuildEnvironment


class LazyTocs(UserDict[str, Any]):
    """`env.tocs`, but a generated page's contents are unpickled only when they are needed.

    They are two thirds of the environment, and a rebuild needs only those of the pages it writes.
    """

    generated: Set[str] = frozenset()

    def __getitem__(self, docname: str) -> Any:
        toc = self.data[docname]
        if isinstance(toc, bytes):
            toc = self.data[docname] = pickle.loads(toc)
        return toc

    def __getstate__(self) -> dict[str, Any]:
        unpacked = (n for n in self.generated if not isinstance(self.data.get(n, b""), bytes))
        return {"data": self.data | {name: pickle.dumps(self.data[name]) for name in unpacked}}


def defer_tocs(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    if generated := BenchDomain.of(env).generated:
        tocs: Any = env.tocs if isinstance(env.tocs, LazyTocs) else LazyTocs(env.tocs)
        tocs.generated = generated
        env.tocs = tocs


def read_toctrees_last(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    """Before each page, Sphinx goes through every entry of the toctrees that it has read."""
    pages = BenchDomain.of(env).pages
    docnames.sort(key=lambda name: name in pages and pages[name].in_sidebar)


def spare_search_index(app: Sphinx) -> None:
    """With no page to write, Sphinx 8 and later load the search index only to save it again.

    A page that has gone is a reason to write: `writing.find_stale` sees to that.
    """
    builder: Any = app.builder
    if not hasattr(builder, "load_indexer"):
        return
    load, dump = builder.load_indexer, builder.dump_search_index
    is_current = False

    def load_indexer(docnames: Set[str]) -> None:
        nonlocal is_current
        is_ours = bool(BenchDomain.of(builder.env).generated)
        exists = Path(builder.outdir, builder.searchindex_filename).is_file()
        is_current = is_ours and exists and not docnames
        if not is_current:
            load(docnames)
        if is_ours:  # given anything but a set, it goes through every page for every word
            prune = builder.indexer.prune
            builder.indexer.prune = lambda kept: prune(set(kept))

    def dump_search_index() -> None:
        if not is_current:
            dump()

    builder.load_indexer, builder.dump_search_index = load_indexer, dump_search_index
