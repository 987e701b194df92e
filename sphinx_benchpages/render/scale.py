"""The score scale: baselines and the best known score, on the metric's range."""

from __future__ import annotations

from docutils import nodes

from ..catalogue import Record
from ..catalogue.model.fields import FIELDS
from .context import _
from .elements import as_nodes, box, el, fact, facts, line, span
from .values import label, score

_POINTS = {
    "metric.random_baseline": "bench-random",
    "metric.human_baseline": "bench-human",
    "saturation.top_score": "bench-best",
}


def scale(record: Record) -> list[nodes.Node]:
    """Each known score is a labelled value, which HTML also draws as a mark on a track."""
    metric = record.metric
    points = {path: n for path in _POINTS if (n := FIELDS[path].value(record)) is not None}
    words = _range_text(record)
    if not points:
        nothing = _("No baseline or best score is recorded.")
        return [el(line, f"{words} {nothing}", classes="bench-quiet")] if words else []
    extent = el(line, words, classes="bench-quiet") if words else None
    # A side with no known bound gets some room, and no number.
    low, high, least = metric.min_score, metric.max_score, min(points.values())
    if low is None:
        low = 0 if least >= 0 else least * 1.25
    if high is None:
        high = low + (max(points.values()) - low) * 1.6
    flipped = metric.direction == "lower_is_better"
    rows = []
    for path, number in points.items():
        row = el(fact, score(number, metric.unit), label=label(FIELDS[path]), classes=_POINTS[path])
        if path == "saturation.top_score" and record.saturation.as_of:
            row += as_nodes([" ", span(f"({record.saturation.as_of})", classes="bench-quiet")])
        if low <= number <= high and low < high:
            along = 100 * ((number - low) / (high - low))
            row["at"] = round(100 - along if flipped else along, 1)
        rows.append(row)
    ends = [
        score(low, metric.unit) if metric.min_score is not None or low == 0 else "…",
        score(high, metric.unit) if metric.max_score is not None else "…",
    ]
    left, right = reversed(ends) if flipped else ends
    axis = el(
        line,
        *(span(text) for text in (left, metric.direction and _("better") + " →", right)),
        classes="bench-axis",
        html={"aria-hidden": "true"},
        html_only=True,
    )
    shape = "bench-scale" if metric.max_score is not None else "bench-scale bench-unbounded"
    return as_nodes([el(box, facts(*rows), axis, classes=shape), extent])


def _range_text(record: Record) -> str:
    metric = record.metric
    bounds = {"low": metric.min_score, "high": metric.max_score}
    known = {name: score(n, metric.unit) for name, n in bounds.items() if n is not None}
    span_text = {
        ("low", "high"): _("Scores run from {low} to {high}."),
        ("low",): _("Scores start at {low}."),
        ("high",): _("Scores run up to {high}."),
    }.get(tuple(known), "")
    direction = {
        "higher_is_better": _("Higher is better."),
        "lower_is_better": _("Lower is better."),
    }.get(metric.direction or "", "")
    return f"{span_text.format(**known)} {direction}".strip()
