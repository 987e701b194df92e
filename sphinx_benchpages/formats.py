"""What another package needs to add a format, for records or for results."""

from .catalogue.formats.base import Draft, Format
from .files.file import File
from .files.problems import Code, Unreadable

__all__ = ["Code", "Draft", "File", "Format", "Unreadable"]
