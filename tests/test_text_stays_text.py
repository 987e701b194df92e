import json
import re

import pytest
from bs4 import BeautifulSoup
from builders import content, faults
from hostile import HOSTILE_GUIDE, hostile_records
from support import BUILDERS, XELATEX, search_index

#: What markup would look like in each builder's output, had it got through.
LIVE = {
    "latex": r"\\input\{pwn|(?<!\\)\$[xy]|\\end\{document\} ",
    "man": r"(?m)^\.so ",
    "texinfo": r"(?<!@)@include",
    "xml": r"<(pwn|script|img|image|math|problematic|system_message)\b",
}


@pytest.mark.parametrize("seed", range(2))
def test_hostile_records_through_every_builder(project, seed):
    (project.records / "a.json").write_text(json.dumps(hostile_records(seed, 2)))
    project.use("myst_parser")
    project.configure(suppress_warnings=["bench.field"], **XELATEX)
    project.index(HOSTILE_GUIDE)
    for builder in BUILDERS:
        out = project.build(builder).out
        text = content(out)
        assert faults(out) == [], builder
        assert "1337" in text
        assert not re.search(r"\b4011\b|[\0-\x08\x0b-\x1f\x7f]", text), builder
        if builder in LIVE:
            assert not re.search(LIVE[builder], text), builder
        elif builder != "text":
            check_html(BeautifulSoup(re.sub(r"</?(html|body)[^>]*>|<\?xml.*", "", text), "lxml"))
    assert not (project.root / "_build/x.html").exists()
    page = project.page("benchmarks/r0").text
    for piece in (
        "<script>pwn()</script>",
        "{{ 1337 * 3 }}",
        ":ref:nowhere",
        "$x$ $$y$$",
        "deeper",
    ):
        assert piece in page


def check_html(soup):
    assert not soup.select("pwn, img[src*=pwn], img[src=x], img[src^='data:'], [onerror], .math")
    assert not any("pwn" in script.text for script in soup.select("script"))
    assert not soup.select("a[href^='javascript:'], a[href^='data:'], a a")


def test_a_heading_is_text_on_the_search_page(project):
    project.record("a", name="<img src=x onerror=pwn()>", body="## <b>bold</b>")
    out = project.build().out
    escapes = "_escapeHTML(title)" in (out / "_static/searchtools.js").read_text("utf-8")
    index = search_index(out)
    titles = [*index["titles"], *index["alltitles"], *index["indexentries"]]
    assert any("<" in title for title in titles) == escapes


def test_neither_smart_quotes_nor_translation_touch_a_record(project):
    project.record("a", summary='Use --flag "so"...', tags=["it's"])
    project.configure(language="de", locale_dirs=["locale"])
    po = 'msgid "Use --flag \\"so\\"..."\nmsgstr "Translated"\n\n'
    po += 'msgid "Mine --"\nmsgstr "Meins --"\n'
    project.write("locale/de/LC_MESSAGES/index.po", po)
    project.index(".. benchmark:: a\n\n   Mine --")
    project.run()
    text = project.page().text
    assert 'Use --flag "so"...' in text
    assert "#it's" in text
    assert "Meins –" in text
