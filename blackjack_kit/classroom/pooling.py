"""Finding result codes in a class's chat."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import payout
from blackjack_kit.views.result_codes import COUNTED, DIGITS, ROUNDS, digest, fingerprint

LONGEST_TEXT = 2_000_000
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
_CODE_LIKE = re.compile(r"BJ-?\w{1,3}(?:-[A-Z0-9]{1,4}\b|[ -]+(?=[A-Z]*\d)[A-Z0-9]{1,4}\b)+")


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
        counts = [DIGITS.find(digit) for digit in body[6:9]]
        if version != "1":
            pooled.refused[written] = "from another version of the kit"
        elif not body or min(counts) < 0 or sum(counts) > ROUNDS:
            pooled.refused[written] = "damaged"
        elif body[9:] != fingerprint(rules):
            pooled.refused[written] = "played under other rules"
        elif body[:6] in ids:
            pooled.duplicates += 1
        else:
            ids.add(body[:6])
            pooled.games.append(dict(zip(COUNTED, counts, strict=True), loss=ROUNDS - sum(counts)))
    return pooled


def only_codes(text: str) -> list[str]:
    """The codes in a text, sound or not, without the names that can trail a damaged one."""
    found = (
        written if body else match and match[0]
        for written, _, body in _candidates(text[:LONGEST_TEXT])
        for match in [_CODE_LIKE.match(written)]
    )
    return [" ".join(code.split()) for code in found if code]


def _candidates(text: str) -> Iterator[tuple[str, str, str]]:
    """Each code as written, its version, and its first 12 characters if the checksum holds."""
    text, place = unicodedata.normalize("NFKC", text).translate(_TIDY).upper(), 0
    for start in _START.finditer(text):
        if start.start() < place:  # Inside the last intact code.
            continue
        version = (start[1] or "1").translate(_LOOKALIKES)
        sixteen = _SIXTEEN.match(text, start.end())
        digits = re.sub(r"[\s-]", "", sixteen[0]).translate(_LOOKALIKES) if sixteen else ""
        if sixteen and digits[12:] == digest(f"BJ{version}{digits[:12]}", 4):
            place = sixteen.end()
            yield text[start.start() : place], version, digits[:12]
        elif start[1] and (attempt := _ATTEMPT.match(text, start.end())):
            yield start[0] + attempt[0], version, ""
