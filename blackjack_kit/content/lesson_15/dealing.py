"""Bare rounds for a robot to practise on: the engine's rules, with no suits, events or history.

A robot needs hundreds of thousands, and a Table takes some ten times as long over each.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from random import Random

from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.hands import add_card, final, may_hit
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import outcome, payout

_add, _final, _may_hit = cache(add_card), cache(final), cache(may_hit)


class Dealer:
    """Every round comes from a full shoe, with a bet of 1 chip and no insurance."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._endless, self._peeks = rules.decks == math.inf, rules.hole_card == "peek"
        self._shoe = [card.value for card in DECK] * (1 if self._endless else int(rules.decks))
        self._random, self._hits = random.random, cache(rules.dealer_hits)
        self._net = cache(lambda player, dealer: float(payout(rules, outcome(player, dealer))))

    def _draw(self, gone: list[int]) -> int:
        while (place := int(self._random() * len(self._shoe))) in gone:
            pass
        if not self._endless:
            gone.append(place)
        return self._shoe[place]

    def play(self, wants_card: Callable[[int, bool, int], bool]) -> float:
        """One round's net."""
        draw = partial(self._draw, [])
        upcard, cards, dealers_cards = draw(), 2, 2
        total, soft = _add(*_add(0, False, draw()), draw())
        dealer = _add(*_add(0, False, upcard), draw())
        if not (self._peeks and dealer[0] == 21):
            while _may_hit(total, soft, cards) and wants_card(total, soft, upcard):
                (total, soft), cards = _add(total, soft, draw()), cards + 1
        while total <= 21 and self._hits(*dealer):
            dealer, dealers_cards = _add(*dealer, draw()), dealers_cards + 1
        return self._net(_final(total, cards), _final(dealer[0], dealers_cards))
