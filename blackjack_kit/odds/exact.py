"""Exact odds on the real shoe: every hand is counted, and none is sampled."""

from dataclasses import dataclass

import numpy as np

from blackjack_kit.engine.cards import ACE, Card, Cards, read_cards
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.hands import Final, Hand
from blackjack_kit.engine.inputs import true_or_false, whole_number
from blackjack_kit.engine.inputs.rule_arguments import (
    checked_rules,
    rules_are_not_options,
    rules_may_be_left_out,
)
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.settlement import insurance_payout
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.grid import ACE_INDEX, VALUES, Bools, dealer_draws, dealer_finals
from blackjack_kit.odds.hand_lists import dealer_hands, player_hands
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.solver import EVERY_UPCARD, Solver
from blackjack_kit.odds.unseen import Unseen, count_values

_NOISE = 1e-12


@rules_are_not_options
def exact(
    rules: Rules = HOUSE,
    strategy: Strategy | None = None,
    *,
    always_insure: bool = False,
    seen: Cards = (),
) -> Odds:
    """The odds for one seat's next round, off a fresh shoe less any cards `seen`.

    With no strategy, play is the best for the very cards held, and insures only when that pays.
    A strategy declines insurance. `always_insure` takes it in full whenever it is offered.

    >>> round(100 * exact().ev, 1)  # Chips won for every 100 bet, with the best play.
    -12.9
    >>> round(100 * exact(CASINO).ev, 1)
    -2.3
    >>> round(100 * exact(CASINO, mimic_dealer).ev, 1)
    -5.7
    >>> exact(decks=1)
    Traceback (most recent call last):
    TypeError: decks is a rule. Change it in the rules, as in HOUSE.replace(decks=1).
    """
    always_insure = true_or_false("always_insure", always_insure)
    solver = Solver.at(checked_rules(rules), Unseen.under(rules, read_cards(seen, "seen")))
    hits = solver.best_hits() if strategy is None else hits_by_hand(Chart(strategy))
    opening = solver.opening()
    insured = np.zeros_like(opening)
    if rules.insurance:
        gain = solver.standing[:, ACE_INDEX] @ [*map(insurance_payout, solver.pays.columns)]
        takes_it = always_insure | ((strategy is None) & (gain > _NOISE))
        insured[:, ACE_INDEX] = opening[:, ACE_INDEX] * takes_it
    grid = np.zeros_like(solver.pays.nets)
    grid[0] = solver.endings(hits, opening - insured)
    if insured.any():
        grid[1] = solver.endings(hits, insured)
    return Odds(rules, solver.pays, grid)


def hits_by_hand(chart: Chart) -> Bools:
    hands = player_hands()
    return np.asarray(chart.as_array()[hands.soft, hands.total] & hands.may_hit[:, None])


@rules_are_not_options
def dealer_odds(
    rules: Rules = HOUSE, upcard: int | str | Card | None = None, *, seen: Cards = ()
) -> dict[Final, float]:
    """The chance of each way the dealer can finish, before any peek. No upcard means any.

    >>> list(dealer_odds())
    [17, 18, 19, 20, 21, 'blackjack', 'bust']
    >>> round(dealer_odds(upcard=6)["bust"], 2), round(dealer_odds(upcard="A")["bust"], 2)
    (0.42, 0.12)
    """
    checked_rules(rules)
    showing = [] if upcard is None else [_read_upcard(upcard)]
    unseen = Unseen.under(rules, read_cards(seen, "seen"), showing)
    upcards = [VALUES.index(card.value) for card in showing] or EVERY_UPCARD
    nothing_held = np.zeros((1, len(VALUES)), dtype=int)
    draws = dealer_draws(rules)
    dealer = dealer_hands(draws, dealer_finals(draws))
    chances = unseen.dealer_chances(nothing_held, dealer, upcards).sum(axis=(0, 1))
    return dict(zip(dealer.columns, (chances / chances.sum()).tolist(), strict=True))


@dataclass(frozen=True, repr=False)
class HandOdds(Drawable):
    """One decision. `hit` assumes the best play afterwards. Values are in antes."""

    hand: Hand
    upcard: Card
    hit: float
    stand: float
    bust: float  # The chance that the next card busts the hand.

    @property
    def best(self) -> str:
        return "hit" if self.hand.may_hit and self.hit > self.stand else "stand"

    def __repr__(self) -> str:
        return f"<HandOdds: hit={self.hit:.4f}, stand={self.stand:.4f}, bust={self.bust:.4f}>"


@rules_are_not_options
@rules_may_be_left_out("hand", "upcard")
def hand_odds(
    rules: Rules = HOUSE,
    hand: Cards | None = None,
    upcard: int | str | Card | None = None,
    *,
    seen: Cards = (),
) -> HandOdds:
    """What hitting and standing are worth. `seen` lists cards gone besides the hand and upcard.

    Under a "peek" dealer, the peek has already found no blackjack.

    >>> odds = hand_odds("10 6", 7)  # With no rules given, the house's.
    >>> round(odds.bust, 2)
    0.61
    >>> odds.best, round(odds.hit, 2), round(odds.stand, 2)  # Both lose, but hitting loses less.
    ('hit', -0.47, -0.48)
    >>> hand_odds(CASINO, "10 6", 6).best
    'stand'
    """
    checked_rules(rules)
    if hand is None:
        raise TypeError('Give the hand and the upcard, as in hand_odds("10 6", 10).')
    held, showing = Hand(hand), _read_upcard(upcard)
    if len(held) < 2 or held.is_bust:
        raise ValueError(f"hand must be two or more cards that have not bust, not {held!r}.")
    unseen = Unseen.under(rules, read_cards(seen, "seen"), [*held, showing])
    counts = count_values(held.cards)
    solver = Solver.at(rules, unseen, [VALUES.index(showing.value)], counts)
    here = (solver.hands.counts == counts).all(axis=1).argmax(), 0
    chance = solver.standing[here] @ solver.played
    if not chance:
        raise ValueError("With these cards seen, the dealer's peek must have found a blackjack.")
    stand, hit = solver.values()
    figures = (hit[here], stand[here], solver.busting[here] @ solver.played)
    return HandOdds(held, showing, *(float(figure / chance) for figure in figures))


def _read_upcard(upcard: object) -> Card:
    if isinstance(upcard, str | Card):
        return Card("A" if str(upcard).strip() == str(ACE) else upcard)
    value = whole_number("upcard", upcard, 2, ACE, 'from 2 to 11 (an ace), or a card such as "K"')
    return Card("A" if value == ACE else value)
