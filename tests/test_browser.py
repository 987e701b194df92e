"""Real pages in real Chromium, opened from ``file://``."""

import json

import pytest
from builders import GUIDE
from chromium import chromium
from hostile import hostile_records
from support import RECORDS, Project

pytestmark = pytest.mark.browser

LOOKS = [
    ("furo", "light"),
    ("furo", "dark"),
    ("pydata_sphinx_theme", "light"),
    ("pydata_sphinx_theme", "dark"),
    ("sphinx_rtd_theme", "light"),
    ("alabaster", "light"),
]
PAGES = [
    "index",
    *(
        f"benchmarks/{name}"
        for name in ("index", "humaneval", "wikitext", "awkward", "tag/index", "category/index")
    ),
]
AWKWARD = {
    "name": "معيار طويل الاسم " + "Unbroken" * 8,
    "category": "coding",
    "summary": "هذا نص من اليمين إلى اليسار، 中文考试题。",
    "tags": ["x" * 70],
    "license": "A licence that runs on for a whole paragraph. " * 12,
    "authors": [f"Author Number{n}" for n in range(60)],
    "lineage": {
        "family": "mmlu",
        "predecessor": "y" * 70,
        "variants": [f"v{n}" for n in range(57)],
    },
    "metric": {"direction": "higher_is_better"},
    "sources": ["https://a.org/" + "z" * 200],
    "runs": [{"task": "t", "command": "run " + "--flag " * 40}],
    "disposition": {"status": "alias", "canonical_id": "mmlu"},
    "models_covered": [{"model_id": f"m{n}", "score": n} for n in range(15)],
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    built = {}

    def site(theme):
        if theme not in built:
            project = Project(tmp_path_factory.mktemp(theme))
            project.record("awkward", **AWKWARD)
            project.configure(html_theme=theme, benchpages_records=[str(RECORDS), "../records"])
            project.configure(html_context={"default_mode": "auto"})
            project.index(GUIDE + "\n.. benchmark:: awkward\n")
            project.document(
                "two", ".. benchmark-list::\n\n.. benchmark-list::\n   :columns: released"
            )
            built[theme] = project.run().out
        return built[theme]

    return site


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test if one logs anything or asks for anything elsewhere."""
    complaints, tabs = [], []

    def refuse(route):
        complaints.append(route.request.url)
        route.abort()

    def visit(url, width=1280, **options):
        tab = browser.new_page(viewport={"width": width, "height": 800}, **options)
        tabs.append(tab)
        tab.on("console", lambda m: m.type in {"error", "warning"} and complaints.append(m.text))
        tab.on("pageerror", lambda error: complaints.append(str(error)))
        tab.route(lambda address: not address.startswith("file:"), refuse)
        tab.goto(url if isinstance(url, str) else url.as_uri())
        return tab

    yield visit
    for tab in tabs:
        tab.close()
    assert complaints == []


@pytest.fixture
def overview(site):
    return site("furo") / "benchmarks/index.html"


def menu(tab, label):
    return tab.get_by_role("combobox", name=label, exact=True)


def names(tab, table=0):
    return tab.locator(".bench-list").nth(table).locator("tbody tr:visible th").all_inner_texts()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("KAOSHIDATASET", "Kaoshi (OpenCompass)"),
        ("openai_humaneval_cn", "HumanEval-CN"),
        ("考试", AWKWARD["name"]),
        ("helm astronomy", "MMLU: Astronomy"),
    ],
)
def test_search(visit, overview, text, found):
    tab = visit(overview)
    tab.fill(".bench-filter input", text)
    assert names(tab) == [found]
    assert tab.inner_text(".bench-status [role=status]") == "1 of 17 benchmarks"


def test_facets_count_what_they_would_show_and_the_url_can_be_shared(visit, overview):
    tab = visit(overview)
    menu(tab, "Language").select_option(label="Chinese (4)")
    menu(tab, "Harness").select_option(label="OpenCompass (4)")
    tab.get_by_role("button", name="Size").click()
    expected = ["GAOKAO-Bench", "C-Eval", "HumanEval-CN", "Kaoshi (OpenCompass)"]
    assert names(tab) == expected
    options = menu(tab, "Category").locator("option:enabled").all_text_contents()
    assert options == ["Any", "coding (1)", "knowledge (3)"]
    assert tab.url.endswith("?language=zh&harness=opencompass&sort=dataset.size")
    shared = visit(tab.url)
    assert names(shared) == expected
    shared.get_by_role("button", name="Size").click()
    assert names(shared) == [*expected[1::-1], *expected[2:]]  # unknown sizes stay last
    assert shared.locator("th[aria-sort=descending]").inner_text() == "Size"


def test_no_match_says_so(visit, overview):
    tab = visit(overview.as_uri() + "?tag=since-removed&sort=nonsense")
    assert names(tab) == []
    assert tab.get_by_text("No benchmarks match.").is_visible()


def test_the_keyboard_does_it_all(visit, overview):
    tab = visit(overview)
    everything = names(tab)

    def tab_to(selector):
        for _ in range(80):
            tab.keyboard.press("Tab")
            if tab.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to(".bench-filter input")
    tab.keyboard.type("mmlu")
    tab_to(".bench-filter select")
    tab.keyboard.press("ArrowDown")
    assert "category=knowledge" in tab.url
    filtered = names(tab)
    tab_to(".bench-list thead button")
    tab.keyboard.press("Enter")
    tab.keyboard.press("Space")
    assert names(tab) == filtered[::-1] != filtered
    tab_to(".bench-list tbody a")
    assert tab.evaluate("document.activeElement.textContent") == filtered[-1]
    tab.focus(".bench-filter input")
    tab_to(".bench-status button")
    tab.keyboard.press("Enter")
    assert names(tab) == everything[::-1]


def test_two_tables_keep_their_own_state(visit, site):
    tab = visit((site("furo") / "two.html").as_uri() + "?find.2=gsm8k")
    assert (len(names(tab, 0)), names(tab, 1)) == (17, ["GSM8K"])


def test_a_very_long_table_shows_the_rest_on_request(visit, project):
    for number in range(130):
        project.record(f"r{number}")
    project.configure(benchpages_pages=None)
    project.index(".. benchmark-list::", toctree=())
    tab = visit((project.build().out / "index.html").as_uri() + "?sort=-name")
    assert names(tab) == [f"R{n}" for n in range(129, 29, -1)]
    tab.get_by_role("button", name="Show all 130").press("Enter")
    assert len(names(tab)) == 130


def test_without_javascript_the_whole_table_is_there(visit, overview):
    tab = visit(overview, java_script_enabled=False)
    assert len(names(tab)) == 17
    assert tab.locator(".bench-filter").count() == 0


def test_a_long_value_unfolds(visit, site):
    licence = visit(site("furo") / "benchmarks/awkward.html").locator(".bench-clamp")
    folded = licence.bounding_box()["height"]
    licence.locator("summary").press("Enter")
    assert licence.bounding_box()["height"] > 3 * folded


@pytest.mark.parametrize(("theme", "scheme"), LOOKS)
@pytest.mark.parametrize("width", [360, 1280])
def test_accessible_and_never_wider_than_the_screen(visit, site, downloads, theme, scheme, width):
    for name in PAGES:
        tab = visit(site(theme) / f"{name}.html", width, color_scheme=scheme)
        tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth") <= width, name
        tab.add_script_tag(path=downloads / "node_modules/axe-core/axe.min.js")
        # A heading's permalink is the theme's markup.
        within = {"include": [".benchpages"], "exclude": [".headerlink"]}
        report = tab.evaluate("within => axe.run(within, {preload: false})", within)
        found = [
            (v["id"], n["html"], n["failureSummary"])
            for v in report["violations"]
            for n in v["nodes"]
        ]
        assert found == [], name


def test_hostile_records_run_nothing_and_load_nothing(visit, project):
    (project.records / "a.json").write_text(json.dumps(hostile_records(0, 3)))
    # Sphinx's search summaries need a web server.
    project.configure(suppress_warnings=["bench.field"], html_show_search_summary=False)
    out = project.build().out
    assert len(names(visit(out / "benchmarks/index.html"))) == 3
    assert "<script>pwn()</script>" in visit(out / "benchmarks/r0.html").inner_text(".benchpages")
    search = visit((out / "search.html").as_uri() + "?q=pwn")
    search.wait_for_selector("ul.search li")
