"""The ``benchpages`` command."""

from __future__ import annotations

import argparse
import datetime
import io
import json
import os
import string
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from . import __version__
from .catalogue import Code, Loaded, Problem, load
from .catalogue.formats import formats
from .catalogue.loading.finder import NOT_RECORDS
from .catalogue.loading.sources import RecordSource
from .catalogue.tools.export import to_bibtex, to_json
from .catalogue.tools.lint import lint
from .catalogue.tools.schema import json_schema
from .files.plugins import broken_plugins
from .files.problems import condensed
from .files.text import one_line, slug
from .project import Project
from .results import ResultSource, listing
from .results import load as load_results
from .results.formats import formats as result_formats


class Failure(Exception):
    """The command cannot do what it was asked."""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # JSON is UTF-8, whatever the console's code page
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except Failure as error:
        print(f"benchpages: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as in ``benchpages export records | head``
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def check(arguments: argparse.Namespace) -> int:
    loaded = _load(arguments)
    stale_before = None
    if arguments.stale is not None:
        stale_before = datetime.date.today() - datetime.timedelta(days=arguments.stale)
    problems = _wanted(
        [*loaded.problems, *condensed(lint(loaded.catalogue, stale_before))], arguments
    )
    problems.sort(key=lambda problem: (problem.file, problem.line))
    counts = Counter(problem.code.severity for problem in problems)
    records = len(loaded.catalogue.records)
    if arguments.format == "json":
        report = {"records": records, "problems": [_as_data(problem) for problem in problems]}
        print(json.dumps(report, indent=2))
    else:
        print("\n".join([*map(str, problems), _summary("record", records, problems)]))
    return int(bool(counts["warning"] or (arguments.strict and counts["note"])))


def export(arguments: argparse.Namespace) -> int:
    loaded = _load(arguments)
    catalogue = loaded.catalogue
    problems = _wanted(loaded.problems, arguments)
    warnings = [problem for problem in problems if problem.code.severity == "warning"]
    for warning in warnings:
        print(warning, file=sys.stderr)
    records = set(catalogue.records if arguments.ids is None else ())
    for name in filter(None, map(str.strip, (arguments.ids or "").split(","))):
        if record := catalogue.find(name):
            records.add(record)
        elif ids := catalogue.claimants(name):
            raise Failure(f"--ids: {name!r} could be {' or '.join(ids)}; use the id")
        else:
            fix = catalogue.suggest(name) if catalogue.records else ""
            raise Failure(f"--ids: there is no record {name!r}{fix}")
    bibliography = arguments.format == "bibtex"
    sys.stdout.write(to_bibtex(records, catalogue) if bibliography else to_json(records))
    return int(bool(warnings))


def scores(arguments: argparse.Namespace) -> int:
    project = _project(arguments)
    named = [ResultSource(path, arguments.reader) for path in _paths(arguments, arguments.paths)]
    if not (sources := named or project.settings.results):
        raise Failure("give a PATH, or --conf with a project that sets benchpages_results")
    results = load_results(sources, base=project.folder)
    problems = [*project.problems(project.mistakes), *broken_plugins(), *results.problems]
    problems = _wanted(problems, arguments)
    told = [problem for problem in problems if arguments.all or problem.code is not Code.SKIPPED]
    if arguments.format == "json":
        listed = list(map(listing.as_data, results.scores))
        print(json.dumps({"scores": listed, "problems": list(map(_as_data, problems))}, indent=2))
    elif arguments.format == "csv":
        sys.stdout.write(listing.to_csv(results.scores))
        sys.stderr.writelines(f"{problem}\n" for problem in told)
    else:
        summary = _summary("score", len(results.scores), problems)
        print("\n".join([*listing.to_lines(results.scores), *map(str, told), summary]))
    return int(any(problem.code.severity == "warning" for problem in problems))


def new(arguments: argparse.Namespace) -> int:
    record_id = one_line(arguments.id)
    if not record_id:
        raise Failure("the id is empty; give one such as my_benchmark")
    name = slug(record_id)
    name = f"record-{name}" if name.partition(".")[0] in NOT_RECORDS else name
    file = Path(arguments.dir or _records_folder(_project(arguments)), f"{name}.md")
    template = string.Template(Path(__file__).with_name("starter.md").read_text("utf-8"))
    if not file.exists() and (entry := _existing(record_id, file.parent)):
        raise Failure(f"{entry} already has the id {record_id!r}; edit it, or choose another id")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(template.substitute(id=json.dumps(record_id, ensure_ascii=False)))
    except FileExistsError as error:
        raise Failure(f"{error.filename} already exists, and was left as it is") from None
    except OSError as error:
        raise Failure(f"cannot write {file}: {error.strerror}") from None
    print(file)
    return 0


def schema(arguments: argparse.Namespace) -> int:
    print(json.dumps(json_schema(_project(arguments).settings.fields), indent=2))
    return 0


def _records_folder(project: Project) -> Path:
    """The first folder of the project's own records, which need not exist yet."""
    base = project.folder or Path()
    own = (s for s in project.settings.records if not (s.overlay or s.package or s.format))
    folder = next(
        (base / s.path for s in own if not {*".*?"} & {*Path(s.path).name}), base / "records"
    )
    return Path(os.path.normpath(folder))


def _existing(record_id: str, folder: Path) -> str | None:
    entries = load([folder]).catalogue.entries.values()
    return next((e.place.file for e in entries if slug(e.id) == slug(record_id)), None)


def _project(arguments: argparse.Namespace) -> Project:
    try:
        return Project.at(arguments.conf) if arguments.conf else Project()
    except ValueError as error:
        raise Failure(f"--conf: {error}") from None


def _paths(arguments: argparse.Namespace, paths: list[str]) -> list[str]:
    """Those in ``conf.py`` start from its folder, but those on the command line from here."""
    return [os.path.abspath(path) for path in paths] if arguments.conf else paths


def _load(arguments: argparse.Namespace) -> Loaded:
    project = _project(arguments)
    if not (arguments.paths or project.settings.records):
        raise Failure("give a PATH, or --conf with a project that has records")
    if not arguments.paths and (arguments.prefix or arguments.reader):
        raise Failure("--prefix and --from are for a PATH; for conf.py, use its sources' keys")
    try:
        sources = [
            RecordSource(path, arguments.reader, arguments.prefix)
            for path in _paths(arguments, arguments.paths)
        ]
    except ValueError as error:
        raise Failure(str(error)) from None
    overlays = [RecordSource(p, overlay=True) for p in _paths(arguments, arguments.overlay)]
    loaded = load(
        [*(sources or project.settings.records), *overlays],
        base=project.folder,
        language=arguments.language or project.language,
        fields=project.settings.fields,
        documents=project.folder,
    )
    unknown = () if sources else project.settings.unknown_names(loaded.catalogue)
    problems = project.problems([*project.mistakes, *unknown])
    return replace(loaded, problems=problems + loaded.problems)


def _wanted(problems: list[Problem], arguments: argparse.Namespace) -> list[Problem]:
    return [problem for problem in problems if problem.code.subtype not in arguments.ignore]


def _summary(thing: str, count: int, problems: list[Problem]) -> str:
    counts = Counter(problem.code.severity for problem in problems)
    totals = {thing: count, "warning": counts["warning"], "note": counts["note"]}
    return ", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in totals.items())


def _as_data(problem: Problem) -> dict[str, object]:
    return {
        "file": problem.file,
        "line": problem.line,
        "severity": problem.code.severity,
        "type": problem.code.subtype,
        "field": problem.field or None,
        "message": problem.message,
    }


def _days(text: str) -> int:
    if not text.isdecimal() or int(text) > 36_500:
        raise argparse.ArgumentTypeError("give a number of days, from 0 to 36500")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    reading = argparse.ArgumentParser(add_help=False)
    add = reading.add_argument
    add("paths", nargs="*", metavar="PATH", help="folders, files or globs of records")
    add("--from", dest="reader", choices=formats(), help="the format of PATH (default: detected)")
    add("--prefix", default="", help="put this before every id in PATH")
    add("--overlay", action="append", default=[], metavar="PATH", help="corrections to apply")
    add("--language", help="for catalogues in several languages (default: en)")
    conf = argparse.ArgumentParser(add_help=False)
    conf.add_argument("--conf", type=Path, metavar="DIR", help="use the settings in DIR/conf.py")
    common = argparse.ArgumentParser(add_help=False, parents=[conf])
    common.add_argument(
        "--ignore",
        action="append",
        default=[],
        type=lambda name: name.removeprefix("bench."),
        choices=[code.subtype for code in Code],
        metavar="TYPE",
        help="leave out problems of this type, such as duplicate",
    )

    parser = argparse.ArgumentParser(prog="benchpages", description="Work with benchmark records.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("check", parents=[reading, common], help="list every problem")
    command.add_argument("--format", choices=["text", "json"], default="text")
    command.add_argument("--strict", action="store_true", help="exit 1 on notes too")
    command.add_argument(
        "--stale", type=_days, metavar="DAYS", help="note research older than this"
    )
    command.set_defaults(run=check)

    command = commands.add_parser("new", parents=[conf], help="write a starter record")
    command.add_argument("id", metavar="ID")
    command.add_argument("--dir", type=Path, help="where to write it (default: records)")
    command.set_defaults(run=new)

    command = commands.add_parser("export", parents=[reading, common], help="print JSON or BibTeX")
    command.add_argument("--format", choices=["json", "bibtex"], default="json")
    command.add_argument("--ids", metavar="A,B", help="only these records")
    command.set_defaults(run=export)

    command = commands.add_parser("scores", parents=[common], help="list the scores in results")
    add = command.add_argument
    add("paths", nargs="*", metavar="PATH", help="folders, files or globs of results")
    add("--from", dest="reader", choices=result_formats(), help="the format of PATH")
    add("--format", choices=["text", "json", "csv"], default="text")
    add("--all", action="store_true", help="also list the files that were passed over")
    command.set_defaults(run=scores)

    command = commands.add_parser("schema", parents=[conf], help="print the JSON Schema")
    command.set_defaults(run=schema)
    return parser
