"""Real PDFs, from real TeX."""

import json
import re
import subprocess

import pytest
from bs4 import BeautifulSoup
from builders import GUIDE
from hostile import HOSTILE_GUIDE, MARKUP, hostile_records
from paper import publish, whole_paper
from support import XELATEX

pytestmark = pytest.mark.pdf


class Pdf:
    """A project's PDF, which has no missing glyph, undefined reference or text in the margin."""

    def __init__(self, project):
        out = project.run(builder="latex").out
        make = ["make", "LATEXMKOPTS=-interaction=nonstopmode -halt-on-error"]
        done = subprocess.run(make, cwd=out, capture_output=True, check=False)
        log = (out / "test.log").read_text("utf-8", "replace")
        assert done.returncode == 0, log[-3000:]
        assert re.findall(r"Missing character.*|.*undefined.*|.*multiply.defined.*", log) == []
        assert [
            p for p in re.findall(r"Overfull \\[hv]box \(([\d.]+)pt", log) if float(p) > 3
        ] == []
        self.contents = (out / "test.toc").read_text("utf-8")
        boxes = subprocess.check_output(["pdftotext", "-bbox", out / "test.pdf", "-"])
        pages = BeautifulSoup(boxes, "html.parser").select("page")
        for page in pages:
            right = float(page["width"]) - 72 + 6  # an inch, less a code block's padding
            assert [word.text for word in page.select("word") if float(word["xmax"]) > right] == []
        self.pages = ["".join(word.text for word in page.select("word")) for page in pages]
        self.text = "".join(self.pages)


@pytest.mark.outside
def test_the_reference_records(project, outside):
    project.configure(benchpages_records=str(outside / "export"), **XELATEX)
    project.index(".. benchmark:: kaoshi\n   :show: all\n\n.. benchmark:: humaneval_cn")
    text = Pdf(project).text
    assert all(each in text for each in ("职业-消防-单选题", "完成以下Python代码任务", "<eoa>"))


@pytest.mark.outside
def test_a_catalogue_of_34(project, outside):
    project.configure(benchpages_records=str(outside / "pages"), **XELATEX)
    project.index(GUIDE)
    pdf = Pdf(project)
    assert pdf.text.count("Aboutthisrecord") == 34
    assert "Tag:" not in pdf.contents
    assert pdf.contents.count("{chapter}{\\numberline") == 1


@pytest.mark.outside
def test_two_hundred_results_in_a_chinese_project(project, outside):
    project.configure(benchpages_records=str(outside / "export-with-results"), language="zh_CN")
    assert Pdf(project).text.count("未核实") >= 200


def test_a_long_card_breaks_across_pages_in_plain_pdflatex(project):
    url = "https://a.org/" + "0123456789abcdef" * 20
    project.record("a", summary="First. " + "Word " * 2000 + "Last.", sources=[url], repo_url=url)
    project.configure(benchpages_pages=None)
    project.index(
        ".. benchmark:: a\n\n.. note::\n\n   .. benchmark:: a\n      :show: sources", toctree=()
    )
    pages = Pdf(project).pages
    first, last = (
        next(n for n, page in enumerate(pages) if word in page) for word in ("First.", "Last.")
    )
    assert last > first


def test_hostile_records_compile_as_text(project):
    pieces = [each for each in MARKUP if len(each) < 200]
    (project.records / "a.json").write_text(json.dumps(hostile_records(0, 2, pieces)))
    project.configure(suppress_warnings=["bench.field"], **XELATEX)
    project.index(HOSTILE_GUIDE)
    assert r"\input{pwn}\end{document}%&#_^~}" in Pdf(project).text


def test_a_paper(tmp_path):
    text = Pdf(whole_paper(tmp_path, publish(tmp_path))).text
    assert "has164items" in text
    assert "【答案】" in text
    assert "EvaluatingLargeLanguageModelsTrainedonCode" in text
