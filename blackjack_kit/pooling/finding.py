"""Finding result codes in any text."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from blackjack_kit.pooling.chats import messages
from blackjack_kit.pooling.codes import CHECK, FORMATS, Format
from blackjack_kit.pooling.reading import Reading, pasted

DAMAGED, DUPLICATE, NO_CODE = "damaged", "duplicate", "no code"
_T = TypeVar("_T")
_LOOKALIKES = str.maketrans("OIL", "011")
# Chats and people swap hyphens for these. Each becomes one hyphen, so that places stay put.
_HYPHENS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\\_./·", "-"))
_FLAGS = re.ASCII | re.IGNORECASE
# The checksum decides what is a code, so this can be loose. A lost prefix is no loss.
_START = re.compile(
    r"BJ-{0,2}([A-HJKM-Z]?(?:\d{1,3}(?= ?-)|[1IL]))|(?<!\w)(?=(?:\w{4}-{1,2}){3})", _FLAGS
)
_GROUP = r"""(?![\s-]{0,6}BJ[A-Z]?1-)(?:
    -{1,2}\w{1,5}\b
  | -{0,2}(?=[A-Z]{0,15}\d)\w{8,32}\b                    # Its hyphens were lost.
  | [\s-]{1,6}(?=[A-Z]{0,3}\d)\w{3,4}\b                  # After a space, a word is no group,
  | [\s-]{1,6}\w{4}(?=-\w|[ ](?=[A-Z]{0,3}\d)\w{4}\b)    # unless the code goes on.
)"""
# What follows a prefix when somebody meant a code, rather than talked about one.
_ATTEMPT = re.compile(
    rf"(?:{_GROUP}){{2,9}} | (?=-|\w)(?!-+[A-Z]*[ILOU][A-Z]*\b){_GROUP}", _FLAGS | re.VERBOSE
)
_MARK = "\ufeff"  # Stands where a code was. No pasted text holds it.


class Unfit(ValueError):
    """A sound code that does not belong in this pool. Its message says why."""


class _Code(NamedTuple):
    start: int
    end: int
    prefix: str
    numbers: list[int] | None  # None unless the checksum holds.


def find_codes(text: str, readers: Mapping[Format, Callable[[list[int]], _T]]) -> Reading[_T]:
    """Every code of these formats, counted once, as its reader makes it out."""
    text, reading, seen = pasted(text), Reading[_T](), set()
    rest, place = [], 0
    for start, end, prefix, numbers in _codes(text.translate(_HYPHENS)):
        rest.append(text[place:start])
        form, place = FORMATS.get(prefix), end
        code = form.write(numbers) if form and numbers else " ".join(text[start:end].split())
        reading.nameless.append(code)
        try:
            if form is None:
                raise Unfit("from another version of the kit")
            if numbers is None:
                raise Unfit(DAMAGED)
            if form not in readers:
                raise Unfit("from another activity")
            if code in seen:
                raise Unfit(DUPLICATE)
            seen.add(code)
            reading.found.append(readers[form](numbers))
        except Unfit as why:
            reading.left_out.append((code, str(why)))
    others = messages(_MARK.join([*rest, text[place:]]), lambda line: _MARK in line)
    reading.left_out += [(other.text, NO_CODE) for other in others if _MARK not in other.text]
    return reading


def _codes(text: str) -> Iterator[_Code]:
    place = 0
    for start in _START.finditer(text):
        if start.start() < place:  # Inside the last intact code.
            continue
        prefix = start[1] and "BJ" + start[1].upper().translate(_LOOKALIKES)
        forms = [form for form in FORMATS.values() if prefix in (None, form.prefix)]
        if intact := next(filter(None, (_intact(text, start, form) for form in forms)), None):
            place = intact.end
            yield intact
        elif prefix and (attempt := _ATTEMPT.match(text, start.end())):
            yield _Code(start.start(), attempt.end(), prefix, None)


def _intact(text: str, start: re.Match[str], form: Format) -> _Code | None:
    length = sum(form.widths) + CHECK
    body = re.compile(rf"(?:[\s-]{{0,6}}\w){{{length}}}", _FLAGS).match(text, start.end())
    if body is None:
        return None
    numbers = form.read(re.sub(r"[\s-]", "", body[0]).upper().translate(_LOOKALIKES))
    return _Code(start.start(), body.end(), form.prefix, numbers) if numbers else None
