"""Result codes: one seat's first 20 rounds, short enough to paste into a chat.

Version 1 is BJ1- and then 16 characters of Crockford's base 32, in groups of four:
6 for a random game id, 3 for the counts of blackjacks, other wins and ties, 3 for a fingerprint
of the rules, and 4 for a checksum of all that comes before.
"""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import payout

ROUNDS = 20
LONGEST_TEXT = 2_000_000
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_COUNTED = ("blackjack", "win", "tie")
_LOOKALIKES = str.maketrans("OIL", "011")
# Chats swap hyphens for dashes, wrap lines and slip in invisible characters.
_TIDY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
)
# The checksum decides what is a code, so these can be loose. A lost prefix is no loss.
_START = re.compile(r"BJ-?(\d{1,3}(?= ?-)|[1IL])|(?<![A-Z0-9])(?=(?:[A-Z0-9]{4}-){3})")
_SIXTEEN = re.compile(r"(?:[\s-]{0,6}[A-Z0-9]){16}")
# What follows a prefix when somebody meant a code, rather than talked about one.
_ATTEMPT = re.compile(
    r"(?: ?-\s{0,4}(?!BJ1-)[A-Z0-9]{1,16}){1,4}|(?=[ A-Z]{0,19}\d)(?: ?[A-Z0-9]{3,4}){4}\b"
)


def _digest(text: str, length: int) -> str:
    number = crc32(text.encode())
    return "".join(_DIGITS[number >> 5 * place & 31] for place in range(length))


def _fingerprint(*played: Rules) -> str:
    """Spelled out field by field, so that a rule added later cannot change a stored code."""
    described = {
        f"{r.ties} {r.blackjack_pays} {r.insurance} {r.dealer_hits_soft_17} {r.decks} "
        f"{r.hole_card} {r.shuffle}"
        for r in played
    }
    return _digest(" ".join(sorted(described)), 3)


def result_codes(games: Sequence[Round]) -> dict[int, str]:
    """{seat: a new code} for each seat that played all of the first 20 rounds."""
    games, codes = games[:ROUNDS], {}
    for seat in games[-1].playing if len(games) == ROUNDS else ():
        counts = Counter(r.outcome for game in games for r in game.results if r.seat == seat)
        body = "".join(secrets.choice(_DIGITS) for _ in range(6))
        body += "".join(_DIGITS[counts[name]] for name in _COUNTED)
        body += _fingerprint(*(game.rules for game in games))
        codes[seat] = "-".join(["BJ1", *re.findall("....", body + _digest(f"BJ1{body}", 4))])
    return codes


@dataclass
class Pooled:
    games: list[dict[str, int]] = field(default_factory=list)  # {outcome: rounds} for each.
    duplicates: int = 0
    refused: dict[str, str] = field(default_factory=dict)  # {code as written: why}

    def nets(self, rules: Rules) -> list[Chips]:
        """Each game's net in antes, as these rules would have paid it."""
        return [sum(n * payout(rules, end) for end, n in game.items()) for game in self.games]


def read_codes(text: str, rules: Rules) -> Pooled:
    """Every code in any text, counted once."""
    if not isinstance(text, str):
        raise TypeError(refusal("The codes", "text", text))
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"Paste at most {LONGEST_TEXT:,} characters, not {len(text):,}.")
    pooled, ids = Pooled(), set()
    for written, version, body in _candidates(text):
        counts = [_DIGITS.find(digit) for digit in body[6:9]]
        if version != "1":
            pooled.refused[written] = "from another version of the kit"
        elif not body or min(counts) < 0 or sum(counts) > ROUNDS:
            pooled.refused[written] = "damaged"
        elif body[9:] != _fingerprint(rules):
            pooled.refused[written] = "played under other rules"
        elif body[:6] in ids:
            pooled.duplicates += 1
        else:
            ids.add(body[:6])
            pooled.games.append(dict(zip(_COUNTED, counts, strict=True), loss=ROUNDS - sum(counts)))
    return pooled


def _candidates(text: str) -> Iterator[tuple[str, str, str]]:
    """Each code as written, its version, and its first 12 characters if the checksum holds."""
    text, place = unicodedata.normalize("NFKC", text).translate(_TIDY).upper(), 0
    for start in _START.finditer(text):
        if start.start() < place:  # Inside the last intact code.
            continue
        version = (start[1] or "1").translate(_LOOKALIKES)
        sixteen = _SIXTEEN.match(text, start.end())
        digits = re.sub(r"[\s-]", "", sixteen[0]).translate(_LOOKALIKES) if sixteen else ""
        if sixteen and digits[12:] == _digest(f"BJ{version}{digits[:12]}", 4):
            place = sixteen.end()
            yield text[start.start() : place], version, digits[:12]
        elif start[1] and (attempt := _ATTEMPT.match(text, start.end())):
            yield start[0] + attempt[0], version, ""
