"""What users do today: a script that writes MyST pages, with the content of ours.

    python script.py RECORDS OUT

Records and tags are orphans, which keeps them out of the sidebar.
"""

import sys
from collections import defaultdict
from pathlib import Path

import yaml

ORPHAN = "---\norphan: true\n---\n"


def facts(rows):
    return "".join(f":{label}: {value}\n" for label, value in rows.items() if value)


def card_rows(r):
    metric, data = r["metric"], r["dataset"]
    return {
        "Metric": f"{metric['name']}, {metric['unit']}, higher is better",
        "Size": f"{data['size']:,}",
        "Licence": data["license"],
        "Languages": ", ".join(data["languages"]),
        "Publisher": r["publisher"]["org"],
        "Run as": f"`{r['harness']['lm_eval']}` (lm-eval, OpenCompass)",
        "Also called": ", ".join(r["aliases"]),
    }


def card(r):
    risks = (
        f"Contamination: {r['contamination']['risk']}",
        f"Saturation: {r['saturation']['status']}",
    )
    content = f"""\
`{r["id"]}` {{bdg-ref-primary}}`{r["category"]} <category-{r["category"]}>`
{{bdg-success}}`{r["status"]}`

{r["summary"]}

{facts(card_rows(r))}
{{bdg-danger}}`{risks[0]}` {{bdg-warning}}`{risks[1]}`

[Paper](https://arxiv.org/abs/{r["paper"]["arxiv"]}) [Dataset]({r["dataset"]["url"]})
[Repository]({r["repo_url"]}) [Homepage]({r["publisher"]["url"]})

{" ".join(f"[#{tag}](tag/{tag}.md)" for tag in r["tags"])}
"""
    footer = f"Researched {r['freshness']['researched']}, not reviewed"
    return f"````{{card}}\n{content}\n{footer}\n````"


def record_page(r, names, successors):
    metric, data, paper, saturation = r["metric"], r["dataset"], r["paper"], r["saturation"]
    before = r["lineage"]["predecessor"]
    authors = r["publisher"]["authors"]
    sections = {
        "Task": facts(
            {
                "Subcategory": r["subcategory"],
                "Measures": r["measures"],
                "Task format": r["task_format"],
                "Modalities": "text",
            }
        ),
        "Scores": facts(
            {
                "Random baseline": f"{metric['random_baseline']}%",
                "Record's top score": f"{saturation['top_score']}% ({saturation['as_of']})",
                "Range": "Scores run up to 100%. Higher is better.",
                "Scoring notes": metric["baseline_note"],
                "Saturation notes": saturation["note"],
            }
        ),
        "Data": facts(
            {
                "Size notes": data["size_note"],
                "Splits": data["splits"],
                "Public test set": "Yes",
                "Contamination notes": r["contamination"]["note"],
            }
        ),
        "Running it": facts({"Harness notes": r["harness"]["other"]}),
        "Publication": facts(
            {
                "Paper title": paper["title"],
                "arXiv": f"[{paper['arxiv']}](https://arxiv.org/abs/{paper['arxiv']})",
                "Paper year": paper["year"],
                "Authors": ", ".join(authors),
                "Released": r["released"],
            }
        ),
        "Lineage": facts(
            {
                "Predecessor": before and f"[{names[before]}]({before}.md)",
                "Successors": ", ".join(f"[{names[each]}]({each}.md)" for each in successors),
            }
        ),
        "In depth": r["body"].replace("## ", "### "),
        "Sources": "| Title | Site | Accessed |\n|---|---|---|\n"
        + "".join(
            f"| [{s['title']}]({s['url']}) | {s['url'].split('/')[2]} | {s['accessed']} |\n"
            for s in r["sources"]
        ),
        "Cite": f"""```text
@misc{{arxiv-{paper["arxiv"]},
  title = {{{{{paper["title"]}}}}},
  author = {{{" and ".join(authors)}}},
  year = {{{paper["year"]}}},
  eprint = {{{paper["arxiv"]}}},
  archivePrefix = {{arXiv}},
  url = {{https://arxiv.org/abs/{paper["arxiv"]}}},
}}
```""",
        "About this record": facts(
            {"Kind": r["page_kind"], "Researched by": r["freshness"]["researched_by"]}
        ),
    }
    index = f"```{{index}} {', '.join([r['name'], *r['aliases']])}\n```"
    rest = "".join(f"## {title}\n\n{text}\n\n" for title, text in sections.items() if text)
    return f"{ORPHAN}# {r['name']}\n\n{index}\n\n{card(r)}\n\n{rest}"


def table(records, up=""):
    rows = (
        f"| [{r['name']}]({up}{r['id']}.md) | {r['summary']} | {r['metric']['name']} "
        f"| {r['dataset']['size']:,} | {{bdg-danger}}`Contamination: {r['contamination']['risk']}` "
        f"{{bdg-warning}}`Saturation: {r['saturation']['status']}` |\n"
        for r in records
    )
    return "| Name | Summary | Metric | Size | Risk |\n|---|---|---|---|---|\n" + "".join(rows)


def counts(groups, folder=""):
    return " ".join(f"[{name}]({folder}{name}.md) ({len(found)})" for name, found in groups.items())


def main(source, out):
    records = []
    for file in sorted(Path(source).glob("*.md")):
        _, front, body = file.read_text("utf-8").split("---\n", 2)
        records.append({**yaml.load(front, yaml.CSafeLoader), "body": body})
    names = {r["id"]: r["name"] for r in records}
    successors, categories, tags = defaultdict(list), defaultdict(list), defaultdict(list)
    for r in records:
        successors[r["lineage"]["predecessor"]].append(r["id"])
        categories[r["category"]].append(r)
        for tag in r["tags"]:
            tags[tag].append(r)
    pages = {r["id"]: record_page(r, names, successors[r["id"]]) for r in records}
    for name, found in categories.items():
        pages[f"category/{name}"] = f"(category-{name})=\n# {name}\n\n{table(found, '../')}"
    for name, found in tags.items():
        pages[f"tag/{name}"] = f"{ORPHAN}# Tag: {name}\n\n{table(found, '../')}"
    pages["category/index"] = f"# All categories\n\n{counts(categories)}"
    pages["tag/index"] = f"# All tags\n\n{counts(tags)}"
    toctree = "```{toctree}\n:hidden:\n:glob:\ncategory/*\ntag/index\n```"
    pages["index"] = (
        f"# Benchmarks\n\n{counts(categories, 'category/')}\n\n{table(records)}\n{toctree}"
    )
    for name, text in pages.items():
        file = Path(out, f"{name}.md")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
