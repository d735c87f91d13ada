"""What a learner's record comes to: how far they are, and the one thing to do next."""

from dataclasses import dataclass

from blackjack_kit.home.standing import LessonStanding, Level, Stage
from blackjack_kit.practising.final_record import FinalResult

FINAL_CHECK = "lessons/final_check.ipynb"
REVIEW = "lessons/review.ipynb"
CAPSTONE = "exercises/capstone.ipynb"


@dataclass(frozen=True)
class Step:
    words: str  # For the button.
    path: str  # Of a notebook, from the course's folder.
    detail: str = ""


@dataclass(frozen=True)
class Story:
    lessons: list[LessonStanding]
    final: FinalResult | None

    @property
    def core(self) -> list[LessonStanding]:
        return [one for one in self.lessons if one.is_core]

    @property
    def unfinished(self) -> list[LessonStanding]:
        """An optional lesson is never owed."""
        return [one for one in self.core if one.stage is not Stage.FINISHED]

    @property
    def is_begun(self) -> bool:
        return bool(self.final) or any(one.stage is not Stage.NEW for one in self.lessons)

    @property
    def headline(self) -> str:
        total, left = len(self.core), len(self.unfinished)
        if self.final:
            return f"You have {'reached the end of' if left else 'finished'} the course."
        if not left:
            return f"You have finished all {total} core lessons."
        if left < total:
            return f"You have finished {total - left} of the {total} core lessons."
        return "You have made a start." if self.is_begun else "Your seat is waiting."

    @property
    def next_step(self) -> Step:
        worked = [(n, path, one) for one in self.lessons for path, n in one.last_in.items()]
        _, path, latest = max(worked, key=lambda found: found[0], default=(0, "", None))
        is_due = not (self.unfinished or self.final)
        # Once the core is done, a look at an optional lesson must not hide the final check.
        if latest and not is_due and (step := _within(latest, path)):
            return step
        if self.final:
            return Step("Open the capstone", CAPSTONE, "A project of your own.")
        if is_due:
            return Step("Take the final check", FINAL_CHECK, "Fresh questions from all of them.")
        # A class may skip lessons, so those ahead come before those left behind.
        ahead = self.lessons[self.lessons.index(latest) :] if latest else []
        following = next((one for one in ahead if one in self.unfinished), self.unfinished[0])
        return _into(following)


def _within(one: LessonStanding, path: str) -> Step | None:
    """What is left of the notebook that they were last in, and of a worksheet that is begun."""
    lesson = one.lesson
    if lesson.notebook and path == lesson.notebook.path and not one.is_read:
        return _into(one)
    to_do = one.exercises.at(Level.NEW, Level.TRIED)
    if not (lesson.worksheet and lesson.worksheet.path in one.last_in and to_do):
        return None
    task = next(task for task in lesson.exercises if task.id == to_do[0])
    words = f"Carry on with the exercises for {lesson.name}"
    return Step(words, lesson.worksheet.path, f"Next: {task.id}, “{task.title}”.")


def _into(one: LessonStanding) -> Step:
    verb = "Start" if one.stage is Stage.NEW else "Carry on with"
    return Step(f"{verb} {one.lesson.name}", one.lesson.pages[0].path, one.lesson.listed.question)
