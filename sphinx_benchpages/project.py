"""Reading a project's ``conf.py`` for the command's ``--conf``, which alone needs Sphinx."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any


def read_conf(folder: Path) -> dict[str, Any]:
    """The names that ``conf.py`` sets, run as Sphinx runs it. Raises `ValueError` with the fix."""
    from sphinx.config import eval_config_file
    from sphinx.errors import ConfigError
    from sphinx.util.tags import Tags

    file: Any = (folder / "conf.py").absolute()
    if not file.is_file():
        raise ValueError(f"there is no conf.py in {folder}; give the folder that holds it")
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not end up in exported JSON
            return eval_config_file(file, Tags())
    except ConfigError as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise ValueError(f"{folder / 'conf.py'} cannot be run: {cause}") from None
