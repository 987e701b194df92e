"""The two settings in ``conf.py``."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..catalogue import Code
from ..catalogue.loading.sources import RecordSource
from .log import warn

if TYPE_CHECKING:
    from sphinx.application import Sphinx

_DEFAULT_PAGES = "benchmarks"
_DEFAULT_RECORDS = ("records", "../records")
_DOCNAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


def register(app: Sphinx) -> None:
    # `Settings.of` checks the types, since it can say what to write instead. A change of records
    # needs no rebuild of its own: each page is read again if what it shows has changed.
    anything: Any = Any
    app.add_config_value("benchpages_records", None, "", types=anything)
    app.add_config_value("benchpages_pages", _DEFAULT_PAGES, "env", types=anything)


@dataclass(frozen=True)
class Settings:
    sources: tuple[RecordSource, ...] = ()
    #: The folder of the generated pages, if there are any.
    pages: str | None = None

    @classmethod
    def of(cls, app: Sphinx) -> Settings:
        """The project's settings. Each mistake in them gives a warning."""
        sources = _sources(app.config.benchpages_records, Path(app.confdir))
        pages = _pages(app.config.benchpages_pages)
        return cls(sources, pages if sources else None)


def _sources(setting: object, confdir: Path) -> tuple[RecordSource, ...]:
    if setting is None:
        return tuple(RecordSource(p) for p in _DEFAULT_RECORDS if (confdir / p).is_dir())[:1]
    sources = []
    for entry in setting if isinstance(setting, list | tuple) else [setting]:
        try:
            sources.append(RecordSource.of(entry))
        except ValueError as error:
            warn(Code.CONFIG, f"benchpages_records in conf.py: {error}")
    return tuple(sources)


def _pages(setting: object) -> str | None:
    if setting is None:
        return None
    if isinstance(setting, str):
        folder = setting.replace("\\", "/").removeprefix("./").strip("/")
        if _DOCNAME.fullmatch(folder):
            return folder
    fix = f"write a folder inside the site, such as {_DEFAULT_PAGES!r}, or None for no pages"
    warn(Code.CONFIG, f"benchpages_pages in conf.py is {setting!r}; {fix}")
    return _DEFAULT_PAGES
