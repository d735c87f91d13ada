"""Result codes: a few whole numbers, short enough to paste into a chat.

A code is a prefix, which names its kind and version, and then Crockford's base 32 in groups of
four. The last group is a checksum of all that comes before.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from zlib import crc32

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE, CHECK = len(DIGITS), 4
ROUNDS = 20  # In a game that is pooled.


def digest(text: str, length: int) -> str:
    number = crc32(text.encode())
    return "".join(DIGITS[number >> 5 * place & 31] for place in range(length))


def number_of(digits: str) -> int:
    return sum(DIGITS.index(digit) * BASE**place for place, digit in enumerate(digits[::-1]))


def scrambled(source: object, width: int) -> int:
    """A number of that many digits, which says nothing about what it was made from."""
    mixed = sha256(ascii(source).encode()).digest()
    return number_of("".join(DIGITS[byte % BASE] for byte in mixed[:width]))


@dataclass(frozen=True)
class Format:
    prefix: str
    widths: tuple[int, ...]  # How many digits each number takes.

    def write(self, numbers: Sequence[int]) -> str:
        body = ""
        for number, width in zip(numbers, self.widths, strict=True):
            if not 0 <= number < BASE**width:
                raise ValueError(f"{number:,} does not fit in a {self.prefix} code.")
            body += "".join(DIGITS[number // BASE**n % BASE] for n in reversed(range(width)))
        return "-".join([self.prefix, *re.findall("....", body + self._check(body))])

    def read(self, digits: str) -> list[int] | None:
        """The numbers in what follows the prefix, or None unless the checksum holds."""
        body, numbers = digits[:-CHECK], []
        if not set(body) <= set(DIGITS) or digits[-CHECK:] != self._check(body):
            return None
        for width in self.widths:
            numbers.append(number_of(body[:width]))
            body = body[width:]
        return numbers

    def _check(self, body: str) -> str:
        return digest(self.prefix + body, CHECK)


# Stored codes depend on these. To change one, add a format with the next version number.
GAME = Format("BJ1", (6, 1, 1, 1, 3))  # Id, blackjacks, other wins, ties, rules.
DEALS = Format("BJD1", (4, 4, *[1] * ROUNDS))  # Id, the class word's seed, hits in each round.
AVERAGE = Format("BJA1", (6, 2, 2, 2))  # Id, then rounds won, tied and lost.
VERDICT = Format("BJV1", (4, 1, 1, 5, 5))  # Team, suspect, finding, latest rounds, all rounds.
TABLE = Format("BJT1", (3, 17))  # Id, then a table, its rule and its claim as one number.
FORMATS = {form.prefix: form for form in (GAME, DEALS, AVERAGE, VERDICT, TABLE)}
