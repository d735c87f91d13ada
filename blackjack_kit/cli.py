"""The blackjack-kit command."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.copies import copy_course
from blackjack_kit.classroom.lab import start_lab

DEFAULT_FOLDER = "blackjack-course"
_EXTRAS = {
    "teach": ("nbclient", "nbconvert", "psutil"),
    "site": ("jupyterlite_core", "jupyterlite_pyodide_kernel"),
}


def _path(typed: str) -> Path:
    return Path(typed).expanduser()


def _require(extra: str) -> None:
    if not all(map(find_spec, _EXTRAS[extra])):
        raise ValueError(
            f'This command needs the "{extra}" extra. In the kit\'s folder, run\n'
            f'    pip install ".[{extra}]"\n'
            f"or, with uv, start the command with: uv run --extra {extra} blackjack-kit"
        )


def _course(options: argparse.Namespace) -> Course:
    if options.course and not (options.course / "tasks").is_dir():
        raise ValueError(f"{options.course} is not a course folder: it has no tasks folder.")
    course = Course(options.course)
    for fault in course.faults:
        print(fault, file=sys.stderr)
    return course


def _new(options: argparse.Namespace) -> None:
    from blackjack_kit.classroom.starting import new_course

    new_course(options.folder)
    print(f"Your course is in {options.folder}. Its example is in tasks/ and solutions/.")
    print(f'Write its worksheet with: blackjack-kit build "{options.folder}"')


def _build(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.build import build

    built = build(options.folder)
    for line in built.news:
        print(line)
    if built.faults:
        raise ValueError("\n".join(built.faults))


def _copy(options: argparse.Namespace) -> None:
    course = _course(options)
    try:
        copied = copy_course(options.folder, options.solutions, course)
    except OSError as error:
        raise OSError(f"Cannot write the course to {options.folder}: {error}") from error
    print(f"The course is in {options.folder} (new files: {len(copied.written)}).", flush=True)
    if copied.updated:
        print(f"Brought {len(copied.updated)} unedited notebooks up to date.", flush=True)
    for path in copied.offered:
        print(f"A notebook that you edited has a newer edition, now beside it: {path}", flush=True)
    for path in copied.kept:
        print(f"Kept your {path}. Rename it to get a fresh copy next time.", flush=True)


def _start(options: argparse.Namespace) -> None:
    _copy(options)
    start_lab(options.folder, options.lab_options)


def _grade(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.marking.batch import grade

    marked = grade(options.folder, options.out, _course(options))
    statuses = Counter(one.status for one in marked)
    print("; ".join(f"{status}: {count}" for status, count in statuses.most_common()))
    print(f"Open {options.out / 'summary.html'}. The marks are in {options.out / 'grades.csv'}.")


def _handouts(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.handouts import write_handouts

    pages = write_handouts(options.folder, options.solutions, _course(options))
    print(f"Wrote {len(pages)} pages. Start at {options.folder / 'lessons' / 'index.html'}.")


def _site(options: argparse.Namespace) -> None:
    _require("site")
    from blackjack_kit.classroom.site import build_site

    build_site(options.folder, options.pyodide, _course(options))
    print(f"The site is in {options.folder}. Put that folder on any static web host.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="blackjack-kit",
        description="A notebook course on probability and Python. With no command, it starts.",
    )
    parser.add_argument("--version", action="version", version=version("blackjack-kit"))
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        help="copy the course if needed, and open lesson 1 in JupyterLab",
        usage="blackjack-kit start [DIR] [JupyterLab options]",
    )
    start.add_argument("folder", metavar="DIR", type=_path, nargs="?", default=DEFAULT_FOLDER)
    start.set_defaults(run=_start, solutions=False, course=None)
    copy = commands.add_parser("copy", help="write the notebooks to a folder, keeping all edits")
    handouts = commands.add_parser("handouts", help="write lessons and worksheets as HTML to print")
    site = commands.add_parser("site", help="build a site that runs the course in a browser")
    new = commands.add_parser("new", help="start a folder for tasks of your own, with an example")
    build = commands.add_parser("build", help="write that folder's worksheets, and prove them")
    runs = {copy: _copy, handouts: _handouts, site: _site, new: _new, build: _build}
    for command, run in runs.items():
        command.add_argument("folder", metavar="DIR", type=_path)
        command.set_defaults(run=run)
    for command in (copy, handouts):
        command.add_argument("--solutions", action="store_true", help="add the worked solutions")
    site.add_argument("--pyodide", metavar="PATH", type=_path, help="a local Pyodide to include")
    grade = commands.add_parser(
        "grade",
        help="mark a folder of submitted notebooks",
        epilog="This runs the students' code, with your rights on this computer.",
    )
    grade.add_argument("folder", metavar="FOLDER", type=_path)
    grade.add_argument("--out", metavar="DIR", type=_path, required=True)
    grade.set_defaults(run=_grade)
    for command in (copy, handouts, site, grade):
        command.add_argument("--course", metavar="DIR", type=_path, help="add your own tasks")
    return parser


def _split_lab_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Ours, then JupyterLab's. argparse would take the 9999 of `start --port 9999` for DIR."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["start", *words]
    words = [words[0].strip().lower(), *words[1:]]
    if words[0] != "start" or {"-h", "--help"} & set(words):
        return words, []
    ours = 2 if words[1:] and not words[1].startswith("-") else 1
    return words[:ours], words[ours:]


def main(argv: Sequence[str] | None = None) -> int:
    words, lab_options = _split_lab_options(list(sys.argv[1:] if argv is None else argv))
    options = _parser().parse_args(words, argparse.Namespace(lab_options=lab_options))
    try:
        options.run(options)
    except (OSError, ValueError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename:
            message = f"Cannot use {error.filename}: {error.strerror}."
        print(message, file=sys.stderr)
        return 1
    return 0
