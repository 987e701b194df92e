"""A whole record: in parts for the ``benchmark`` directive, and in sections for its own page."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from docutils import nodes

from ..catalogue import Record
from ..catalogue.model.fields import FIELDS, Field, harnesses, own_field, own_fields
from ..catalogue.model.kinds import Kind
from ..files.text import slug
from . import markdown, tables
from .card import card
from .cite import citation
from .context import Context, _
from .elements import (
    AUTHORED_CLASSES,
    ROOT_CLASSES,
    Child,
    as_nodes,
    box,
    caption,
    disclosure,
    el,
    fact,
    facts,
    line,
    section,
)
from .lineage import lineage
from .results import results
from .runs import runs
from .scale import scale
from .values import harness_name, label, value

PARTS = ("card", "notes", "lineage", "results", "body", "sources", "cite")
DEFAULT_PARTS = ("card", "sources")

_TASK = ("subcategory", "measures", "task_format", "dataset.modalities", "domains", "refinements")
_SCORES = ("metric.baseline_note", "saturation.note")
_DATA = ("dataset.size_note", "dataset.splits", "dataset.public_test_set", "contamination.note")
_PUBLICATION = (
    *("paper.title", "paper.arxiv", "paper.year", "paper.authors", "publisher.authors"),
    *("released", "last_updated"),
)
_ABOUT = (
    *("page_kind", "freshness.researched_by", "freshness.reviewed_by"),
    *("disposition.status", "disposition.canonical_id", "disposition.reasons"),
    *(path for path in FIELDS if path.startswith("build.")),
)


def page_anchor(record_id: str) -> str:
    return f"bench-{slug(record_id)}"


def embedded(
    record: Record,
    context: Context,
    show: Collection[str],
    fields: Sequence[Field] | None,
    remark: nodes.Element | None,
) -> box:
    """The parts to `show`, with no headings."""
    root = el(box, classes=ROOT_CLASSES)
    if "card" in show:
        root += card(record, context, fields=fields, remark=remark)
    if "notes" in show:
        notes = _notes(record, context).values()
        if content := [node for _title, found in notes for node in found]:
            root += disclosure(_("Notes"), *content)
    if "lineage" in show:
        root += _captioned(_("Lineage"), lineage(record, context))
    if "results" in show:
        root += _captioned(_("Scores"), scale(record) + results(record))
    if "body" in show:
        _add_body(record, context, root, None)
    if "sources" in show:
        title = _("Sources ({count})").format(count=len(record.sources))
        root += _captioned(title, tables.sources(record))
    if "cite" in show:
        root += _captioned(_("Cite"), citation(record, context))
    if not root.children:
        nothing = _("Nothing of this kind is recorded for {name}.").format(name=record.name)
        root += el(line, nothing, classes="bench-quiet")
    if remark is not None and "card" not in show:
        root += remark
    return root


def page(record: Record, context: Context, after_card: Child) -> nodes.section:
    """Every filled field, once."""
    anchor = page_anchor(record.id)
    root = section(anchor, [record.name], card(record, context, own_page=True), after_card)
    root["classes"] += ROOT_CLASSES.split()

    def add(name: str, title: str, content: Sequence[Child]) -> None:
        if any(content):
            root.append(section(f"{anchor}--{name}", [title], *content))

    for name, (title, content) in _notes(record, context).items():
        add(name, title, [*scale(record), *content] if name == "scores" else content)
    add("lineage", _("Lineage"), lineage(record, context))
    add("results", _("Results"), results(record))
    body = section(f"{anchor}--body", [_("In depth")])
    _add_body(record, context, body, body["ids"][0])
    if len(body) > 1:
        root += body
    add("sources", _("Sources"), tables.sources(record))
    add("cite", _("Cite"), citation(record, context))
    add("about", _("About this record"), _details(_ABOUT, record, context))
    return root


def _notes(record: Record, context: Context) -> dict[str, tuple[str, list[nodes.Node]]]:
    """What the card leaves out: each section's title and content, by its name."""
    # The scale shows this date, but only beside a score.
    undated = ["saturation.as_of"] if record.saturation.top_score is None else []
    named = harnesses(record)
    # The card shows a harness's name for the benchmark, but not remarks that follow it.
    wordy = [
        f"harness.{key}"
        for key, name in named.items()
        if harness_name(name) != name or (name.count(", ") > 2 and not record.runs)
    ]
    own = [path for path in own_fields(record) if path not in {f"harness.{key}" for key in named}]
    running = _details([*wordy, "harness.other"], record, context) + runs(record)
    return {
        "task": (_("Task"), _details(_TASK, record, context)),
        "scores": (_("Scores"), _details([*_SCORES, *undated], record, context)),
        "data": (_("Data"), _details(_DATA, record, context)),
        "running": (_("Running it"), running),
        "publication": (_("Publication"), _details(_PUBLICATION, record, context)),
        "more": (_("More"), _details(own, record, context)),
    }


def _details(paths: Iterable[str], record: Record, context: Context) -> list[nodes.Node]:
    rows = []
    for path in paths:
        field = FIELDS.get(path) or own_field(path)
        if (found := field.value(record)) is not None:
            is_prose = field.spec.kind is Kind.PROSE
            content = markdown.prose(found, record) if is_prose else value(field, record, context)
            rows.append(el(fact, *content, label=label(field)))
    return as_nodes([facts(*rows, classes="bench-details")])


def _add_body(record: Record, context: Context, parent: nodes.Element, anchor: str | None) -> None:
    body = context.catalogue.body(record.id)
    if body and body.myst:
        if anchor is None:
            parent.append(inner := el(box))
            parent = inner
        parent["classes"] += AUTHORED_CLASSES.split()
        context.add_myst(body, record, parent)
    elif body:
        parent += markdown.blocks(body.text, record, anchor)


def _captioned(title: str, content: list[nodes.Node]) -> list[nodes.Node]:
    return [caption(title), *content] if content else []
