"""An honest shoe and two short ones, and what inspectors count in them."""

from hashlib import sha256

import numpy as np

from blackjack_kit.engine.cards import RANKS, SUITS
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.grid import Floats, Ints

CARDS = 1300  # In the lesson's inspection.
OF_EACH_RANK = len(SUITS) * int(HOUSE.decks)
HONEST, NO_TENS, THINNED = "Honest", "No 10s at all", "Six each of 10, J, Q, K gone"
MISSING = {
    HONEST: [],
    NO_TENS: ["10"] * OF_EACH_RANK,
    THINNED: ["10", "J", "Q", "K"] * 6,
}


def ranks_in(shoe: str) -> list[int]:
    """How many cards of each rank it holds."""
    return [OF_EACH_RANK - MISSING[shoe].count(rank) for rank in RANKS]


def inspect(shoe: str, cards: int, times: int, seed: int | None) -> Ints:
    """[inspection, rank]. With the same seed, more inspections begin with the same ones.

    Every card is put back, so it is enough to draw how many there are of each rank.
    """
    held = np.array(ranks_in(shoe))
    return np.random.default_rng(seed).multinomial(cards, held / held.sum(), times)


def statistics(counts: Ints) -> Floats:
    """Each inspection's chi-square, against an honest shoe."""
    expected = counts.mean(axis=1, keepdims=True)
    return np.asarray(((counts - expected) ** 2 / expected).sum(axis=1))


def seed_for(name: str) -> int:
    """Capitals and spare spaces make no difference."""
    if not isinstance(name, str):
        raise TypeError(refusal("name", 'a name in quotes, such as "Ana"', name))
    tidy = " ".join(name.split()).casefold()
    return int.from_bytes(sha256(tidy.encode(errors="replace")).digest()[:8])
