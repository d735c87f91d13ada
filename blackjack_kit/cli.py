"""The blackjack-kit command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from blackjack_kit.classroom.course import copy_course
from blackjack_kit.classroom.lab import start_lab

DEFAULT_FOLDER = "blackjack-course"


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
    start.add_argument("folder", metavar="DIR", nargs="?", help=f"default: ./{DEFAULT_FOLDER}")
    copy = commands.add_parser("copy", help="write the notebooks to a folder, overwriting nothing")
    copy.add_argument("folder", metavar="DIR")
    copy.add_argument("--solutions", action="store_true", help="add the worked solutions")
    start.set_defaults(solutions=False)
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


def _copy(folder: Path, solutions: bool) -> None:
    copied = copy_course(folder, solutions)
    print(f"The course is in {folder} (new notebooks: {len(copied.written)}).", flush=True)
    for path in copied.kept:
        print(f"Kept your {path}. Rename it to get a fresh copy next time.", flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    words, lab_options = _split_lab_options(list(sys.argv[1:] if argv is None else argv))
    arguments = _parser().parse_args(words)
    folder = Path(arguments.folder or DEFAULT_FOLDER).expanduser()
    try:
        _copy(folder, arguments.solutions)
    except OSError as error:
        print(f"Cannot write the course to {folder}: {error}", file=sys.stderr)
        return 1
    if arguments.command == "start":
        start_lab(folder, lab_options)
    return 0
