"""Whose work is whose, across folders.

An id joins work. A name does so only if nothing suggests that two students have it: not two files
for one piece, nor two ids, nor two classes. Otherwise the work stays apart, for the teacher to say.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from unicodedata import normalize

from blackjack_kit.classroom.marking.record import Person, Result
from blackjack_kit.classroom.rosters import Platform, Roster, spellings_of, student_id, words_of
from blackjack_kit.classroom.term.folders import Folder
from blackjack_kit.engine.inputs import quoted

Id = tuple[str, str]  # Its kind, and itself.


@dataclass(eq=False)
class Seen:
    """A student, as one file or one row of the gradebook has them."""

    person: Person
    label: str
    folder: Folder | None = None
    result: Result | None = None
    name: str = ""  # The same however it is written.
    ids: set[Id] = field(default_factory=set)

    @property
    def place(self) -> str:
        return f"{self.folder.name}/{self.result.file}" if self.folder and self.result else ""


@dataclass(eq=False)
class Student:
    seen: list[Seen]
    name: str = ""  # For their own page, which says nothing of a namesake.
    label: str = ""
    may_be: list["Student"] = field(default_factory=list)

    @property
    def row(self) -> int | None:
        return next((one.person.row for one in self.seen if not one.folder), None)

    @property
    def pieces(self) -> set[tuple[Folder | None, str]]:
        counted = (one for one in self.seen if not one.result or one.result.counts)
        return {(one.folder, one.result.lesson if one.result else "") for one in counted}


def students_in(
    folders: Sequence[Folder], roster: Roster | None, who: Sequence[str]
) -> list[Student]:
    """who: the teacher's own word, as in "week2/Sam.ipynb=Sam Lee" or "Sammy=Sam Lee"."""
    seen = [Seen(Person.listed(s, roster), s.label) for s in roster.students] if roster else []
    seen += [
        Seen(person, person.name if one.people[1:] else one.student, folder, one)
        for folder in folders
        for one in folder.results
        for person in one.people
    ]
    _standardise(seen)
    classes, namesakes = _classes(seen), defaultdict(list)
    for group in _linked(seen):
        namesakes[group[0].name].append(Student(group))
    students = [one for group in namesakes.values() for one in _by_name(group, classes)]
    _label(students)
    _suggest_whole_names(students)
    students = _as_told(students, folders, who)
    return sorted(students, key=lambda student: words_of(student.label))


def _linked(seen: Sequence[Seen]) -> list[list[Seen]]:
    """Those that share a link, even by way of others, each in their first order."""
    leaders = list(range(len(seen)))

    def leader(n: int) -> int:
        while leaders[n] != n:
            leaders[n] = leaders[leaders[n]]
            n = leaders[n]
        return n

    first: dict[Hashable, int] = {}
    for n, one in enumerate(seen):
        for link in _links(one):
            leaders[leader(n)] = leader(first.setdefault(link, n))
    groups = defaultdict(list)
    for n, one in enumerate(seen):
        groups[leader(n)].append(one)
    return list(groups.values())


@cache
def _plain_name(name: str) -> str:
    return " ".join(sorted(words_of(name))) or name


def _standardise(seen: Sequence[Seen]) -> None:
    spelt, listed = defaultdict(set), defaultdict(set)
    for name in {one.person.name for one in seen if len(_plain_name(one.person.name).split()) > 1}:
        for spelling in spellings_of(name):
            spelt[spelling].add(_plain_name(name))
    for one in (one for one in seen if not one.folder):
        for clue in [_plain_name(one.person.name), *(id for _, id in one.person.ids)]:
            listed[clue].add(_plain_name(one.person.name))
    assignments: dict[tuple[str, str], int] = {}
    moodle = defaultdict(list)
    for one in seen:
        one.name = _plain_name(one.person.name)
        if one.result and one.result.platform == Platform.CANVAS.value:
            others = spelt[one.name]  # Canvas writes Ana López as lopezana.
        else:  # The gradebook may know another name in its path, or an id.
            clues = one.result.clues if one.result and one.name not in listed else []
            keys = [key for clue in clues for key in (_plain_name(clue), student_id(clue))]
            others = {name for key in keys for name in listed.get(key, ())}
        one.name = min(others) if len(others) == 1 else one.name
        for kind, id in one.person.ids:
            if kind == Platform.MOODLE.value:
                moodle[one.folder].append((one, id))
            else:
                one.ids.add((kind or ("email" if "@" in id else "school"), id))
    # Moodle numbers its participants afresh for each assignment.
    for number, found in enumerate(moodle.values()):
        known = (assignments.get((one.name, id), number) for one, id in found)
        assignment = min(known)
        for one, id in found:
            assignments[one.name, id] = assignment
            one.ids.add((f"Moodle {assignment}", id))


def _links(one: Seen) -> Iterable[Hashable]:
    for kind, id in one.ids:  # Two lists may each have a number 1.
        yield kind, id, "" if kind in (Platform.CANVAS.value, "email") else one.name
    if one.result:
        yield one.folder, one.result.sender, one.label


