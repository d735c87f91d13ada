"""Rules of one's own in the progress file. Each version is kept with the rounds that it paid, so
editing a function never changes the past. Only its answers are kept, and no code."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import lru_cache

from blackjack_kit.engine.own_rules import Answers, OwnRule
from blackjack_kit.widgets.journal import checksum
from blackjack_kit.widgets.kept import Parts


def part_name(rule: OwnRule) -> str:
    return f"own rule 1 {checksum(rule.name, rule.words, rule.digest)}"  # 1 is the format.


def written_own_rules(rules: Iterable[OwnRule]) -> Parts:
    return {part_name(rule): [rule.name, rule.words, _packed(rule)] for rule in rules}


@lru_cache(maxsize=16)
def _packed(rule: OwnRule) -> str:
    return b64encode(zlib.compress(rule.answers.text.encode())).decode()


def read_own_rule(part: str, parts: Parts, known: Iterable[OwnRule]) -> OwnRule:
    """known: the cell's own rules, which can be used at a table with any dealer."""
    if same := next((rule for rule in known if part_name(rule) == part), None):
        return same
    rule = _unpacked(*parts[part])
    if part_name(rule) != part:
        raise ValueError("This is not the rule that was saved.")
    return rule


@lru_cache(maxsize=16)
def _unpacked(name: str, words: str, packed: str) -> OwnRule:
    try:
        return OwnRule(name, words, Answers.read(zlib.decompress(b64decode(packed)).decode()))
    except zlib.error as error:
        raise ValueError("A saved rule is damaged.") from error
