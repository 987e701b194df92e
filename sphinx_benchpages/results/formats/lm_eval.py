"""lm-evaluation-harness."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..score import FailedRun, Scale, Score


def is_results(document: Any) -> bool:
    return isinstance(document, dict) and {"results", "n-shot"} <= document.keys()


def runs(document: dict[str, Any]) -> Iterator[Score | FailedRun]:
    tree = document.get("group_subtasks", {})
    parents = {child: group for group, children in tree.items() for child in children}

    def leaves(task: str) -> list[str]:
        return [leaf for child in tree.get(task, ()) for leaf in leaves(child)] or [task]

    def groups(task: str) -> tuple[str, ...]:
        return (parents[task], *groups(parents[task])) if task in parents else ()

    for task, values in document["results"].items():
        for key, value in values.items():
            metric, comma, name = key.partition(",")
            if comma and not metric.endswith("_stderr"):
                stderr = values.get(f"{metric}_stderr,{name}")
                yield Score(
                    model=document["model_name"],
                    task=task,
                    metric=metric,
                    filter="" if name == "none" else name,
                    shots=document["n-shot"].get(leaves(task)[0]),
                    value=value,
                    stderr=stderr if isinstance(stderr, float) else None,
                    n=sum(document["n-samples"][leaf]["effective"] for leaf in leaves(task)),
                    limited=bool(document["config"].get("limit")),
                    limit=document["config"].get("limit"),
                    groups=groups(task),
                    higher_is_better=document["higher_is_better"].get(task, {}).get(metric),
                    scale=Scale.FRACTION if metric.startswith(("acc", "exact", "f1")) else None,
                )
