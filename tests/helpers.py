import ast
import json
import os
import re
from pathlib import Path
from textwrap import dedent

import nbformat
import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.solutions import solution_to

ROOT = Path(__file__).parent.parent
LESSONS = sorted((ROOT / "lessons").glob("*.ipynb"))
SOLUTIONS = sorted((ROOT / "solutions").glob("*.ipynb"))
CHECKED = [path for path in SOLUTIONS if path.name[0].isdigit()]  # Not marked by a rubric.
NUMBERED = [path for path in LESSONS if path.name[0].isdigit()]


def need(found, what):
    if not found:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"This test needs {what}")


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text(encoding="utf-8"))


def sources(path, kind):
    return [
        cell.source for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind
    ]


def solution_of(task):
    """A turn's cell, solved, without its check."""
    course = Course()
    (solved,) = solution_to(course.tasks[task], course)
    return solved.text


def python_blocks(path):
    """The Python in a Markdown page, however its fence is spelt or indented."""
    fence = r"(?msi)^ *(```+|~~~+) *py\w*[^\n]*\n(.*?)^ *\1"
    return [dedent(block) for _, block in re.findall(fence, path.read_text(encoding="utf-8"))]


def run_cell(source, namespace):
    """Run a cell as a kernel would, and return its last expression's value."""
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(tree, "<cell>", "exec"), namespace)
    return eval(
        compile(ast.fix_missing_locations(ast.Expression(last)), "<cell>", "eval"), namespace
    )


def finish(game):
    """Decline insurance and stand until the round is over."""
    while not game.is_over:
        game.insure(0) if "insure" in game.moves else game.stand()
    return game
