"""A rule of one's own. Its function is asked about every hand once, and the answers are the rule.

So the table and the odds cannot come to disagree, and nothing can go wrong in mid-round.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from typing import Any

from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.finished import DealerEnd, FinishedHand, Shape, Values
from blackjack_kit.engine.hands import final
from blackjack_kit.engine.settlement import outcome

MOST_ANTES = 1000  # That a rule may pay, or take.
MOST_OWN_RULES = 8
RuleFunction = Callable[[Any], object]


@dataclass(frozen=True, eq=False, repr=False)
class Answers:
    """A player's hand leads to a row, which has a place in `nets` for each of the dealer's `ends`.

    The first net is None, and the first row is all None. Hands that are not listed take that row.
    """

    ends: tuple[DealerEnd, ...]
    nets: tuple[Chips | None, ...]
    rows: tuple[tuple[int, ...], ...]
    by_shape: dict[Shape, int]
    by_values: dict[Values, int]  # The hands that differ from most of their shape.

    def row_of(self, total: int, values: Values) -> int:
        return self.by_values.get(values, self.by_shape.get((total, len(values)), 0))

    @cached_property
    def text(self) -> str:
        """Progress files hold this, so its order is fixed."""
        hands = list(self.by_shape.items()), list(self.by_values.items())
        return json.dumps([self.ends, [*map(str, self.nets[1:])], self.rows, *hands])

    @staticmethod
    def read(text: str) -> "Answers":
        ends, nets, rows, *hands = json.loads(text)
        return Answers(
            tuple(DealerEnd(*end) for end in ends),
            (None, *(tidy(Fraction(net)) for net in nets)),
            tuple(map(tuple, rows)),
            *({tuple(hand): row for hand, row in listed} for listed in hands),
        )


@dataclass(frozen=True, repr=False)
class OwnRule:
    """Made by `Rules.with_rule`."""

    name: str
    words: str  # As printed on the felt.
    answers: Answers = field(compare=False)
    # Gives the answers for a dealer with other ends. A rule that was read from a file has none.
    ask: Callable[[tuple[DealerEnd, ...]], Answers] | None = field(default=None, compare=False)
    digest: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "digest", sha256(self.answers.text.encode()).hexdigest()[:16])

    def pays(self, hand: FinishedHand) -> Chips | None:
        """The net in antes, or None to leave the payout as it was."""
        answers, player = self.answers, final(hand.total, hand.card_count)
        # A rule can tell a dealer's blackjack from a drawn 21 only where it changes the outcome.
        blackjack = hand.outcome != outcome(player, final(hand.dealer_total, card_count=3))
        end = DealerEnd(hand.upcard, hand.dealer_total, blackjack)
        row = answers.rows[answers.row_of(hand.total, hand.values)]
        return answers.nets[row[answers.ends.index(end)]]

    def facing(self, ends: tuple[DealerEnd, ...]) -> "OwnRule":
        """The same rule, at a table whose dealer finishes in these ways."""
        if ends == self.answers.ends:
            return self
        if self.ask is None:
            raise ValueError(f"{self.name} was saved with another dealer. Use with_rule again.")
        return replace(self, answers=self.ask(ends))

    def __deepcopy__(self, memo: object) -> "OwnRule":
        return self  # It never changes, so copies of a table can share it.

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"ask": None}  # A notebook's functions cannot always be pickled.

    def __repr__(self) -> str:
        return f"<OwnRule: {self.name}>"
