"""The judge for strategies, which are marked exactly."""

from typing import Any

from blackjack_kit.checks.functions import PRINTS, not_a_function
from blackjack_kit.checks.guard import TooSlow, guarded, own_line, what_happened
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Judge, Verdict
from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.errors import StrategyError
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.engine.strategy import situation
from blackjack_kit.odds.best import review
from blackjack_kit.odds.chart import Chart


def hand_of(values: list[int]) -> Hand:
    """Cards with these values, and a suit each so that they draw as real ones."""
    return Hand([f"{'A' if v == ACE else v}{'SHDC'[n % 4]}" for n, v in enumerate(values)])


def hand_worth(total: int, soft: bool = False) -> Hand:
    """Some hand with this total."""
    if soft:
        return hand_of([ACE, 5, 5] if total == 21 else [ACE, ACE if total == 12 else total - ACE])
    if total > 20:
        return hand_of([10, 6, total - 16])
    return hand_of([10, total - 10] if total >= 12 else [total - 2, 2])


def facing(total: int, soft: bool, upcard: int) -> tuple[tuple[str, Hand], ...]:
    return ("You", hand_worth(total, soft)), ("Dealer", hand_of([upcard]))


def strategy(points: float) -> Judge:
    """Right if it is within this many antes per 100 rounds of the house's best chart."""

    def judge(answer: Any) -> Verdict:
        if not callable(answer):
            return not_a_function(answer)
        answers = set()

        def watched(*cell: Any) -> object:
            move = answer(*cell)
            answers.add(move is ...)
            return move

        watched.__name__ = getattr(answer, "__name__", "<unnamed>")
        try:
            with guarded() as printed:
                chart = Chart(watched)
        except TooSlow as error:
            return Verdict("not yet", f"Your strategy {what_happened(error)}", (), own_line(error))
        except StrategyError as error:
            cause = error.__cause__
            if printed.anything and not cause and "answered both" not in str(error):
                return Verdict("not yet", f"{error} {PRINTS}")
            if answers == {True} or isinstance(cause, NotImplementedError):
                return NOT_ATTEMPTED
            return Verdict("not yet", str(error), (), own_line(cause) if cause else ())
        marked = review(HOUSE, chart)
        cost = f"It loses {100 * marked.cost:.3f} antes per 100 rounds more than the best chart."
        worst = tuple(
            f"It {mistake.move}s on {situation(*mistake.cell)}: cost {100 * mistake.cost:.3f}."
            for mistake in marked.mistakes[:3]
        )
        if 100 * marked.cost <= points:
            return Verdict("right", cost, (), worst)
        slip = marked.mistakes[0]
        why = f"Its worst decision is to {slip.move} on {situation(*slip.cell)}."
        message = f"{cost} The target is {points:g}. Its worst decisions:"
        return Verdict("not yet", message, facing(*slip.cell), worst, why)

    return judge
