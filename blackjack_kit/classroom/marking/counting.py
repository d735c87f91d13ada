"""Which student each file belongs to, and which of a student's files counts."""

import re
from collections import defaultdict
from collections.abc import Sequence

from blackjack_kit.classroom.marking.marks import REPLACED, Marked, figure
from blackjack_kit.classroom.marking.senders import Sender
from blackjack_kit.classroom.rosters import Platform, Roster, Student, named, student_id, words_of

_AND = re.compile(r"(?i)[&+]|[ _-]and[ _-]")
_CHOOSE = "Remove the file that should not count, or enter a total."


def listed_as(sender: Sender, roster: Roster) -> list[Student]:
    """Where the download and the roster have the same kind of id, a name alone matches nobody."""
    if not (sender.platform and sender.platform is roster.platform):
        return named(roster.students, sender.clues[:1] if sender.platform else sender.clues)
    found = [student for student in roster.students if student.ids[0] == student_id(sender.id)]
    if sender.platform is Platform.CANVAS:
        return found
    # Moodle numbers a group as it does a student, so the names must have something in common.
    words = set(words_of(sender.clues[0]))
    return [s for s in found if words & set(words_of(s.name)) or re.search(r"[\d?]", s.name)]


def name_students(marked: Sequence[Marked], roster: Roster | None) -> None:
    found = {one.sender: listed_as(one.sender, roster) if roster else [] for one in marked}
    ids = defaultdict(set)
    for sender, students in found.items():
        if sender.id and len(students) == 1:
            ids[students[0]].add(sender.id)
    for one in marked:
        students = found[one.sender]
        if roster and one.rubric and not students and (pair := _pair(one.sender, roster)):
            one.listed, *one.partners = pair
        elif len(students) == 1 and len(ids[students[0]]) < 2:
            one.listed = students[0]
        elif roster:
            why = "more than one student fits" if students else "no name or id fits"
            if not students and named(roster.students, one.sender.clues[:1]):
                why = f"the name fits, but not the id {one.sender.id}"
            one.unmatched = f"It is not matched to {roster.path.name}: {why}."
        elif one.sender.unclear:
            one.unmatched = f"It is unclear whose this is. {one.sender.unclear}"
        labels = [student.label for student in (one.listed, *one.partners) if student]
        one.student = " and ".join(labels) or one.sender.name


def _pair(sender: Sender, roster: Roster) -> list[Student]:
    """Those in a name such as "Ana López and Bo Chen", if each is exactly one student."""
    names = _AND.split(sender.clues[0]) if sender.clues and not sender.id else []
    found = [named(roster.students, [name]) for name in names]
    if any(len(students) != 1 for students in found):
        return []
    return [student for student in roster.students if [student] in found]


def choose_what_counts(marked: Sequence[Marked]) -> None:
    """Of a student's files for one worksheet, the latest."""
    handed_in, unread = defaultdict(list), defaultdict(list)
    for one in marked:
        if one.is_work:
            handed_in[one.listed or one.sender.key, one.lesson, tuple(one.partners)].append(one)
        elif one.is_unread:
            unread[one.listed or one.sender.key].append(one)
    for (student, _, _), files in handed_in.items():
        *earlier, latest = sorted(files, key=_when)
        for one in unread[student]:
            if _when(one) >= _when(latest):
                why = f"{one.file.name} may be a later copy, and was not marked ({one.status})."
                latest.doubt(f"{why} {_CHOOSE}")
        for one in earlier:
            one.set_aside = REPLACED
            one.notes.append(f"{latest.file.name} is later, and counts.")
            if one.within and one.fingerprint == latest.fingerprint:
                continue  # Each file of saved work repeats all that was in the last.
            earned = f", which earned {figure(one.so_far)} of {figure(one.out_of)}"
            earned = "" if one.rubric or one.is_exit else earned
            latest.notes.append(f"It replaces {one.file.name}{earned}.")
            if one.fingerprint != latest.fingerprint and (why := _unsure(one, latest, len(files))):
                latest.doubt(f"{why} {_CHOOSE}")


def _when(one: Marked) -> tuple[float, ...]:
    """A download gives all its files much the same time, so a copy's number comes before that."""
    copy = re.findall(r"(?i)\((\d+)\)|copy(\d+)", one.file.name.name)
    return one.sender.upload, int("".join(copy[-1])) if copy else 0, one.file.time


def _unsure(earlier: Marked, latest: Marked, count: int) -> str:
    if latest.within and latest.within == earlier.within:
        return "One file of saved work holds two copies of this worksheet."
    sender = latest.sender
    one_key = sender.key == earlier.sender.key
    in_own_folder = sender.in_own_folder and count == 2  # With more, it may be a class's.
    if not (one_key and (sender.id or in_own_folder or latest.listed)):
        return "Only a name links it to another file, so they may be two students'."
    if latest.is_blank and (earlier.so_far or any(earlier.for_rubric.values())):
        return "It is blank, unlike the file that it replaces, so it may be the wrong copy."
    at_once = _when(earlier)[:2] == _when(latest)[:2] and latest.file.time - earlier.file.time < 60
    if at_once and (
        latest.rubric or (earlier.so_far, earlier.written) != (latest.so_far, latest.written)
    ):
        return "It is unclear which of this student's files is the later."
    return ""
