"""The writing phase: which pages to write again, and what is written besides pages.

Sphinx writes a page when its own source has changed. Ours also show things that lie elsewhere: a
link's target, the neighbouring pages, the sidebar. So each page has a fingerprint of all those, and
each output folder remembers what it was last given, even when builders share their doctrees.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from docutils import nodes

from ..catalogue.export import to_json
from ..catalogue.text import digest
from . import links
from .domain import BenchDomain
from .notes import Link
from .reading import state_folder

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.builders import Builder
    from sphinx.environment import BuildEnvironment


def find_stale(app: Sphinx, env: BuildEnvironment) -> list[str]:
    domain = BenchDomain.of(env)
    domain.fingerprints = _Fingerprints(env, domain).all()
    try:
        domain.written = json.loads(_record_of_writing(app).read_bytes())
    except (OSError, ValueError):
        domain.written = {}
    stale = [n for n in env.found_docs if domain.fingerprints.get(n) != domain.written.get(n)]
    if not stale and domain.written.keys() - env.found_docs - {catalogue_path(app.builder)}:
        # A page has gone. With nothing to write, Sphinx 7 would leave it in the indexes.
        return [env.config.root_doc]
    return stale


def note_written(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    domain = BenchDomain.of(app.env)
    if docname in domain.fingerprints:
        domain.written[docname] = domain.fingerprints[docname]
    else:
        domain.written.pop(docname, None)


def finish(app: Sphinx, exception: Exception | None) -> None:
    if exception is not None:
        return
    domain = BenchDomain.of(app.env)
    written = {name: mark for name, mark in domain.written.items() if name in app.env.found_docs}
    if path := catalogue_path(app.builder):
        written[path] = domain.data["digest"]
        file = Path(app.outdir, path)
        if written[path] != domain.written.get(path) or not file.exists():
            _update(file, to_json(domain.catalogue.records, compact=True))
    _update(_record_of_writing(app), json.dumps(written, sort_keys=True))


def catalogue_path(builder: Builder) -> str | None:
    """Where ``catalogue.json`` goes, if this builder writes a site with generated pages."""
    folder = BenchDomain.of(builder.env).settings.pages
    is_packaged = getattr(builder, "embedded", False) or hasattr(builder, "implementation")
    is_site = builder.format == "html" and not is_packaged
    return f"{folder}/catalogue.json" if folder and is_site else None


def hide_source(
    app: Sphinx, pagename: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    """A generated page has no source to view or edit."""
    if pagename in BenchDomain.of(app.env).generated:
        context.update(sourcename="", page_source_suffix="")
        context.update(display_github=False, display_gitlab=False, display_bitbucket=False)


def _record_of_writing(app: Sphinx) -> Path:
    return state_folder(app) / f"{app.builder.name}-{digest(str(app.outdir))[:8]}.json"


def _update(file: Path, text: str) -> None:
    data = text.encode()
    if not file.is_file() or file.read_bytes() != data:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)


class _Fingerprints:
    def __init__(self, env: BuildEnvironment, domain: BenchDomain) -> None:
        self.env = env
        self.domain = domain
        self.destinations: dict[Link, str] = {}

    def all(self) -> dict[str, str]:
        """For each page that shows anything of ours."""
        domain = self.domain
        relations = self.env.collect_relations() if domain.pages else {}
        listed = (n for n, page in domain.pages.items() if page.in_sidebar and n in relations)
        sidebar = [(docname, self.title(docname)) for docname in listed]
        headings = sorted(text for notes in domain.notes.values() for text in notes.headings)
        shared = digest(repr([sidebar, headings])) if sidebar or headings else None
        found = {}
        for docname in self.env.found_docs:
            # The parent, previous and next pages, where they or this one are ours.
            neighbours = filter(None, relations.get(docname, ()))
            around = [(n, self.title(n)) for n in neighbours if domain.pages.keys() & {n, docname}]
            if shared or around or docname in domain.notes:
                found[docname] = digest(repr([shared, around, self.content(docname)]))
        return found

    def title(self, docname: str) -> str:
        return self.env.titles[docname].astext() if docname in self.env.titles else ""

    def content(self, docname: str) -> list[object]:
        domain, site = self.domain, self.domain.site
        notes = domain.notes.get(docname)
        if notes is None:
            return []
        parts: list[object] = [*notes.asked.values(), *map(self.destination, notes.links)]
        any_targets = (link.target for link in notes.links if link.purpose == "any")
        parts += [links.is_taken(self.env, docname, target) for target in any_targets]
        if (page := domain.pages.get(docname)) and page.kind == "benchmark" and page.key:
            parts += [(name, self.title(name)) for name in site.mentioned_in(page.key)]
        for request in (each for uses in notes.uses.values() for each in uses.cited_lists):
            # Its nodes are made as it is written, so it has no notes on what it asks or links to.
            parts += [self.everything(), site.cited_without_record(request, docname)]
            parts += [record.id for record in site.cited(request, docname)]
            if any(field.path == "body" for field in request.columns):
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
                facts.append(link.purpose or catalogue.label_name(link.kind, link.target))
            elif record := site.record(link.target):
                facts += [record.name, record.summary, record.paper_url, record.repo_url]
            else:
                facts.append(catalogue.claimants(link.target))
            self.destinations[link] = digest(repr(facts))
        return self.destinations[link]
