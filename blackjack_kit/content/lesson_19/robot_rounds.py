"""A robot's rounds at the house's table, counted into two two-way tables."""

from dataclasses import dataclass

from blackjack_kit.content.lesson_19.chi_square import Counts, column_totals
from blackjack_kit.content.lesson_19.shoes import seed_for
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.views.markup import table

RULES = HOUSE.replace(shuffle="machine")  # The test needs rounds that are independent.
UPCARDS = {"2 to 6": range(2, 7), "7 to 9": range(7, 10), "10 or ace": range(10, 12)}
_FEWEST_ROUNDS, _MOST_ROUNDS = 200, 20_000  # Fewer would leave the expected counts too small.


@dataclass(frozen=True, repr=False)
class TwoWay:
    """`counts` has a list for each row. It is shown with its totals."""

    title: str
    rows: list[str]
    columns: list[str]
    counts: list[list[int]]

    def _repr_html_(self) -> str:
        counts: list[Counts] = [*self.counts, column_totals(self.counts)]
        rows = zip([*self.rows, "Total"], counts, strict=True)
        lines = [[name, *(f"{count:,}" for count in [*row, sum(row)])] for name, row in rows]
        align = "l" + "r" * (len(self.columns) + 1)
        return table([self.title, *self.columns, "Total"], lines, align)

    def __repr__(self) -> str:
        return f"<{self.title}: {self.counts}>"


@dataclass(frozen=True)
class Rounds:
    by_upcard: TwoWay
    by_last_result: TwoWay


def robot_rounds(name: str, rounds: int) -> Rounds:
    """The robot follows the best chart, with a full shoe. The same name plays the same rounds.

    >>> robot_rounds("Ana", 200).by_upcard.rows
    ['2 to 6', '7 to 9', '10 or ace']
    """
    rounds = whole_number("rounds", rounds, _FEWEST_ROUNDS, _MOST_ROUNDS)
    game = Table(RULES, seed=seed_for(name), strategies={0: best_strategy(RULES)})
    for _ in range(rounds):
        game.deal()
    upcards = [row.upcard for row in game.history]
    won = [row.net > 0 for row in game.history]
    by_upcard = [
        _won_and_lost([result for card, result in zip(upcards, won, strict=True) if card in group])
        for group in UPCARDS.values()
    ]
    # Rounds 1 and 2 are a pair, then 3 and 4, so that no round is counted twice.
    pairs = list(zip(won[::2], won[1::2], strict=False))
    by_last = [
        _won_and_lost([second for first, second in pairs if first == last])
        for last in (True, False)
    ]
    return Rounds(
        TwoWay("Upcard", list(UPCARDS), ["Won", "Lost"], by_upcard),
        TwoWay("Last round", ["Won", "Lost"], ["Next won", "Next lost"], by_last),
    )


def _won_and_lost(results: list[bool]) -> list[int]:
    return [results.count(True), results.count(False)]
