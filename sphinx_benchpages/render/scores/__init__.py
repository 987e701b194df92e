"""A table of the project's scores, as nodes."""

from .figure import LAYOUTS, Look, own_scores, results_table
from .wording import one_score

__all__ = ["LAYOUTS", "Look", "one_score", "own_scores", "results_table"]
