"""Cards, cross-references and index pages for AI benchmarks."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

__version__ = "0.1.0"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.require_sphinx("7.4")  # first, and as text, so that an older Sphinx gets this far

    # Imported here, so that the ``benchpages`` command never pays for Sphinx.
    from .extension import (
        assets,
        citing,
        collect,
        config,
        directives,
        domain,
        internals,
        labels,
        pages,
        reading,
        roles,
        scores,
        shortcuts,
        transforms,
        writing,
    )

    assets.register(app)
    config.register(app)
    labels.register(app)

    # What authors write
    app.add_domain(domain.BenchDomain)
    for name, directive in directives.DIRECTIVES.items():
        app.add_directive(name, directive)
        app.add_directive_to_domain("bench", name, directive)
    for name, role in roles.ROLES.items():
        app.add_role_to_domain("bench", name, role)
    # In the standard domain, plain :bench: works, and so does :external:bench:.
    app.add_role_to_domain("std", "bench", roles.ROLES["benchmark"])
    scores.register(app)
    citing.register(app)

    # Reading: load the records, add the generated pages, and find what is out of date
    app.add_source_suffix(internals.STUB.suffix, "benchpage")
    app.add_source_parser(pages.PageParser)
    app.add_transform(pages.FillPage)
    app.connect("builder-inited", reading.restore_pages)
    app.connect("env-get-outdated", reading.find_outdated)
    app.connect("doctree-read", collect.note_page, priority=800)
    app.connect("env-updated", reading.finish, priority=100)

    # Writing: what depends on other pages, or on the builder
    app.connect("env-get-updated", writing.find_stale, priority=800)
    transforms.register(app)
    app.connect("warn-missing-reference", domain.warn_missing)
    app.connect("doctree-resolved", writing.note_written)
    app.connect("html-page-context", pages.hide_source, priority=100)
    app.connect("html-collect-pages", internals.escape_search_titles)
    app.connect("build-finished", writing.finish)
    app.connect("build-finished", reading.restore_pages)

    # Staying quick with many pages
    app.connect("builder-inited", shortcuts.spare_search_index)
    app.connect("env-before-read-docs", shortcuts.defer_tocs)
    app.connect("env-before-read-docs", shortcuts.read_toctrees_last)

    return {
        "version": __version__,
        "env_version": 2,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
