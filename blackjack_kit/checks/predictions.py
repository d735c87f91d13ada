"""Take a guess first; later, set it beside a simulation and the exact answer."""

import re
from itertools import permutations
from typing import Any

import ipywidgets as w

from blackjack_kit.checks.answers import hidden_answer, shown_answer
from blackjack_kit.checks.course import course_here
from blackjack_kit.checks.questions import Question, Ranking, Topic
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, announcement, labelled, row, styled

# Kept here rather than in a widget, so that running a cell again loses no guess.
_guesses: dict[str, Any] = {}


def predict(topic: str | Topic) -> Panel:
    """Ask for the learner's prediction. Give a question's topic, or a Question of your own."""
    return Prediction(_question(topic))


def reveal(topic: str | Topic) -> Panel:
    """Set that prediction beside a fresh simulation and the exact answer, on request."""
    return Reveal(_question(topic))


def _question(topic: str | Topic) -> Question | Ranking:
    question = topic if isinstance(topic, Topic) else course_here().question(topic)
    assert isinstance(question, Question | Ranking)
    return question


def _guess_text(guess: Any) -> str:
    return f"{guess:g}" if isinstance(guess, float) else ", then ".join(guess).capitalize()


class Prediction(Panel):
    def __init__(self, question: Question | Ranking) -> None:
        super().__init__()
        self.question, self._note = question, w.HTML()
        if isinstance(question, Ranking):
            orders = [(_guess_text(order), order) for order in permutations(question.parts)]
            self._entry = labelled(w.Dropdown, "Your order", options=orders, value=None)
        else:
            self._entry = labelled(w.Text, "Your guess", 240, placeholder="a number")
        lock = self.button("Record my guess", self._record, main=True)
        styled(self, "drawer")
        self.lay_out(w.HTML(self.still()), row(self._entry, lock, self._note), self.error_box)

    def _record(self) -> None:
        guess = self._entry.value
        if isinstance(self.question, Question):
            guess = _read_guess(guess, self.question)
        elif guess is None:
            raise ValueError("Choose an order from the list first.")
        _guesses[self.question.topic] = guess

    def refresh(self) -> None:
        if (guess := _guesses.get(self.question.topic)) is not None:
            words = f"Recorded: {_guess_text(guess)}. The answer comes further down."
            self._note.value = announcement(paragraph(words), "note")

    def still(self) -> str:
        return heading("Predict") + paragraph(self.question.text)


def _read_guess(typed: str, question: Question) -> float:
    """A comma is a decimal point, except in the likes of 1,000."""
    plain, low, high = typed.strip().replace("−", "-"), question.lowest, question.highest
    match = re.fullmatch(r"(?![-+]?[1-9]\d*,\d{3})([-+]?(?:\d*[.,])?\d+)\.?\s*%?", plain)
    if not match or not low <= (number := float(match[1].replace(",", "."))) <= high:
        raise ValueError(f"Type a number from {low:g} to {high:g}, not {typed!r}.")
    return number


class Reveal(Explorer):
    def __init__(self, question: Question | Ranking) -> None:
        super().__init__()
        self.question, self._note = question, ""
        self._shown = hidden_answer(question)
        self.show(row(self.button("Show the answer", self._answer, main=True)))

    def _answer(self) -> None:
        guess = _guesses.get(self.question.topic)
        if guess is None:
            self._note = "Record your guess in the Predict box above, then press the button again."
        else:
            self._note, self._shown = shown_answer(self.question, guess)

    def say(self) -> str:
        return self._note or self.question.text

    def picture(self) -> str:
        return self._shown
