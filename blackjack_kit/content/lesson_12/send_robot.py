"""One visit to a team's mystery table, as bare numbers for the team to work on."""

from dataclasses import dataclass

from blackjack_kit.content.lesson_12.mystery import (
    ANTE,
    MOST_ROUNDS,
    SUSPECTS,
    Mystery,
    robots_total,
)
from blackjack_kit.engine.inputs import whole_number

_OWN_CARDS = 2**64  # Beyond every seed that mystery_table uses.


@dataclass(frozen=True)
class Visit:
    rounds: int
    bet: int  # Chips, over all the rounds.
    net: int


def send_robot(team: str, rounds: int) -> Visit:
    """A robot copies the dealer at this team's table. The same visit always ends the same way.

    >>> send_robot("Red", 1000).bet
    10000
    """
    mystery, rounds = Mystery(team), whole_number("rounds", rounds, 1, MOST_ROUNDS)
    total = robots_total(SUSPECTS[mystery.secret], rounds, mystery.seed + _OWN_CARDS + rounds)
    return Visit(rounds, ANTE * rounds, round(ANTE * total))
