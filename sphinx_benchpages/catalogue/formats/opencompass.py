"""OpenCompass's ``dataset-index.yml``: a list of ``{id: {name, category, paper, configpath}}``."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from ...files.file import File
from ..model.urls import arxiv_id
from .base import Draft, Format, as_dict, as_list


def takes(file: File) -> bool:
    document = file.document
    return isinstance(document, list) and any(
        "configpath" in as_dict(entry) for item in document for entry in as_dict(item).values()
    )


def read(file: File, language: str) -> Iterator[Draft]:
    for part, document in enumerate(file.parsed.documents):
        for number, item in enumerate(as_list(document)):
            for key, entry in as_dict(item).items() or [("", None)]:
                yield Draft(_record(str(key), as_dict(entry), file.path), keys=(part, number, key))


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


FORMAT = Format(name="opencompass", takes=takes, read=read, patterns=("dataset-index.yml",))
