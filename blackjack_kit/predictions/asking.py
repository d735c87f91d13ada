"""Take a guess first; later, set it beside a simulation and the exact answer."""

import os
from typing import Any

import ipywidgets as w

from blackjack_kit.checks.course import course_here
from blackjack_kit.checks.topic import Topic
from blackjack_kit.predictions.answers import hidden_answer, shown_answer
from blackjack_kit.predictions.guesses import orders
from blackjack_kit.predictions.poll import Poll
from blackjack_kit.predictions.questions import NO_GUESS_NEEDED, Question, Ranking
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, announcement, labelled, row, set_shown, styled

_ANSWERED = "answered"  # A lesson that is waiting on a widget goes on when it gains this style.


def predict(topic: str | Topic) -> Panel:
    """Ask for the learner's prediction. Give a question's topic, or a Question of your own."""
    return Prediction(_question(topic))


def reveal(topic: str | Topic) -> Panel:
    """Set that prediction beside a fresh simulation and the exact answer, on request."""
    return Reveal(_question(topic))


def poll(topic: str | Topic, first: str = "", second: str = "") -> Panel:
    """Plot a class's guesses, then a second vote beside them, then the exact answer.

    Paste each vote into the widget, or give its text here: a chat, a form's CSV or a plain list.
    """
    return Poll(_question(topic), first, second)


def _question(topic: str | Topic) -> Question | Ranking:
    question = topic if isinstance(topic, Topic) else course_here().question(topic)
    assert isinstance(question, Question | Ranking)
    return question


def _guess_text(guess: Any) -> str:
    return f"{guess:g}" if isinstance(guess, float) else ", then ".join(guess).capitalize()


class _AboutAGuess(Panel):
    question: Question | Ranking

    def first_guess(self) -> Any:
        """It is read afresh, since another widget or another day may have recorded it."""
        guess = self.memory.recall().get("guess")
        return guess if self.question.fits(guess) else None


class Prediction(_AboutAGuess):
    def __init__(self, question: Question | Ranking) -> None:
        super().__init__(Memory(question.topic, "prediction"))
        self.question, self._note = question, w.HTML()
        self._button = self.button("Record my guess", self._record, main=True)
        if isinstance(question, Ranking):
            options = [(_guess_text(order), order) for order in orders(question)]
            self._entry = labelled(w.Dropdown, "Your order", options=options, value=None)
        else:
            self._entry = labelled(w.Text, "Your guess", 240, placeholder="a number")
            self._entry.on_msg(lambda *_: self._button.click())  # Its one message is for Enter.
        self._entry_row = row(self._entry, self._button)
        self._poll: Poll | None = None
        self._polling, self._fold = False, self.button("Poll the class", self._toggle_poll)
        self._for_class = styled(w.VBox([self._fold]), "for-class")
        if self.memory.recall().get("polling"):
            self._show_poll(True)
        styled(self, "drawer").lay_out(
            w.HTML(self.still()), self._entry_row, self._note, self.error_box, self._for_class
        )

    def _toggle_poll(self) -> None:
        self._show_poll(not self._polling)
        self.memory.keep("polling", self._polling)

    def _show_poll(self, on: bool) -> None:
        if self._poll is None:
            self._poll = Poll(self.question, asks=False)
            self._for_class.children += (self._poll,)
        self._polling = on
        self._fold.description = "Close the poll" if self._polling else "Poll the class"
        set_shown(self._poll, self._polling)

    def _record(self) -> None:
        if self.first_guess() is not None:
            return
        guess = self._entry.value
        if isinstance(self.question, Question):
            guess = _read_guess(guess, self.question)
        elif guess is None:
            raise ValueError("Choose an order from the list first.")
        self.memory.keep("guess", guess)

    def refresh(self) -> None:
        if (guess := self.first_guess()) is not None:
            words = f"Recorded: {_guess_text(guess)}. The answer comes further down."
            self._note.value = announcement(paragraph(words))
            set_shown(self._entry_row, False)
            styled(self, _ANSWERED)

    def still(self) -> str:
        return heading("Predict") + paragraph(self.question.text)


def _read_guess(typed: str, question: Question) -> float:
    wanted = f"Type a number from {question.lowest:g} to {question.highest:g}."
    try:
        number = float(question.read(typed))
    except ValueError as error:
        raise ValueError(f"{error} {wanted}") from None
    if not question.allows(number):
        raise ValueError(f"{number:g} is impossible here. {wanted}")
    return number


class Reveal(_AboutAGuess, Explorer):
    def __init__(self, question: Question | Ranking) -> None:
        super().__init__(Memory(question.topic, "prediction"))
        self.question, self._note, self._shown = question, "", hidden_answer(question)
        if self.memory.recall().get("revealed") and self.first_guess() is not None:
            self._show_answer()
        styled(self, "reveal")  # A clicker presses its button.
        self.show(row(self.button("Show the answer", self._answer, main=True)))

    def _answer(self) -> None:
        if self.first_guess() is None and not os.environ.get(NO_GUESS_NEEDED):
            self._note = "Record your guess in the Predict box above, then press the button again."
        else:
            self._show_answer()
            self.memory.keep("revealed", True)

    def _show_answer(self) -> None:
        self._note, self._shown = shown_answer(self.question, self.first_guess())
        styled(self, _ANSWERED)

    def say(self) -> str:
        return self._note or self.question.text

    def picture(self) -> str:
        return self._shown
