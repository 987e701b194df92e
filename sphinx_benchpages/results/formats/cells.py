"""The cells of a sheet, as people type them. Each reader raises `ValueError` with the fix."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from ...files.file import File
from ...files.problems import Code
from ...files.sheet import Sheet
from ...files.tree import Numeral
from ..score import Scale

T = TypeVar("T")

_BLANK = re.compile(r"(?i)[-–—−/?]*|#?n/?a|n\.a\.|nan|none|null|tb[ad]|not (run|reported)")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?")
_PLUS_MINUS = re.compile(r"±|\+/?-")
_SHOTS = re.compile(r"(?i)(\d{1,6}|zero|one)(?:\.0+)?[- ]?(?:shots?)?")
_WORDS = {"zero": "0", "one": "1"}
_SCALES = {
    **dict.fromkeys(["percent", "%", "100", "0-100"], Scale.PERCENT),
    **dict.fromkeys(["fraction", "1", "0-1"], Scale.FRACTION),
}
_FLAGS = {"yes": True, "no": False, "true": True, "false": False, "1": True, "0": False}


class Value(NamedTuple):
    number: float
    stderr: float | None
    is_percent: bool


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell))


def looks_like_score(cell: str) -> bool:
    """Whether a cell is meant as a score, however it is typed. ``7B`` is a model's size."""
    return bool(re.match(r"\W{0,3}\d", cell)) and not re.fullmatch(r"[\d.,x]+ ?[KMBT]", cell)


def has_scores(file: File, sheet: Sheet, column: int) -> bool:
    """Whether a column is one of scores. Another may give each model's maker or size."""
    filled = [row.cells[column] for row in sheet.rows if not is_blank(row.cells[column])]
    if not filled or any(map(looks_like_score, filled)):
        return True
    message = "this column is not used, as it holds no scores"
    file.report(Code.EXTRA, message, sheet.header.line, sheet.header.cells[column])
    return False


def read_number(cell: str) -> float:
    text = cell.plain if isinstance(cell, Numeral) else cell
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip().removesuffix("%").strip()
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        readings = f"{text.replace(',', '.')} or {text.replace(',', '')}"
        raise ValueError(f"{cell!r} could be {readings}; write the one that is meant")
    text = text.replace(",", ".")
    if not _NUMBER.fullmatch(text) or not math.isfinite(float(text)):
        raise ValueError(f"{cell!r} is not a number; write one such as 74.2, or leave it empty")
    return float(text)


def read_value(cell: str) -> Value:
    """Such as ``74.2``, ``74.2%`` or ``74.2 ± 0.4``."""
    is_percent = "%" in cell or "％" in cell
    parts = _PLUS_MINUS.split(cell, maxsplit=1)
    if len(parts) == 1:
        return Value(read_number(cell), None, is_percent)
    return Value(read_number(parts[0].strip()), read_stderr(parts[1].strip()), is_percent)


def read_stderr(cell: str) -> float:
    number = read_number(cell[1:] if cell.startswith("±") else cell)
    if number < 0:
        raise ValueError(f"{cell!r} is below zero; write a standard error such as 0.4")
    return number


def read_count(cell: str) -> int:
    text = cell.plain if isinstance(cell, Numeral) else cell
    if re.fullmatch(r"\d{1,3}([,. '’]\d{3})+", text):  # a count has no decimals to mistake
        text = re.sub(r"\D", "", text)
    if not (match := re.fullmatch(r"(\d{1,15})(\.0+)?", text)):
        raise ValueError(f"{cell!r} is not a count; write a whole number such as 1319")
    return int(match[1])


def read_shots(cell: str) -> int:
    if not (match := _SHOTS.fullmatch(cell.plain if isinstance(cell, Numeral) else cell)):
        raise ValueError(f"{cell!r} is not a number of shots; write one such as 5")
    return int(_WORDS.get(match[1].lower(), match[1]))


def read_scale(cell: str) -> Scale:
    return _one_of(cell.replace("–", "-"), _SCALES, "percent or fraction")


def read_flag(cell: str) -> bool:
    return _one_of(cell, _FLAGS, "yes or no")


def _one_of(cell: str, meanings: Mapping[str, T], usual: str) -> T:
    if cell.lower() not in meanings:
        raise ValueError(f"{cell!r} is not understood; write {usual}")
    return meanings[cell.lower()]
