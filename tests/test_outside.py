"""Real catalogues that others wrote, unedited."""

import json
import zipfile

import pytest
from builders import GUIDE, check_every_builder
from support import BUILDERS, XELATEX, inventory, link_faults, unshown_values

from sphinx_benchpages.catalogue import Code, load
from sphinx_benchpages.catalogue.tools.export import to_json

pytestmark = pytest.mark.outside


@pytest.mark.parametrize("myst_loaded", [False, True])
@pytest.mark.parametrize(
    ("folder", "count"), [("export", 2), ("pages", 34), ("export-with-results", 4)]
)
def test_modelspec_builds_cleanly(project, outside, folder, count, myst_loaded):
    project.configure(benchpages_records=str(outside / folder))
    project.use(*["myst_parser"] * myst_loaded)
    assert link_faults(project.run().out) == []
    assert len(project.page("benchmarks/index").rows()) == count


def test_every_filled_value_of_the_reference_records_is_on_its_page(project, outside):
    project.configure(benchpages_records=str(outside / "export"))
    project.build()
    for name in ("kaoshi", "humaneval_cn"):
        exported = json.loads((outside / f"export/{name}.json").read_bytes())
        assert unshown_values(project.page(f"benchmarks/{name}"), exported) == []


def test_every_builder(project, outside):
    project.configure(benchpages_records=str(outside / "pages"), **XELATEX)
    project.index(GUIDE)
    phrases = ["KaoshiDataset", "【答案】", "Steinhardt", "eoa", "Sabharwal"]
    check_every_builder(project, [*BUILDERS[::-1], "gettext"], phrases)


def test_the_blemishes_lose_nothing(outside):
    loaded = load([outside / "pages"])
    assert {problem.code for problem in loaded.problems} == {Code.REPAIRED}
    assert "gpqa_main" in loaded.catalogue.get("gpqa").aliases
    assert loaded.catalogue.get("obqa").saturation.note.endswith("was established.")
    assert [each.id for each in loaded.catalogue.relatives("aime_2025")["predecessor"]] == [
        "aime_2024"
    ]
    exported = load([outside / "export"]).catalogue.get("kaoshi")
    authored = loaded.catalogue.get("kaoshi")
    assert (exported.body, exported.dataset) == (authored.body, authored.dataset)


@pytest.mark.parametrize("folder", ["pages", "export-with-results", "opencompass"])
def test_export_reads_back(outside, tmp_path, folder):
    records = load([outside / folder]).catalogue.records
    (tmp_path / "a.json").write_text(to_json(records), "utf-8")
    assert load([tmp_path]).catalogue.records == records


def test_results(project, outside):
    project.configure(benchpages_records=str(outside / "export-with-results"))
    project.build()
    humaneval = project.page("benchmarks/humaneval")
    scores = [float(row[2]) for row in humaneval.rows(".bench-results")]
    assert (len(scores), len(humaneval.rows("details"))) == (200, 190)
    assert scores == sorted(scores, reverse=True)
    scicode = project.page("benchmarks/scicode").rows(".bench-results")
    assert [(row[2], row[5]) for row in scicode] == [("59%", "verified"), ("56%", "verified")]
    assert list(project.page("benchmarks/obqa").links(".bench-notice a").values()) == [
        "openbookqa.html"
    ]


def test_opencompass(project, outside):
    index = outside / "opencompass/dataset-index.yml"
    project.configure(benchpages_records=str(index))
    (warning,) = project.run(warns=True).warnings
    lines = [
        n
        for n, line in enumerate(index.read_text("utf-8").split("\n"), 1)
        if "- humaneval_multi:" in line
    ]
    assert [f"dataset-index.yml:{line}" in warning for line in lines] == [True, True]
    assert len(project.page("benchmarks/index").rows()) == 228


@pytest.fixture(scope="module")
def wheels(downloads, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for wheel in downloads.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
    return folder


@pytest.mark.harnesses
@pytest.mark.parametrize(("package", "count"), [("inspect_evals", 129), ("evalscope", 276)])
def test_a_harness(project, wheels, package, count):
    project.configure(benchpages_records=str(wheels / package))
    project.run()
    assert len(project.page("benchmarks/index").rows()) == count


@pytest.mark.harnesses
def test_all_three_harnesses_together_in_chinese(project, outside, wheels):
    paths = {
        "oc": outside / "opencompass",
        "ie": wheels / "inspect_evals",
        "es": wheels / "evalscope",
    }
    project.configure(
        benchpages_records=[{"path": str(path), "prefix": name} for name, path in paths.items()],
        suppress_warnings=["bench.duplicate"],
        language="zh_CN",
    )
    out = project.run().out
    assert link_faults(out) == []
    assert len(project.page("benchmarks/index").rows()) == 228 + 129 + 276
    assert inventory(out)["benchmark", "oc-mbpp"][0] == "benchmarks/oc-mbpp.html"
    assert project.page("benchmarks/ie-mbpp").facts()["规模"].startswith("257")
    assert project.page("benchmarks/es-mbpp").facts()["规模"].startswith("500")
    assert "众包" in project.page("benchmarks/es-mbpp").texts(".bench-summary")[0]
