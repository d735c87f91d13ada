"""The pieces of work that a class was set, and which of a student's goes at each one counts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from blackjack_kit.classroom.marking.gradebook import begun_in, the_usual
from blackjack_kit.classroom.marking.marks import COLLECTED, HELPER, figure
from blackjack_kit.classroom.marking.pieces import ANOTHER_LESSON
from blackjack_kit.classroom.marking.record import Answer, Result
from blackjack_kit.classroom.term.folders import NOT_APPLIED, Folder
from blackjack_kit.classroom.term.students import Student

MISSING = "missing"
_NO_MATTER = (HELPER, ANOTHER_LESSON, COLLECTED)


@dataclass(eq=False)
class Piece:
    key: str
    name: str  # A lesson's number, or a quiz's folder.
    title: str
    out_of: float
    is_quiz: bool

    @property
    def heading(self) -> str:
        if self.is_quiz:
            return f"{self.name}: {self.title}"
        if not self.name.isdigit():
            return self.title
        return f"{self.name} {re.sub(r'^Exercises [0-9]+[.] ', '', self.title)}"


@dataclass(eq=False)
class Go:
    folder: Folder
    result: Result

    @property
    def place(self) -> str:
        return f"{self.folder.name}/{self.result.file}"

    @property
    def mark(self) -> str:
        one = self.result
        if one.counts and one.score is None:
            return one.status
        return f"{figure(one.so_far if one.score is None else one.score)} of {figure(one.out_of)}"

    @property
    def told(self) -> str:
        if self.mark == self.result.status:
            return f"the work in {self.folder.name} ({self.mark})"
        return f"{self.mark} in {self.folder.name}"


@dataclass
class Cell:
    """One student's work on one piece."""

    go: Go | None = None
    others: list[Go] = field(default_factory=list)  # Those that do not count.
    unread: Go | None = None  # A file of theirs that may be this piece.
    warnings: list[str] = field(default_factory=list)

    @property
    def score(self) -> float | None:
        return self.go.result.score if self.go else None

    @property
    def status(self) -> str:
        found = self.go or self.unread
        return found.result.status if found else MISSING


@dataclass(eq=False)
class Line:
    """One student's term."""

    student: Student
    cells: dict[Piece, Cell]
    extras: list[Go]  # What the class was not set, and exit answers that have no marks.

    @cached_property
    def work(self) -> dict[Piece, Result]:
        return {piece: cell.go.result for piece, cell in self.cells.items() if cell.go}

    @property
    def total(self) -> float:
        return sum(one.score or 0 for one in self.work.values())

    @property
    def out_of(self) -> float:
        """Only of what has a mark, so that nothing else passes for a 0."""
        return sum(one.out_of for one in self.work.values() if one.score is not None)


@dataclass
class Term:
    folders: Sequence[Folder]
    pieces: list[Piece]
    lines: list[Line]
    strays: list[Go]  # The files that are in nobody's total.


def key_of(one: Result) -> str:
    return one.quiz or one.lesson


def term_of(folders: Sequence[Folder], students: Sequence[Student]) -> Term:
    usual = {folder: the_usual(map(key_of, _begun(folder))) for folder in folders}
    pieces = _pieces(folders, usual)
    order = {folder: n for n, folder in enumerate(folders)}
    lines, used = [], set[Result]()
    for student in students:
        goes = defaultdict(list)
        for seen in student.seen:
            if seen.folder and seen.result:
                goes[key_of(seen.result) if seen.result.answers else ""].append(
                    Go(seen.folder, seen.result)
                )
        unread = [go for go in goes.pop("", []) if go.result.status not in _NO_MATTER]
        has_exits = any(go.result.status == COLLECTED for own in goes.values() for go in own)
        if student.row is None and not has_exits and not any(p.key in goes for p in pieces):
            continue  # A stray file's name is no student.
        cells = {}
        for piece in pieces:
            own = sorted(goes.pop(piece.key, []), key=lambda g: (order[g.folder], g.result.counts))
            cells[piece] = cell = _cell(own)
            cell.unread = next((go for go in unread if piece.key in usual[go.folder]), None)
            cell.warnings += _oddities(cell, piece)
            used.update(go.result for go in own)
        extras = [go for own in goes.values() for go in list(filter(_is_work, own))[-1:]]
        lines.append(Line(student, cells, extras))
    rest = (Go(folder, one) for folder in folders for one in folder.results if one not in used)
    strays = [go for go in rest if _is_work(go) or not go.result.answers]
    return Term(folders, pieces, lines, [go for go in strays if go.result.status not in _NO_MATTER])


def _begun(folder: Folder) -> list[Result]:
    """An exit question is no piece of work until the teacher marks it."""
    return begun_in(one for one in folder.results if one.status != COLLECTED)


def _is_work(go: Go) -> bool:
    return go.result.counts and not go.result.is_blank


def _pieces(folders: Sequence[Folder], usual: dict[Folder, list[str]]) -> list[Piece]:
    """What most of some folder is, or what a third of the class has begun."""
    begun = defaultdict(list)
    for folder in folders:
        for one in _begun(folder):
            begun[key_of(one)].append(Go(folder, one))
    counts = {key: len({go.result.student for go in goes}) for key, goes in begun.items()}
    # In a folder of two late files, one may be a stray.
    chosen = {
        key
        for keys in usual.values()
        for key in keys
        if counts[key] > 1 or max(map(counts.__getitem__, keys)) < 3
    }
    enough = max(2, max(counts.values(), default=0) / 3)
    pieces = [
        _piece(key, goes) for key, goes in begun.items() if key in chosen or counts[key] >= enough
    ]
    # A stray file can come before the week in which its worksheet was set.
    weeks = {key: n for n, keys in reversed(list(enumerate(usual.values()))) for key in keys}
    return sorted(pieces, key=lambda piece: (weeks.get(piece.key, len(folders)), piece.name))


