"""Plain data to a `Record`. A bad value costs its field, never the record."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...files import limits
from ...files.parse import Place
from ...files.problems import Code, Problem, misspelt
from ...files.text import id_from_name, one_line
from ...files.tree import KeyPath, Numeral, Repeat, lossless_number, normal_key
from ..model.custom import FieldSettings, field_key
from ..model.kinds import Kind, means_unknown, read_text, read_value, split_list
from ..model.record import LATER_KEYS, SHORTHANDS, Record, is_percent
from ..model.spec import FrozenMap, Group, Spec, specs
from ..model.urls import arxiv_id, is_url

# Text that is meant as an address, whether or not it is a valid one.
_ADDRESS = re.compile(r"://|^(www\.|doi:|10\.\d{4,}/|[\w.-]+\.[a-z]{2,}/)")
_BETWEEN_URLS = re.compile(r"[,;]?(?<!\s)\s++(?=https?://)")


class _Lists(list[Any]):
    """The values of a list's key that is given several times. Each may be spelt in its own way."""


class Validator:
    """Builds one file's records. Values that a map has moved to its `targets` may be merged."""

    def __init__(
        self,
        problems: list[Problem],
        settings: FieldSettings,
        targets: Iterable[str] = (),
        *,
        overlay: bool = False,
    ) -> None:
        self.problems = problems
        self.overlay = overlay
        self.declared = settings.keys()
        self.targets = set(map(field_key, targets))
        self.choices = {path: each.values for path, each in settings.items() if each.values}
        self.own_keys: set[str] = set()
        # Of the record that is being read:
        self.place: Place
        self.percent = False

    def report(self, code: Code, message: str, path: KeyPath) -> None:
        self.problems.append(self.place.problem(code, message, *path))
        limits.check_problems(self.problems)

    def record(self, data: dict[str, Any], place: Place, key: str | None = None) -> Record | None:
        """The record in `data`, bare or in the export's envelope, unless it has no name.

        The `key` that it stands under serves for both id and name. An overlay needs no name.
        """
        self.place = place
        if not specs(Record).keys() >= data.keys():
            data = self.tidy(Record, dict(_unwrap(data)), ())
        self.percent = _is_in_percent(data.get("metric"))
        before = len(self.problems)
        values = self.fields(Record, data, ())
        key = one_line(key or "")
        name = values.setdefault("name", "" if self.overlay else key)
        if not (values.setdefault("id", key or id_from_name(name)) and (name or self.overlay)):
            # Until it is a record, its other faults are noise.
            self.problems[before:] = (
                p for p in self.problems[before:] if p.field in ("id", "name")
            )
            return None
        return Record(**values)

    def fields(self, kind: type[Group], data: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        known = specs(kind)
        if not known.keys() >= data.keys():
            data = self.tidy(kind, data, path)
        values: dict[str, Any] = {}
        extra = {}
        for key, raw in data.items():
            if raw is None or raw == "":
                continue
            if (spec := known.get(key)) is None:
                self.unknown_key(kind, key, data, path)
                if (value := self.own(raw, (*path, key))) is not None:
                    extra[key] = value
                continue
            if self.choices and (more := self.choices.get(_dotted((*path, key)))):
                spec = replace(spec, choices=(*spec.choices, *more))
            before = len(self.problems)
            value = (
                self.items(spec, raw, (*path, key))
                if spec.many
                else self.value(spec, raw, path, key)
            )
            if (
                len(self.problems) > before
                and key in LATER_KEYS.get(kind, ())
                and self.keep(before)
            ):
                extra[key] = self.own(raw, (*path, key))
            elif value is not None:
                values[key] = value
        if extra:
            values["extra"] = FrozenMap(extra)
        return values

    def keep(self, since: int) -> bool:
        """Make notes of any warnings about a key that was free for a user's own field in 0.1."""
        invalid = [each for each in self.problems[since:] if each.code is Code.FIELD]
        if invalid:
            message = f"{invalid[0].message}; until then it is kept as your own"
            self.problems[since:] = [replace(invalid[0], code=Code.EXTRA, message=message)]
        return bool(invalid)

    def tidy(self, kind: type[Group], data: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        """`data` with known keys in their usual spelling, and each key once."""
        known = specs(kind)
        tidied: dict[str, Any] = {}
        copied: set[str] = set()
        for written, value in data.items():
            key = normal_key(str(written))
            if kind is Record and key in SHORTHANDS:
                key = f"{SHORTHANDS[key]}.{key}"
            head, _, rest = key.partition(".")
            if rest and head in known and isinstance(known[head].kind, type):
                key, value = head, {rest: value}
            elif key not in known:
                key = one_line(str(written))
            if key in tidied:
                is_list = key in known and known[key].many
                if key in known and not is_list and not isinstance(inner := known[key].kind, Kind):
                    tidied[key], value = spelt_out(inner, tidied[key]), spelt_out(inner, value)
                first = tidied[key]
                if key not in copied and type(first) in (dict, list):
                    copied.add(key)  # merging changes it, and a YAML alias may share it
                    first = first.copy()
                value = self.merge(first, value, (*path, key), is_list=is_list)
            tidied[key] = value
        return tidied

    def merge(self, first: Any, second: Any, path: KeyPath, *, is_list: bool) -> Any:
        """The value of a key that is given twice."""
        if first in (None, "") or second in (None, ""):
            return second if first in (None, "") else first
        if isinstance(first, dict) and isinstance(second, dict) and not is_list:
            first.update((Repeat(key), value) for key, value in second.items())
            return first
        if is_list or (isinstance(first, list) and isinstance(second, list)):
            if _dotted(path) not in self.targets:
                message = "given twice; the lists were merged, but write one"
                self.report(Code.REPAIRED, message, path)
            merged = _Lists([first]) if is_list and not isinstance(first, _Lists) else first
            merged += [second] if is_list else second
            return merged
        if second != first:
            both = f"{_quote(first)} and {_quote(second)}"
            self.report(Code.FIELD, f"given twice, as {both}; the first is used: remove one", path)
        return first

    def unknown_key(self, kind: type[Group], key: str, data: dict[str, Any], path: KeyPath) -> None:
        dotted = _dotted((*path, key))
        if dotted in self.declared:
            return
        known = (name for name in specs(kind) if name not in LATER_KEYS.get(kind, ()))
        if (
            meant := _misspelt(key, (*known, *(SHORTHANDS if kind is Record else ())))
        ) and meant not in data:
            fix = "If not, list it in benchpages_fields"
            self.report(Code.KEY, f"unknown key; did you mean {meant!r}? {fix}", (*path, key))
        elif dotted not in self.own_keys and dotted not in ("description", *self.targets):
            self.own_keys.add(dotted)
            self.report(Code.EXTRA, "not a known field; it is kept as your own", (*path, key))

    def items(self, spec: Spec, raw: Any, path: KeyPath) -> tuple[Any, ...]:
        if isinstance(raw, _Lists):
            return _once_each([item for part in raw for item in self.items(spec, part, path)], spec)
        if isinstance(raw, str):
            if means_unknown(raw.strip(), Kind.TEXT):
                return ()
            if not isinstance(spec.kind, Kind):
                raw = _BETWEEN_URLS.split(raw) if raw.startswith("http") else raw
            elif spec.split:
                try:
                    raw = spec.split(raw)
                except ValueError as error:
                    self.report(Code.FIELD, f"{_quote(raw)} {error}", path)
                    return ()
        values = (self.value(spec, item, path, n) for n, item in enumerate(_as_list(raw)))
        return _once_each([value for value in values if value is not None], spec)

    def value(self, spec: Spec, raw: Any, path: KeyPath, key: str | int) -> Any:
        try:
            if type(raw) is str and type(spec.kind) is Kind:  # nearly every value
                return read_value(raw, spec.kind, spec.choices, self.percent)
            if isinstance(raw, str) and isinstance(spec.kind, Kind):
                return read_value(_text_for(spec.kind, raw), spec.kind, spec.choices, self.percent)
            if raw is None or raw == []:
                return None
            if not isinstance(spec.kind, Kind):
                return self.group(spec.kind, raw, (*path, key))
            if isinstance(raw, dict | list):
                raise ValueError("does not fit; write one value, and quote text that holds ': '")
            return read_value(str(raw).lower(), spec.kind, spec.choices, self.percent)
        except ValueError as error:
            self.report(Code.FIELD, f"{_quote(raw)} {error}", (*path, key))
            return None

    def group(self, kind: type[Group], raw: Any, path: KeyPath) -> Group | None:
        if not isinstance(raw, dict) and not isinstance(raw := spelt_out(kind, raw), dict):
            example = next(iter(specs(kind)))
            raise ValueError(f"does not fit; this takes one mapping, with keys such as {example!r}")
        outside = self.percent
        self.percent = outside or _is_in_percent(raw)  # a result has a unit of its own
        values = self.fields(kind, raw, path)
        self.percent = outside
        return kind(**values) if values else None

    def own(self, raw: Any, path: KeyPath) -> Any:
        """The value of a user's own field, frozen, or `None` if it holds nothing."""
        if isinstance(raw, dict):
            pairs = self.tidy(Group, raw, path).items()
            values = {key: self.own(value, (*path, key)) for key, value in pairs}
            return FrozenMap({k: value for k, value in values.items() if value is not None}) or None
        if isinstance(raw, list):
            items = (self.own(item, path) for item in raw)
            return tuple(item for item in items if item is not None) or None
        if isinstance(raw, Numeral):
            return lossless_number(raw.plain)
        if isinstance(raw, str) and (raw := read_text(raw)) and self.place.start:
            # A sheet's cells are all text, and one that is not known is seldom left empty.
            raw = None if means_unknown(raw, Kind.TEXT) else lossless_number(raw)
        if raw in (None, ""):
            return None
        if choices := self.choices and self.choices.get(_dotted(path)):
            spec = Spec(Kind.KEYWORD, "", choices=choices, split=split_list)
            if raw not in choices and len(split_list(str(raw))) > 1:  # several, in one cell
                return self.items(spec, raw, path) or None
            return self.value(spec, raw, path[:-1], path[-1])
        return raw


def _text_for(kind: Kind, raw: str) -> str:
    """A sheet's numeral is in its plain form only for a number or date. A count has no decimals."""
    if isinstance(raw, Numeral) and (
        kind in (Kind.SCORE, Kind.DATE) or (kind is Kind.COUNT and "," not in raw)
    ):
        return raw.plain
    return str(raw)


def _is_in_percent(group: Any) -> bool:
    return isinstance(group, dict) and any(
        is_percent(unit) and normal_key(str(key)) == "unit" for key, unit in group.items()
    )


def _dotted(path: KeyPath) -> str:
    return ".".join(normal_key(str(key)) for key in path if not isinstance(key, int))


def spelt_out(kind: type[Group], raw: Any) -> Any:
    """A group that was written as a bare value, such as ``metric: accuracy``, as a mapping."""
    if isinstance(raw, dict | list):
        return raw
    known, text = specs(kind), "" if raw is None else str(raw).strip()
    if means_unknown(text, Kind.TEXT):
        return {}
    if "arxiv" in known and not is_url(text) and arxiv_id(text):
        return {"arxiv": text}
    if "url" in known and _ADDRESS.search(text):
        return {"url": text}
    return next(({name: raw} for name, spec in known.items() if spec.main), raw)


def _unwrap(data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A record's keys, with those under the export's ``page`` among them."""
    for key, value in data.items():
        if isinstance(value, dict) and normal_key(str(key)) == "page":
            yield from ((Repeat(name), field) for name, field in value.items())
        elif str(key) != "$schema":
            yield key, value


def _once_each(items: list[Any], spec: Spec) -> tuple[Any, ...]:
    """Repeated names say nothing more, but two equal results or runs may both be meant."""
    return tuple(dict.fromkeys(items) if isinstance(spec.kind, Kind) else items)


def _as_list(raw: Any) -> list[Any]:
    return raw if isinstance(raw, list) else [raw]


def _quote(raw: Any) -> str:
    if isinstance(raw, dict | list):
        return "a list" if isinstance(raw, list) else "a mapping"
    text = str(raw)
    return repr(text if len(text) <= 60 else f"{text[:57]}...")


@lru_cache(maxsize=4096)
def _misspelt(key: str, known: tuple[str, ...]) -> str | None:
    return misspelt(normal_key(key), known)
