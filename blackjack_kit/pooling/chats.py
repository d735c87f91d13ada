"""A chat as messages. Most times and names are known by their places, in any language."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_TIME = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)(?: ?[AaPp]\.?[Mm]\b\.?)?"
_DATE = r"\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{1,4})?|(?:Yester|To|Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
STAMP = re.compile(rf"(?:(?:{_DATE})[,T]? ?)?{_TIME}")
# [Yesterday 10:02], or 10:02:11, or the two times over a message in Meet's .sbv file.
_STAMP_FIRST = re.compile(
    rf"(?:[\[(][^\])]{{0,30}}{_TIME}[\])]|{STAMP.pattern}(?:,{_TIME})?)(?: - |[ ,;]*)(.*)"
)
_STAMP_LAST = re.compile(rf"(.{{1,120}}?)[ ,(\[]*{STAMP.pattern}[)\]]?:?")
_PUBLICLY = r" to (?:Everyone|Hosts? and [Pp]anelists)"
_PRIVATELY = r"(?: to (?:(?! to )[^:]){1,80}?)? ?\((?i:direct message|privately)\)"
_ZOOM = re.compile(rf"(?:From )?(.{{1,120}}?)(?:{_PUBLICLY}|{_PRIVATELY})(?: ?: ?|$)(.*)")
_COLON = re.compile(r" ?:(?: |$)|(?<=[^\W\d]):")
_DASH = re.compile(r"(.{1,80}?(?: [-–—] [A-Z][^-–—]{0,80})?) [-–—] (.*)")
_REMARK = re.compile(r"(?i)\b(?:answer|guess|estimate|prediction|final|actually|correction|edit)\b")

IsAnswer = Callable[[str], object]


class Message(NamedTuple):
    sender: str  # Empty if unknown. It tells people apart, and is never shown or kept.
    text: str
    is_sure: bool = False  # A program wrote the sender, where nothing else could stand.


def messages(text: str, is_answer: IsAnswer) -> Iterator[Message]:
    """One for each line that somebody wrote. A line that `is_answer` is never taken for a name."""
    lines = [(line, _heading(line, is_answer), tab) for line, tab in _lines(text, is_answer)]
    # A single heading is a title, or a remark about the time, over everybody's answers.
    is_chat = sum(bool(heading) for _, heading, _ in lines) > 1
    sender, is_sure, under, indent = "", False, list[str](), False
    for line, heading, indented in lines:
        if heading:
            (sender, line, is_sure), under = heading, []
            sender = sender if is_chat or is_sure else ""
        elif under and (indent > indented or _ends_a_message(under, is_answer)):
            sender = ""
        if line and not _counts_reactions(line, under, is_answer):
            name, said = split_name(line, is_answer, signed=bool(sender))
            yield Message(f"{sender} {name}".strip(), said, is_sure and bool(sender))
        if line and heading:  # The whole message was on this line.
            sender = ""
        elif line:
            under.append(line)
        indent = indented


def split_name(line: str, is_answer: IsAnswer, signed: bool = False) -> tuple[str, str]:
    """Who and what, in "Ana: my guess: 9". Once it is `signed`, only another Name is a name."""
    *labels, said = _COLON.split(line.removesuffix(":"))
    if not labels and (dashed := _DASH.fullmatch(line)):
        labels, said = [dashed[1]], dashed[2]
    if is_answer(line) or not labels or not _is_name(labels[0], is_answer):
        return "", line
    if any(label[:1].isdigit() for label in labels[1:]):  # Several answers on one line.
        return labels[0], ": ".join([*labels[1:], said])
    names = [label for n, label in enumerate(labels) if label.istitle() or not (n or signed)]
    return " ".join(name for name in names if not _REMARK.search(name)), said


def _lines(text: str, is_answer: IsAnswer) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is indented. A name over a time is joined to it."""
    raw = [line for line in text.splitlines() if line.strip()]
    lines, place = [" ".join(line.split()) for line in raw] + ["", ""], 0
    while place < len(raw):
        line, second, third = lines[place : place + 3]
        if line.endswith(f" {second}") and _STAMP_LAST.fullmatch(f"- {third}"):
            line, place = f"{second} 0:00", place + 2  # Teams: "25 by Ana", "Ana" and a time.
        elif STAMP.fullmatch(second) and _is_name(line, is_answer) and ":" not in line:
            line, place = f"{line} 0:00", place + 1
        yield line, raw[place][0].isspace()
        place += 1


def _heading(line: str, is_answer: IsAnswer) -> Message | None:
    """The sender that a line with a time names, and anything that they said on that line."""
    first, last = _STAMP_FIRST.fullmatch(line), _STAMP_LAST.fullmatch(line)
    rest = first[1] if first else last[1] if last else line
    if zoom := _ZOOM.fullmatch(rest):
        return Message(zoom[1], zoom[2], ":" in line)
    if not first:
        return Message(rest, "") if last and _is_name(rest, is_answer) else None
    name, said = split_name(rest, is_answer)
    if _is_name(rest, is_answer) and not is_answer(said) and not _COLON.search(rest[:-1]):
        name, said = rest.removesuffix(":"), ""
    return Message(name.removeprefix("From ").strip(), said, bool(said) or rest.endswith(":"))


def _is_name(words: str, is_answer: IsAnswer) -> bool:
    return any(map(str.isalpha, words)) and not is_answer(words)


def _ends_a_message(under: list[str], is_answer: IsAnswer) -> bool:
    """Words that follow an answer may be the next sender's name, in a layout not known here."""
    return len(under) > 1 and bool(is_answer(under[-2])) and not is_answer(under[-1])


def _counts_reactions(line: str, under: list[str], is_answer: IsAnswer) -> bool:
    """Under a message, Teams copies "2 Like reactions." or an emoji, and then a bare 2."""
    if not line.isdecimal() or len(under) < 2 or is_answer(under[-1]):
        return False
    return under[-1].startswith(f"{line} ") or all(ord(sign) > 0x2500 for sign in under[-1])
