"""Marking every file in a download."""

import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from tqdm import tqdm

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import tidy_id
from blackjack_kit.classroom.choosing import chosen
from blackjack_kit.classroom.editions import short_hash
from blackjack_kit.classroom.marking import (
    exits,
    gradebook,
    judging,
    pieces,
    quizzes,
    reading,
    rubrics,
    running,
    saved_work,
)
from blackjack_kit.classroom.marking.counting import choose_what_counts, name_students
from blackjack_kit.classroom.marking.downloads import LARGEST_FILE, File, Unmarkable, opened
from blackjack_kit.classroom.marking.handing_back import upload_advice
from blackjack_kit.classroom.marking.job import Job, Run
from blackjack_kit.classroom.marking.marks import HELPER, Marked
from blackjack_kit.classroom.marking.notebook_files import fingerprint_of, open_notebook
from blackjack_kit.classroom.marking.reports import check_writable, write_reports
from blackjack_kit.classroom.marking.senders import senders_of, signed
from blackjack_kit.classroom.marking.your_marks import entries
from blackjack_kit.classroom.marking.your_marks.reading import read_your_marks
from blackjack_kit.classroom.marking.your_marks.writing import sheet_files
from blackjack_kit.classroom.quiz.papers import Quiz
from blackjack_kit.classroom.rosters import Platform, Roster, read_roster
from blackjack_kit.engine.saved_text import text_of


@dataclass(frozen=True)
class Options:
    quiz: Path | None = None
    gradebook: Path | None = None
    columns: Sequence[str] = ()
    leave_out: Sequence[str] = ()  # Tasks' ids, or labels such as "stretch".
    lessons: Sequence[str] = ()  # By number or name. None means all.


def grade(
    download: Path, out: Path, course: Course | None = None, options: Options | None = None
) -> list[Marked]:
    """Task files come from `course` alone, and never from among the submissions."""
    course, options = course or Course(), options or Options()
    download, out = download.resolve(), out.resolve()
    if download.is_dir() and download.is_relative_to(out):
        raise ValueError(f"--out must be a folder of its own, but {out} holds the submissions.")
    # Whatever can be refused is read first, and not after the marking.
    left_out = _left_out(options.leave_out, course)
    quiz = Quiz.read(options.quiz) if options.quiz else None
    wanted = _wanted(course, options, quiz)
    roster = read_roster(options.gradebook) if options.gradebook else None
    columns = gradebook.chosen_columns(roster, options.columns) if roster else {}
    check_writable(out)
    read_your_marks(out)
    with opened(download, leaving_out=out) as files, TemporaryDirectory() as scratch:
        out.mkdir(parents=True, exist_ok=True)
        marked = _Batch(files, wanted, quiz, roster, Path(scratch)).mark_all()
    for one in marked:
        one.tasks = [task for task in one.tasks if task.id not in left_out]
        one.written = {task: text for task, text in one.written.items() if task not in left_out}
        if one.lesson and not one.is_work:
            one.trouble = "nothing to mark"
    name_students(marked, roster)
    if quiz:
        quizzes.compare_with_senders(marked, quiz, roster)
    choose_what_counts(marked)
    sheet = read_your_marks(out)  # Again, as it may have been saved in the meantime.
    entered = entries.enter(marked, sheet)
    rubrics.share_between_twins(marked, entered.held)
    filled = gradebook.fill(roster, _for(roster, marked, columns), columns) if roster else None
    sheets = sheet_files(marked, sheet, entered)
    write_reports(marked, out, filled, sheets, entered.unused, roster=roster, quiz=quiz)
    for line in sheet.news:
        tqdm.write(line)
    if entered.unused:
        tqdm.write(f"Your entries that fit no file, and are only kept: {len(entered.unused)}.")
    if news := filled.told if filled else upload_advice(marked, None):
        tqdm.write("\n".join(news))  # A wrong column should be seen before any upload.
    return marked


def _wanted(course: Course, options: Options, quiz: Quiz | None) -> pieces.Wanted:
    if quiz:
        if options.lessons:
            raise ValueError("--lessons chooses among worksheets, so it does not go with --quiz.")
        return pieces.Wanted(course, [], papers=[paper.code for paper in quiz.papers])
    names = [path.name for kind in ("exercises", "lessons") for path in course.notebooks(kind)]
    lessons = chosen(names, options.lessons) if options.lessons else []
    stems = {name.removesuffix(".ipynb") for name in lessons}
    return pieces.Wanted(course, exits.exit_questions(course), stems)


def _for(roster: Roster, marked: Sequence[Marked], columns: Mapping[str, int]) -> list[Marked]:
    """An exit question gets a column once it is marked, but never takes a worksheet's only one."""
    has_one_column = "" in columns or roster.platform is Platform.MOODLE
    has_room = not (has_one_column and any(one.tasks for one in marked))
    return [
        one
        for one in marked
        if not one.is_exit or (one.written_out_of and (has_room or one.lesson in columns))
    ]


def _left_out(wanted: Sequence[str], course: Course) -> set[str]:
    left_out = set()
    for word in re.findall(r"[^,\s]+", ",".join(wanted).lower()):
        labelled = {task.id for task in course.tasks.values() if task.label.lower() == word}
        if not labelled and tidy_id(word) not in course.tasks and not quizzes.is_question(word):
            raise ValueError(f"--leave-out takes a label such as stretch, or an id, not {word!r}.")
        left_out |= labelled or {tidy_id(word)}
    return left_out


