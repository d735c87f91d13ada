"""The rules that can differ from one table to another, and the dealer's rule."""

import dataclasses
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs.rule_values import CheckedFields, points_to_replace


@points_to_replace
@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Drawable, CheckedFields):
    """A table's rules. The defaults are the house's; `replace` makes a changed copy.

    >>> kinder = HOUSE.replace(ties="push", blackjack_pays=1.5)
    >>> kinder
    Rules(ties='push', blackjack_pays='3:2')
    >>> kinder.differences(CASINO)
    ['insurance']
    >>> Rules(ties="player")
    Traceback (most recent call last):
    ValueError: ties must be "house" or "push", not 'player'.
    """

    ties: str = "house"  # Or "push": a tied player keeps the bet.
    blackjack_pays: str = "1:1"  # Any ratio, such as "3:2".
    insurance: bool = False
    dealer_hits_soft_17: bool = False
    decks: float = 6  # 1 to 8, or math.inf.
    hole_card: str = "hidden"  # Or "peek": checked for blackjack first. Or "european": dealt last.
    shuffle: str = "cut"  # Or "machine": before every round.

    def dealer_hits(self, total: int, soft: bool) -> bool:
        """The dealer has no choice: this decides every card."""
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)

    @cached_property
    def blackjack_payout(self) -> Fraction:
        """What a blackjack wins, in antes."""
        return Fraction(self.blackjack_pays.replace(":", "/"))

    @property
    def hand_held(self) -> bool:
        """One or two decks are dealt by hand, with the players' first two cards face down."""
        return self.decks <= 2

    def replace(self, **changes: Any) -> Self:
        """A copy with some rules changed, as in HOUSE.replace(ties="push")."""
        return dataclasses.replace(self, **changes)

    def differences(self, other: "Rules") -> list[str]:
        """The names of the rules that are not the same in `other`."""
        names = (field.name for field in dataclasses.fields(self))
        return [name for name in names if getattr(self, name) != getattr(other, name)]


HOUSE = Rules()
CASINO = Rules(ties="push", blackjack_pays="3:2", insurance=True)
HOUSE_RULES = ("ties", "blackjack_pays", "insurance")  # Where the two differ.
