"""What each lesson asks the learner to predict, with an exact and a simulated answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES
from blackjack_kit.engine.settlement import outcome
from blackjack_kit.odds import systems
from blackjack_kit.odds.compare import Gap, compare
from blackjack_kit.odds.estimates import Estimate, give_or_take, share
from blackjack_kit.odds.exact import dealer_odds, exact, hand_odds
from blackjack_kit.odds.grid import Bools
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.odds.strategies import mimic_dealer
from blackjack_kit.odds.trials import TRIALS, dealer_plays, how_often, unseen

ROUNDS = 200_000
EVEN = HOUSE.replace(ties="push")  # Player and dealer are paid alike.
_PLAYERS = 2000
_NO_TENS = "2 3 4 5 6 7 8 9 A 5"
_BIG_GAP = 0.05


@dataclass(frozen=True)
class Question:
    """The answers are shares; the learner gives, and sees, a number out of 100."""

    text: str
    unit: str
    exact: Callable[[], float]
    simulate: Callable[[int | None], Estimate]
    size: str  # How much is simulated.


def _next_card(text: str, event: Callable[[Card], bool], seen: str) -> Question:
    return Question(
        text,
        "Times in 100",
        lambda: sum(map(event, unseen(seen))) / len(unseen(seen)),
        lambda seed: how_often(lambda cards: event(cards[0]), seen, seed),
        f"{TRIALS:,} shuffles",
    )


def _players(
    text: str, truth: Callable[[], float], which: Callable[[int | None], Bools]
) -> Question:
    def simulated(seed: int | None) -> Estimate:
        return share(int(which(seed).sum()), _PLAYERS)

    return Question(text, "Players in 100", truth, simulated, f"{_PLAYERS:,} players")


def _ahead(text: str, doubling: bool) -> Question:
    def truth() -> float:
        ending = systems.exact_ending(exact(HOUSE), 20, doubling)
        return sum(chance for chips, chance in ending.items() if chips > systems.CHIPS)

    def which(seed: int | None) -> Bools:
        paths = systems.follow(systems.record(HOUSE, _PLAYERS, 20, seed), doubling)
        return paths.chips[:, -1] > systems.CHIPS

    return _players(text, truth, which)


def _cost(gap: Gap) -> Estimate:
    return give_or_take(-gap.change, gap.margin)


def _rule_cost(text: str, rule: str) -> Question:
    tables = {"casino": CASINO, "changed": CASINO.replace(**{rule: getattr(HOUSE, rule)})}

    def gap(rounds: int | None, seed: int | None = None) -> Gap:
        return compare(tables, rounds=rounds, seed=seed).by_rule[rule]

    return Question(
        text,
        "Chips lost per 100 chips bet",
        lambda: -gap(None).change,
        lambda seed: _cost(gap(ROUNDS, seed)),
        f"{ROUNDS:,} rounds",
    )


def _copying(seed: int | None) -> Estimate:
    played = simulate(EVEN, mimic_dealer, rounds=ROUNDS, seed=seed)
    return give_or_take(-played.ev, played.margin)


def _insurance_returns(seed: int | None) -> Estimate:
    wins = how_often(lambda cards: cards[0].value == 10, "A", seed)
    return Estimate(*(3 * chance for chance in wins))  # A win brings back the stake and 2:1.


def _sixteen_loses(seed: int | None) -> Estimate:
    return how_often(
        lambda top: outcome(16, dealer_plays("10", top).final) != "win", "10 6 10", seed
    )


@cache
def _claim() -> float:
    return exact(CASINO).ev


def _far_from_the_claim() -> float:
    end = exact(CASINO).bankroll(100, ante=1)
    return float(end.chances[abs(end.amounts / 100 - _claim()) > _BIG_GAP].sum())


QUESTIONS = {
    "ahead": _ahead(
        "100 people each play 20 rounds at this table, and play them perfectly. How many finish "
        "with more chips than they started with?",
        doubling=False,
    ),
    "ace": _next_card(
        "You hold an ace and a 6, and take one more card. How many times in 100 does the new "
        "card leave you with no ace counting 11?",
        lambda card: not Hand(["A", "6", card]).is_soft,
        seen="A 6",
    ),
    "hole card": _next_card(
        "The dealer shows a 6. How many times in 100 is the hole card worth 10?",
        lambda card: card.value == 10,
        seen="6",
    ),
    "copying": Question(
        "At a table where ties push and every win pays 1:1, you play exactly as the dealer does. "
        "In the long run, how many of every 100 chips you bet do you lose? "
        "(0 is a fair game.)",
        "Chips lost per 100 chips bet",
        lambda: -exact(EVEN, mimic_dealer).ev,
        _copying,
        f"{ROUNDS:,} rounds",
    ),
    "ties": _rule_cost(
        "A casino changes one rule: ties now go to the house. "
        "For every 100 chips bet, how many more does a perfect player lose?",
        "ties",
    ),
    "payout": _rule_cost(
        "A casino changes one rule: blackjack pays 1:1 instead of 3:2. "
        "For every 100 chips bet, how many more does a perfect player lose?",
        "blackjack_pays",
    ),
    "insurance": Question(
        "You take insurance every time. For every 100 chips you stake on it, how many come back, "
        "counting returned stakes? (100 means you break even.)",
        "Chips back per 100 staked",
        lambda: 3 * dealer_odds(CASINO, "A")["blackjack"],
        _insurance_returns,
        f"{TRIALS:,} shuffles",
    ),
    "sixteen": Question(
        "You hold 10 and 6 against the dealer's 10, and you make the best possible move. How many "
        "times in 100 do you lose anyway?",
        "Times in 100",
        lambda: (1 - hand_odds(HOUSE, "10 6", 10).stand) / 2,
        _sixteen_loses,
        f"{TRIALS:,} shuffles",
    ),
    "due": _next_card(
        "Normally about 31 cards in 100 are worth 10. The first ten cards from a six-deck shoe "
        "include none. How many times in 100 is the next card worth 10?",
        lambda card: card.value == 10,
        seen=_NO_TENS,
    ),
    "doubling": _ahead(
        "100 people each bring 200 chips and play 20 rounds, doubling the bet after every loss. "
        "How many finish ahead?",
        doubling=True,
    ),
    "gap": _players(
        "100 people each play 100 rounds at an honest casino table. How many end more than 5 "
        "antes away from the average result, above or below?",
        _far_from_the_claim,
        lambda seed: (
            np.abs(systems.record(CASINO, _PLAYERS, 100, seed).mean(axis=1) - _claim()) > _BIG_GAP
        ),
    ),
}


def rule_costs(seed: int | None) -> dict[str, tuple[Estimate, float]]:
    """{house rule: (its simulated cost, its exact cost)}"""
    played, truth = compare(rounds=ROUNDS, seed=seed).by_rule, compare().by_rule
    return {rule: (_cost(played[rule]), -truth[rule].change) for rule in HOUSE_RULES}
