"""EvalScope's ``_meta/<id>.json``: metadata, statistics and a README in English and Chinese."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from typing import Any

from ...files.file import File
from ..model.urls import is_url
from .base import Draft, Format, as_dict, as_list, first_sentence

#: Tags that describe the form of the questions, where the others name a topic.
_FORMS = frozenset(
    {"MCQ", "QA", "Yes/No", "MultiTurn", "MultiModal", "MultiLingual", "Chinese", "Custom"}
)


def takes(file: File) -> bool:
    return "pretty_name" in as_dict(as_dict(file.document).get("meta"))


def read(file: File, language: str) -> Iterator[Draft]:
    document = file.document
    meta, readmes = document["meta"], as_dict(document.get("readme"))
    readme = readmes.get(language[:2]) or readmes.get("en") or meta.get("description") or ""
    body = _body(str(readme))
    opening = next((p for p in body.split("\n\n") if p.strip() and p.lstrip()[0] != "#"), "")
    tags = [str(tag) for tag in as_list(meta.get("tags"))]
    size = as_dict(document.get("statistics")).get("total_samples") or None  # 0 is "not counted"
    run = {
        "harness": "EvalScope",
        "task": file.path.stem,
        "samples": size,
        "command": f"evalscope eval --model MODEL --datasets {shlex.quote(file.path.stem)}",
    }
    record = {
        "id": file.path.stem,
        "name": meta["pretty_name"],
        "category": next((tag for tag in tags if tag not in _FORMS), tags[0] if tags else None),
        "summary": first_sentence(opening),
        "tags": [*tags, meta.get("category")],
        "metric": {"name": _metric(meta)},
        "dataset": {
            "size": size,
            "counted_by": size and "EvalScope",
            "url": _dataset_url(str(meta.get("dataset_id")), body),
            "splits": meta.get("eval_split"),
        },
        "paper": {"url": meta.get("paper_url")},
        "harness": {"evalscope": file.path.stem},
        "runs": [run],
        "body": body,
        "provenance": {"catalogue": "EvalScope", "file": f"_meta/{file.path.name}"},
    }
    yield Draft(record, keys=(0,))


def _body(readme: str) -> str:
    """The README without its title, and without the HTML that folds its long examples."""
    readme = re.sub(r"\A\s*# .*", "", readme)
    readme = re.sub(r"(?m)^(?:<details>)?<summary>(.*)</summary>$", r"**\1**", readme)
    return re.sub(r"(?m)^</?details>$", "", readme)


def _metric(meta: dict[str, Any]) -> Any:
    """The primary metric, else all. A metric with options is written ``{name: options}``."""
    metrics = as_list(meta.get("metrics"))
    names = [str(name) for each in metrics for name in as_dict(each) or [each]]
    return as_dict(meta.get("primary_metric")).get("name") or ", ".join(names)


def _dataset_url(dataset_id: str, readme: str) -> str | None:
    """The id alone does not say which hub it is on, but the README links it."""
    if is_url(dataset_id):
        return dataset_id
    link = re.search(rf"\[{re.escape(dataset_id)}\]\((https://[^\s)]+)\)", readme)
    return link[1] if link else None


FORMAT = Format(
    name="evalscope",
    takes=takes,
    read=read,
    patterns=("_meta/*.json", "benchmarks/_meta/*.json", "evalscope/benchmarks/_meta/*.json"),
)
