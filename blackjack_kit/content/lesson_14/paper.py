"""The lesson on paper."""

import math

from blackjack_kit.content.lesson_14 import solver
from blackjack_kit.content.lesson_14.dealer_tree import tree
from blackjack_kit.content.sheet import Sheet

_BORROWS = ("six", "standing", "game", "compare")  # Cells that begin with yours_or_ours.


def lesson(sheet: Sheet) -> None:
    sheet.put(
        "tree-words",
        slice(2),
        """This tree starts at 12, and shows one way to 16: an ace, and then a 3. In how many
        different ways can the dealer get from 12 to 16? Is the tree under 16 ever different?""",
    )
    sheet.put("tree", tree(12, ["A", "3"]))
    from_14 = solver.chance("bust", (14, False, 2))
    sheet.turn("turn-a", f"6/13 + 1/13 × 99/169 + 1/13 × 8/13 = **{from_14}**.")
    sheet.code_turn("turn-b", "Average over the next card, and ask again.", lines=2)
    sheet.put("six-words", "Here is the whole tree under a dealer's 6.")
    sheet.code_turn("turn-c", "For each ending, multiply. Then add.", lines=2)
    sheet.code_turn("turn-d", "The cards are averaged, and your move is chosen.", lines=3)
    sheet.code_turn("turn-e", "A tie pays **−1**.", lines=1)
    sheet.run("lands-on", "plus-and-final", "ties-push", math=math)
    steps = {name: getattr(solver, name) for name in ("chance", "stand", "best", "ties_lose")}
    sheet.names.update(steps, yours_or_ours=lambda _, step: step)
    for cell in _BORROWS:
        code = sheet.sources[cell].partition("\n")[2].strip()
        sheet.put(cell, f"```python\n{code}\n```", sheet.run(cell))
