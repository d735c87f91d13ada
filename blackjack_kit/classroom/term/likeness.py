"""Words or code that a few students share, and that the course did not give them.

Each answer is cut into short runs of words, and only those with a rare run in common are compared.
So the time grows with the size of the class, and not with its square.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.checks.task import group_of
from blackjack_kit.classroom.marking.record import Answer, Result
from blackjack_kit.classroom.term.work import Line

Words = tuple[str, ...]
_RUN = 4
_FEW = 6  # More students than this have a run in common because it is natural.
_ALIKE = 0.6  # The share of its own runs that each must have in common with the other.
# The fewest runs that tell: plainly, and with a word that the course never uses, such as a typo.
_ENOUGH = {"words": (9, 2), "code": (40, 8)}
_COMMENT = re.compile(r"#.*")
_KITS_NOTE = re.compile(r"(?m)^\[.*[.:]\]$")  # Such as that the rest is in the notebook.


@dataclass
class Likeness:
    students: list[Line]
    answers: dict[str, list[str]] = field(default_factory=dict)  # {what they answer: the texts}
    files: list[str] = field(default_factory=list)  # The pieces that are the same in every cell.


def _words(text: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", _KITS_NOTE.sub("", text).casefold()))


def _tokens(code: str) -> Words:
    return tuple(re.findall(r"\w+|\S", _COMMENT.sub("", code)))


def _runs(words: Words) -> set[Words]:
    return set(zip(*(words[n:] for n in range(_RUN)), strict=False))


class _Given:
    """All that a student may have taken from the course: prompts, starters, hints and solutions."""

    def __init__(self, course: Course) -> None:
        texts, self.lessons = [], set[str]()
        for kind in ("lessons", "exercises", "solutions"):
            for path in course.every_notebook(kind):
                texts += ["".join(cell["source"]) for cell in read_notebook(path)["cells"]]
        for task in course.tasks.values():
            texts += [*task.hints, task.solution]
            self.lessons.add(group_of(task.id))
        words = list(map(_words, texts))
        self.words = set().union(*words)
        self.runs = set().union(*map(_runs, words), *(_runs(_tokens(text)) for text in texts))

    def own_answers(self, one: Result) -> Iterator[Answer]:
        """Without its course, nobody can tell what a task gave."""
        for answer in one.answers:
            is_known = group_of(answer.task) in self.lessons
            if answer.text and answer.state != "not attempted" and is_known:
                yield answer

    def odd_words(self, words: Words) -> set[str]:
        return {word for word in set(words) - self.words if word.isalpha() and len(word) > 2}


def likenesses(lines: Sequence[Line], course: Course) -> list[Likeness]:
    given, found = _Given(course), dict[frozenset[Line], Likeness]()

    def between(students: Iterable[Line]) -> Likeness:
        named = sorted(set(students), key=lambda line: line.student.label)
        return found.setdefault(frozenset(named), Likeness(named))

    texts = defaultdict[tuple[str, bool], dict[str, list[Line]]](lambda: defaultdict(list))
    copies = defaultdict[tuple[str, str], dict[Line, Result]](dict)
    for line in lines:
        for one in [*line.work.values(), *(go.result for go in line.extras)]:
            if one.people[1:] or one.quiz:  # Partners share by right, and papers all differ.
                continue
            copies[one.lesson, one.fingerprint or one.edition][line] = one
            for answer in given.own_answers(one):
                texts[answer.task, answer.is_written][answer.text].append(line)
    for (task, is_written), writers in texts.items():
        for kind, words in _views(writers, is_written):
            for group in _alike(words, writers, kind, given):
                likeness = between(line for text in group for line in writers[text])
                likeness.answers[_what(task, is_written)] = group
    # Right answers alone can make two files the same. With a typo, a short answer is enough.
    users = Counter[tuple[str, str]]()
    for (task, _), writers in texts.items():
        for text, students in writers.items():
            users.update({(task, word): len(students) for word in given.odd_words(_words(text))})
    for (lesson, _), holders in copies.items():
        if not 1 < len(holders) <= min(_FEW, max(2, len(lines) / 2)):
            continue
        for answer in given.own_answers(one := next(iter(holders.values()))):
            odd = given.odd_words(_words(answer.text))
            if any(users[answer.task, word] == len(holders) for word in odd):
                what = _what(answer.task, answer.is_written)
                between(holders).answers.setdefault(what, [answer.text])
        if frozenset(holders) in found and not one.is_blank:
            between(holders).files.append(lesson)
    return sorted(found.values(), key=lambda likeness: -len(likeness.answers))


def _what(task: str, is_written: bool) -> str:
    return f"{task}, {'written answer' if is_written else 'code'}"


def _views(texts: Iterable[str], is_written: bool) -> Iterator[tuple[str, dict[str, Words]]]:
    """Code is looked at twice: without its comments, and for its comments alone."""
    if is_written:
        yield "words", {text: _words(text) for text in texts}
    else:
        yield "code", {text: _tokens(text) for text in texts}
        yield "words", {text: _words(" ".join(_COMMENT.findall(text))) for text in texts}


def _alike(
    words: Mapping[str, Words], writers: Mapping[str, list[Line]], kind: str, given: _Given
) -> Iterator[list[str]]:
    texts, counts = defaultdict(list), Counter[Words]()
    for text, each in words.items():
        texts[each].append(text)
        counts[each] += len(writers[text])
    own = {each: _runs(each) - given.runs for each in texts}
    odd = {each: given.odd_words(_words(" ".join(each))) for each in texts}
    holders, users = defaultdict(list), Counter[str]()
    for each, runs in own.items():
        users.update(dict.fromkeys(odd[each], counts[each]))
        for run in runs:
            holders[run].append(each)
    plainly, with_a_typo = _ENOUGH[kind]
    groups = {each: [each] for each in texts}
    rare = (held for held in holders.values() if 1 < len(held) <= _FEW)
    shared = Counter(pair for held in rare for pair in combinations(held, 2))
    for (one, other), count in shared.items():
        is_alike = count >= max(plainly, _ALIKE * max(len(own[one]), len(own[other])))
        if is_alike and groups[one] is not groups[other]:
            both = groups[one] + groups[other]
            groups |= dict.fromkeys(both, both)
    for each, group in groups.items():
        count = counts[each]
        has_a_typo = count <= _FEW and any(users[word] == count for word in odd[each])
        is_telling = len(own[each]) >= (with_a_typo if has_a_typo else plainly)
        # Many can arrive at the same code, but not at the same long sentence.
        is_copy = count > 1 and is_telling and (kind == "words" or count <= _FEW)
        if each is group[0] and (group[1:] or is_copy):
            yield [text for member in group for text in texts[member]]
