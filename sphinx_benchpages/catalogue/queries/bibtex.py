"""BibTeX entries: one for each paper, with only what the records state."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from ...files.text import ascii_words, digest, fold, slug
from ..model.record import Record
from ..model.urls import arxiv_id, quoted, site_of

_ESCAPES = str.maketrans(
    {
        **{char: f"\\{char}" for char in "&%$#_"},
        "{": r"\textbraceleft{}",
        "}": r"\textbraceright{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "\\": r"\textbackslash{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
    }
)
_ET_AL = re.compile(r",?\s*\b(et\.? al\b|(and )?(\d+ )?others\b|and \d+ more\b).*", re.IGNORECASE)
_ORGANISATION = re.compile(
    r"\b(AI|and|Team|Labs?|Laboratory|Research|Institute|University|Contributors|Group|Cent(er|re)"
    r"|Foundation|Association|Consortium|Collaboration|Community|Project|Inc|Ltd|DeepMind|Face)\b"
    r"|[&(]|,.*,"
)


@dataclass(frozen=True)
class Citation:
    key: str
    entry: str


def _arxiv(record: Record) -> str | None:
    return record.paper.arxiv or arxiv_id(record.paper.url or "")


def paper_key(record: Record) -> str:
    """A key made from the paper alone, so that it outlasts edits to any record."""
    paper = record.paper
    if arxiv := _arxiv(record):
        return "arxiv-" + re.sub(r"v\d+$", "", arxiv).replace("/", "-")
    if paper.url:
        url, host = urlsplit(paper.url), site_of(paper.url)
        site = ascii_words(host.split(".")[-2:][0]) or "paper"
        return f"{site}-{digest(host + url.path.rstrip('/') + url.query)[:6]}"
    if paper.title:
        word = ascii_words(paper.title).partition("-")[0] or "paper"
        return f"{word}-{digest(fold(paper.title))[:6]}"
    return f"web-{slug(record.id)}"  # not the id alone, which ``:any:`` would then find twice


def cite(record: Record, sharing: Sequence[Record]) -> Citation:
    """The entry for `record`, from the fullest of the records `sharing` its paper."""
    if not record.bibtex:
        record = max(
            sharing,
            key=lambda each: (
                bool(each.bibtex),
                bool(each.paper.title),
                len(each.publisher.authors),
            ),
        )
    if record.bibtex:
        own_key = re.search(r"@\w+\s*[{(]\s*([^,\s]+)\s*,", record.bibtex)
        return Citation(own_key[1] if own_key else paper_key(record), record.bibtex)
    fields = _paper(record) if record.paper_url or record.paper.title else _website(record)
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return Citation(paper_key(record), f"@misc{{{paper_key(record)},\n{lines}}}")


def _paper(record: Record) -> dict[str, object]:
    title, arxiv = record.paper.title, _arxiv(record)
    return {
        "title": title and _protected(title),
        "author": _authors(record),
        "year": record.paper.year,
        "eprint": arxiv,
        "archivePrefix": arxiv and "arXiv",
        "url": record.paper_url and quoted(record.paper_url),
        "note": None if title else f"The paper for {_protected(record.name)}",
    }


def _website(record: Record) -> dict[str, object]:
    urls = (record.repo_url, record.dataset.url, record.publisher.url, record.leaderboard_url)
    url = next(filter(None, (*urls, *(source.url for source in record.sources))), None)
    visits = (source.accessed for source in record.sources if source.url == url)
    accessed = url and (next(filter(None, visits), None) or record.freshness.researched)
    org = record.publisher.org
    return {
        "title": _protected(record.name),
        "author": _authors(record) or (org and _protected(org)),
        "year": record.released and record.released[:4],
        "url": url and quoted(url),
        "urldate": accessed,
        "note": accessed and f"Accessed {accessed}",
    }


def _authors(record: Record) -> str:
    names, more = [], False
    for written in record.publisher.authors:
        name, cuts = _ET_AL.subn("", written)
        more = more or bool(cuts)
        if name == record.publisher.org or _ORGANISATION.search(name):
            names.append(_protected(name))
        elif name := name.strip(", "):
            names.append(name.translate(_ESCAPES))
    return " and ".join([*names, "others"] if names and more else names)


def _protected(text: str) -> str:
    """In braces, so that BibTeX neither changes its case nor splits it into names."""
    return f"{{{text.translate(_ESCAPES)}}}"
