"""Marking every file in a folder."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking import judging
from blackjack_kit.classroom.marking.reading import Unmarkable, read_work, sheets_of
from blackjack_kit.classroom.marking.reports import Marked, write_reports
from blackjack_kit.classroom.marking.running import KERNELS
from blackjack_kit.classroom.marking.submissions import files_in, student_names


def grade(folder: Path, out: Path, course: Course | None = None) -> list[Marked]:
    """Task files come from `course` alone, and never from among the submissions."""
    course = course or Course()
    folder, out = folder.resolve(), out.resolve()
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder. If it is a zip file, unzip it first.")
    if folder.is_relative_to(out):
        raise ValueError(f"--out must be a folder of its own, but {out} holds the submissions.")
    files = [path.relative_to(folder) for path in files_in(folder, leaving_out=out)]
    if not files:
        raise ValueError(f"There are no files in {folder}.")
    out.mkdir(parents=True, exist_ok=True)  # Fail now, not after the marking.
    sheets = sheets_of(course)
    students = student_names(files, [path.stem for path in course.notebooks("exercises")])

    def mark(file: Path) -> Marked:
        who = students[file], file.as_posix()
        try:
            work = read_work(folder / file, sheets)
            status, verdicts, notes = judging.run(work, course)
        except Unmarkable as problem:
            return Marked(*who, problem.status, problem.reason)
        except Exception as error:  # Whatever one file does, the batch goes on.
            return Marked(*who, "could not be run", f"{type(error).__name__}: {error}")
        tasks = [course.tasks[task] for task in work.sheet.answer_names if task in course.tasks]
        return Marked(
            *who, status, " ".join(notes), work.sheet.lesson, tasks, verdicts, work.written
        )

    pool = ThreadPoolExecutor(KERNELS)
    try:
        marked = list(tqdm(pool.map(mark, files), "Marking", len(files), unit=" files"))
    finally:
        pool.shutdown(cancel_futures=True)
    write_reports(marked, out)
    return marked
