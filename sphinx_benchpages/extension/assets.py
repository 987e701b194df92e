"""Style, script, translations and HTML visitors. A page gets only the files that it uses."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..render import html
from ..render.context import MESSAGE_CATALOG
from ..render.elements import ROOT_CLASS

if TYPE_CHECKING:
    from sphinx.application import Sphinx

_PACKAGE = Path(__file__).parent.parent
_OUR_MARKUP = re.compile(rf'class="(?:[^"]* )?{ROOT_CLASS}[ "]')
_DESIGN_MARKUP = re.compile(r'class="(?:[^"]* )?sd-')
_DESIGN_FILE = re.compile(r"(sphinx-design|design-style|design-tabs)[\w.-]*$")


def register(app: Sphinx) -> None:
    owns_design = "sphinx_design" not in {*app.extensions, *app.config.extensions}
    app.setup_extension("sphinx_design")
    app.add_message_catalog(MESSAGE_CATALOG, str(_PACKAGE / "locale"))
    for node, visit in html.VISITORS.items():
        app.add_node(node, html=(visit, html.depart))
    app.connect("builder-inited", _add_static_path)
    app.connect("html-page-context", partial(_choose_files, owns_design=owns_design))


def _add_static_path(app: Sphinx) -> None:
    if app.builder.format == "html":
        app.config.html_static_path = [str(_PACKAGE / "static"), *app.config.html_static_path]


def _choose_files(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: object,
    *,
    owns_design: bool,
) -> None:
    body = context.get("body", "")
    if _OUR_MARKUP.search(body):
        app.add_css_file("benchpages.css")
        if 'data-bench-filter="' in body and not getattr(app.builder, "embedded", False):
            app.add_js_file("benchpages.js", loading_method="defer")
    elif owns_design and not _DESIGN_MARKUP.search(body):
        # The project did not ask for sphinx-design, so its other pages stay as they were.
        for key in {"css_files", "script_files"} & context.keys():
            context[key] = [each for each in context[key] if not _is_design_file(each)]


def _is_design_file(asset: object) -> bool:
    return bool(_DESIGN_FILE.search(str(getattr(asset, "filename", ""))))