def _piece(key: str, goes: Sequence[Go]) -> Piece:
    first = goes[0].result
    name = re.sub(r"[^\w-]+", "-", goes[0].folder.name) if first.quiz else first.lesson
    ((out_of, _),) = Counter(go.result.out_of for go in goes).most_common(1)
    return Piece(key, name, first.title, out_of, bool(first.quiz))


def _cell(goes: Sequence[Go]) -> Cell:
    """The last counts, unless it is blank. The same work again is no new go."""
    distinct: list[Go] = []
    for go in goes:
        same = (n for n, old in enumerate(distinct) if _is_same(old.result, go.result))
        if (n := next(same, None)) is None:
            distinct.append(go)
        else:
            distinct[n] = _better_marked(distinct[n], go)
    counting = [go for go in distinct if go.result.counts]
    if not counting:
        return Cell(others=distinct)
    *earlier, last = [go for go in counting if not go.result.is_blank] or counting
    cell = Cell(last, [go for go in distinct if go is not last])
    for go in reversed(earlier):
        assert cell.go
        cell.go = Go(last.folder, _with_marks_from(go.result, cell.go.result))
    if earlier and cell.go:
        cell.warnings = list(_warnings(earlier[-1], cell.go))
    return cell


def _is_same(one: Result, other: Result) -> bool:
    """A notebook that was only scribbled in, or given a new edition, has the same answers."""
    prints = {one.fingerprint, other.fingerprint}
    is_unchanged = one.edition == other.edition and len(prints - {""}) < 2
    answers = [[(a.task, a.text, a.state) for a in each.answers] for each in (one, other)]
    is_whole = "" not in prints and all(a.state or a.is_written for a in one.answers)
    return one.counts == other.counts and (is_unchanged or (is_whole and answers[0] == answers[1]))


def _better_marked(first: Go, again: Go) -> Go:
    """A student's file repeats earlier weeks, but the teacher marked those in their own folder."""

    def claim(go: Go) -> tuple[bool, ...]:
        one = go.result
        return one.status == NOT_APPLIED, one.by_teacher, one.score is not None, _is_typed(one)

    best, other = (
        (first, again) if claim(first) > claim(again) or _agree(first, again) else (again, first)
    )
    result = _with_marks_from(other.result, best.result)
    return Go(best.folder, replace(result, first_marked=first.result.first_marked))


def _agree(first: Go, again: Go) -> bool:
    return first.mark == again.mark and not _is_typed(again.result)


def _is_typed(one: Result) -> bool:
    return one.by_teacher or any(answer.by_teacher for answer in one.answers)


def _with_marks_from(earlier: Result, later: Result) -> Result:
    """The teacher's mark for an answer stands for as long as that answer does."""
    is_same = _is_same(earlier, later)
    typed = {(a.task, a.is_written): a for a in earlier.answers if a.by_teacher or a.comment}
    if not typed and not (is_same and earlier.comment):
        return later
    answers = []
    for answer in later.answers:
        old = typed.get((answer.task, answer.is_written))
        if old and (is_same or (old.text and old.text == answer.text)):
            if old.by_teacher and not answer.by_teacher and not later.by_teacher:
                answer = replace(answer, mark=old.mark, out_of=old.out_of, by_teacher=True)
            answer = replace(answer, comment=answer.comment or old.comment)
        answers.append(answer)
    marks, out_of = (
        new - old for new, old in zip(_sums(answers), _sums(later.answers), strict=True)
    )
    return replace(
        later,
        answers=answers,
        score=None if later.score is None else later.score + marks,
        so_far=later.so_far + marks,
        out_of=later.out_of + out_of,
        comment=later.comment or (earlier.comment if is_same else ""),
    )


def _sums(answers: Sequence[Answer]) -> tuple[float, float]:
    return sum(a.mark or 0 for a in answers if a.out_of), sum(a.out_of for a in answers)


def _oddities(cell: Cell, piece: Piece) -> Iterable[str]:
    """What a bare score would hide."""
    if cell.go and cell.score is not None:
        if cell.go.result.is_blank:
            yield f"{cell.go.place} is blank, and counts as 0. It may not have been saved."
        elif cell.go.result.out_of != piece.out_of:
            yield f"{cell.go.place} has {cell.go.mark}, but most are out of {figure(piece.out_of)}."


def _warnings(earlier: Go, last: Go) -> Iterable[str]:
    old, new = earlier.result, last.result
    advice = f"If {earlier.folder.name} has the later work, give it last."
    if old.first_marked > new.first_marked > "":
        yield f"{last.folder.name} counts, but {earlier.folder.name} was marked after it. {advice}"
    elif new.score is not None and new.score * old.out_of < (old.score or 0) * new.out_of:
        yield f"{last.told} counts, but is lower than {earlier.told}. {advice}"
    if old.status == NOT_APPLIED:
        yield f"{earlier.place}: {old.remarks}"
    marked = {(a.task, a.is_written) for a in new.answers if a.by_teacher}
    lost = [a.task for a in old.answers if a.by_teacher and (a.task, a.is_written) not in marked]
    if (lost := lost + ["the total"] * old.by_teacher) and not new.by_teacher:
        yield (
            f"Your own mark for {', '.join(lost)} in {earlier.folder.name} was for earlier work. "
            f"If it still stands, enter it in {last.folder.name}."
        )
