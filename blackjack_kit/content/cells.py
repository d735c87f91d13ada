"""A lesson's own code, for a figures.py that gives paper the same data as the screen."""

import ast
import re
from contextlib import redirect_stdout
from functools import cached_property
from html import escape
from io import StringIO
from pathlib import Path
from typing import Any

from blackjack_kit.engine.saved_text import text_of

_IMPORT = re.compile(r"(?m)^(?:from \S+ )?import (?:\([^)]*\)|.*)")


class Cells:
    """The code cells of the lesson.md, or other text, that is beside this file, by id."""

    def __init__(self, beside: str, text: str = "lesson.md") -> None:
        self._path = Path(beside).with_name(text)

    @cached_property
    def _sources(self) -> dict[str, str]:
        from jupytext.myst import myst_to_notebook  # Only authors have it.

        cells = myst_to_notebook(text_of(self._path.read_bytes())).cells
        code = (cell for cell in cells if cell.cell_type == "code")
        return {cell.metadata.get("id", cell.id): cell.source for cell in code}

    def source(self, cell: str) -> str:
        if cell not in self._sources:
            raise ValueError(f"{self._path.name} has no code cell with the id {cell!r}.")
        return self._sources[cell]

    def run(self, *cells: str, **names: Any) -> dict[str, Any]:
        """Their variables, and what they print as "printed". They get the lesson's imports."""
        made: dict[str, Any] = {}
        for source in self._sources.values():
            exec("\n".join(_IMPORT.findall(source)), made)
        made |= names
        with redirect_stdout(StringIO()) as printed:
            for cell in cells:
                exec(self.source(cell), made)
        return made | {"printed": f'<pre class="bj-output">{escape(printed.getvalue())}</pre>'}

    def stack(self, cell: str) -> str:
        """The cards that this cell prepares, in its `stack=`."""
        nodes = list(ast.walk(ast.parse(self.source(cell))))
        (cards,) = (n.value for n in nodes if isinstance(n, ast.keyword) and n.arg == "stack")
        if isinstance(cards, ast.Name):
            named = {ast.unparse(n.targets[0]): n.value for n in nodes if isinstance(n, ast.Assign)}
            cards = named[cards.id]
        return str(ast.literal_eval(cards))
