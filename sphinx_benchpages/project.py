"""Reading a project's ``conf.py`` for the command's ``--conf``, which alone needs Sphinx."""

from __future__ import annotations

import runpy
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path
from typing import Any


def read_conf(folder: Path) -> dict[str, Any]:
    """The names that ``conf.py`` sets, run as Sphinx runs it. Raises `ValueError` with the fix."""
    from sphinx.util.tags import Tags

    file = (folder / "conf.py").absolute()
    if not file.is_file():
        raise ValueError(f"there is no conf.py in {folder}; give the folder that holds it")
    try:
        # What it prints must not end up in exported JSON.
        with chdir(file.parent), redirect_stdout(sys.stderr):
            return runpy.run_path(str(file), {"tags": Tags()})
    except (Exception, SystemExit) as error:  # it is the user's own code
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"{folder / 'conf.py'} cannot be run: {cause}") from None
