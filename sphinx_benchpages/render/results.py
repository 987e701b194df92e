"""The results that a record lists, ranked where they can be compared."""

from __future__ import annotations

from collections.abc import Sequence

from docutils import nodes

from ..catalogue import Record
from ..catalogue.model.urls import is_url, site_of
from ..catalogue.queries.rankings import Ranking, Standing, rankings
from .context import _
from .elements import (
    Child,
    as_nodes,
    caption,
    cell,
    disclosure,
    el,
    joined,
    line,
    link,
    table,
)
from .tables import cells, remainder, unknown
from .values import badge, keyword_badge, score

_TOP = 10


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
    header = cells(_("Rank"), _("Model"), _("Score"), _("Date"), _("Source"), _("Checked"))
    rows = [header, *(_result(standing, ranking.unit) for standing in standings)]
    return table(rows, [7, 30, 9, 13, 28, 13], label=_("Results"), classes="bench-results")


def _result(standing: Standing, unit: str | None) -> list[cell]:
    result = standing.result
    name = "display_name" if result.display_name else "model_id"
    date = "evidence_date" if result.evidence_date else "as_of"
    origins = dict.fromkeys(filter(None, [result.source_url, result.source]))
    in_cells = (name, date, "score", "unit", "benchmark_version", "source", "source_url")
    model = el(nodes.strong, getattr(result, name)) if getattr(result, name) else unknown()
    return [
        *cells(standing.rank and str(standing.rank)),
        el(cell, model, *remainder(result, *in_cells, folded=True)),
        *cells(None if result.score is None else score(result.score, unit), getattr(result, date)),
        el(cell, *joined(link(o, site_of(o)) if is_url(o) else o for o in origins) or [unknown()]),
        el(cell, keyword_badge("verified") if standing.verified else badge(_("unverified"))),
    ]
