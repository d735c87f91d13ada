"""A learner's first guesses, beside what they found."""

from collections.abc import Iterator
from dataclasses import dataclass

from blackjack_kit.checks.course import Course
from blackjack_kit.home.standing import LessonStanding
from blackjack_kit.home.syllabus import Lesson
from blackjack_kit.predictions.answers import figure
from blackjack_kit.predictions.questions import Question, Ranking
from blackjack_kit.store import Memory


@dataclass(frozen=True)
class Guess:
    lesson: Lesson
    question: str
    guessed: str
    found: str  # Empty until the lesson has shown it, so that nothing is given away.


def first_guesses(course: Course, lessons: list[LessonStanding]) -> Iterator[Guess]:
    for one in lessons:
        for topic in one.lesson.notebook.topics if one.lesson.notebook else ():
            question, kept = course.questions.get(topic), Memory(topic, "prediction").recall()
            if isinstance(question, Question | Ranking) and question.fits(kept.get("guess")):
                is_found = kept.get("revealed") or one.is_read
                found = _found(question) if is_found else ""
                yield Guess(one.lesson, question.text, _guessed(kept["guess"]), found)


def _guessed(guess: float | list[str]) -> str:
    return ", then ".join(guess).capitalize() if isinstance(guess, list) else f"{guess:g}"


def _found(question: Question | Ranking) -> str:
    answer = question.exact()
    return _guessed(answer) if isinstance(answer, list) else figure(answer)
