"""Inspect Evals' ``<id>/eval.yaml``: one eval, with one or more tasks."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from typing import Any

from ...files.file import File
from ..model.kinds import read_number
from ..model.urls import arxiv_id
from .base import Draft, Format, as_dict, as_list, first_sentence


def takes(file: File) -> bool:
    document = file.document
    return {"title", "tasks"} <= as_dict(document).keys() and "id" not in document


def read(file: File, language: str) -> Iterator[Draft]:
    document = file.document
    # Titles mostly read "GPQA: Graduate-Level STEM Knowledge Challenge".
    title = str(document.get("title") or "")
    name = title.partition(": ")[0]
    description = str(document.get("description") or "").strip()
    summary = first_sentence(description)
    tasks = [as_dict(task) for task in as_list(document["tasks"])]
    scored = [task for task in tasks if task.get("kind") != "maintenance"]
    # The key says arXiv, but it holds any URL, and sometimes several.
    paper, *more_papers = re.split(r",\s*(?=http)", str(document.get("arxiv") or ""))
    baselines = [as_dict(task.get("human_baseline")) for task in scored]
    sources = [*more_papers, *(baseline.get("source") for baseline in baselines)]
    # Tasks often share their samples, so a sum would not be the size.
    size = scored[0].get("dataset_samples") if len(scored) == 1 else None
    record = {
        "id": file.path.absolute().parent.name,
        "name": name,
        "aliases": [title] if title != name else [],
        "category": document.get("group"),
        "summary": summary,
        "measures": description if description.split() != summary.split() else None,
        "tags": document.get("tags"),
        "metric": _metric(baselines),
        "dataset": {"size": size, "counted_by": "Inspect Evals"} if size else None,
        "paper": {"url": paper, "arxiv": arxiv_id(paper)},
        "harness": {"inspect_evals": ", ".join(str(task.get("name")) for task in scored)},
        "runs": [_run(task) for task in tasks],
        "sources": [{"url": url} for url in dict.fromkeys(map(str, as_list(sources)))],
        "provenance": {
            "catalogue": "Inspect Evals",
            "file": "/".join(file.path.absolute().parts[-2:]),
        },
    }
    yield Draft(record, keys=(0,))


def _percent(baseline: dict[str, Any]) -> Any:
    """A baseline's score, which the file gives as a fraction, as a percentage."""
    try:
        score = read_number(str(baseline.get("score")))
    except ValueError:
        return baseline.get("score")  # validation reports it
    return round(score * 100, 6) if score <= 1 else score


def _metric(baselines: list[dict[str, Any]]) -> dict[str, Any] | None:
    """The human baseline, if every task states the same one."""
    if not baselines or not baselines[0] or any(each != baselines[0] for each in baselines):
        return None
    name, score = baselines[0].get("metric"), _percent(baselines[0])
    return {"name": name, "unit": "%", "max_score": 100, "human_baseline": score}


def _run(task: dict[str, Any]) -> dict[str, Any]:
    name, notes = task.get("name"), as_list(task.get("comment"))
    if baseline := as_dict(task.get("human_baseline")):
        notes.append(f"Human baseline: {_percent(baseline)}% {baseline.get('metric') or ''}")
    command = f"inspect eval {shlex.quote(f'inspect_evals/{name}')} --model MODEL"
    return {
        "harness": "Inspect Evals",
        "task": name,
        "samples": task.get("dataset_samples") or None,
        "command": command if name else None,
        "note": " ".join(map(str, notes)),
    }


FORMAT = Format(
    name="inspect_evals",
    takes=takes,
    read=read,
    patterns=("*/eval.yaml", "inspect_evals/*/eval.yaml", "src/inspect_evals/*/eval.yaml"),
)
