"""What a lesson's code cell asks of the kit, read without running it."""

import ast
from inspect import signature, unwrap
from typing import Any

from blackjack_kit.widgets.panel import Panel


def _statements(cell: Any) -> list[ast.stmt]:
    try:
        return ast.parse(cell.source).body if cell.cell_type == "code" else []
    except SyntaxError:  # A teacher's cell may hold IPython's magics.
        return []


def only_imports(cell: Any) -> bool:
    lines = _statements(cell)
    return bool(lines) and all(isinstance(line, ast.Import | ast.ImportFrom) for line in lines)


def calls(cell: Any) -> dict[str, object]:
    """{function's name: its first argument, if that is written out}."""
    return {
        node.func.id: next((a.value for a in node.args[:1] if isinstance(a, ast.Constant)), None)
        for line in _statements(cell)
        for node in ast.walk(line)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    }


def kit_imports(cells: list[Any]) -> dict[str, Any]:
    """What these cells import from the kit, by name."""
    names: dict[str, Any] = {}
    for line in (line for cell in cells for line in _statements(cell)):
        if isinstance(line, ast.ImportFrom) and f"{line.module}.".startswith("blackjack_kit."):
            try:
                exec(ast.unparse(line), names)
            except ImportError:  # The lesson's own fault, and it shows when the lesson is run.
                continue
    return names


def makes_widget(function: Any) -> bool:
    if not hasattr(function, "__code__"):
        return False
    made = signature(function).return_annotation
    made = unwrap(function).__globals__.get(made) if isinstance(made, str) else made
    return isinstance(made, type) and issubclass(made, Panel)
