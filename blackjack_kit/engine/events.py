"""What can happen in a round. Events hold only what the whole table can see."""

from dataclasses import dataclass

from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.settlement import Result


@dataclass(frozen=True)
class Shuffled:
    discards_only: bool  # True when the cards ran out during the round.


@dataclass(frozen=True)
class Dealt:
    """A card of the opening deal."""

    seat: int | None  # None is the dealer.
    card: Card | None  # None is a card lying face down.


@dataclass(frozen=True)
class InsuranceOpened:
    pass


@dataclass(frozen=True)
class Insured:
    seat: int
    stake: Chips  # 0 declines.


@dataclass(frozen=True)
class InsuranceClosed:
    pass


@dataclass(frozen=True)
class Peeked:
    blackjack: bool


@dataclass(frozen=True)
class Hit:
    seat: int
    card: Card


@dataclass(frozen=True)
class Stood:
    seat: int


@dataclass(frozen=True)
class OutOfMoves:
    """A blackjack or a hard 21 has no choice to make."""

    seat: int


@dataclass(frozen=True)
class Busted:
    seat: int
    hand: Hand


@dataclass(frozen=True)
class HoleTurned:
    card: Card


@dataclass(frozen=True)
class DealerDrew:
    card: Card


@dataclass(frozen=True)
class Settled:
    seat: int
    hand: Hand
    result: Result


Event = (
    Shuffled
    | Dealt
    | InsuranceOpened
    | Insured
    | InsuranceClosed
    | Peeked
    | Hit
    | Stood
    | OutOfMoves
    | Busted
    | HoleTurned
    | DealerDrew
    | Settled
)
