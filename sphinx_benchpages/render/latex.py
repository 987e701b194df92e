"""What lowered nodes still need to look right on paper."""

from __future__ import annotations

import re

from docutils import nodes

from .elements import CAPTION_CLASS, NUMBERED_CLASS

# TeX breaks a line only at a space or a hyphenation point, so a path or a hash would run out of a
# narrow column. It may break after punctuation and, where there is none, every eight characters.
_LONG_WORD = re.compile(r"[!-~]{11,}")
_ORDINARY_WORD = re.compile(r"\W?[A-Z]?[a-z]{1,19}('s)?\W{0,3}")  # TeX can hyphenate this
_PIECE = re.compile(r"[^/_.,:=-]{1,12}(?![^/_.,:=-])[/_.,:=-]*|[^/_.,:=-]{1,8}|[/_.,:=-]+")

_BREAK = r"\texorpdfstring{\allowbreak}{}"  # a heading is also a bookmark
_SPANS = (nodes.inline, nodes.literal, nodes.reference, nodes.emphasis, nodes.strong)

_FRAME = (
    r"\begingroup\def\FrameCommand{\fboxsep=8pt\fcolorbox{black!30}{black!2}}"
    r"\MakeFramed{\advance\hsize-\width\FrameRestore}\raggedright\parskip=3pt\relax"
)


def typeset(root: nodes.Element) -> None:
    for text in list(root.findall(nodes.Text)):
        if _LONG_WORD.search(text) and _may_wrap(text):
            text.parent.replace(text, _with_breaks(str(text)))
    for node in list(root.findall(nodes.Element)):
        if "bench-card" in node["classes"]:
            _surround(node, _FRAME, r"\par\endMakeFramed\endgroup")
        elif "sd-card-footer" in node["classes"]:
            _surround(node, r"\par\smallskip\begingroup\footnotesize", r"\par\endgroup")
        elif NUMBERED_CLASS in node["classes"]:
            *targets, strong = node.children
            node[:] = [_raw(r"\captionof{table}{"), *strong.children, _raw("}"), *targets]
        elif CAPTION_CLASS in node["classes"]:
            _surround(node, r"\par\needspace{6\baselineskip}", r"\nopagebreak")
        elif isinstance(node, nodes.table):
            _surround(node, r"\begingroup\small", r"\endgroup")
        elif isinstance(node, nodes.paragraph) and isinstance(node.parent, nodes.entry):
            # Justified text in a narrow column is mostly gaps.
            node.insert(0, _raw(r"\rightskip=0pt plus 1fil\relax{}"))
        elif isinstance(node, nodes.literal_block):
            _surround(node, r"\begingroup\sphinxsetup{verbatimforcewraps}", r"\endgroup")
        elif isinstance(node, nodes.inline):
            node["classes"] = [c for c in node["classes"] if not c.startswith(("bench-", "sd-"))]


def _may_wrap(text: nodes.Text) -> bool:
    parent: nodes.Element = text.parent
    while isinstance(parent, _SPANS):
        parent = parent.parent
    return isinstance(parent, nodes.paragraph | nodes.title | nodes.rubric)


def _with_breaks(text: str) -> list[nodes.Node]:
    pieces: list[nodes.Node] = []
    start = 0
    for word in _LONG_WORD.finditer(text):
        if _ORDINARY_WORD.fullmatch(word[0]):
            continue
        for piece in list(_PIECE.finditer(text, word.start(), word.end()))[:-1]:
            pieces += [nodes.Text(text[start : piece.end()]), _raw(_BREAK)]
            start = piece.end()
    return [*pieces, nodes.Text(text[start:])]


def _surround(node: nodes.Element, before: str, after: str) -> None:
    index = node.parent.index(node)
    node.parent.insert(index + 1, _raw(after))
    node.parent.insert(index, _raw(before))


def _raw(source: str) -> nodes.raw:
    return nodes.raw("", source, format="latex")
