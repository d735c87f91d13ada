"""Who sent each file, by its path. Two paths are one student only when something says so."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from blackjack_kit.classroom.marking.downloads import is_zip
from blackjack_kit.classroom.rosters import Platform, Roster, Student, named, words_of

_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)?_?(.*)")
_CANVAS = re.compile(r"(.*?)_(?:LATE_)?([1-9]\d*)_([1-9]\d*)_(.+)", re.I)
_DATE_AND_TIME = re.compile(r"20\d\d[01]\d[0-3]\d_\d{1,6}")
_ANONYMOUS = re.compile(r"(?:LATE_)?anon_([A-Za-z0-9]+)_(\d+)_(.+)")
_NAME_AND_ID = re.compile(r"(.+?)_(?:LATE_)?(?!20\d\d(?:\d{4})?_)(\d{3,})_(.+)", re.I)
_COPY = re.compile(
    r"(?i)^copy of |( ?\((\d+|new)\)|[ -]+copy ?\d*)*(\.(ipynb|json)(\.json|\.txt)?|$)"
)
_COURSE_FOLDERS = ("blackjack-course", "exercises", "lessons", "tasks")
# Words that say what a file is or where it goes, unless the class list has them as a name.
_COMMON_WORDS = """
all answer answers assignment blackjack block class copy course done download downloads draft
exercise exercises files final finished fixed group handed homework hw in late lesson lessons my new
notebook old paper period quiz resubmission section solution solutions students submission
submissions term untitled updated version week work worksheet worksheets year
"""


@dataclass(frozen=True)
class Sender:
    key: tuple[str, ...]  # The same for all of one student's files, as far as can be told.
    name: str
    clues: tuple[str, ...] = ()  # All that could be their name or id, for a roster to match.
    platform: Platform | None = None
    id: str = ""
    upload: int = 0  # Canvas numbers its uploads in order.
    own_name: str = ""  # What the student called the file.
    unclear: str = ""  # Why the name cannot be trusted, if it cannot.
    in_own_folder: bool = False
    return_as: str = ""  # The name by which its platform takes feedback.


def senders_of(
    notebooks: Sequence[PurePosixPath],
    others: Sequence[PurePosixPath],
    titles: Iterable[str],
    roster: Roster | None = None,
) -> dict[PurePosixPath, Sender]:
    words = _Words(titles, roster)
    lookalikes = _canvas_lookalikes(notebooks)
    senders = {
        name: _by_id(name, lookalikes, words) or _by_words(name, words, name in set(notebooks))
        for name in [*notebooks, *others]
    }
    plain = {name: senders[name] for name in notebooks if not senders[name].id}
    senders |= _named(plain)
    owners = {sender.key: sender for name, sender in senders.items() if name in plain}
    for name in others:  # A helper file takes the name of its folder's notebook.
        if (owner := owners.get(senders[name].key)) and not senders[name].id:
            senders[name] = replace(owner, own_name=name.name, unclear="")
    namesakes = Counter(name for name, _ in {(s.name, s.key) for s in senders.values()})
    return {
        name: replace(s, name=f"{s.name} ({s.id})") if s.id and namesakes[s.name] > 1 else s
        for name, s in senders.items()
    }


def signed(
    senders: Mapping[PurePosixPath, Sender], names: Mapping[PurePosixPath, str]
) -> dict[PurePosixPath, Sender]:
    """With the names that learners typed into their files, however those were renamed.

    An id or a folder of one's own says more. So does a path that adds to the name, as in "Sam B".
    """
    found = dict(senders)
    for path, name in names.items():
        sender = senders[path]
        if not (sender.id or (sender.in_own_folder and not sender.unclear) or _has(sender, name)):
            found[path] = replace(sender, name=name, clues=(name, *sender.clues), unclear="")
    keys = Counter(name for name, _ in {(sender.name, sender.key) for sender in found.values()})
    for path in names:
        if keys[found[path].name] > 1 and not found[path].id:
            unclear = "Another file has the same name in it. It may be the same student's."
            found[path] = replace(found[path], unclear=unclear)
    return found


def _has(sender: Sender, name: str) -> bool:
    return set(words_of(name)) <= set(words_of(sender.name))


def is_someone_elses(sender: Sender, name: str) -> bool:
    """Canvas runs names together. Anonymous marking must not be told the name."""
    letters = "".join(words_of(sender.name))
    return not (sender.name.startswith("anon_") or any(w in letters for w in words_of(name)))


class _Words:
    def __init__(self, titles: Iterable[str], roster: Roster | None) -> None:
        self._students = roster.students if roster else []
        is_canvas = roster and roster.platform is Platform.CANVAS
        self.canvas_ids = {student.ids[0]: student for student in self._students if is_canvas}
        titles = sorted(titles, key=len, reverse=True)
        self._titles = re.compile(rf"(?i)(exercises_)?({'|'.join(map(re.escape, titles))})")
        self._common = set(re.findall("[a-z]+", " ".join([_COMMON_WORDS, *titles]).lower()))

    def called(self, name: str) -> list[Student]:
        """A list's "5" or "Period 1" could be anything, so only letters make a name."""
        return [] if re.search(r"\d", name) else named(self._students, [name])

    def name_in(self, text: str) -> str:
        """What is left without a title or a copy's number, unless that is only common words."""
        rest = self._titles.sub("", text).strip(" _-.")
        words = re.findall(r"[^\W\d_]+|\d+", rest.lower())
        # Such as 1001 or s01, but not P3 for a period or v2 for a version.
        is_id = re.fullmatch(r"\d{3,}|(?![pv]\d$)[a-z]\d+", rest.lower())
        plain = (word in self._common or re.fullmatch(r"\d+|[a-z]", word) for word in words)
        is_name = is_id or not all(plain) or self.called(rest)
        return unicodedata.normalize("NFC", rest) if is_name else ""


