"""Writing a course's notebooks and teacher's pages from its texts, once they are proved."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from blackjack_kit.checks.calls import check_calls
from blackjack_kit.checks.course import (
    GUIDE,
    KIT_FOLDER,
    LESSON,
    PACKAGE,
    WORKSHEET,
    Course,
    lesson_folders,
)
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.classroom import proofs, worksheets
from blackjack_kit.classroom.budget import estimate
from blackjack_kit.classroom.built_files import BuiltFiles, write_if_changed
from blackjack_kit.classroom.choosing import chosen
from blackjack_kit.classroom.editions import stamp
from blackjack_kit.classroom.files import as_bytes, replace_file
from blackjack_kit.classroom.folds import fold_answers
from blackjack_kit.classroom.handing_out import receipt
from blackjack_kit.classroom.handouts.pieces import require_paper_forms
from blackjack_kit.classroom.marking.running import AT_ONCE
from blackjack_kit.classroom.solved_notebooks import solved_notebooks
from blackjack_kit.classroom.texts.drafts import Draft
from blackjack_kit.classroom.texts.folders import LessonFolder, folders_in
from blackjack_kit.classroom.texts.running import run
from blackjack_kit.engine.saved_text import text_of

_MADE_FROM = {"lessons": LESSON, "exercises": WORKSHEET, "solutions": WORKSHEET}
_PROVED = "Each solution passes, and no blank does."


@dataclass
class Built:
    news: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def build(folder: Path, lessons: Sequence[str] = ()) -> Built:
    """A notebook with a fault is left as it was. The others are still written."""
    is_the_kit = folder.resolve() == KIT_FOLDER
    if not (is_the_kit or any((folder / n).is_dir() for n in ("content", "solutions", "tasks"))):
        raise ValueError(f"{folder} has no lessons or tasks. Start with: blackjack-kit new DIR")
    builder = _Builder(folder.resolve(), is_the_kit)
    builder.build(lessons)
    return Built(builder.news, list(dict.fromkeys(builder.faults)))


class _Builder:
    def __init__(self, folder: Path, is_the_kit: bool) -> None:
        self.folder, self.is_the_kit = folder, is_the_kit
        self.course = Course(None if is_the_kit else folder)
        self.news = list[str]()
        self.files = BuiltFiles(folder, self.news)
        self.faults = [*self.course.faults, *proofs.unsound_practice(self.course)]

    def build(self, lessons: Sequence[str]) -> None:
        faults_before = len(self.faults)
        texts = self._named_texts()
        all_named = len(self.faults) == faults_before
        if all_named:
            made = ((kind, n) for kind, of in _MADE_FROM.items() for n in texts if texts[n].has(of))
            self.files.withdraw_all_but({f"{kind}/{name}" for kind, name in made})
        jobs: list[tuple[LessonFolder | None, Callable[[], None]]] = []
        unbuilt = set[LessonFolder | None]()
        for name in chosen(texts, lessons):  # One at a time, since figures may draw and print.
            before = len(self.faults)
            jobs += [(texts[name], job) for job in self._read(texts[name])]
            if len(self.faults) > before:
                unbuilt.add(texts[name])
        if all_named and not lessons:
            jobs += [(None, job) for job in self._other_worksheets(texts)]
        with ThreadPoolExecutor(AT_ONCE) as pool:
            outcomes = list(pool.map(self._attempt, [job for _, job in jobs]))
        unbuilt |= {text for (text, _), worked in zip(jobs, outcomes, strict=True) if not worked}
        for text in {text for text, _ in jobs} - unbuilt:
            if text and not self.is_the_kit:
                replace_file(*receipt(text.path))
        self.news.sort()

    def _attempt(self, job: Callable[[], object]) -> bool:
        try:
            job()
        except TaskError as error:
            self.faults.append(str(error))
            return False
        return True

    def _named_texts(self) -> dict[str, LessonFolder]:
        texts = dict[str, LessonFolder]()

        def add(text: LessonFolder) -> None:
            if (first := texts.setdefault(text.name, text)) is not text:
                raise TaskError(
                    f"{first.path.name} and {text.path.name} would both write {text.name}. "
                    "Give one another `notebook:` name, at the top of its lesson.md."
                )

        paths = lesson_folders(PACKAGE if self.is_the_kit else self.folder)
        for text in folders_in(paths, self.course):
            self._attempt(partial(add, text))
        return texts

    def _read(self, text: LessonFolder) -> list[Callable[[], None]]:
        """Gives the jobs that will run and write what has been read without a fault."""
        jobs: list[Callable[[], None]] = []
        readings: dict[str, Callable[[], object]] = {
            LESSON: lambda: jobs.append(partial(self._lesson, text.name, text.lesson)),
            WORKSHEET: lambda: jobs.append(partial(self._worksheet, text.name, text.worksheet)),
            GUIDE: lambda: jobs.append(partial(self._guide, text.guide_name, text.guide)),
        }
        for name in filter(text.has, readings):
            self._attempt(readings[name])
        return jobs

    def _other_worksheets(self, texts: dict[str, LessonFolder]) -> list[Callable[[], None]]:
        taken = set[str]()
        for name, text in texts.items():
            if text.has(WORKSHEET):
                words = text_of((text.path / WORKSHEET).read_bytes())
                taken |= {name, *(call.task for call in check_calls(words))}
        found = solved_notebooks(self.folder, self.course, taken, self.faults)
        return [partial(self._solved_notebook, *item) for item in found.items()]

    def _lesson(self, name: str, draft: Draft) -> None:
        # A check's saved output holds its solution, which it looks for in the course's lessons.
        with self.files.lent(f"lessons/{name}", as_bytes(draft.notebook)):
            run(draft, self.folder / "lessons", self.course)
        require_paper_forms(draft)
        fold_answers(draft.notebook)
        # So that a copy takes new words for the projector, though none of its cells has changed.
        unseen = [cell.metadata for cell in draft.notebook.cells]
        stamp(
            draft.notebook,
            beside=sha256(json.dumps(unseen, sort_keys=True).encode()).hexdigest()[:8],
        )
        self.files.publish(f"lessons/{name}", as_bytes(draft.notebook))
        self.news.append("\n  ".join([f"Wrote lessons/{name}.", *estimate(draft.notebook)]))

    def _worksheet(self, name: str, draft: Draft) -> None:
        solution = draft.notebook
        solving = (c for c in solution.cells if c.cell_type == "code" and "solves" in c.metadata)
        places = {cell.metadata.solves: draft.place_of(cell) for cell in solving}
        if faults := [f"{places[t]}: {why}" for t, why in proofs.faults_in(solution, self.course)]:
            raise TaskError("\n".join(faults))
        run(draft, self.folder / "solutions", self.course)
        require_paper_forms(draft)
        proofs.record_answers(solution, self.course)
        self.files.publish(f"solutions/{name}", as_bytes(solution))
        self.files.publish(f"exercises/{name}", as_bytes(worksheets.blank(solution)))
        proved = f" {_PROVED}" if worksheets.checked_in(solution) else ""
        self.news.append(f"Wrote exercises/{name} and solutions/{name}.{proved}")

    def _guide(self, name: str, page: str) -> None:
        self.files.publish(name, page.encode())
        self.news.append(f"Wrote {name}.")

    def _solved_notebook(self, path: Path, solution: Any) -> None:
        name = f"solutions/{path.name}"
        try:
            solution = worksheets.completed(solution, self.course)
        except ValueError as error:  # A task file's own fault is listed already.
            raise TaskError(f"{name}: {str(error).splitlines()[0]}") from None
        faults = [f"{name}: {why}" for _, why in proofs.faults_in(solution, self.course)]
        if not faults:
            proofs.record_answers(solution, self.course)
        write_if_changed(path, as_bytes(solution))
        if faults:
            raise TaskError("\n".join(faults))
        self.files.keep_any_work(f"exercises/{path.name}")
        blank = as_bytes(worksheets.blank(solution))
        write_if_changed(self.folder / "exercises" / path.name, blank)
        self.news.append(f"Wrote exercises/{path.name}. {_PROVED}")
