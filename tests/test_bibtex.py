import json

import pytest
from pybtex.database import parse_string
from support import RECORDS

from sphinx_benchpages.catalogue import load
from sphinx_benchpages.catalogue.tools.export import to_bibtex


def bibliography(*paths):
    catalogue = load(paths).catalogue
    return parse_string(to_bibtex(catalogue.records, catalogue), "bibtex").entries


@pytest.fixture
def entries_for(tmp_path):
    def entries_for(*records):
        named = [{"id": f"r{n}", "name": "Name", **each} for n, each in enumerate(records)]
        (tmp_path / "a.json").write_text(json.dumps(named))
        return bibliography(tmp_path)

    return entries_for


def test_the_demo_records():
    entries = bibliography(RECORDS)
    authors = [str(person) for person in entries["arxiv-2107.03374"].persons["author"]]
    assert (authors[0], authors[-1], len(authors)) == ("Chen, Mark", "others", 5)
    kaoshi = entries["web-kaoshi"]
    assert (kaoshi.type, kaoshi.fields["urldate"]) == ("misc", "2026-09-08")
    assert kaoshi.fields["url"].endswith("kaoshi.py")
    assert len(entries["web-humaneval_cn"].persons["author"]) == 1
    assert "year" not in entries["web-humaneval_cn"].fields
    assert len(entries) == len(load([RECORDS]).catalogue.records) - 1  # MMLU's subset shares one


def test_records_that_share_a_paper_share_the_fullest_entry(entries_for):
    entries = entries_for(
        {"paper": {"url": "https://arxiv.org/pdf/2009.03300v3"}},
        {"paper": {"arxiv": "2009.03300", "title": "T"}, "publisher": {"authors": ["A B"]}},
    )
    assert list(entries) == ["arxiv-2009.03300"]
    assert entries["arxiv-2009.03300"].fields["title"] == "{T}"


def test_a_key_depends_on_the_paper_alone(entries_for):
    paper = {"paper": {"url": "https://aclanthology.org/N18-1021/"}}
    other = {"paper": {"url": "https://aclanthology.org/N18-1022/"}}
    (key,) = entries_for(paper)
    both = entries_for(other, {**paper, "name": "Renamed"})
    assert key in both
    assert len(both) == 2


def test_a_publisher_is_never_made_a_papers_author(entries_for):
    (entry,) = entries_for({"paper": {"title": "T"}, "publisher": {"org": "Lab"}}).values()
    assert (dict(entry.persons), list(entry.fields)) == ({}, ["title", "key"])


def test_organisations_stay_whole_and_special_characters_are_escaped(entries_for):
    title = r"50% of {R&D #1 $x_y^z ~ \input"
    authors = ["Data and Society Institute", "NLLB Team", "Ab Cd et al."]
    (entry,) = entries_for({"paper": {"title": title}, "publisher": {"authors": authors}}).values()
    assert [str(person) for person in entry.persons["author"]] == [
        "{Data and Society Institute}",
        "{NLLB Team}",
        "Cd, Ab",
        "others",
    ]
    assert entry.fields["title"] == (
        r"{50\% of \textbraceleft{}R\&D \#1 \$x\_y\textasciicircum{}z \textasciitilde{} "
        r"\textbackslash{}input}"
    )


def test_a_records_own_entry_is_used_as_it_is(entries_for):
    own = "@book{mine,\n  title = {My \\& Title}}"
    paper = {"paper": {"arxiv": "2009.03300"}}
    entries = entries_for(paper, {**paper, "bibtex": own})
    assert {key: entry.type for key, entry in entries.items()} == {"mine": "book"}
