"""One widget's lines in the progress file, which other copies of it may be adding to.

Each line names the line that it comes after. Work that was done in two places therefore stays two
whole versions, even when their files are joined, and is never a mixture of both.
"""

import secrets
from hashlib import sha256
from typing import Any, NamedTuple

from blackjack_kit.store import Memory


def checksum(*things: object) -> str:
    return sha256(ascii(things).encode()).hexdigest()[:8]


class _Line(NamedTuple):
    parts: dict[str, Any]
    after: str
    number: int  # One more than any line that its writer had seen.


class Journal:
    """Other arguments deal other cards, so each set has lines of its own, and none is lost."""

    def __init__(self, memory: Memory, *arguments: object) -> None:
        self._memory, self._prefix = memory, f"{checksum(*arguments)} " if arguments else ""
        self._stamp: object = None  # Of the file, when it was last read.
        self._entries: list[dict[str, Any]] = []
        self._lines: dict[str, _Line] = {}  # By their ids.
        self._ends: list[str] = []  # The last line of each version, with the furthest last.
        self._at = ""  # The line that `parts` stands at.
        self.parts: dict[str, Any] = {}
        self._read()
        self.catch_up()

    @property
    def versions(self) -> int:
        return len(self._ends)

    def is_behind(self) -> bool:
        """Look at the file again. If this work has gone from it, it is put back."""
        if self._stamp != self._memory.stamp():
            known = self._entries
            self._read()
            if self._at and self._at not in self._lines:
                self._memory.add(*known)
                self._read()
        return bool(self._ends) and self._at != self._ends[-1]

    def catch_up(self) -> None:
        """Go to the version that has gone furthest."""
        if self._ends:
            self._go_to(self._ends[-1])

    def turn_to_another(self) -> None:
        """The line that this adds makes it the version that opens next time."""
        self._go_to(next(end for end in self._ends if end != self._at))
        self._add({"chosen": True})

    def write(self, parts: dict[str, Any]) -> None:
        """Only what is news goes in the file."""
        self._add({k: v for k, v in parts.items() if k not in self.parts or self.parts[k] != v})

    def _add(self, parts: dict[str, Any]) -> None:
        if not parts:
            return
        entries, number = [], self._lines[self._ends[-1]].number if self._ends else 0
        self._ends = [end for end in self._ends if end != self._at]
        for part, value in parts.items():
            number, after, self._at = number + 1, self._at, secrets.token_hex(5)
            self._lines[self._at] = _Line({part: value}, after, number)
            place = {"id": self._at, "after": after, "number": number}
            entries.append({"part": self._prefix + part, "value": value} | place)
        self._ends.append(self._at)
        self._entries += entries
        self.parts |= parts
        no_news = self._stamp == self._memory.stamp()
        self._memory.add(*entries)
        if no_news:  # Then there is no need to read the file again.
            self._stamp = self._memory.stamp()

    def _go_to(self, end: str) -> None:
        self._at, way_back = end, dict[str, _Line]()
        while end in self._lines and end not in way_back:
            way_back[end] = self._lines[end]
            end = way_back[end].after
        self.parts = {k: v for line in reversed(way_back.values()) for k, v in line.parts.items()}

    def _read(self) -> None:
        self._stamp, everything = self._memory.stamp(), self._memory.entries()
        self._entries = [entry for entry in everything if entry["part"].startswith(self._prefix)]
        self.only_other_arguments = bool(everything) and not self._entries
        self._lines, plain = {}, dict[str, Any]()
        latest, latest_plain, numbered = "", [], []
        for entry in self._entries:
            parts = {entry["part"].removeprefix(self._prefix): entry["value"]}
            match entry:
                case {"id": str(name), "after": str(after), "number": int(number)}:
                    if after and after not in self._lines:  # That line is damaged.
                        after = latest
                    self._lines[name] = _Line(parts, after, number)
                    numbered.append(name)
                case _:  # Earlier releases' lines have no ids. They make one version, in order.
                    name, plain = checksum(parts), plain | parts
                    self._lines[name], latest_plain = _Line(plain, "", len(plain)), [name]
            latest = name
        followed = {line.after for line in self._lines.values()}
        ends = [name for name in dict.fromkeys(latest_plain + numbered) if name not in followed]
        self._ends = sorted(ends, key=lambda name: self._lines[name].number)
