"""Marking every file in a download."""

import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from tqdm import tqdm

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import tidy_id
from blackjack_kit.classroom.editions import digest
from blackjack_kit.classroom.marking import entries, gradebook, judging, quizzes, reading, running
from blackjack_kit.classroom.marking.counting import choose_what_counts, name_students
from blackjack_kit.classroom.marking.downloads import LARGEST_FILE, File, opened
from blackjack_kit.classroom.marking.job import Job, Run
from blackjack_kit.classroom.marking.marks import HELPER, Marked
from blackjack_kit.classroom.marking.notebook_files import Unmarkable, open_notebook
from blackjack_kit.classroom.marking.reports import write_reports
from blackjack_kit.classroom.marking.senders import senders_of
from blackjack_kit.classroom.quiz.papers import Quiz
from blackjack_kit.classroom.rosters import read_roster


@dataclass(frozen=True)
class Options:
    quiz: Path | None = None
    gradebook: Path | None = None
    columns: Sequence[str] = ()
    leave_out: Sequence[str] = ()  # Tasks' ids, or labels such as "stretch".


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
    roster = read_roster(options.gradebook) if options.gradebook else None
    columns = gradebook.chosen_columns(roster, options.columns) if roster else {}
    entries.read_entries(out / entries.FILE_NAME)
    with opened(download, leaving_out=out) as files:
        out.mkdir(parents=True, exist_ok=True)
        marked = _Batch(files, course, quiz).mark_all()
    for one in marked:
        one.tasks = [task for task in one.tasks if task.id not in left_out]
        one.written = {task: text for task, text in one.written.items() if task not in left_out}
        if one.lesson and not one.tasks:
            one.trouble = "nothing to mark"
    name_students(marked, roster)
    if quiz:
        quizzes.compare_with_senders(marked, quiz, roster)
    choose_what_counts(marked)
    unused = entries.enter(marked, entries.read_entries(out / entries.FILE_NAME))
    filled = gradebook.fill(roster, marked, columns) if roster else None
    write_reports(marked, out, filled, unused)
    if filled:
        tqdm.write("\n".join(filled.news))  # A wrong column should be seen before any upload.
    return marked


def _left_out(wanted: Sequence[str], course: Course) -> set[str]:
    left_out = set()
    for word in re.findall(r"[^,\s]+", ",".join(wanted).lower()):
        labelled = {task.id for task in course.tasks.values() if task.label.lower() == word}
        if not labelled and tidy_id(word) not in course.tasks and not quizzes.is_question(word):
            raise ValueError(f"--leave-out takes a label such as stretch, or an id, not {word!r}.")
        left_out |= labelled or {tidy_id(word)}
    return left_out


class _Batch:
    def __init__(self, files: Sequence[File], course: Course, quiz: Quiz | None) -> None:
        self._course, self._quiz, self._stop = course, quiz, Event()
        self._sheets = reading.sheets_of(course)
        others = {file.name for file in files if not _may_be_work(file)}
        notebooks = [file.name for file in files if file.name not in others]
        titles = [title for sheet in self._sheets for title in (sheet.name, sheet.title)]
        senders = senders_of(notebooks, sorted(others), titles)
        self._marked = [Marked(file, senders[file.name]) for file in files]
        self._others = [one for one in self._marked if one.file.name in others]

    def mark_all(self) -> list[Marked]:
        """After Ctrl+C, what has been marked is kept, and the rest says that it was stopped."""
        with ThreadPoolExecutor(running.AT_ONCE) as pool, suppress(KeyboardInterrupt):
            try:
                jobs = [pool.submit(self._mark, one) for one in self._marked]
                list(tqdm(as_completed(jobs), "Marking", len(jobs), unit=" files"))
            finally:
                self._stop.set()
        return self._marked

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
        one.edition = digest(" ".join(cell.source for cell in notebook.cells))
        if self._quiz:
            quizzes.judge(one, notebook, self._quiz, execute)
        else:
            work = reading.work_in(notebook, reading.sheet_for(notebook, self._sheets))
            judging.judge(one, work, execute(work.job), self._course)

    def _helpers(self, one: Marked, code: str) -> Mapping[str, Path]:
        """The files beside a notebook that it names, or that they name. None is a classmate's."""
        folder, found = one.file.name.parent, dict[str, Path]()
        owners = {m.sender.key for m in self._marked if m not in self._others} - {one.sender.key}
        beside = {
            str(other.file.name.with_name(other.sender.own_name).relative_to(folder)): other
            for other in self._others
            if other.file.name.is_relative_to(folder) and ".." not in other.file.name.parts
            if other.sender.key not in owners and other.file.name != folder
            if other.file.path.is_file() and not other.file.path.is_symlink()
            if other.file.path.stat().st_size <= LARGEST_FILE
        }
        while named := [name for name in beside if _is_named(name, code)]:
            for name in named:
                helper = beside.pop(name)
                found[name], helper.set_aside = helper.file.path, HELPER
                code += helper.file.path.read_text("latin-1") if name.endswith(".py") else ""
        return found


def _may_be_work(file: File) -> bool:
    return ".ipynb" in file.name.name.lower() or (not file.name.suffix and file.path.is_file())


def _is_named(name: str, code: str) -> bool:
    path = Path(name)
    if path.suffix == ".py":
        module = re.escape(path.parts[0].removesuffix(".py"))
        return bool(re.search(rf"(?m)(^|;)\s*(import|from|%run)\b[\w ,.]*\b{module}\b", code))
    return path.name in code
