"""The model solutions of a lesson: its "Your turn" cells, then its exercises."""

import ast
import builtins
from dataclasses import dataclass
from functools import cache

import nbformat
import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.worksheets import blank
from tests.helpers import NUMBERED, ROOT, solution_of

every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


@dataclass
class Model:
    task: Task
    code: str
    prompt: str
    starter: str  # The cell as the learner first sees it.
    check: ast.Call
    above: list  # The code cells that come before it in its notebook.

    @property
    def function(self):
        """The definition of the function that is checked, if one is. A bug hunt's comes last."""
        name = ast.unparse(self.check.args[1])
        found = [n for n in ast.parse(self.code).body if isinstance(n, ast.FunctionDef)]
        return {node.name: node for node in found}.get(name)


def check_in(cell):
    last = ast.parse(cell.source).body[-1:] if cell.cell_type == "code" else []
    match last:
        case [ast.Expr(ast.Call(ast.Name("check")) as call)]:
            return call
    return None


def code_cells(cells):
    return [cell for cell in cells if cell.cell_type == "code"]


@cache
def cells_of(path):
    return nbformat.read(path, 4).cells


@cache
def models(path):
    tasks, found, cells = Course().tasks, [], cells_of(path)
    for n, cell in enumerate(cells):
        if check := check_in(cell):
            task, prompt = tasks[check.args[0].value], cells[n - 1].source
            found.append(
                Model(task, solution_of(task.id), prompt, cell.source, check, code_cells(cells[:n]))
            )
    solved = nbformat.read(ROOT / "solutions" / path.name, 4)
    starters = {cell.id: cell.source for cell in blank(solved).cells}
    prompts = {cell.metadata.get("prompt"): cell.source for cell in solved.cells}
    cells = code_cells(solved.cells)
    for n, cell in enumerate(cells):
        if check := check_in(cell):
            task = tasks[check.args[0].value]
            (answer,) = (cell for cell in cells if cell.metadata.get("solves") == task.id)
            found.append(
                Model(task, answer.source, prompts[task.id], starters[answer.id], check, cells[:n])
            )
    return found


def names_set(tree):
    nodes = list(ast.walk(tree))
    return {
        *(n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)),
        *(n.arg for n in nodes if isinstance(n, ast.arg)),
        *(n.name for n in nodes if isinstance(n, ast.FunctionDef)),
    }


def names_borrowed(tree):
    """The names that some code uses without setting them itself."""
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name)} - names_set(tree)


def stands_alone(model):
    return not model.task.uses_data and names_borrowed(ast.parse(model.code)) <= set(dir(builtins))
