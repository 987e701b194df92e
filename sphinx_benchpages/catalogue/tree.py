"""The plain data that the JSON and YAML parsers both produce."""

from __future__ import annotations

import re

#: The keys and indexes that lead to a value. The first is the number of the document in its file.
KeyPath = tuple[str | int, ...]

_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")


class Repeat(str):
    """A key that its mapping already has. It equals only itself, so both values are kept."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


def lossless_number(text: str) -> int | float | str:
    """`text` as a number, unless that would change how it is written, as for ``2107.03370``."""
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        if str(number) == text:
            return number
    return text
