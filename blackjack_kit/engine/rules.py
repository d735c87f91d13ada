"""The rules that can differ from one table to another, and the dealer's rule."""

import dataclasses
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.finished import DealerEnd, dealer_ends, draws_of
from blackjack_kit.engine.inputs.rule_values import CheckedFields, points_to_replace
from blackjack_kit.engine.own_rules import OwnRule, RuleFunction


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
    dealer_stands_on: int = 17  # 15 to 19.
    decks: float = 6  # 1 to 8, or math.inf.
    hole_card: str = "hidden"  # Or "peek": checked for blackjack first. Or "european": dealt last.
    shuffle: str = "cut"  # Or "machine": before every round.
    own_rules: tuple[OwnRule, ...] = ()  # `with_rule` adds one.

    def __post_init__(self) -> None:
        super().__post_init__()
        facing = tuple(rule.facing(self.dealer_ends) for rule in self.own_rules)
        object.__setattr__(self, "own_rules", facing)

    def dealer_hits(self, total: int, soft: bool) -> bool:
        """The dealer has no choice: this decides every card."""
        return total < self.dealer_stands_on or (total == 17 and soft and self.dealer_hits_soft_17)

    @property
    def dealer_ends(self) -> tuple[DealerEnd, ...]:
        return dealer_ends(draws_of(self.dealer_hits))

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

    def with_rule(self, function: RuleFunction) -> Self:
        """A copy with a rule of your own: a function from a finished hand to its net in antes, or
        to None to leave it alone. It is asked now, so after any change, call this again.

        >>> def half_ties(hand):
        ...     if hand.outcome == "tie":
        ...         return -0.5
        >>> game = Table(HOUSE.with_rule(half_ties), stack="K 10 Q J").deal()  # 20 against 20.
        >>> game.stand()
        >>> game.results[0]
        Result(seat=0, outcome='tie', net=-5, rule='half_ties')
        """
        from blackjack_kit.engine.inputs.rule_functions import with_one_more

        return self.replace(own_rules=with_one_more(self.own_rules, function, self.dealer_ends))

    def differences(self, other: "Rules") -> list[str]:
        """The names of the rules that are not the same in `other`."""
        names = (field.name for field in dataclasses.fields(self))
        return [name for name in names if getattr(self, name) != getattr(other, name)]


HOUSE = Rules()
CASINO = Rules(ties="push", blackjack_pays="3:2", insurance=True)
HOUSE_RULES = ("ties", "blackjack_pays", "insurance")  # Where the two differ.
