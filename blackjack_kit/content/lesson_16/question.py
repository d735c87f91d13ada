"""The prediction, and the three gifts that it is about."""

from collections.abc import Callable

from blackjack_kit.authoring import (
    HOUSE,
    Estimate,
    Experiment,
    FinishedHand,
    Question,
    Ranking,
    compare,
    give_or_take,
)
from blackjack_kit.content.experiments import ROUNDS

Gift = Callable[[FinishedHand], float | None]


def three_sevens(hand: FinishedHand) -> float | None:
    return 3 if hand.card_count == 3 and hand.values == (7, 7, 7) else None


def five_cards_win(hand: FinishedHand) -> float | None:
    return 1 if hand.card_count >= 5 and hand.total <= 21 else None


def half_ties(hand: FinishedHand) -> float | None:
    return -0.5 if hand.outcome == "tie" else None


def _worth(name: str, gift: Gift) -> Question:
    """What a gift takes off a perfect player's loss at the house."""

    def worth(seed: int | None, rounds: int | None = ROUNDS) -> Estimate:
        tables = {"house": HOUSE, "gift": HOUSE.with_rule(gift)}
        gap = compare(tables, rounds=rounds, seed=seed).gaps["gift"]
        return give_or_take(gap.change, gap.margin).times(100)

    return Question(
        gift.__name__,
        name.lower(),
        lambda: worth(None, rounds=None).value,
        experiment=Experiment(f"{ROUNDS:,} rounds", worth),
        unit="Worth, in chips per 100 bet",
    )


_GIFTS = {
    "Three sevens pay 3:1": three_sevens,
    "Five cards win": five_cards_win,
    "Half back on a tie": half_ties,
}

GIFTS = Ranking(
    "gifts",
    "Put the three gifts in order, starting with the one that is worth most to a perfect player.",
    {name: _worth(name, gift) for name, gift in _GIFTS.items()},
)
