"""Models' scores on a benchmark, ranked only where they can be compared."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from ..model.record import Record, Result, is_percent


@dataclass(frozen=True)
class Standing:
    result: Result
    verified: bool
    #: Equal scores share a rank. There is none without a score, or without a direction.
    rank: int | None


@dataclass(frozen=True)
class Ranking:
    """The results in one unit on one version of the benchmark, best first."""

    unit: str | None
    version: str | None
    standings: list[Standing]


def rankings(record: Record) -> list[Ranking]:
    groups: dict[tuple[str | None, str | None], list[tuple[Result, bool]]] = defaultdict(list)
    for result in (
        *record.disposition.verified_results,
        *record.disposition.cited_results,
        *record.models_covered,
    ):
        unit = "%" if is_percent(result.unit) else result.unit
        attributed = (result.attribution or "").lower() == "verified"
        verified = attributed or result in record.disposition.verified_results
        groups[unit, result.benchmark_version].append((result, verified))
    return [
        Ranking(unit, version, _rank(rows, record.metric.direction))
        for (unit, version), rows in groups.items()
    ]


def _rank(rows: list[tuple[Result, bool]], direction: str | None) -> list[Standing]:
    if direction is None:
        return [Standing(result, verified, None) for result, verified in rows]
    sign = -1 if direction == "higher_is_better" else 1
    rows = sorted(rows, key=lambda row: (row[0].score is None, sign * (row[0].score or 0)))
    ranks: dict[float | None, int | None] = {None: None}
    return [
        Standing(result, verified, ranks.setdefault(result.score, position))
        for position, (result, verified) in enumerate(rows, 1)
    ]
