"""Projects to build, and what a build costs."""

import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from support import REPOSITORY

from sphinx_benchpages.catalogue import load
from sphinx_benchpages.extension.plan import plan

SCRIPT = Path(__file__).with_name("script.py")
TOCTREE = "Home\n====\n\n.. toctree::\n\n   benchmarks/index\n"

# A child's peak memory starts at its parent's, so a small process stands between us and it.
METER = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""

# Reading the front matter in the usual way, and doing nothing with it.
YAML_ALONE = """
import pathlib, sys, yaml
for file in pathlib.Path(sys.argv[1]).iterdir():
    yaml.load(file.read_text("utf-8").split("---\\n")[1], yaml.CSafeLoader)
"""


@dataclass
class Cost:
    cpu: float
    wall: float
    memory: float  # MB, of the largest process
    output: float = 0  # MB


def run(*commands):
    """The cost of running Python with each list of arguments in turn."""
    cost = Cost(0, 0, 0)
    for command in commands:
        start = time.perf_counter()
        usage = subprocess.check_output([sys.executable, "-Sc", METER, *map(str, command)])
        cpu, kilobytes = map(float, usage.split())
        cost.cpu += cpu
        cost.wall += time.perf_counter() - start
        cost.memory = max(cost.memory, kilobytes / 1024)
    return cost


def check(records):
    return run(["-m", "sphinx_benchpages", "check", records])


class Site:
    def __init__(self, folder, index=TOCTREE, before=(), **settings):
        self.source, self.out, self.before = folder / "docs", folder / "out", before
        self.source.mkdir(parents=True)
        settings = {"html_theme": "furo", **settings}
        self.write("conf.py", "".join(f"{k} = {v!r}\n" for k, v in settings.items()))
        self.write("index.rst", index)

    def write(self, name, text):
        (self.source / name).parent.mkdir(parents=True, exist_ok=True)
        (self.source / name).write_text(text, "utf-8")

    def build(self, *options, before=()):
        build = ["-m", "sphinx", "-M", "html", self.source, self.out, "-qW", *options]
        cost = run(*before, build)
        cost.output = sum(f.stat().st_size for f in (self.out / "html").rglob("*")) / 1e6
        return cost

    def clean(self, *options):
        shutil.rmtree(self.out, ignore_errors=True)
        return self.build(*options, before=self.before)


def ours(folder, records):
    return Site(folder, extensions=["sphinx_benchpages"], benchpages_records=str(records))


def floor(folder, records):
    """As many pages as ours, with the same sidebar, but only a title on each."""
    site = Site(folder)
    pages = plan(load([records]).catalogue, "benchmarks")
    for name, page in pages.items():
        site.write(f"{name}.rst", ":orphan:\n\n" * (not page.in_sidebar) + f"{name}\n{'=' * 60}\n")
    listed = "".join(f"   /{name}\n" for name, page in list(pages.items())[1:] if page.in_sidebar)
    site.write("benchmarks/index.rst", f"Benchmarks\n==========\n\n.. toctree::\n\n{listed}")
    return site


def scripted(folder, records, flavour):
    extensions = ["myst_parser", "sphinx_design", *["sphinx_needs"] * (flavour == "needs")]
    script = [SCRIPT, flavour, records, folder / "docs/benchmarks"]
    return Site(
        folder, before=[script], extensions=extensions, myst_enable_extensions=["fieldlist"]
    )


def guest(folder, records, pages):
    """Docs of so many `pages`, with three cards from `records`, or without the extension."""
    index = (
        "Home\n====\n\n.. toctree::\n   :glob:\n\n   page*\n\n" if pages > 1 else "Home\n====\n\n"
    )
    settings = {}
    if records:
        index += "".join(f".. benchmark:: bench_000{n}\n\n" for n in range(3))
        settings = {
            "extensions": ["sphinx_benchpages"],
            "benchpages_records": str(records),
            "benchpages_pages": None,
        }
    site = Site(folder, index, **settings)
    prose = (REPOSITORY / "LICENSE").read_text()
    for number in range(pages - 1):
        sections = "".join(f"Part {n}\n-------\n\n{prose}\n" for n in range(4))
        site.write(f"page{number}.rst", f"Page {number}\n========\n\n{sections}")
    return site
