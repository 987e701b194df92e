"""A record's own tables: its sources, its results, and the ways to run it."""

from __future__ import annotations

from collections.abc import Sequence

from docutils import nodes

from ..catalogue import Record
from ..catalogue.model.record import Run, Source
from ..catalogue.model.spec import Group
from ..catalogue.model.urls import is_url, site_of
from ..catalogue.queries.rankings import Ranking, Standing, rankings
from . import markdown
from .context import _
from .elements import (
    Child,
    as_nodes,
    caption,
    cell,
    clamp,
    code,
    code_block,
    disclosure,
    el,
    joined,
    line,
    link,
    span,
    table,
)
from .values import as_text, badge, keyword_badge, score

_TOP = 10
#: Characters that fit on one line under a model's name.
_BRIEF = 40


def sources(record: Record) -> list[nodes.Node]:
    if not record.sources:
        return []
    header = _cells(_("Title"), _("Site"), _("Accessed"))
    rows = [header, *map(_source, record.sources)]
    return [table(rows, [58, 27, 15], label=_("Sources"), classes="bench-sources")]


def _source(source: Source) -> list[cell]:
    title = link(source.url, source.title or source.url) if source.url else source.title
    return [
        el(cell, title or _unknown(), *_rest(source, "title", "url", "accessed")),
        *_cells(source.url and site_of(source.url), source.accessed),
    ]


def results(record: Record) -> list[nodes.Node]:
    found = rankings(record)
    parts: list[Child] = []
    if found and record.metric.direction is None:
        unranked = _("The metric's direction is not established, so these are not ranked.")
        parts.append(el(line, unranked, classes="bench-quiet"))
    for ranking in found:
        top, rest = ranking.standings[:_TOP], ranking.standings[_TOP:]
        unit = _("unit not stated") if ranking.unit is None else ranking.unit
        version = ranking.version or _("Version not stated")
        is_bare = ranking.unit is None and ranking.version is None
        title = _("Version and unit not stated") if is_bare else f"{version} ({unit})"
        parts += [caption(title), _results(top, ranking)]
        if rest:
            parts.append(
                disclosure(_("{count} more").format(count=len(rest)), _results(rest, ranking))
            )
    return as_nodes(parts)


def _results(standings: Sequence[Standing], ranking: Ranking) -> nodes.Element:
    header = _cells(_("Rank"), _("Model"), _("Score"), _("Date"), _("Source"), _("Checked"))
    rows = [header, *(_result(standing, ranking.unit) for standing in standings)]
    return table(rows, [7, 30, 9, 13, 28, 13], label=_("Results"), classes="bench-results")


def _result(standing: Standing, unit: str | None) -> list[cell]:
    result = standing.result
    name = "display_name" if result.display_name else "model_id"
    date = "evidence_date" if result.evidence_date else "as_of"
    origins = dict.fromkeys(filter(None, [result.source_url, result.source]))
    in_cells = (name, date, "score", "unit", "benchmark_version", "source", "source_url")
    model = el(nodes.strong, getattr(result, name)) if getattr(result, name) else _unknown()
    return [
        *_cells(standing.rank and str(standing.rank)),
        el(cell, model, *_rest(result, *in_cells, folded=True)),
        *_cells(None if result.score is None else score(result.score, unit), getattr(result, date)),
        el(cell, *joined(link(o, site_of(o)) if is_url(o) else o for o in origins) or [_unknown()]),
        el(cell, keyword_badge("verified") if standing.verified else badge(_("unverified"))),
    ]


def runs(record: Record) -> list[nodes.Node]:
    return as_nodes(part for run in record.runs for part in _run(run, record))


def _run(run: Run, record: Record) -> list[Child]:
    about = [run.harness] if run.harness else []
    if run.samples is not None:
        about.append(_("{count} samples").format(count=f"{run.samples:,}"))
    words: list[Child] = [
        run.task and code(run.task),
        span(f"({', '.join(about)})", classes="bench-quiet") if about else None,
        run.note and span(*markdown.inline(run.note, record), classes="bench-detail"),
    ]
    rest = _rest(run, "harness", "task", "samples", "command", "note")
    title = el(line, *joined(words, " "), *rest, classes="bench-run")
    return [title, run.command and code_block(run.command, classes="bench-command")]


def _rest(item: Group, *shown: str, folded: bool = False) -> list[Child]:
    """The filled fields that have no column of their own."""
    text = as_text(item, without=shown)
    kind = clamp if len(text) > _BRIEF and folded else nodes.inline
    return [" ", el(kind, text, classes="bench-quiet bench-detail")] if text else []


def _cells(*texts: Child | int) -> list[cell]:
    return [el(cell, text if isinstance(text, str) else _unknown()) for text in texts]


def _unknown() -> nodes.inline:
    return span(_("Not established"), classes="bench-unknown")
