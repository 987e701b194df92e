"""OpenCompass's ``dataset-index.yml``: a list of ``{id: {name, category, paper, configpath}}``."""

from __future__ import annotations

import shlex
from pathlib import Path, PurePosixPath
from typing import Any

from ..model.urls import arxiv_id
from .base import Drafts, Format, as_dict, as_list


def detect(document: Any) -> bool:
    return isinstance(document, list) and any(
        "configpath" in as_dict(entry) for item in document for entry in as_dict(item).values()
    )


def read(document: Any, file: Path, language: str) -> Drafts:
    for number, item in enumerate(document):
        for key, entry in as_dict(item).items() or [("", None)]:
            yield (number, key), _record(str(key), as_dict(entry), file)


def _record(key: str, entry: dict[str, Any], file: Path) -> dict[str, Any]:
    category, *narrower = (part.strip() for part in str(entry.get("category") or "").split("/"))
    runs = [
        *(_run(path) for path in as_list(entry.get("configpath"))),
        *(_run(path, "With an LLM judge.") for path in as_list(entry.get("configpath_llmjudge"))),
    ]
    return {
        "id": key,
        "name": entry.get("name"),
        "category": category,
        "subcategory": " / ".join(narrower),
        "tags": narrower,
        "paper": {"url": entry.get("paper"), "arxiv": arxiv_id(str(entry.get("paper")))},
        "harness": {"opencompass": ", ".join(dict.fromkeys(run["task"] for run in runs))},
        "runs": runs,
        "provenance": {"catalogue": "OpenCompass", "file": file.name},
    }


def _run(config: Any, note: str = "") -> dict[str, Any]:
    path = PurePosixPath(str(config))
    # ``--datasets`` takes the name of a config file. A folder of configs has no one name to run.
    runnable = path.suffix == ".py"
    command = f"opencompass --models MODEL --datasets {shlex.quote(path.stem)}"
    return {
        "harness": "OpenCompass",
        "task": path.stem if runnable else path.name,
        "command": command if runnable else None,
        "note": f"`{path}` {note}",
    }


FORMAT = Format(detect, read, ("dataset-index.yml",))
