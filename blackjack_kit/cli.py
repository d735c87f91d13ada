"""The blackjack-kit command."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.copies import copy_course
from blackjack_kit.classroom.handing_out import edits_left_behind
from blackjack_kit.classroom.lab import start_lab
from blackjack_kit.classroom.starting import copy_lessons, is_a_course, new_course

DEFAULT_FOLDER = "blackjack-course"
_EXTRAS = {
    "teach": (
        "bs4",
        "jupytext",
        "nbconvert",
        "psutil",
        *(["landlockpy"] if sys.platform == "linux" else []),
    ),
    "site": ("jupyterlite_core", "jupyterlite_pyodide_kernel", "wheel"),
}


def _path(typed: str) -> Path:
    return Path(typed).expanduser()


def _words(typed: str) -> list[str]:
    return typed.replace(",", " ").split() or [""]


def _require(extra: str) -> None:
    if not all(map(find_spec, _EXTRAS[extra])):
        raise ValueError(
            f'This command needs the "{extra}" extra. In the kit\'s folder, run\n'
            f'    python -m pip install ".[{extra}]"\n'
            f"or, with uv, start the command with: python -m uv run --extra {extra} blackjack-kit"
        )


def _course(options: argparse.Namespace) -> Course:
    if options.course and not is_a_course(options.course):
        raise ValueError(f"{options.course} is not a course: it has no content or tasks folder.")
    course = Course(options.course)
    for fault in [*course.faults, *edits_left_behind(course)]:
        print(fault, file=sys.stderr)
    return course


def _new(options: argparse.Namespace) -> None:
    if options.lessons:
        for folder in copy_lessons(options.folder, options.lessons):
            print(f"Your copy is in {folder}. Start with its lesson.md.")
    else:
        new_course(options.folder)
        print(f"Your course is in {options.folder}. Its examples are in content/ and tasks/.")
    print(f'Write its notebooks with: blackjack-kit build "{options.folder}"')


def _build(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.build import build

    built = build(options.folder, options.lessons)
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
        print(
            f"Brought {len(copied.updated)} unedited notebooks and task files up to date.",
            flush=True,
        )
    for path, old in copied.renewed.items():
        print(f"{path} has the new edition, with your answers. The old one is {old}.", flush=True)
    for path in copied.kept:
        print(f"Kept your {path}. Rename it to get a fresh copy next time.", flush=True)
    if options.install_from and options.course:
        print("Your own tasks need their folder too: see docs/reference/other-hosts.md.")


def _start(options: argparse.Namespace) -> None:
    _copy(options)
    start_lab(options.folder, options.lab_options)


def _quiz(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.quiz.papers import draw_quiz, kinds_for
    from blackjack_kit.classroom.quiz.writing import write_quiz
    from blackjack_kit.classroom.rosters import read_roster

    kinds = kinds_for(_course(options), options.lessons, options.questions)
    quiz = draw_quiz(read_roster(options.roster), kinds)
    write_quiz(quiz, options.out)
    print(f"Wrote {len(quiz.papers)} papers of {len(kinds)} questions in {options.out}.")
    print("Hand out the notebooks in students/, or print papers.html. Keep the key files.")
    if repeats := len(quiz.papers) - len({str(paper.questions) for paper in quiz.papers}):
        print(f"{repeats} papers repeat another's numbers. Ask more questions to avoid that.")


def _check_columns(options: argparse.Namespace) -> None:
    if options.column and not options.gradebook:
        raise ValueError("--column chooses a column of a gradebook, so it needs --gradebook.")


def _grade(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.marking.batch import Options, grade
    from blackjack_kit.classroom.marking.running import STOPPED

    _check_columns(options)
    chosen = Options(
        options.quiz, options.gradebook, options.column, options.leave_out, options.lessons
    )
    marked = grade(options.folder, options.out, _course(options), chosen)
    statuses = Counter(one.status for one in marked)
    print("; ".join(f"{status}: {count}" for status, count in statuses.most_common()))
    print(f"Open {options.out / 'summary.html'}. The marks are in {options.out / 'grades.csv'}.")
    if any(one.counts and one.awaited for one in marked):
        print(f"Type the rubric's marks in {options.out / 'your-marks.csv'}, and run this again.")
    if options.gradebook:
        unmatched = sum(bool(one.tasks) and not one.listed for one in marked)
        print(f"Filled in {options.out / 'gradebook.csv'}. Unmatched files: {unmatched}.")
    if statuses[STOPPED]:
        raise KeyboardInterrupt


def _term(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.term.joining import Options, join

    _check_columns(options)
    chosen = Options(options.gradebook, options.column, options.who)
    print("\n".join(join(options.folders, options.out, _course(options), chosen)))
    print(f"Open {options.out / 'term.html'}. The marks are in {options.out / 'term.csv'}.")
    print(f"The pages to hand back are in {options.out / 'students'}.")
    if options.gradebook:
        print(f"Filled in {options.out / 'gradebook.csv'}.")


def _handouts(options: argparse.Namespace) -> None:
    _require("teach")
    from blackjack_kit.classroom.handouts.writing import write_handouts

    course = _course(options)
    pages, notes = write_handouts(options.folder, options.solutions, course, options.lessons)
    for note in notes:
        print(note, file=sys.stderr)
    first = next((page for page in pages if page.stem == "index"), pages[0])
    print(f"Wrote {len(pages)} pages. Start at {first}.")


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
    new = commands.add_parser("new", help="start a course of your own")
    build = commands.add_parser("build", help="write that course's notebooks, and prove them")
    runs = {copy: _copy, handouts: _handouts, site: _site, new: _new, build: _build}
    for command, run in runs.items():
        command.add_argument("folder", metavar="DIR", type=_path)
        command.set_defaults(run=run)
    for command, name, words in (
        (new, "--from", "copy these of the kit's lessons, to change"),
        (build, "--lessons", "only these"),
        (handouts, "--lessons", "only these"),
    ):
        command.add_argument(
            name, dest="lessons", metavar="5,6", type=_words, default=[], help=words
        )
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
        help="mark what students have handed in: a folder, a zip or one file",
        epilog="Students' code runs confined to a temporary folder. Without Linux's Landlock, that "
        "stops accidents but not attacks.",
    )
    grade.add_argument("folder", metavar="FOLDER", type=_path)
    grade.add_argument("--lessons", metavar="5,6", type=_words, default=[], help="only these")
    grade.add_argument("--quiz", metavar="DIR", type=_path, help="the folder that quiz wrote")
    term = commands.add_parser("term", help="join the folders that grade wrote into one record")
    term.add_argument(
        "folders", metavar="MARKS", type=_path, nargs="+", help="oldest first: the last go counts"
    )
    for command in (grade, term):
        command.add_argument("--gradebook", metavar="FILE", type=_path, help="a list to fill in")
    for command, name, shape, words in (
        (grade, "--column", "[LESSON=]TITLE", "the gradebook's column for the marks"),
        (grade, "--leave-out", "TASKS", "tasks not to mark, such as stretch or 05.5"),
        (term, "--column", "LESSON=TITLE", "the gradebook's column for a worksheet or quiz"),
        (term, "--who", "NAME=STUDENT", "say whose a name's work is, or a FOLDER/FILE"),
    ):
        command.add_argument(name, metavar=shape, action="append", default=[], help=words)
    quiz = commands.add_parser("quiz", help="write a different paper for each student, and a key")
    quiz.add_argument("roster", metavar="ROSTER", type=_path, help="names, or a gradebook")
    quiz.add_argument(
        "--lessons", metavar="5,6,7", type=_words, required=True, help="what to ask about"
    )
    quiz.add_argument("--questions", metavar="N", type=int, help="how many; by default, every kind")
    for command, run in ((grade, _grade), (term, _term), (quiz, _quiz)):
        command.add_argument("--out", metavar="DIR", type=_path, required=True)
        command.set_defaults(run=run)
    for command in (copy, handouts, site, grade, term, quiz):
        command.add_argument(
            "--course", metavar="DIR", type=_path, help="use your own lessons and tasks"
        )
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


def _allow_any_name() -> None:
    """A student's name may have letters that the locale lacks, for files or for the terminal."""
    if sys.getfilesystemencoding() == "ascii":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _allow_any_name()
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
