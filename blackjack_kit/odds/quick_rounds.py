"""A robot's rounds that nobody watches. They have the cards and results of real rounds at a
one-seat table, but no hands or events, which makes them many times as quick."""

import re
import struct
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from random import Random
from string import ascii_letters
from zlib import crc32

from blackjack_kit.engine.cards import ACE, DECK, Card
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.finished import FinishedHand
from blackjack_kit.engine.hands import add_card, final, may_hit
from blackjack_kit.engine.own_rules import OwnRule
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import OUTCOMES, insurance_payout, outcome
from blackjack_kit.engine.shoe import Shoe
from blackjack_kit.engine.strategy import Strategy, wants_hit

# A letter for each way to end: the outcome, and what each chip of insurance would have won.
# After it, each rule of one's own adds a dot and the place of its answer among its nets.
_ENDINGS = dict(zip(ascii_letters, product(OUTCOMES, (0, 2, -1)), strict=False))
_LETTERS = {ending: letter for letter, ending in _ENDINGS.items()}
_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_GENERATOR = struct.Struct("<625I")  # The state of a Random.
_add, _name = cache(add_card), {card: letter for letter, card in _CARDS.items()}

# The player's cards; their total, the upcard and the dealer's total; and the ending.
Played = tuple[str, tuple[int, int, int], str]


def place_of(shoe: Shoe) -> str:
    """All that decides what a shoe will deal from its next round on, as text."""
    piles = shoe._pile, shoe.discards + shoe._on_table
    generator = b64encode(_GENERATOR.pack(*shoe._random.getstate()[1])).decode()
    cards = ("".join(_name[card] for card in pile) for pile in piles)
    return " ".join([*cards, str(int(shoe._ran_out)), generator])


def go_to(shoe: Shoe, place: str) -> None:
    *piles, ran_out, generator = place.split(" ")
    shoe._pile, shoe._on_table = ([_CARDS[letter] for letter in pile] for pile in piles)
    shoe.discards, shoe._ran_out = [], ran_out == "1"
    shoe._random.setstate((3, _GENERATOR.unpack(b64decode(generator)), None))


class Run:
    """So many rounds from a place in the shoe. Its `note` says how each ended, and where the shoe
    was left. Given a sound note, it deals nothing until its rounds are asked for."""

    def __init__(
        self, rule_sets: list[Rules], start: str, count: int, strategy: Strategy, note: str
    ) -> None:
        """rule_sets: those of the tables that will pay these rounds. They all deal alike."""
        self._rules, self._start, self._count, self._strategy = rule_sets[0], start, count, strategy
        self._own = list(dict.fromkeys(rule for rules in rule_sets for rule in rules.own_rules))
        check, _, found = note.partition(" ")
        if check != self._check(found):
            played, end = self._dealt
            found = f"{''.join(ending for _, _, ending in played)} {end}"
        self.note = f"{self._check(found)} {found}"
        endings, _, self.end = found.partition(" ")
        self.endings = re.findall(r"[a-z][.\d]*", endings) if self._own else list(endings)

    def read(self, ending: str, rules: Rules) -> tuple[str, int, dict[str, Chips | None]]:
        """The outcome, what a chip of insurance wins, and the answers of these rules' own."""
        letter, *places = ending.split(".")
        said = zip(self._own, map(int, places), strict=True)
        answers = {rule.name: rule.answers.nets[n] for rule, n in said if rule in rules.own_rules}
        return *_ENDINGS[letter], answers

    @property
    def rounds(self) -> list[Played]:
        return self._dealt[0]

    def _check(self, found: str) -> str:
        return str(crc32(f"{self._start} {self._count} {found}".encode(errors="replace")))

    @cached_property
    def _dealt(self) -> tuple[list[Played], str]:
        shoe = Shoe(self._rules.decks, Random())
        go_to(shoe, self._start)
        played = _deal(shoe, self._rules, self._own, self._count, _hits(self._strategy))
        return list(played), place_of(shoe)


def _deal(
    shoe: Shoe, rules: Rules, own: list[OwnRule], count: int, hits: Callable[..., bool]
) -> Iterator[Played]:
    """It takes the cards in the order that `Round` does."""
    machine, peeks = rules.shuffle == "machine", rules.hole_card == "peek"
    has_hole, dealer_hits = rules.hole_card != "european", cache(rules.dealer_hits)

    def refill_and_draw() -> Card:
        if shoe.is_empty:
            shoe.shuffle_discards()
        return shoe.draw()

    # Behind the cut card of a larger shoe, there is more than one seat can use in a round.
    draw = refill_and_draw if rules.hand_held else shoe.draw
    for _ in range(count):
        shoe.start_round(machine)
        first, upcard, second = draw(), draw().value, draw()
        cards = [first, second]
        total, soft = _add(first.value, first.value == ACE, second.value)
        dealer, dealer_soft, dealers_cards = upcard, upcard == ACE, 1
        if has_hole:
            (dealer, dealer_soft), dealers_cards = _add(dealer, dealer_soft, draw().value), 2
        if not (peeks and dealer == 21):
            while hits(total, soft, len(cards), upcard):
                cards.append(draw())
                total, soft = _add(total, soft, cards[-1].value)
        while dealer_hits(dealer, dealer_soft):
            dealer, dealer_soft = _add(dealer, dealer_soft, draw().value)
            dealers_cards += 1
        ending = _ending(total, len(cards), upcard, dealer, dealers_cards)
        if own:
            values = tuple(sorted(card.value for card in cards))
            hand = FinishedHand(_ENDINGS[ending][0], total, len(cards), values, upcard, dealer)
            ending += "".join(f".{rule.answers.nets.index(rule.pays(hand))}" for rule in own)
        yield " ".join(map(str, cards)), (total, upcard, dealer), ending


@cache
def _ending(total: int, cards: int, upcard: int, dealers_total: int, dealers_cards: int) -> str:
    player, dealer = final(total, cards), final(dealers_total, dealers_cards)
    return _LETTERS[outcome(player, dealer), insurance_payout(dealer) if upcard == ACE else 0]


@lru_cache(maxsize=8)
def _hits(strategy: Strategy) -> Callable[..., bool]:
    @cache
    def hits(total: int, soft: bool, cards: int, upcard: int) -> bool:
        return may_hit(total, soft, cards) and wants_hit(strategy, total, soft, upcard)

    return hits