def _uploads(path: PurePosixPath) -> list[str]:
    """What the student may have handed in: a zip around this file, or else the file."""
    return [*filter(is_zip, path.parts[:-1]), path.name]


def _canvas_lookalikes(notebooks: Sequence[PurePosixPath]) -> set[str]:
    """On Canvas an upload has its own number, and an id has one name. Dates have neither."""
    handed_in = {upload for path in notebooks for upload in _uploads(path)}
    found = list(filter(None, map(_CANVAS.fullmatch, handed_in)))
    uploads = Counter(match[3] for match in found)
    names = Counter(id for _, id in {match.group(1, 2) for match in found})
    return {match[0] for match in found if uploads[match[3]] > 1 or names[match[2]] > 1}


def _is_from_canvas(found: re.Match[str], lookalikes: set[str], words: _Words) -> bool:
    name, id, upload, _ = found.groups()
    if words.canvas_ids.get(id) in words.called(name):
        return True
    is_a_date = id not in words.canvas_ids and _DATE_AND_TIME.fullmatch(f"{id}_{upload}")
    if is_a_date or found[0] in lookalikes or name != name.lower():
        return False
    return len(upload) > 4 or ("_" not in name and bool(words.name_in(name)))


def _by_id(path: PurePosixPath, lookalikes: set[str], words: _Words) -> Sender | None:
    def sender(platform: Platform | None, name: str, id: str, upload: str, own: str) -> Sender:
        name = unicodedata.normalize("NFC", name.strip()) or id
        key = (str(platform), id, "" if platform else name)
        own = own if own and part == path.name else path.name
        back = f"{name}_{id}_assignsubmission_file/feedback.html"
        back = back if platform is Platform.MOODLE else part
        return Sender(key, name, (name, id), platform, id, int(upload), own, return_as=back)

    # The outermost name is the platform's. Whatever is inside it, the student chose.
    for part in path.parts:
        if found := _MOODLE.fullmatch(part):
            return sender(Platform.MOODLE, found[1], found[2], "0", found[3])
        if part not in _uploads(path):
            continue
        if found := _ANONYMOUS.fullmatch(part):
            code = f"anon_{found[1]}"  # It can be all digits, but is nobody's id in a gradebook.
            return sender(Platform.CANVAS, code, code, found[2], found[3])
        if (found := _CANVAS.fullmatch(part)) and _is_from_canvas(found, lookalikes, words):
            owner, called = words.canvas_ids.get(found[2]), words.called(found[1])
            # Canvas never puts one student's name with another's id.
            platform = None if owner and called and owner not in called else Platform.CANVAS
            return sender(platform, found[1], found[2], found[3], found[4])
    found = _NAME_AND_ID.fullmatch(path.name)
    if found and words.name_in(found[1]) and not words.name_in(_COPY.sub("", found[3])):
        return sender(None, found[1], found[2], "0", found[3])
    return None


