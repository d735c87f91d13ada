"""What lesson.md, worksheet.md and guide.md quote by name."""

import math
from fractions import Fraction

from blackjack_kit.authoring import HOUSE, exact
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_14 import solver
from blackjack_kit.content.lesson_14.dealer_tree import tree

from .tasks import ENDING_CHANCES
from .turns import busts_from

# In chips per 100 bet.
_ENDLESS = HOUSE.replace(decks=math.inf)
pushing_loss = -100 * exact(_ENDLESS.replace(ties="push")).ev
endless_loss = -100 * exact(_ENDLESS).ev
six_deck_loss = -100 * exact(HOUSE).ev
tie_cost = endless_loss - pushing_loss

insurance_worth = Fraction(4, 13) * 2 - Fraction(9, 13)

_CELLS = Cells(__file__)


def solved(cell: str) -> str:
    """A cell and what it prints, once every step is right. Paper has nothing to borrow."""
    steps = {name: getattr(solver, name) for name in ("chance", "stand", "best", "ties_lose")}
    names = _CELLS.run("lands-on", "plus-and-final", "ties-push", **steps)
    names |= {"game": solver.game, "yours_or_ours": lambda _, step: step}
    lines = (line for line in _CELLS.source(cell).split("\n") if "yours_or_ours" not in line)
    code = "\n".join(lines).strip()
    return f"```python\n{code}\n```\n\n{_CELLS.run(cell, **names)['printed']}"
