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

from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules

ROUNDS = 20
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
COUNTED = ("blackjack", "win", "tie")


def digest(text: str, length: int) -> str:
    number = crc32(text.encode())
    return "".join(DIGITS[number >> 5 * place & 31] for place in range(length))


def fingerprint(*played: Rules) -> str:
    """Spelled out field by field, so that a rule added later cannot change a stored code."""
    described = {
        f"{r.ties} {r.blackjack_pays} {r.insurance} {r.dealer_hits_soft_17} {r.decks} "
        f"{r.hole_card} {r.shuffle}"
        for r in played
    }
    return digest(" ".join(sorted(described)), 3)


def result_codes(games: Sequence[Round], game_id: str) -> dict[int, str]:
    """{seat: its code} for each seat that played all of the first 20 rounds."""
    games, codes = games[:ROUNDS], {}
    for seat in games[-1].playing if len(games) == ROUNDS else ():
        counts = Counter(r.outcome for game in games for r in game.results if r.seat == seat)
        mixed = sha256(ascii((game_id, seat)).encode()).digest()
        body = "".join(DIGITS[byte % len(DIGITS)] for byte in mixed[:6])
        body += "".join(DIGITS[counts[name]] for name in COUNTED)
        body += fingerprint(*(game.rules for game in games))
        codes[seat] = "-".join(["BJ1", *re.findall("....", body + digest(f"BJ1{body}", 4))])
    return codes