def _folders(path: PurePosixPath) -> list[str]:
    return [part[:-4] if is_zip(part) else part for part in path.parts[:-1]]


def _by_words(path: PurePosixPath, words: _Words, is_notebook: bool) -> Sender:
    folders = [part for part in _folders(path) if part.lower() not in _COURSE_FOLDERS]
    parts = _COPY.sub("", path.name if is_notebook else path.stem).split(" - ")
    around = []
    for part in path.parts[:-1]:
        if is_zip(part):  # It is named as a file is.
            around += _COPY.sub("", part[:-4]).split(" - ")
        elif part in folders:
            around.append(part)
    in_folders = [name for name in map(words.name_in, around) if name]
    in_file = [name for name in map(words.name_in, parts) if name]
    if in_folders and not is_notebook:
        in_file = []
    # "Ana - 05_ties" says whose it is more plainly than its folder does.
    beside_a_title = len(in_file) == 1 and in_file[0] != " - ".join(parts).strip()
    clues = (*in_file, *in_folders) if beside_a_title else (*in_folders, *in_file)
    if not clues:
        return _nameless(path)
    own_folder = bool(in_folders) and not in_file
    return Sender(
        (*folders, *in_file), clues[0], clues, own_name=path.name, in_own_folder=own_folder
    )


def _nameless(path: PurePosixPath) -> Sender:
    stem = path.with_suffix("").as_posix() if path.suffix else path.as_posix()
    return Sender((str(path),), stem, unclear="Its path has no name in it.", own_name=path.name)


def _named(senders: Mapping[PurePosixPath, Sender]) -> dict[PurePosixPath, Sender]:
    """Each gets the first of its clues that nobody else has. Without one, it gets them all."""
    clues = {sender.key: sender.clues for sender in senders.values()}
    shared = Counter(clue for each in clues.values() for clue in set(each))
    everyones = {part for key in clues for part in key if all(part in other for other in clues)}
    # Classroom's download is one folder, named for the assignment, of "x", "x (1)" and so on.
    copies = Counter(_COPY.sub("", path.name) for path in senders)
    is_a_class = len(clues) > 1 or max(copies.values(), default=0) > 2
    around_all = {part for part in everyones if all(part in _folders(p) for p in senders)}

    def with_name(path: PurePosixPath, sender: Sender) -> Sender:
        if not sender.clues:
            return sender
        if sender.in_own_folder and around_all.issuperset(sender.key):
            return _nameless(path) if is_a_class else sender
        own = next((clue for clue in sender.clues if shared[clue] == 1), "")
        # In Smith/Ana and Smith/Bo, Smith may be a teacher, or one student with two files.
        folder = "".join(_folders(path)[-1:])
        crowded = shared[folder] > 1 and folder not in everyones
        if own and not (crowded and own == _COPY.sub("", path.name)):
            return replace(sender, name=own)
        whole = [part for part in sender.key if part not in everyones or part in sender.clues]
        unclear = "Another file's path has the same name in it. It may be the same student's."
        return replace(sender, name=" / ".join(whole), unclear=unclear)

    return {path: with_name(path, sender) for path, sender in senders.items()}
