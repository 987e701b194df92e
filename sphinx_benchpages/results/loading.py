"""Sources to scores."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..files.problems import Problem
from ..files.text import digest
from .formats import lm_eval
from .score import FailedRun, Score
from .sources import ResultSource


@dataclass(frozen=True)
class Results:
    #: In the order of the sources, their files, and each file's own.
    scores: list[Score]
    failed: list[FailedRun]
    problems: list[Problem]
    #: With a cache: the same in two builds only if their scores are.
    digest: str = ""


def load(
    sources: Iterable[object],
    *,
    base: Path | None = None,
    cache: Path | None = None,
    progress: Callable[[Sequence[Any]], Iterable[Any]] = iter,
) -> Results:
    """Read `sources`: paths relative to `base`, or dicts, as in ``benchpages_results``.

    Whatever is wrong with the files is in the result's `problems`; only a malformed source raises
    `ValueError`.
    """
    scores: list[Score] = []
    failed: list[FailedRun] = []
    for source in map(ResultSource.of, sources):
        root = (base or Path()) / source.path
        for file in progress(sorted(root.rglob("*.json")) if root.is_dir() else [root]):
            document = json.loads(file.read_bytes())
            seen: Counter[str] = Counter()
            for run in lm_eval.runs(document) if lm_eval.is_results(document) else ():
                run = replace(
                    run,
                    model=source.model
                    or run.model.rpartition("/" if run.model[:1] == "/" else "\0")[2],
                    file=str(file),
                    file_label=file.relative_to(root).as_posix() if root.is_dir() else file.name,
                    format="lm_eval",
                    record=dict(source.tasks).get(run.task, ""),
                )
                if isinstance(run, Score):
                    scores.append(replace(run, order=seen[run.task]))
                    seen[run.task] += 1
                else:
                    failed.append(run)
    return Results(scores, failed, [], digest(repr((scores, failed))))
