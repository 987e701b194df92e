"""Result files to scores. Nothing here imports Sphinx or docutils."""

from .formats.base import ResultFormat
from .loading import Results, load
from .score import FailedRun, Run, Scale, Score
from .sources import ResultSource

__all__ = ["FailedRun", "ResultFormat", "ResultSource", "Results", "Run", "Scale", "Score", "load"]
