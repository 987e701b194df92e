"""Files to frozen records, and questions about them. Nothing here imports Sphinx or docutils."""

from .index import Catalogue
from .load import Loaded, load
from .model import Record
from .problems import Code, Problem

__all__ = ["Catalogue", "Code", "Loaded", "Problem", "Record", "load"]
