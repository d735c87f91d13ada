"""A made table as a code. It holds only places in fixed lists and two amounts, so reading one
runs nobody's Python."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import Any

from blackjack_kit.content.lesson_16.conditions import CONDITIONS
from blackjack_kit.content.lesson_16.made_rule import MOST_CONDITIONS, MadeRule
from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.inputs import either
from blackjack_kit.engine.rules import Rules
from blackjack_kit.pooling.codes import BASE, TABLE, scrambled
from blackjack_kit.pooling.finding import DAMAGED, DUPLICATE, NO_CODE, Unfit, find_codes
from blackjack_kit.pooling.reading import Reading

MOST_TABLES, MOST_CLAIMED = 60, 1000
# Stored codes depend on all of these.
_FIELDS: dict[str, Sequence[Any]] = {
    "ties": ("house", "push"),
    "blackjack_pays": ("1:1", "6:5", "7:5", "3:2", "2:1", "3:1"),
    "insurance": (False, True),
    "decks": (1, 2, 3, 4, 5, 6, 7, 8, math.inf),
    "hole_card": ("hidden", "peek", "european"),
    "shuffle": ("cut", "machine"),
}
_DEALERS = ((15, False), (16, False), (17, False), (18, False), (19, False), (17, True))
_PARTS = 3000  # Of an ante. A payout is a whole number of them, so thirds are exact.
_PAYOUTS = range(-1000 * _PARTS, 1000 * _PARTS + 1)
_CLAIMS = range(-100_000, 100_002)  # In hundredths. The last stands for no claim.
_SLOTS = range(-1, 249)  # A place in CONDITIONS, or -1 for none.
_LISTS: list[Sequence[Any]] = [*_FIELDS.values(), _DEALERS, _PAYOUTS, _CLAIMS, *[_SLOTS] * 4]
_SALT, _BODY = TABLE.widths
_WHY = {
    DAMAGED: "That code is damaged: a character is wrong or missing. Ask for it again.",
    "from another activity": "That code is from another activity. A table's begins with BJT1.",
    "from another version of the kit": "That code is from another version of the kit.",
}


@dataclass(frozen=True, repr=False)
class PassedTable:
    code: str
    rule: MadeRule
    claim: float | None  # The price that its makers advertise, in chips per 100 bet.

    def __repr__(self) -> str:
        return f"<PassedTable: {self.code}>"


def why_no_code(rule: MadeRule) -> str:
    base, payouts = rule.base, _FIELDS["blackjack_pays"]
    if base.own_rules or type(base) is not Rules:
        return "This table has no code, because a code cannot carry the Python in its other rules."
    if base.blackjack_pays not in payouts:
        return f"This table has no code. In a code, a blackjack pays {either(list(payouts))}."
    if _PARTS % rule.pays.denominator:
        return "This payout does not fit in a code. Give it to three decimal places."
    return ""


def code_of(rule: MadeRule, claim: Chips | None, group: str) -> str:
    """group: anything that tells these makers from others with the same rule."""
    if why := why_no_code(rule):
        raise ValueError(why)
    if claim is not None and not -MOST_CLAIMED <= claim <= MOST_CLAIMED:
        raise ValueError(f"A claimed price is from −{MOST_CLAIMED:,} to {MOST_CLAIMED:,}.")
    slots = [CONDITIONS.index(condition) for condition in rule.conditions]
    choices = [
        *(getattr(rule.base, name) for name in _FIELDS),
        (rule.base.dealer_stands_on, rule.base.dealer_hits_soft_17),
        int(rule.pays * _PARTS),
        _CLAIMS[-1] if claim is None else round(100 * claim),
        *slots,
        *[-1] * (MOST_CONDITIONS - len(slots)),
    ]
    number = 0
    for options, choice in zip(_LISTS, choices, strict=True):
        number = number * len(options) + options.index(choice)
    salt = scrambled((group, number), _SALT)
    return TABLE.write([salt, (number + _mask(salt)) % BASE**_BODY])


def _mask(salt: int) -> int:
    """So that two codes for one rule look nothing alike. It stops a glance, and is no cipher."""
    return scrambled((TABLE.prefix, salt), _BODY)


def _table(numbers: list[int]) -> PassedTable:
    salt, masked = numbers
    number, choices = (masked - _mask(salt)) % BASE**_BODY, list[Any]()
    for options in reversed(_LISTS):
        number, place = divmod(number, len(options))
        choices.insert(0, options[place])
    (stands_on, hits_soft), parts, claim, *slots = choices[len(_FIELDS) :]
    if number:
        raise Unfit(DAMAGED)
    if max(slots) >= len(CONDITIONS):
        raise Unfit("from another version of the kit")
    fields = dict(zip(_FIELDS, choices, strict=False))
    base = Rules(**fields, dealer_stands_on=stands_on, dealer_hits_soft_17=hits_soft)
    conditions = tuple(CONDITIONS[slot] for slot in slots if slot >= 0)
    try:
        rule = MadeRule(base, conditions, tidy(Fraction(parts, _PARTS)))
    except ValueError:
        raise Unfit(DAMAGED) from None
    return PassedTable(TABLE.write(numbers), rule, None if claim == _CLAIMS[-1] else claim / 100)


def read_tables(text: str) -> Reading[PassedTable]:
    """Each table takes a moment to price, so only the first `MOST_TABLES` count."""
    counter = count(1)

    def read(numbers: list[int]) -> PassedTable:
        table = _table(numbers)
        if next(counter) > MOST_TABLES:
            raise Unfit(f"beyond the first {MOST_TABLES}")
        return table

    return find_codes(text, {TABLE: read})


def read_table(text: str) -> PassedTable:
    """The one table whose code is in the text."""
    reading = read_tables(text)
    if len(reading.found) > 1:
        raise ValueError(f"That holds the codes of {len(reading.found)} tables. Paste only one.")
    if reading.found:
        return reading.found[0]
    reasons = (_WHY[why] for _, why in reading.left_out if why not in (NO_CODE, DUPLICATE))
    raise ValueError(next(reasons, "Paste a table's code. It begins with BJT1."))