def _classes(seen: Sequence[Seen]) -> dict[Folder | None, int]:
    """A folder is of a class if half of its names are. One that fits two classes is of neither."""
    names, classes, found = defaultdict(set), list[set[str]](), dict[Folder | None, int]()
    for one in seen:
        if not one.result or one.result.counts:
            names[one.folder].add(one.name)
    for folder, own in sorted(names.items(), key=lambda item: -len(item[1])):
        fits = [n for n, known in enumerate(classes) if 2 * len(own & known) >= len(own)]
        if not fits:
            fits, classes = [len(classes)], [*classes, set()]
        if len(fits) == 1:
            found[folder] = fits[0]
            classes[fits[0]] |= own
    return found


def _by_name(namesakes: list[Student], classes: dict[Folder | None, int]) -> list[Student]:
    if _may_be_one(namesakes, classes):
        return [_joined(namesakes)]
    # More than the name may still agree: the class, and the very letters or folder that it has.
    alike = defaultdict(list)
    for student in namesakes:
        first = student.seen[0]
        alike[first.label, classes.get(first.folder)].append(student)
    names = {student.seen[0].person.name for student in namesakes if student.seen[0].ids}
    students = []
    for (label, _), group in alike.items():
        is_plain = label not in names or any(student.seen[0].ids for student in group)
        students += [_joined(group)] if is_plain and _may_be_one(group, classes) else group
    for student in students:
        others = (other for other in students if other is not student)
        student.may_be = [other for other in others if not _differ([student, other])]
    return students


def _differ(students: Sequence[Student]) -> bool:
    """Two have a file for one piece in one folder, or each has its own id of one kind."""
    pieces = Counter(piece for student in students for piece in student.pieces)
    kinds = Counter(k for s in students for k in {kind for one in s.seen for kind, _ in one.ids})
    return any(count > 1 for count in [*pieces.values(), *kinds.values()])


def _may_be_one(students: Sequence[Student], classes: dict[Folder | None, int]) -> bool:
    found = [{classes[o.folder] for o in s.seen if o.folder in classes} for s in students]
    found = [each for each in found if each]
    return not _differ(students) and (not found or bool(set.intersection(*found)))


def _joined(students: Sequence[Student]) -> Student:
    return Student([one for student in students for one in student.seen])


def _label(students: Sequence[Student]) -> None:
    best = {}
    for student in students:
        # The gradebook's name, or else one that Canvas has not run together.
        best[student] = min(student.seen, key=lambda o: (bool(o.folder), " " not in o.person.name))
        student.name, student.label = best[student].person.name, best[student].label
    for last in (False, True):
        labels = Counter(student.label.casefold() for student in students)
        for student, one in best.items():
            if labels[student.label.casefold()] > 1 and one.folder:
                which = [*(id for _, id in sorted(one.ids)), one.folder.name][0]
                student.label = f"{student.name} ({one.place if last else which})"


def _suggest_whole_names(students: Sequence[Student]) -> None:
    """Ana may be Ana López, but that is for the teacher to say."""
    with_word = defaultdict(list)
    for student in students:
        for word in set(words_of(student.name)):
            with_word[word].append(student)
    for student in students:
        words = set(words_of(student.name))
        for other in min((with_word[word] for word in words), key=len, default=[]):
            if words < set(words_of(other.name)) and not _differ([student, other]):
                student.may_be.append(other)


def _as_told(
    students: list[Student], folders: Sequence[Folder], who: Sequence[str]
) -> list[Student]:
    for option in who:
        work, _, name = (part.strip() for part in option.rpartition("="))
        if not work or not name:
            raise ValueError(
                f'--who takes "FOLDER/FILE=STUDENT" or "NAME=STUDENT", not {option!r}.'
            )
        moved = [one for s in students if _is(s.label, work) for one in s.seen]
        files = [(f, r) for f in folders for r in f.results if _holds(work, f"{f.name}/{r.file}")]
        moved = moved or [Seen(Person(name), name, *file) for file in files]
        if not moved:
            raise ValueError(f"--who names {quoted(work)}, which is no student and no file here.")
        owner = next((student for student in students if _is(student.label, name)), None)
        if owner is None:
            students.append(owner := Student([], name, name))
        results = {result for _, result in files}
        for student in students:
            student.seen = [o for o in student.seen if o not in moved and o.result not in results]
        owner.seen, owner.may_be = owner.seen + moved, []
    students = [student for student in students if student.seen]
    for student in students:
        student.may_be = [other for other in student.may_be if other.seen]
    return students


def _holds(typed: str, place: str) -> bool:
    """A zip, or a file of saved work, stands for all that is in it."""
    depth = typed.count("/") + 1
    return depth > 1 and _is("/".join(place.split("/")[:depth]), typed)


def _is(label: str, typed: str) -> bool:
    return normalize("NFC", label).casefold() == normalize("NFC", typed).casefold()
