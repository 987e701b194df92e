"""Seeded catalogues of made-up records, of about 10 KB each."""

import itertools
import random
import re

import yaml
from support import RECORDS

HEADINGS = [
    *("What it measures", "How it is scored", "Dataset and licence", "Who publishes it"),
    *("History", "Saturation and contamination", "How to run it", "Reading the numbers"),
]
SYLLABLES = [a + b for a in "bcdfglmnprstv" for b in ("a", "e", "i", "o", "ur", "en")]


def zipf(count):
    return list(itertools.accumulate(1 / rank for rank in range(1, count + 1)))


class Maker:
    """The demo records' words are the common ones, with a long tail of invented ones."""

    def __init__(self, count):
        self.random = chance = random.Random(0)
        text = " ".join(file.read_text("utf-8") for file in sorted(RECORDS.glob("*.md")))
        common = re.findall(r"(?<= )[a-z]+(?= )", text)
        self.words = sorted(set(common), key=lambda word: (-common.count(word), word))
        endings = ["", "s", "ing", "ed", "ation", "ly"]
        self.words += [self.invent() + chance.choice(endings) for _ in range(20_000)]
        self.word_weights = zipf(len(self.words))
        self.categories = [self.invent() for _ in range(15)]
        self.tags = [f"{self.invent()}-{self.invent()}" for _ in range(count // 2)]
        self.tag_weights = zipf(len(self.tags))
        self.ids = [f"bench_{number:04}" for number in range(count)]

    def invent(self):
        return "".join(self.random.choices(SYLLABLES, k=3))

    def phrase(self, length):
        return " ".join(self.random.choices(self.words, cum_weights=self.word_weights, k=length))

    def text(self, sentences):
        return " ".join(f"{self.phrase(19).capitalize()}." for _ in range(sentences))

    def fields(self, number):
        chance, name = self.random, self.invent()
        earlier = self.ids[max(0, number - 20) : number]
        return {
            "id": self.ids[number],
            "name": f"{name.capitalize()}-{number}",
            "aliases": [f"{name}{number}"],
            "page_kind": "benchmark",
            "category": chance.choices(self.categories, cum_weights=zipf(15))[0],
            "subcategory": self.phrase(4),
            "status": "active",
            "summary": self.text(1),
            "measures": self.text(4),
            "task_format": self.text(2),
            "metric": {
                "name": "accuracy",
                "direction": "higher_is_better",
                "unit": "%",
                "max_score": 100,
                "random_baseline": 25,
                "human_baseline": None,
                "baseline_note": self.text(2),
            },
            "dataset": {
                "size": chance.randrange(100, 20_000),
                "size_note": self.text(2),
                "url": f"https://data.example/{name}",
                "license": "MIT",
                "languages": [chance.choice(["English", "Chinese"])],
                "modalities": ["text"],
                "splits": self.phrase(8),
                "public_test_set": True,
            },
            "publisher": {
                "org": self.phrase(3).title(),
                "authors": [f"{self.invent()} {self.invent()}".title() for _ in range(6)],
                "url": f"https://lab.example/{name}",
            },
            "paper": {"title": self.phrase(9).title(), "arxiv": f"2301.{number:05}", "year": 2023},
            "repo_url": f"https://code.example/{name}",
            "released": "2023-01",
            "lineage": {"predecessor": chance.choice(earlier) if earlier and number % 2 else ""},
            "saturation": {
                "status": chance.choice(["open", "watch", "saturated"]),
                "top_score": chance.randrange(30, 99),
                "as_of": "2025-06",
                "note": self.text(2),
            },
            "contamination": {
                "risk": chance.choice(["low", "medium", "high"]),
                "note": self.text(2),
            },
            "harness": {"lm_eval": name, "opencompass": name, "other": self.text(1)},
            "tags": sorted(set(chance.choices(self.tags, cum_weights=self.tag_weights, k=5))),
            "sources": [
                {
                    "url": f"https://site{n}.example/{name}",
                    "title": self.phrase(7),
                    "accessed": "2026-09-08",
                }
                for n in range(6)
            ],
            "freshness": {"researched": "2026-09-08", "researched_by": "a model"},
        }

    def body(self):
        link = f"See [{self.phrase(1)}]({self.random.choice(self.ids)}.md)."
        parts = (f"## {title}\n\n{self.text(5)} `{self.invent()}`.\n\n" for title in HEADINGS)
        return "".join(parts) + link + "\n"


def write_records(folder, count):
    folder.mkdir(parents=True)
    maker = Maker(count)
    for number, name in enumerate(maker.ids):
        fields, body = maker.fields(number), maker.body()
        front = yaml.dump(fields, Dumper=yaml.CSafeDumper, sort_keys=False)
        (folder / f"{name}.md").write_text(f"---\n{front}---\n\n{body}", "utf-8")
