"""The content of the generated pages, and the toctrees that hold them together."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from docutils import nodes
from sphinx import addnodes
from sphinx.parsers import Parser
from sphinx.transforms import SphinxTransform

from ..catalogue.queries.questions import Questions
from ..render import indexes, record
from ..render.context import Context
from .domain import BenchDomain
from .lookup import context_for
from .placeholders import download, index_entries, mentions
from .plan import INDEXED_FACETS, OVERVIEW, Page

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.environment import BuildEnvironment


class PageParser(Parser):
    """Reads the stub of a generated page."""

    supported = ("benchpage",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        env = document.settings.env
        domain = BenchDomain.of(env)
        document["source"] = env.docname  # in place of the stub's path
        page = domain.pages.get(env.docname, OVERVIEW)
        body = page.kind == "benchmark" and page.key and domain.catalogue.body(page.key)
        if body and body.myst:  # its footnotes and targets need all of Sphinx's transforms
            _fill(document)


class FillPage(SphinxTransform):
    """Builds a generated page late. Dozens of earlier transforms would walk it, for nothing."""

    default_priority = 849  # the domains collect index entries at 850

    def apply(self, **kwargs: Any) -> None:
        if self.env.docname in BenchDomain.of(self.env).generated and not self.document.children:
            _fill(self.document)


def _fill(document: nodes.document) -> None:
    env = document.settings.env
    domain = BenchDomain.of(env)
    context = context_for(env, domain.watched(), document)
    document += _Builder(domain, context, env.docname).content(domain.pages[env.docname])


class _Builder:
    def __init__(self, domain: BenchDomain, context: Context, docname: str) -> None:
        self.domain = domain
        self.context = context
        self.catalogue: Questions = context.catalogue
        self.docname = docname

    def content(self, page: Page) -> nodes.section:
        if page == OVERVIEW:
            return self.overview()
        if page.key is None:
            lister = indexes.all_categories if page.kind == "category" else indexes.all_tags
            return lister(self.context)
        if page.kind == "benchmark":
            return self.benchmark(page.key)
        node = indexes.facet_page(page.kind, page.key, self.context)
        if page.kind == "category":
            members = self.catalogue.select((("category", (page.key,)),))
            node += self.toctree((Page("benchmark", each.id) for each in members), sidebar=False)
        return node

    def benchmark(self, record_id: str) -> nodes.section:
        found = self.catalogue.get(record_id)
        assert found is not None
        node = record.page(found, self.context, mentions(docname=self.docname, record=found.id))
        node.insert(1, index_entries(found, node["ids"][0]))
        return node

    def overview(self) -> nodes.section:
        """Records lie under their categories. Tags lie in no toctree, so a PDF has no page each."""
        node = indexes.overview(self.context, download(docname=self.docname))
        categories = self.catalogue.facet_values("category")
        pages = [Page("category", key) for key in categories]
        housed = {
            record_id
            for page, category in zip(pages, categories.values(), strict=True)
            if self.name(page) in self.domain.generated
            for record_id in category.ids
        }
        others = (Page("benchmark", r.id) for r in self.catalogue.select() if r.id not in housed)
        node += self.toctree(pages, sidebar=True)
        node += self.toctree(others, sidebar=False)
        lists = (Page(kind) for kind in INDEXED_FACETS if self.catalogue.facet_values(kind))
        node += self.toctree(lists, sidebar=True)
        return node

    def name(self, page: Page) -> str:
        return page.docname(self.domain.settings.pages or "")

    def toctree(self, pages: Iterable[Page], *, sidebar: bool) -> list[nodes.Node]:
        docnames = [self.name(page) for page in pages]
        node = addnodes.toctree(
            parent=self.docname,
            entries=[(None, docname) for docname in docnames],
            includefiles=docnames,
            maxdepth=1,
            caption=None,
            glob=False,
            hidden=True,
            includehidden=False,
            numbered=0,
            titlesonly=True,
            bench_sidebar=sidebar,
        )
        return [nodes.compound("", node, classes=["toctree-wrapper"])] if docnames else []


def keep_out_of_sidebar(env: BuildEnvironment, docname: str) -> None:
    """Themes draw `env.tocs` on every page. Reading order comes from elsewhere, and stays whole."""
    toc = env.tocs[docname]
    for node in list(toc.findall(addnodes.toctree)):
        if not node.get("bench_sidebar", True):
            parent = node.parent
            parent.remove(node)
            if not parent.children and parent is not toc:
                parent.parent.remove(parent)


def hide_source(
    app: Sphinx, pagename: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    """A generated page has no source to view or edit."""
    if pagename in BenchDomain.of(app.env).generated:
        context.update(sourcename="", page_source_suffix="")
        context.update(display_github=False, display_gitlab=False, display_bitbucket=False)
