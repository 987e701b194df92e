"""The ``benchmark-list`` directive."""

import pytest


@pytest.fixture
def listed(project):
    project.configure(benchpages_pages=None)
    common = {"harness": {"opencompass": "x"}, "status": "active"}
    project.record("a", category="Math", tags=["x", "y"], size=9, languages=["zh"], **common)
    project.record("b", category="math", tags=["x"], size=100, languages=["Chinese", "Go"], cost=10)
    project.record("c", category="code", released="2021-07", lineage={"family": "a"}, cost=9)
    project.record("d", size=20, released="2021", contamination="low", aliases=["dee"])

    def listed(*lines, warns=False):
        project.index(".. benchmark-list:: " + "\n   ".join(lines), toctree=())
        listed.warnings = project.build(warns=warns).warnings
        return project.page()

    return listed


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ([""], "ABCD"),
        (["dee, c a"], "DCA"),
        (["", ":category: MATH"], "AB"),
        (["", ":category: math, code"], "ABC"),
        (["", ":tags: x, y"], "A"),
        (["", ":language: chinese"], "AB"),
        (["", ":language: Go"], "B"),
        (["", ":language: zh", ":harness: OpenCompass"], "A"),
        (["", ":status: unknown"], "BCD"),
        (["", ":family: a"], "AC"),
        (["d b a", ":category: math"], "BA"),
        (["", ":sort: dataset.size"], "ADBC"),
        (["", ":sort: -dataset.size"], "BDAC"),
        (["", ":sort: -released"], "CDAB"),
        (["", ":sort: [-size, name]"], "BDAC"),
        (["", ":tags: - x", "  - y"], "A"),
        (["", ":sort: cost"], "CBAD"),
        (["", ":sort: category, -name"], "CBAD"),
    ],
)
def test_filters_and_order(listed, lines, names):
    assert "".join(row[0] for row in listed(*lines).rows()) == names


def test_columns(listed):
    page = listed("b c", ":columns: dataset.size, dataset.languages cost")
    assert page.texts("thead th") == ["Name", "Size", "Languages", "Cost"]
    assert page.rows() == [
        ["B", "100", "Chinese, Go", "10"],
        ["C", "Not established", "Not established", "9"],
    ]


def test_a_valid_filter_that_matches_nothing_says_so(listed):
    page = listed("", ":status: deprecated", ":language: fr", ":harness: helm")
    assert page.text == "Home No benchmarks match."


@pytest.mark.parametrize(
    ("option", "says"),
    [
        (":columns: dataset.licens", "did you mean 'dataset.license'?"),
        (":sort: -cots", "did you mean 'cost'?"),
        (":category: maths", "did you mean 'Math'?"),
        (":tags: xx", "did you mean 'x'?"),
        (":status: activ", "did you mean 'active'?"),
        (":layout: grids", "did you mean 'grid'?"),
        (":cited: here", "use one of project, page"),
    ],
)
def test_a_mistake_warns_with_a_suggestion(listed, option, says):
    listed("", option, warns=True)
    (warning,) = listed.warnings
    assert warning.startswith("docs/index.rst:4:")
    assert says in warning


def test_records_with_one_name_show_their_ids(project, listed):
    project.record("twin", name="A")
    assert [row[0] for row in listed("a twin b").rows()] == ["A a", "A twin", "B"]
    assert listed("a twin", ":layout: compare").texts("thead th") == ["Field", "A a", "A twin"]
    heads = listed("a twin", ":layout: grid").texts(".bench-head")
    assert [head.split()[:2] for head in heads] == [["A", "a"], ["A", "twin"]]


def test_grid(listed):
    page = listed("a d", ":layout: grid")
    assert page.texts(".bench-grid .bench-name") == ["A", "D"]
    assert "Contamination: low" in page.text


def test_compare_marks_the_rows_that_differ(listed):
    page = listed("a b", ":layout: compare", ":columns: dataset.size released")
    assert page.texts("thead th") == ["Field", "A", "B"]
    assert page.rows() == [
        ["Size (differs)", "9", "100"],
        ["Released", "Not established", "Not established"],
    ]


def test_a_wide_comparison_is_split(project, listed):
    project.record("e")
    page = listed("", ":layout: compare", ":columns: id")
    assert page.rows() == [["Id (differs)", "a", "b", "c"], ["Id (differs)", "d", "e"]]


@pytest.mark.parametrize(
    ("layout", "names"),
    [("table", "tbody th"), ("grid", ".bench-name"), ("compare", "thead th:not(:first-child)")],
)
def test_cited(project, listed, layout, names):
    project.document("one", ".. benchmark:: c\n   :show: all\n\n.. benchmark-list::")
    project.document(
        "two",
        f":bench:`dee` :bench:`!b`\n\n.. benchmark-list::\n   :cited: page\n   :layout: {layout}",
    )
    assert listed("", ":cited:", f":layout: {layout}").texts(names) == ["C", "D"]
    assert project.page("two").texts(names) == ["D"]
