"""Thousands of shoes at once, one for each simulated table. A card is its index in VALUES."""

import math

import numpy as np

from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.shoe import CUT
from blackjack_kit.odds.grid import PER_DECK, VALUES, Ints

_CARD_BITS = np.uint32(15)
_MOST_CARDS_IN_A_ROUND = 7 * 21 + 17 + 2  # A step looks two cards ahead.


class Shoes:
    """`start` holds each table's next card as a place in one flat array. The card after it is
    `stride` places on. Reading a card does not use it up, so a round can be played again."""

    stride = 1
    start: Ints
    _cards: Ints

    def take(self, places: Ints, count: int) -> list[Ints]:
        """The card at each place, then the one after it, and so on."""
        return [self._cards[depth * self.stride :].take(places) for depth in range(count)]

    def take_one(self, places: Ints) -> Ints:
        return self.take(places, 1)[0]

    def take_two(self, places: Ints) -> Ints:
        """The next two cards as a two-digit number."""
        first, second = self.take(places, 2)
        return first * 10 + second

    def refill(self, ends: Ints) -> bool:
        """Give more cards to tables whose round ran out of them, and say if there were any."""
        return False

    def next_round(self, ends: Ints) -> None:
        raise NotImplementedError


def new_shoes(rules: Rules, tables: int, seed: int | None) -> Shoes:
    # NumPy promises that a bit generator's raw stream never changes; its shuffles may.
    bits = np.random.SFC64(seed)
    if rules.decks == math.inf or rules.shuffle == "machine":
        return FreshShoes(rules.decks, tables, bits)
    return CutShoes(int(rules.decks), tables, bits)


def _in_order(decks: int) -> Ints:
    return np.repeat(np.arange(len(VALUES), dtype=np.uint8), np.multiply(PER_DECK, decks))


def _paired(cards: Ints) -> Ints:
    """[shoe, place]. A row's last number ends in a stray card, which no round gets to use."""
    pairs = cards * 10
    pairs.ravel()[:-1] += cards.ravel()[1:]
    return pairs


class CutShoes(Shoes):
    """Each shoe is a row, dealt down to the cut card. Room after it takes shuffled discards.

    Each place holds its card and the next as a two-digit number, which halves the fetches.
    """

    def __init__(self, decks: int, tables: int, bits: np.random.BitGenerator) -> None:
        self._bits, self._in_order = bits, _in_order(decks).astype(np.uint32)
        self._size = len(self._in_order)
        self._cut = math.ceil(CUT * self._size)
        width = self._size + _MOST_CARDS_IN_A_ROUND
        self._rows = np.full((tables, width), VALUES.index(10) * 11, dtype=np.uint8)
        self._cards, self._tops = self._rows.ravel(), np.arange(tables) * width
        self._cut_cards, self._bottoms = self._tops + self._cut, self._tops + self._size
        self.start = self._tops.copy()
        self._shuffle(np.arange(tables))

    def take(self, places: Ints, count: int) -> list[Ints]:
        cards = []
        for depth in range(0, count, 2):
            two = self._cards[depth:].take(places)
            cards += [first := two // 10, two - first * 10]
        return cards[:count]

    def take_two(self, places: Ints) -> Ints:
        return self._cards.take(places)

    def next_round(self, ends: Ints) -> None:
        self.start = ends
        self._shuffle(np.flatnonzero(ends >= self._cut_cards))

    def refill(self, ends: Ints) -> bool:
        dry = np.flatnonzero(ends > self._bottoms)
        if dry.size:
            keys = self._keys(dry.size, self._cut) | self._rows[dry, : self._cut] // 10
            not_discarded = np.arange(self._cut) >= (self.start - self._tops)[dry, None]
            keys[not_discarded] |= ~_CARD_BITS  # They sort last, beyond any round's reach.
            keys.sort(axis=1)
            room = min(self._cut, _MOST_CARDS_IN_A_ROUND)
            last = self._size - 1
            cards = np.column_stack([self._rows[dry, last] // 10, keys[:, :room] & _CARD_BITS])
            self._rows[dry, last : self._size + room] = _paired(cards)
        return bool(dry.size)

    def _shuffle(self, tables: Ints) -> None:
        """Sort random numbers that carry a card in their low bits, which is several times faster
        than NumPy's shuffle. Two of the 28-bit numbers tie in about one six-deck shoe in 5,000,
        and those two neighbours then come out low card first: far too little to measure."""
        keys = self._keys(tables.size, self._size)
        keys |= self._in_order
        keys.sort(axis=1)
        self._rows[tables, : self._size] = _paired(keys.astype(np.uint8) & np.uint8(_CARD_BITS))
        self.start[tables] = self._tops[tables]

    def _keys(self, rows: int, columns: int) -> np.typing.NDArray[np.uint32]:
        raw = self._bits.random_raw((rows * columns + 1) // 2).view(np.uint32)
        raw &= ~_CARD_BITS
        return raw[: rows * columns].reshape(rows, columns)


class FreshShoes(Shoes):
    """A full shuffle every round, or infinite decks. Each shoe is a column, and is shuffled
    only as deep as the round turns out to need."""

    def __init__(self, decks: float, tables: int, bits: np.random.BitGenerator) -> None:
        self._bits, self._endless = bits, decks == math.inf
        self._deck = _in_order(1 if self._endless else int(decks))
        depth = _MOST_CARDS_IN_A_ROUND if self._endless else len(self._deck)
        self._layers = np.repeat(np.resize(self._deck, depth)[:, None], tables, axis=1)
        self._cards, self.start, self.stride = self._layers.ravel(), np.arange(tables), tables
        self._ready = 0

    def take(self, places: Ints, count: int) -> list[Ints]:
        while self._ready < places.max() // self.stride + count:
            self._pick(self._ready)
            self._ready += 1
        return super().take(places, count)

    def next_round(self, ends: Ints) -> None:
        self._ready = 0

    def _pick(self, depth: int) -> None:
        """One step of a Fisher-Yates shuffle, in every shoe."""
        choices = len(self._deck) - (0 if self._endless else depth)
        picks = ((self._bits.random_raw(self.stride) >> 10) * choices >> 54).view(np.int64)
        if self._endless:
            self._layers[depth] = self._deck.take(picks)
        else:
            places = (picks + depth) * self.stride + self.start
            picked = self._cards.take(places)
            self._cards[places] = self._layers[depth].copy()
            self._layers[depth] = picked
