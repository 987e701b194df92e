"""Our nodes as standard ones, for every builder that does not write HTML."""

from __future__ import annotations

from collections.abc import Collection

from docutils import nodes

from .context import _
from .elements import (
    CAPTION_CLASS,
    NUMBERED_CLASS,
    box,
    captioned,
    cell,
    chips,
    clamp,
    datatable,
    el,
    fact,
    joined,
    line,
    list_caption,
)

#: On a table that was a `datatable`.
TABLE_CLASS = "bench-datatable"


def lower(node: nodes.Node, labelled: Collection[str]) -> list[nodes.Node]:
    """What takes the place of `node`. The ids in `labelled` already have a target node."""
    if not isinstance(node, nodes.Element):
        return [node]
    if node.get("html_only"):
        return []
    if isinstance(node, datatable):
        return [_table(node, labelled)]
    node[:] = [new for child in node.children for new in lower(child, labelled)]
    if isinstance(node, clamp):
        return list(node.children)
    if node.get("separated"):
        return _separated(node)
    if isinstance(node, list_caption):
        return [_caption(node)]
    if isinstance(node, captioned):
        return [el(nodes.container, *node.children, classes=_classes(node))]
    if not isinstance(node, box | line):
        return [node]
    # Only HTML writes the ids of a container or a paragraph.
    own_ids = [each for each in node["ids"] if each not in labelled]
    targets = [nodes.target("", "", ids=own_ids)] if own_ids else []
    if isinstance(node, line):
        return _paragraphs(node, targets)
    ids = [each for each in node["ids"] if each in labelled]
    return [el(nodes.container, *targets, *node.children, classes=_classes(node), ids=ids)]


def _classes(node: nodes.Element) -> str:
    return " ".join(each for each in node["classes"] if not each.startswith(("tex2jax", "mathjax")))


def _caption(node: list_caption) -> nodes.paragraph:
    targets = [nodes.target("", "", ids=[each]) for each in node.parent["ids"]]
    text = el(nodes.strong, *node.children)
    classes = [NUMBERED_CLASS, *_classes(node).split()]
    paragraph = nodes.paragraph(node.rawsource, "", *targets, text, classes=classes)
    # It is the author's text, so gettext must still find it.
    paragraph.source, paragraph.line = node.source, node.line
    paragraph.uid = getattr(node, "uid", None)  # type: ignore[attr-defined]
    return paragraph


def _paragraphs(node: line, targets: list[nodes.target]) -> list[nodes.Node]:
    children: list[nodes.Node] = list(node.children)
    if isinstance(node, chips):
        children = _separated(node)
    elif node.get("strong"):
        return [el(nodes.paragraph, el(nodes.strong, *children), classes=CAPTION_CLASS)]
    elif isinstance(node, fact):
        title = el(nodes.strong, _("{label}:").format(label=node["label"]))
        if children and isinstance(first := children[0], nodes.paragraph):
            first[:0] = [title, nodes.Text(" ")]
            return children
        if not all(isinstance(child, nodes.Inline | nodes.Text) for child in children):
            return [el(nodes.paragraph, title), *children]
        return [el(nodes.paragraph, title, " ", *children, label=node["label"])]
    return [el(nodes.paragraph, *targets, *children, classes=_classes(node))]


def _separated(node: nodes.Element) -> list[nodes.Node]:
    return joined((child for child in node.children if child.astext().strip()), " · ")


def _entry(node: cell, labelled: Collection[str]) -> nodes.entry:
    return el(nodes.entry, *lower(node, labelled), heads_row=bool(node.get("heads_row")))


def _table(node: datatable, labelled: Collection[str]) -> nodes.table:
    header, *body = (
        el(nodes.row, *(_entry(each, labelled) for each in row.findall(cell)))
        for row in node.children
    )
    group = el(
        nodes.tgroup,
        *(nodes.colspec(colwidth=width) for width in node["widths"]),
        el(nodes.thead, header) if body else None,
        el(nodes.tbody, *(body or [header])),  # no builder can do without one
        cols=len(node["widths"]),
    )
    return el(nodes.table, group, classes=f"colwidths-given {TABLE_CLASS}")
