"""Bare rounds for a robot to practise on: the engine's rules, with no suits, events or history.

A robot needs hundreds of thousands, and a Table takes some ten times as long over each.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from random import Random

from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.finished import FinishedHand
from blackjack_kit.engine.hands import add_card, final, may_hit
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import decided, outcome, payout

_add, _final, _may_hit, _outcome = cache(add_card), cache(final), cache(may_hit), cache(outcome)


class Dealer:
    """Every round comes from a full shoe, with a bet of 1 chip and no insurance."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._endless, self._peeks = rules.decks == math.inf, rules.hole_card == "peek"
        self._shoe = [card.value for card in DECK] * (1 if self._endless else int(rules.decks))
        self._random, self._hits = random.random, cache(rules.dealer_hits)
        self._net, self._own = cache(lambda ending: float(payout(rules, ending))), rules.own_rules

    def _draw(self, gone: list[int]) -> int:
        while (place := int(self._random() * len(self._shoe))) in gone:
            pass
        if not self._endless:
            gone.append(place)
        return self._shoe[place]

    def play(self, wants_card: Callable[[int, bool, int], bool]) -> float:
        """One round's net."""
        draw = partial(self._draw, [])
        upcard, cards, dealers_cards = draw(), [draw(), draw()], 2
        total, soft = _add(*_add(0, False, cards[0]), cards[1])
        dealer = _add(*_add(0, False, upcard), draw())
        if not (self._peeks and dealer[0] == 21):
            while _may_hit(total, soft, len(cards)) and wants_card(total, soft, upcard):
                cards.append(draw())
                total, soft = _add(total, soft, cards[-1])
        while (total <= 21 or self._own) and self._hits(*dealer):
            dealer, dealers_cards = _add(*dealer, draw()), dealers_cards + 1
        ending = _outcome(_final(total, len(cards)), _final(dealer[0], dealers_cards))
        if not self._own:
            return self._net(ending)
        hand = FinishedHand(ending, total, len(cards), tuple(sorted(cards)), upcard, dealer[0])
        answers = {rule.name: rule.pays(hand) for rule in self._own}
        net, rule = decided(self._own, answers, usual=0)
        return float(net) if rule else self._net(ending)
