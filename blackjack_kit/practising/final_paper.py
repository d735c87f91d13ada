"""The questions of one final check, and the learner's answers to them."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any
from zlib import crc32

from blackjack_kit.checks.task import Task, group_of
from blackjack_kit.checks.verdict import Problem, Verdict
from blackjack_kit.practising.history import subject
from blackjack_kit.practising.questions import fingerprint, fresh, verdict_on

_SEEDS = 20  # That are tried, for a question which the learner has not seen today.
BLANK = "No answer yet."


@dataclass
class Asked:
    kind: Task
    seed: int
    typed: str = ""

    def __post_init__(self) -> None:
        self.problem: Problem = fresh(self.kind, Random(self.seed))

    @property
    def lesson(self) -> str:
        return group_of(self.kind.id)

    @property
    def slip(self) -> str:
        """Why the answer cannot be marked, if it cannot."""
        try:
            verdict_on(self.problem, self.typed)
        except ValueError as error:
            return str(error) if self.typed else BLANK
        return ""

    @property
    def verdict(self) -> Verdict:
        if self.slip:
            return Verdict("not attempted", self.slip)
        return verdict_on(self.problem, self.typed)

    @property
    def is_right(self) -> bool:
        return self.verdict.state == "right"

    def as_json(self) -> list[object]:
        return [self.kind.id, self.seed, _wording(self.problem)]


def _wording(problem: Problem) -> int:
    return crc32(ascii(problem.prompt).encode())


def draw_paper(
    lessons: Sequence[Sequence[Task]], random: Random, last: Sequence[Asked], seen: Container[int]
) -> list[Asked]:
    """One question from each lesson's kinds, in a shuffled order. They cover as many ideas as they
    can, and are of other kinds than `last` time."""
    paper, ideas, before = [], Counter[str](), {asked.kind.id for asked in last}
    for kinds in random.sample(lessons, len(lessons)):
        shuffled = random.sample(kinds, len(kinds))
        shuffled.sort(key=lambda kind: (kind.id in before, ideas[subject(kind)]))
        tries = (Asked(kind, random.getrandbits(32)) for kind in shuffled for _ in range(_SEEDS))
        unseen = next((one for one in tries if fingerprint(one.problem) not in seen), None)
        paper.append(unseen or Asked(shuffled[0], random.getrandbits(32)))
        ideas[subject(paper[-1].kind)] += 1
    return paper


def read_paper(questions: Any, answers: Any, kinds: Mapping[str, Task]) -> tuple[list[Asked], bool]:
    """Also says whether it is as it was. The course may have changed since, and an answer must
    never be marked against another question than the one that it was given to."""
    paper, is_whole = [], True
    for (name, seed, wording), typed in zip(questions, answers, strict=True):
        if type(seed) is not int or not isinstance(typed, str):
            raise TypeError("This is no saved question.")
        if name in kinds:
            paper.append(Asked(kinds[name], seed))
        if name in kinds and _wording(paper[-1].problem) == wording:
            paper[-1].typed = typed
        else:
            is_whole = False
    return paper, is_whole
