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
    "teach": ("bs4", "nbconvert", "psutil"),
    "site": ("jupyterlite_core", "jupyterlite_pyodide_kernel"),
}


def _path(typed: str) -> Path:
    return Path(typed).expanduser()


def _require(extra: str) -> None:
    if not all(map(find_spec, _EXTRAS[extra])):
        raise ValueError(
            f'This command needs the "{extra}" extra. In the kit\'s folder, run\n'
            f'    python -m pip install ".[{extra}]"\n'
            f"or, with uv, start the command with: python -m uv run --extra {extra} blackjack-kit"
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
        copied = copy_course(options.folder, options.solutions, course, options.install_from)
    except OSError as error:
        raise OSError(f"Cannot write the course to {options.folder}: {error}") from error
    print(f"The course is in {options.folder} (new files: {len(copied.written)}).", flush=True)
    if copied.updated:
        print(f"Brought {len(copied.updated)} unedited notebooks up to date.", flush=True)
    for path in copied.offered:
        print(f"A notebook that you edited has a newer edition, now beside it: {path}", flush=True)
    for path in copied.kept:
        print(f"Kept your {path}. Rename it to get a fresh copy next time.", flush=True)
    if options.install_from and options.course:
        print('Your own tasks need the tasks folder too: see "Colab" in docs/teaching/hosting.md.')


def _start(options: argparse.Namespace) -> None:
    _copy(options)
    start_lab(options.folder, options.lab_options)


def _quiz(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.quiz.papers import draw_quiz, kinds_for
    from blackjack_kit.classroom.quiz.writing import write_quiz
    from blackjack_kit.classroom.rosters import read_roster

    lessons = options.lessons.replace(",", " ").split() or [""]
    kinds = kinds_for(_course(options), lessons, options.questions)
    quiz = draw_quiz(read_roster(options.roster), kinds)
    write_quiz(quiz, options.out)
    print(f"Wrote {len(quiz.papers)} papers of {len(kinds)} questions in {options.out}.")
    print("Hand out the notebooks in students/, or print papers.html. Keep the key files.")
    if repeats := len(quiz.papers) - len({str(paper.questions) for paper in quiz.papers}):
        print(f"{repeats} papers repeat another's numbers. Ask more questions to avoid that.")


def _grade(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.marking.batch import Options, grade
    from blackjack_kit.classroom.marking.running import STOPPED

    if options.column and not options.gradebook:
        raise ValueError("--column chooses a column of a gradebook, so it needs --gradebook.")
    chosen = Options(options.quiz, options.gradebook, options.column, options.leave_out)
    marked = grade(options.folder, options.out, _course(options), chosen)
    statuses = Counter(one.status for one in marked)
    print("; ".join(f"{status}: {count}" for status, count in statuses.most_common()))
    print(f"Open {options.out / 'summary.html'}. The marks are in {options.out / 'grades.csv'}.")
    if options.gradebook:
        unmatched = sum(bool(one.tasks) and not one.listed for one in marked)
        print(f"Filled in {options.out / 'gradebook.csv'}. Unmatched files: {unmatched}.")
    if statuses[STOPPED]:
        raise KeyboardInterrupt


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
    start.set_defaults(run=_start, solutions=False, course=None, install_from=None)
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
    copy.add_argument(
        "--install-from",
        metavar="SOURCE",
        help="for Colab: begin each notebook by installing the kit from this wheel or git address",
    )
    site.add_argument("--pyodide", metavar="PATH", type=_path, help="a local Pyodide to include")
    grade = commands.add_parser(
        "grade",
        help="mark a folder or a zip of submitted notebooks",
        epilog="This runs the students' code, with your rights on this computer.",
    )
    grade.add_argument("folder", metavar="FOLDER", type=_path)
    grade.add_argument("--quiz", metavar="DIR", type=_path, help="the folder that quiz wrote")
    grade.add_argument("--gradebook", metavar="FILE", type=_path, help="a class list to fill in")
    for name, shape, words in (
        ("--column", "[LESSON=]TITLE", "the gradebook's column for the marks"),
        ("--leave-out", "TASKS", "tasks not to mark, such as stretch or 05.5"),
    ):
        grade.add_argument(name, metavar=shape, action="append", default=[], help=words)
    quiz = commands.add_parser("quiz", help="write a different paper for each student, and a key")
    quiz.add_argument("roster", metavar="ROSTER", type=_path, help="names, or a gradebook")
    quiz.add_argument("--lessons", metavar="5,6,7", required=True, help="what to ask about")
    quiz.add_argument("--questions", metavar="N", type=int, help="how many; by default, every kind")
    for command, run in ((grade, _grade), (quiz, _quiz)):
        command.add_argument("--out", metavar="DIR", type=_path, required=True)
        command.set_defaults(run=run)
    for command in (copy, handouts, site, grade, quiz):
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
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130
    return 0
