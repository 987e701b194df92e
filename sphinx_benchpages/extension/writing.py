"""The writing phase: which pages to write again, and what is written besides pages.

Sphinx writes a page when its own source has changed. Ours also show things that lie elsewhere: a
link's target, the neighbouring pages, the sidebar. So each page has a fingerprint of all those, and
each output folder remembers what it was last given, even when builders share their doctrees.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

from docutils import nodes

from ..catalogue.tools.export import to_json
from ..files.text import digest
from .domain import BenchDomain
from .fingerprints import Fingerprints
from .reading import state_folder

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.builders import Builder
    from sphinx.environment import BuildEnvironment


def find_stale(app: Sphinx, env: BuildEnvironment) -> list[str]:
    domain = BenchDomain.of(env)
    domain.fingerprints = Fingerprints(env, domain).all()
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


def _record_of_writing(app: Sphinx) -> Path:
    return state_folder(app) / f"{app.builder.name}-{digest(str(app.outdir))[:8]}.json"


def _update(file: Path, text: str) -> None:
    data = text.encode()
    if not file.is_file() or file.read_bytes() != data:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
