"""Sorting a download into pieces of work. One file of saved work can hold a whole term's."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.classroom.editions import is_untouched
from blackjack_kit.classroom.marking.downloads import File, Unmarkable
from blackjack_kit.classroom.marking.exits import ExitQuestion, asked_in
from blackjack_kit.classroom.marking.marks import HELPER, LESSON, Marked, Participation
from blackjack_kit.classroom.marking.notebook_files import Notebook, open_notebook
from blackjack_kit.classroom.marking.saved_work import SavedWork
from blackjack_kit.classroom.marking.senders import Sender, is_someone_elses
from blackjack_kit.home.standing import standings

ANOTHER_LESSON = "another lesson"
_NO_ANSWER = (
    "It is a lesson. What is typed in its answer boxes is kept outside the notebook, so ask for "
    "the file that the Hand in button makes."
)


@dataclass(frozen=True)
class Wanted:
    """What the teacher is marking."""

    course: Course
    exits: Sequence[ExitQuestion]
    lessons: Collection[str] = ()  # By their notebooks' names, such as 05_ties. None means all.
    papers: Collection[str] = ()  # Their codes, if it is a quiz.

    def takes(self, name: str) -> bool:
        return not self.lessons or name in self.lessons

    def require(self, name: str) -> None:
        if not self.takes(name):
            raise Unmarkable(ANOTHER_LESSON, f"It is {name}, which --lessons leaves out.")


@dataclass
class Bundle:
    """One file of saved work, and what is in it."""

    whole: Marked
    work: SavedWork
    notebooks: list[Marked] = field(default_factory=list)  # They have yet to be run.
    exits: list[Marked] = field(default_factory=list)

    def pieces(self) -> list[Marked]:
        """What was never begun is not handed in, and so is nobody's 0."""
        found = [one for one in self.notebooks if _is_work(one)] + self.exits
        if not found:
            self.whole.trouble = "nothing submitted"
            self.whole.notes.append("It holds no answers to what is being marked.")
        found = found or [self.whole]
        if self.work.name and is_someone_elses(self.whole.sender, self.work.name):
            found[0].notes.append(f"The name inside the file is {self.work.name}.")
        return found

    def beside(self, one: Marked) -> dict[str, Path]:
        """The other files in a notebook's folder."""
        folder = one.file.name.parent.relative_to(self.whole.file.name)
        paths = {PurePosixPath(name): path for name, path in self.work.others.items()}
        return {str(n.relative_to(folder)): p for n, p in paths.items() if folder in n.parents}


def _is_work(one: Marked) -> bool:
    if one.tasks:
        return not one.is_blank
    return one.trouble != ANOTHER_LESSON


def open_bundle(file: File, sender: Sender, work: SavedWork, wanted: Wanted) -> Bundle:
    record = {} if wanted.papers else _participation(work.progress, wanted)

    def piece(part: File) -> Marked:
        return Marked(part, sender, within=file, participation=record)

    bundle, typed = Bundle(piece(file), work), dict[ExitQuestion, str]()
    for part in work.notebooks:
        try:
            notebook = open_notebook(part)
        except Unmarkable:
            bundle.notebooks.append(piece(part))  # Marking it will say what is wrong.
            continue
        if question := asked_in(notebook, wanted.exits):
            typed[question] = typed.get(question) or question.typed_in(notebook)
        elif _is_set(notebook, wanted) and not is_untouched(read_notebook(part.path)):
            bundle.notebooks.append(piece(part))
    for question in (each for each in wanted.exits if wanted.takes(each.notebook)):
        if any(answers := (question.kept_in(work.progress), typed.get(question, ""))):
            name = file.name / "lessons" / f"{question.notebook}.ipynb"
            one = piece(replace(file, name=name, time=work.time))
            bundle.exits.append(question.fill(one, *answers))
    return bundle


def _is_set(notebook: Notebook, wanted: Wanted) -> bool:
    """A worksheet, or else a paper of this quiz. A notebook that the learner made is neither."""
    if wanted.papers or "paper" in notebook.stamp:
        return notebook.stamp.get("paper") in wanted.papers
    return "tasks" in notebook.stamp or any(cell.part == "check" for cell in notebook.cells)


def _participation(progress: Path | None, wanted: Wanted) -> dict[str, Participation]:
    if progress is None:
        return {}
    return {
        each.lesson.id: Participation(
            each.turns.tried, each.turns.total, each.practice.tried, each.practice.total
        )
        for each in standings(wanted.course, progress)
        if wanted.takes(Path(each.lesson.listed.notebook).stem)
    }


def read_lesson(one: Marked, notebook: Notebook, question: ExitQuestion) -> None:
    """For a lesson that was handed in by itself."""
    if not any(answers := (question.shown_in(notebook), question.typed_in(notebook))):
        raise Unmarkable(LESSON, _NO_ANSWER)
    question.fill(one, *answers)


def prefer_progress_files(marked: Sequence[Marked]) -> None:
    """In a whole folder, the progress file has the answers that its lessons only show."""
    kept = {(m.sender.key, m.lesson) for m in marked if m.is_from_saved_work}
    senders = {key for key, _ in kept}
    for one in (one for one in marked if not one.is_from_saved_work):
        is_empty = one.trouble == LESSON and one.sender.key in senders
        if is_empty or (one.is_exit and (one.sender.key, one.lesson) in kept):
            one.set_aside = HELPER
