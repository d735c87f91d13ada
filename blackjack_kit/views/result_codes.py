"""Result codes: one seat's first 20 rounds, short enough to paste into a chat.

Version 1 is BJ1- and then 16 characters of Crockford's base 32, in groups of four:
6 for a random game id, 3 for the counts of blackjacks, other wins and ties, 3 for a fingerprint
of the rules, and 4 for a checksum of all that comes before.
"""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from zlib import crc32

from blackjack_kit.engine.hands import EVERY_TOTAL
from blackjack_kit.engine.inputs.rule_values import off_default
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import HOUSE, HOUSE_RULES, Rules

ROUNDS = 20
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
COUNTED = ("blackjack", "win", "tie")
# Stored codes spell out these rules, in this order. Never add to them.
_FIRST_RULES = (
    "ties",
    "blackjack_pays",
    "insurance",
    "dealer_hits_soft_17",
    "decks",
    "hole_card",
    "shuffle",
)


def digest(text: str, length: int) -> str:
    number = crc32(text.encode())
    return "".join(DIGITS[number >> 5 * place & 31] for place in range(length))


def fingerprint(*played: Rules) -> str:
    return digest(" ".join(sorted(set(map(_described, played)))), 3)


def _described(rules: Rules) -> str:
    """A later rule is named only when it is off its default, so stored codes keep their text."""
    words = [str(getattr(rules, name)) for name in _FIRST_RULES]
    changed = sorted(off_default(rules).items())
    words += [f"{name}={value}" for name, value in changed if name not in _FIRST_RULES]
    # A subclass can change the dealer's play without adding a field.
    words += [str(h) for h in EVERY_TOTAL if rules.dealer_hits(*h) != Rules.dealer_hits(rules, *h)]
    return " ".join(words)


def can_be_pooled(played: Sequence[Rules], own: Rules) -> bool:
    """Whether the switches stayed all along as the table began, or as the house has them."""
    return any(
        all(getattr(rules, name) == getattr(pool, name) for rules in played for name in HOUSE_RULES)
        for pool in (own, HOUSE)
    )


def result_codes(games: Sequence[Round], game_id: str) -> dict[int, str]:
    """{seat: its code} for each seat that played all of the first 20 rounds."""
    games, codes = games[:ROUNDS], {}
    for seat in games[-1].playing if len(games) == ROUNDS else ():
        counts = Counter(r.outcome for game in games for r in game.results if r.seat == seat)
        mixed = sha256(ascii((game_id, seat)).encode()).digest()
        body = "".join(DIGITS[byte % len(DIGITS)] for byte in mixed[:6])
        body += "".join(DIGITS[counts[name]] for name in COUNTED)
        body += fingerprint(*{game.rules for game in games})
        codes[seat] = "-".join(["BJ1", *re.findall("....", body + digest(f"BJ1{body}", 4))])
    return codes
