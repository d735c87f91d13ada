"""What can happen in a round. `Round.events` lists them in order.

>>> from blackjack_kit.events import Hit
>>> game = Table(stack="10♠ 9♥ 2♦ 8♣ 7♠").deal()
>>> game.hit()
>>> [event for event in game.events if isinstance(event, Hit)]
[Hit(seat=0, card=Card('7♠'))]
"""

from blackjack_kit.engine.events import (
    Busted,
    DealerDrew,
    Dealt,
    Event,
    Hit,
    HoleTurned,
    InsuranceClosed,
    InsuranceOpened,
    Insured,
    OutOfMoves,
    Peeked,
    Settled,
    Shuffled,
    Stood,
)

__all__ = [
    "Busted",
    "DealerDrew",
    "Dealt",
    "Event",
    "Hit",
    "HoleTurned",
    "InsuranceClosed",
    "InsuranceOpened",
    "Insured",
    "OutOfMoves",
    "Peeked",
    "Settled",
    "Shuffled",
    "Stood",
]