class _Batch:
    def __init__(
        self,
        files: Sequence[File],
        wanted: pieces.Wanted,
        quiz: Quiz | None,
        roster: Roster | None,
        scratch: Path,
    ) -> None:
        self._course, self._wanted, self._quiz, self._stop = wanted.course, wanted, quiz, Event()
        self._sheets = reading.sheets_of(self._course)
        whole = {file.name for file in files if saved_work.is_saved_work(file)}
        others = {file.name for file in files if not _may_be_work(file)} - whole
        notebooks = [file.name for file in files if file.name not in others]
        titles = [title for sheet in self._sheets for title in (sheet.name, sheet.title)]
        senders = senders_of(notebooks, sorted(others), titles, roster)
        saved, refused = dict[File, saved_work.SavedWork](), dict[File, File]()
        for file in (f for f in files if f.name in whole or saved_work.is_progress(f)):
            try:
                saved[file] = saved_work.unpack(file, scratch)
            except Unmarkable as refusal:
                refused[file] = replace(file, refusal=refusal)
        senders = signed(senders, {file.name: w.name for file, w in saved.items() if w.name})
        self._bundles = {
            file: pieces.open_bundle(file, senders[file.name], work, wanted)
            for file, work in saved.items()
        }
        self._inside = {one: each for each in self._bundles.values() for one in each.notebooks}
        self._files = {f: Marked(refused.get(f, f), senders[f.name]) for f in files}
        self._marked = [one for file, one in self._files.items() if file not in saved]
        self._others = [one for one in self._marked if one.file.name in others]

    def mark_all(self) -> list[Marked]:
        """After Ctrl+C, what has been marked is kept, and the rest says that it was stopped."""
        with ThreadPoolExecutor(running.AT_ONCE) as pool, suppress(KeyboardInterrupt):
            try:
                jobs = [pool.submit(self._mark, one) for one in [*self._marked, *self._inside]]
                list(tqdm(as_completed(jobs), "Marking", len(jobs), unit=" files"))
            finally:
                self._stop.set()
        marked = []
        for file, one in self._files.items():
            marked += self._bundles[file].pieces() if file in self._bundles else [one]
        pieces.prefer_progress_files(marked)
        return marked

    def _mark(self, one: Marked) -> None:
        def execute(job: Job) -> Run:
            helpers = self._helpers(one, "\n".join(step.source for step in job.steps))
            return running.execute(job, self._course.folder, helpers, self._stop)

        try:
            if self._stop.is_set():
                raise Unmarkable(running.STOPPED, "Marking was stopped before this file.")
            self._judge(one, execute)
        except Unmarkable as problem:
            one.trouble = problem.status
            one.notes.append(problem.reason)
        except Exception as error:  # Whatever one file does, the batch goes on.
            one.trouble, one.tasks = "could not be run", []
            one.notes.append(f"{type(error).__name__}: {error}")

    def _judge(self, one: Marked, execute: Callable[[Job], Run]) -> None:
        notebook = open_notebook(one.file)
        one.edition = short_hash(" ".join(cell.source for cell in notebook.cells))
        sources = [cell.source for cell in notebook.cells if cell.source.strip()]
        one.fingerprint = fingerprint_of("\n".join(sources))
        if self._quiz:
            quizzes.judge(one, notebook, self._quiz, execute)
        elif question := exits.asked_in(notebook, self._wanted.exits):
            self._wanted.require(question.notebook)
            pieces.read_lesson(one, notebook, question)
        else:
            sheet = reading.sheet_for(notebook, self._sheets)
            self._wanted.require(sheet.name)
            judging.judge(one, notebook, sheet, self._course, execute)

    def _helpers(self, one: Marked, code: str) -> Mapping[str, Path]:
        """The files beside a notebook that it names, or that they name. None is a classmate's."""
        if one in self._inside:
            return _named_by(code, self._inside[one].beside(one))
        folder = one.file.name.parent
        owners = {m.sender.key for m in self._marked if m not in self._others} - {one.sender.key}
        beside = {
            str(other.file.name.with_name(other.sender.own_name).relative_to(folder)): other
            for other in self._others
            if other.file.name.is_relative_to(folder) and ".." not in other.file.name.parts
            if other.sender.key not in owners and other.file.name != folder
            if other.file.is_plain and other.file.path.stat().st_size <= LARGEST_FILE
        }
        found = _named_by(code, {name: other.file.path for name, other in beside.items()})
        for name in found:
            beside[name].set_aside = HELPER
        return found


def _named_by(code: str, files: Mapping[str, Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    while named := [name for name in files if name not in found and _is_named(name, code)]:
        for name in named:
            found[name] = files[name]
            code += text_of(files[name].read_bytes()) if name.endswith(".py") else ""
    return found


def _may_be_work(file: File) -> bool:
    return ".ipynb" in file.name.name.lower() or (not file.name.suffix and file.path.is_file())


def _is_named(name: str, code: str) -> bool:
    path = Path(name)
    if path.suffix == ".py":
        module = re.escape(path.parts[0].removesuffix(".py"))
        return bool(re.search(rf"(?m)(^|;)\s*(import|from|%run)\b[\w ,.]*\b{module}\b", code))
    return path.name in code
