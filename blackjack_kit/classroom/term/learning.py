"""What marks say about ideas: how each student stands on each, and which mistakes come back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack_kit.checks.ideas import Idea, stored_idea
from blackjack_kit.classroom.marking.record import Answer
from blackjack_kit.classroom.term.work import Line

_SECURE, _WEAK = 2 / 3, 1 / 2  # As in the summary of one worksheet.


@dataclass
class Tally:
    right: int = 0
    asked: int = 0
    missed: list[str] = field(default_factory=list)

    @property
    def share(self) -> float:
        return self.right / self.asked

    @property
    def level(self) -> str:
        """One wrong answer is too little to call anybody weak."""
        if self.share >= _SECURE:
            return "secure"
        return "weak" if self.share < _WEAK and self.missed[1:] else "mixed"


class Slip(NamedTuple):
    task: str
    words: str


@dataclass(eq=False)
class Learning:
    ideas: dict[Idea, Tally]
    slips: dict[Idea | str, list[Slip]]  # By the mistake's idea, or else by its words.

    @property
    def recurring(self) -> dict[Idea | str, list[Slip]]:
        """The few that came back most, so that a whole term's list is still one to act on."""
        kinds = sorted(self.slips.items(), key=lambda item: -len(item[1]))
        return {kind: slips for kind, slips in kinds[:3] if slips[1:]}


def learning_of(line: Line) -> Learning:
    ideas, slips = defaultdict[Idea, Tally](Tally), defaultdict[Idea | str, list[Slip]](list)
    for task, answer, is_right in _evidence(line):
        behind = None if is_right else stored_idea(answer.mistakes_idea)
        if idea := behind or stored_idea(answer.idea):
            ideas[idea].asked += 1
            ideas[idea].right += is_right
            ideas[idea].missed += [] if is_right else [task]
        if not is_right and answer.state == "not yet" and answer.mistake:
            slips[behind or answer.mistake].append(Slip(task, answer.mistake))
    return Learning({idea: ideas[idea] for idea in Idea if idea in ideas}, dict(slips))


def _evidence(line: Line) -> Iterator[tuple[str, Answer, bool]]:
    """Blank work says nothing about what is understood, and flagged work may be a classmate's."""
    for piece, one in line.work.items():
        for answer in [] if one.is_blank or one.score is None else one.answers:
            number = answer.task.partition(".")[2]
            task = f"{piece.name} question {number}" if piece.is_quiz else answer.task
            if answer.is_written or (not answer.out_of and answer.state == "not attempted"):
                continue
            if answer.by_teacher:
                yield task, answer, (answer.mark or 0) >= answer.out_of
            elif answer.state:
                yield task, answer, answer.state == "right"


def needing_help(students: Iterable[Learning]) -> dict[Idea, int]:
    """How many are not secure on each idea. By students, so that one's slips do not lead."""
    counts, misses = Counter[Idea](), Counter[Idea]()
    for student in students:
        for idea, tally in student.ideas.items():
            counts[idea] += tally.level != "secure"
            misses[idea] += len(tally.missed)
    return {idea: counts[idea] for idea in sorted(counts, key=lambda i: (-counts[i], -misses[i]))}


def shared_slips(students: Sequence[Learning]) -> list[tuple[str, list[str], int]]:
    """Each mistake that several made, its tasks, and how many they were. The commonest first."""
    tasks, makers = defaultdict(set), defaultdict(set)
    for student in students:
        for slip in (slip for slips in student.slips.values() for slip in slips):
            tasks[slip.words].add(slip.task)
            makers[slip.words].add(student)
    found = [(words, sorted(tasks[words]), len(makers[words])) for words in tasks]
    return sorted((slip for slip in found if slip[2] > 1), key=lambda slip: -slip[2])
