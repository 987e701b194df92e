"""Measures every case side by side, and prints the tables of the manual's page on speed."""

import argparse
import platform
import statistics
import sys
import tempfile
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from chromium import chromium

from . import measure
from .records import write_records

# From a key's event to the end of the frame that shows its result.
KEYSTROKES = """() => {
  window.times = [];
  document.addEventListener("keydown", (event) => {
    document.addEventListener("input", () => requestAnimationFrame(() => setTimeout(
      () => times.push(performance.now() - event.timeStamp))), {once: true});
  });
}"""


class Benchmark:
    def __init__(self, root, runs):
        self.root, self.runs = root, runs
        self.costs = defaultdict(list)
        self.goals = []

    def records(self, count, suffix="md"):
        folder = self.root / f"records-{count}-{suffix}"
        if not folder.exists():
            write_records(folder, count, suffix)
        return folder

    def take(self, cases, repeat=1):
        """Runs go round the cases in turn, so that a slow minute falls on all of them."""
        for _ in range(self.runs * repeat):
            for name, case in cases.items():
                self.costs[name].append(cost := case())
                print(f"{name}: {cost}", file=sys.stderr, flush=True)

    def median(self, name, what="cpu"):
        return statistics.median(getattr(cost, what) for cost in self.costs[name])

    def goal(self, title, value, limit):
        self.goals.append(
            f"| {title} | {limit:,} | {value:,.2f} | {'yes' if value <= limit else '**no**'} |"
        )

    def ratio(self, title, name, other, limit, what="cpu"):
        self.goal(title, self.median(name, what) / self.median(other, what), limit)

    def clean(self):
        records = self.records(300)
        site = measure.ours(self.root / "ours-300", records)
        script = measure.scripted(self.root / "script", records, "design")
        self.take(
            {
                "300, floor": measure.floor(self.root / "floor-300", records).clean,
                "300, script": script.clean,
                "300, script's pages, unchanged": script.build,
                "300, sphinx-needs": measure.scripted(self.root / "needs", records, "needs").clean,
                "300": site.clean,
                "300, unchanged": site.build,
            }
        )
        self.ratio("300 records: time against the script", "300", "300, script", 0.75)
        self.ratio("300 records: memory against the script", "300", "300, script", 1, "memory")

    def scale(self):
        sites = {n: measure.ours(self.root / f"scale-{n}", self.records(n)) for n in (300, 3000)}
        self.take({"300, beside 3,000": sites[300].clean, "3,000": sites[3000].clean})
        self.ratio("3,000 records: time against 300", "3,000", "300, beside 3,000", 11)
        self.goal("3,000 records: memory, MB", self.median("3,000", "memory"), 2000)
        small, large = (
            statistics.median(f.stat().st_size for f in site.out.glob("html/benchmarks/bench_*"))
            for site in sites.values()
        )
        self.goal("3,000 records: median record page against 300", round(large / small, 2), 1)

    def rebuild(self):
        records = self.records(1250)
        site = measure.ours(self.root / "ours-1250", records)
        floor = measure.floor(self.root / "floor-1250", records)
        floor.clean()

        def edit():
            with (records / "bench_0600.md").open("a") as file:
                file.write("\nOne more line.\n")
            return site.build()

        self.take(
            {
                "1,250, `-j 2`": lambda: site.clean("-j", "2"),
                "1,250": site.clean,
                "1,250, one body edited": edit,
                "1,250, unchanged": site.build,
                "1,250, floor, unchanged": floor.build,
            }
        )
        self.ratio(
            "One body edited, against the clean build", "1,250, one body edited", "1,250", 0.1
        )
        self.ratio(
            "Unchanged, against the floor", "1,250, unchanged", "1,250, floor, unchanged", 1.5
        )
        self.ratio("`-j 2`: wall time against serial", "1,250, `-j 2`", "1,250", 1, "wall")
        self.keystrokes(site.out / "html/benchmarks/index.html")

    def keystrokes(self, page):
        with chromium() as browser:
            tab = browser.new_page()
            tab.goto(page.as_uri())
            tab.evaluate(KEYSTROKES)
            tab.focus(".bench-filter input")
            for word in ("model", "zzz", "600") * self.runs:
                for key in [*word, *["Backspace"] * len(word)]:
                    tab.keyboard.press(key)
                    tab.wait_for_timeout(500)
            times = tab.evaluate("times")
        self.goal("A keystroke in 1,250 rows: median, ms", statistics.median(times), 100)
        self.goal("A keystroke in 1,250 rows: slowest, ms", max(times), 100)

    def guest(self):
        records, as_json = self.records(1250), self.records(1250, "json")
        cases = {}
        for pages in (1, 20):
            for name, source in (("", None), (", three cards", records)):
                site = measure.guest(self.root / f"guest-{len(cases)}", source, pages)
                cases[f"{pages}-page docs{name}"] = site.clean
                cases[f"{pages}-page docs{name}, unchanged"] = site.build
        site = measure.guest(self.root / "guest-json", as_json, 20)
        cases["20-page docs, three cards from JSON"] = site.clean
        cases["`check`, 1,250"] = lambda: measure.check(records)
        cases["`check`, 1,250 in JSON"] = lambda: measure.check(as_json)
        cases["PyYAML alone, 1,250"] = lambda: measure.run(["-c", measure.YAML_ALONE, records])
        self.take(cases, repeat=5)  # a second is short enough for one hiccup to matter
        for name in ("1-page docs", "20-page docs"):
            cards = f"{name}, three cards"
            self.ratio(f"Three cards in {name}, against none", cards, name, 1.75)
            self.ratio("The same, unchanged", f"{cards}, unchanged", f"{name}, unchanged", 1.3)
        self.ratio("Three cards from JSON in 20-page docs", f"{cards} from JSON", name, 1.75)
        self.ratio("`check`, against building 1-page docs", "`check`, 1,250", "1-page docs", 1)
        self.ratio("The same, in JSON", "`check`, 1,250 in JSON", "1-page docs", 1)

    def report(self):
        packages = ["sphinx", "furo", "myst-parser", "sphinx-needs", "PyStemmer"]
        print(
            f"Python {platform.python_version()},", ", ".join(f"{p} {version(p)}" for p in packages)
        )
        print("\n| Goal | At most | Measured | Met |\n|---|--:|--:|---|", *self.goals, sep="\n")
        print("\n| Case | CPU, s | Wall, s | Memory, MB | Output, MB |\n|---|--:|--:|--:|--:|")
        for name in self.costs:
            cpu, wall, memory, output = (
                self.median(name, w) for w in ("cpu", "wall", "memory", "output")
            )
            size = f"{output:.1f}" if output else "–"
            print(f"| {name} | {cpu:.2f} | {wall:.2f} | {memory:.0f} | {size} |")


def main():
    groups = ["clean", "scale", "rebuild", "guest"]
    parser = argparse.ArgumentParser(prog="tox -e bench --")
    parser.add_argument("--only", nargs="+", choices=groups, default=groups)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="work in this new folder, and leave it")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark((arguments.keep or Path(scratch)).resolve(), arguments.runs)
        for group in arguments.only:
            getattr(benchmark, group)()
    benchmark.report()


main()
