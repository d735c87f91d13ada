"""A chat as messages. Times and names are known by their places, so any language will do."""

import re
from collections.abc import Callable
from typing import NamedTuple

_TIME = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)(?: ?[AaPp]\.?[Mm]\b\.?)?"
_DATE = r"\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{1,4})?"
STAMP = re.compile(rf"(?:{_DATE}[,T]? ?)?{_TIME}")
# [Yesterday 10:02], or 10:02:11, or the two times over a message in Meet's .sbv file.
_STAMP_FIRST = re.compile(
    rf"(?:[\[(][^\])]{{0,30}}{_TIME}[\])]|{STAMP.pattern}(?:,{_TIME})?)(?: - |[\s,;]*)(.*)"
)
_STAMP_LAST = re.compile(rf"([^:]{{1,80}}?)[ ,(\[]*{STAMP.pattern}[)\]]?:?")
_NAME_FIRST = re.compile(r"(.{1,120}?)(?::(?:\s+|$)|(?<=[^\W\d]):| [-–—] )(.*)")
_LETTER = re.compile(r"[^\W\d_]")


class Message(NamedTuple):
    sender: str  # Empty if unknown. It tells people apart, and is never shown or kept.
    text: str


def messages(text: str, is_answer: Callable[[str], object]) -> list[Message]:
    """One for each line that somebody wrote. A line that `is_answer` is never taken for a name."""
    found: list[Message] = []
    heading, headings, before = "", 0, ""
    for line in filter(None, map(str.strip, text.splitlines())):
        said = line
        repeats_a_name = found[1:] and found[-2].text.endswith(f" {before}")
        if repeats_a_name and _STAMP_LAST.fullmatch(f"- {line}") and _is_name(before, is_answer):
            # Teams copies "25 by Ana", then "Ana", then a time such as "Yesterday 10:02".
            heading, said, headings = before, "", headings + 1
            del found[-2:]
        elif first := _STAMP_FIRST.fullmatch(line):
            heading, said = _after_a_stamp(first[1], is_answer)
            if not first[1] and found and found[-1].text == before and _is_name(before, is_answer):
                heading = found.pop().text  # Meet puts the name over the time.
            headings += bool(heading)
        elif (last := _STAMP_LAST.fullmatch(line)) and _is_name(last[1], is_answer):
            heading, said, headings = last[1], "", headings + 1
        elif heading and _counts_reactions(line, before, is_answer):
            said = ""
        if said:
            name, said = split_name(said)
            found.append(Message(f"{heading}\n{name}", said or name))
        before = line
    # A single heading is a title, or a remark about the time, over everybody's answers.
    return [
        Message((sender if headings > 1 else sender.partition("\n")[2]).strip(), said)
        for sender, said in found
    ]


def split_name(line: str) -> tuple[str, str]:
    named = _NAME_FIRST.fullmatch(line)
    return (named[1].strip(), named[2]) if named and _LETTER.search(named[1]) else ("", line)


def _after_a_stamp(rest: str, is_answer: Callable[[str], object]) -> tuple[str, str]:
    """The sender, and whatever they said on the same line."""
    name, said = split_name(rest)
    return (rest, "") if not name and _is_name(rest, is_answer) else (name, said)


def _is_name(words: str, is_answer: Callable[[str], object]) -> bool:
    return bool(_LETTER.search(words)) and not is_answer(words)


def _counts_reactions(line: str, before: str, is_answer: Callable[[str], object]) -> bool:
    """Under a message, Teams copies "2 Like reactions." or an emoji, and then a bare 2."""
    if not line.isdecimal() or is_answer(before):
        return False
    return before.startswith(f"{line} ") or all(ord(sign) > 0x2500 for sign in before)
