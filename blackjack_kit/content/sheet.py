"""How a notebook goes on paper. A lesson's `paper.py` fills in a Sheet, cell by cell."""

import ast
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from typing import Any


@dataclass(frozen=True)
class Room:
    """A box to write in."""

    lines: int = 3
    label: str = ""


class Back:
    """Parts that give an answer away. They go at the back of a lesson, or in a key."""

    def __init__(self, *parts: "Part") -> None:
        self.parts = parts


# Text is Markdown or HTML. A number or a slice picks from the cell's own paragraphs.
Part = str | int | slice | Room | Back
CODE, OUTPUT = 0, 1  # The two paragraphs of a code cell.
WHOLE = slice(None)
NEW_PAGE = '<div class="bj-new-page"></div>'


class Sheet:
    """What to print in place of each cell. A cell that it does not name is printed as usual."""

    def __init__(self, sources: dict[str, str], code: list[str]) -> None:
        """`sources` has every cell, by id. `code` names those that are Python."""
        self.sources, self.forms = sources, dict[str, tuple[Part, ...]]()
        self.names: dict[str, Any] = {}  # The notebook's variables, once `run` has made them.
        for cell in code:
            for line in ast.parse(sources[cell]).body:
                if isinstance(line, ast.ImportFrom):
                    exec(ast.unparse(line), self.names)

    def put(self, cell: str, *parts: Part) -> None:
        self._source(cell)
        self.forms[cell] = parts

    def drop(self, *cells: str) -> None:
        for cell in cells:
            self.put(cell)

    def reword(self, cell: str, old: str, new: str) -> None:
        """For prose that needs only a few other words on paper."""
        if old not in self._source(cell):
            raise ValueError(f"paper.py rewords {old!r}, which the cell {cell!r} does not say.")
        self.put(cell, self.sources[cell].replace(old, new))

    def to_back(self, *cells: str) -> None:
        for cell in cells:
            self.put(cell, Back(WHOLE))

    def split(self, cell: str, answers: int) -> None:
        """The first paragraphs go to the back. The rest give nothing away, and follow on."""
        self.put(cell, *[Back(slice(answers))] * bool(answers), slice(answers, None))

    def turn(self, cell: str, working: str, *given: Part, lines: int = 2) -> None:
        """A "Your turn" cell that is worked out by hand."""
        self.put(cell, *given, Room(lines), Back(working))

    def code_turn(self, cell: str, working: str, lines: int = 4) -> None:
        """A "Your turn" cell whose gaps are filled in with Python."""
        self.put(cell, CODE, Room(lines), Back(working))

    def task(self, task: str, *prompt: Part, key: str = "", lines: int = 4) -> None:
        """A worksheet's task that is worked out by hand, with its working for the key."""
        cell = "task-" + task.replace(".", "-")
        if prompt:
            self.put(cell, 0, *prompt)
        self.put(f"{cell}-answer", Room(lines), *[Back(key)] * bool(key))

    def choice(self, task: str, *prompt: Part, lines: int = 2) -> None:
        """A worksheet's multiple choice, where the student needs figures to choose."""
        self.task(task, *prompt, "Write the letter, and why.", lines=lines)

    def run(self, *cells: str, **names: object) -> str:
        """Run these cells, so that paper and screen have the same data. Gives what they print."""
        self.names.update(names)
        with redirect_stdout(StringIO()) as printed:
            for cell in cells:
                exec(self._source(cell), self.names)
        return f"```\n{printed.getvalue()}```"

    def stack(self, cell: str) -> str:
        """The cards that this cell prepares, in its `stack=`."""
        nodes = list(ast.walk(ast.parse(self._source(cell))))
        (cards,) = (n.value for n in nodes if isinstance(n, ast.keyword) and n.arg == "stack")
        if isinstance(cards, ast.Name):
            named = {ast.unparse(n.targets[0]): n.value for n in nodes if isinstance(n, ast.Assign)}
            cards = named[cards.id]
        return str(ast.literal_eval(cards))

    def _source(self, cell: str) -> str:
        if cell not in self.sources:
            raise ValueError(f"paper.py names the cell {cell!r}, which its notebook does not have.")
        return self.sources[cell]
