"""A digest of all that a page shows: its own content, its links, its neighbours and the sidebar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ..files.text import digest
from . import links
from .state import Link

if TYPE_CHECKING:
    from sphinx.environment import BuildEnvironment

    from .domain import BenchDomain


class Fingerprints:
    def __init__(self, env: BuildEnvironment, domain: BenchDomain) -> None:
        self.env = env
        self.domain = domain
        self.title = partial(links.page_title, env)
        self.destinations: dict[Link, str] = {}

    def all(self) -> dict[str, str]:
        """For each page that shows anything of ours."""
        domain = self.domain
        relations = self.env.collect_relations() if domain.pages else {}
        listed = (n for n, page in domain.pages.items() if page.in_sidebar and n in relations)
        sidebar = [(docname, self.title(docname)) for docname in listed]
        headings = sorted(text for state in domain.states.values() for text in state.headings)
        shared = digest(repr([sidebar, headings])) if sidebar or headings else None
        found = {}
        for docname in self.env.found_docs:
            # The parent, previous and next pages, where they or this one are ours.
            neighbours = filter(None, relations.get(docname, ()))
            around = [(n, self.title(n)) for n in neighbours if domain.pages.keys() & {n, docname}]
            if shared or around or docname in domain.states:
                found[docname] = digest(repr([shared, around, self.content(docname)]))
        return found

    def content(self, docname: str) -> list[object]:
        domain, site = self.domain, self.domain.site
        state = domain.states.get(docname)
        if state is None:
            return []
        parts: list[object] = [*state.asked.values(), *map(self.destination, state.links)]
        any_targets = (link.target for link in state.links if link.purpose == "any")
        parts += [links.is_taken(self.env, docname, target) for target in any_targets]
        if (page := domain.pages.get(docname)) and page.kind == "benchmark" and page.key:
            parts += [(name, self.title(name)) for name in site.mentioned_in(page.key)]
        for request in (each for uses in state.uses.values() for each in uses.cited_lists):
            # Its nodes are made as it is written, so it has no record of what it asks or links to.
            parts += [self.everything(), site.cited_without_record(request, docname)]
            parts += [record.id for record in site.cited(request, docname)]
            if request.shows_body:
                parts += [record.body for record in site.cited(request, docname)]
        return parts

    def everything(self) -> str:
        """All that a list could show or link to."""
        locations = sorted(self.domain.site.objects())
        return self.domain.answers["select", ()] + digest(repr(locations))

    def destination(self, link: Link) -> str:
        if link not in self.destinations:
            site, catalogue = self.domain.site, self.domain.catalogue
            facts: list[object] = [site.locations(link)[:1]]
            if link.kind != "benchmark":
                # Only an author's link warns if there is no such category or tag.
                facts.append(link.purpose or catalogue.spelling(link.kind, link.target))
            elif record := site.record(link.target):
                facts += [record.name, record.summary, record.paper_url, record.repo_url]
            else:
                facts.append(catalogue.claimants(link.target))
            self.destinations[link] = digest(repr(facts))
        return self.destinations[link]
