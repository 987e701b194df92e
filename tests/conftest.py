import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

from support import RECORDS, Project  # noqa: E402


@pytest.fixture
def project(tmp_path):
    """An empty project, whose records are in the default ``../records``."""
    return Project(tmp_path.resolve())


@pytest.fixture
def demo(project):
    """A project with this repository's records."""
    project.configure(benchpages_records=str(RECORDS))
    return project


def folder_from(variable):
    if variable not in os.environ:
        pytest.fail(f"set {variable}; see docs/contributing.md")
    return Path(os.environ[variable]).resolve()


@pytest.fixture(scope="session")
def outside():
    """The folder of ModelSpec's and OpenCompass's own files."""
    return folder_from("BENCHPAGES_CATALOGUES")


@pytest.fixture(scope="session")
def downloads():
    """The folder into which tox has downloaded what an environment needs."""
    return folder_from("BENCHPAGES_DOWNLOADS")
