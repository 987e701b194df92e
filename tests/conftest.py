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


@pytest.fixture(scope="session")
def outside():
    """The folder of ModelSpec's and OpenCompass's own files."""
    if "BENCHPAGES_CATALOGUES" not in os.environ:
        pytest.skip("set BENCHPAGES_CATALOGUES; see docs/contributing.md")
    return Path(os.environ["BENCHPAGES_CATALOGUES"]).resolve()


@pytest.fixture(scope="session")
def downloads():
    """The folder into which tox has downloaded what an environment needs."""
    return Path(os.environ["BENCHPAGES_DOWNLOADS"])


@pytest.fixture(scope="session")
def results():
    """The folder of result files that the harnesses wrote for other people."""
    if "BENCHPAGES_RESULTS" not in os.environ:
        pytest.skip("set BENCHPAGES_RESULTS; see docs/contributing.md")
    return Path(os.environ["BENCHPAGES_RESULTS"]).resolve()
