"""How a question looks, and the box for its answer. Practice and the final check share them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.checks.feedback import LOOKS, boxed
from blackjack_kit.checks.rounding import ADVICE
from blackjack_kit.checks.verdict import Problem, Verdict
from blackjack_kit.practising.questions import how_to_answer, right_answer
from blackjack_kit.typed.letters import lettered
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.widgets.panel import Panel, announcement, labelled, row, set_shown, styled


def asked(problem: Problem) -> str:
    lines = (problem.question if problem.options else problem.prompt).splitlines()
    options = [f"{letter}. {words}" for letter, words in lettered(problem.options).items()]
    indented = f'<div style="margin:6px 0 6px 16px">{"".join(map(paragraph, options))}</div>'
    return "".join(map(paragraph, lines)) + (indented if options else "")


def advice(problem: Problem) -> str:
    words = how_to_answer(problem)
    return paragraph(words if problem.options else f"{words} {ADVICE}", "note")


def feedback(verdict: Verdict) -> str:
    symbol, colour = LOOKS[verdict.state]
    title = f"{symbol} {'Right' if verdict.state == 'right' else 'Not this time'}."
    return boxed(title, verdict.diagnosis and verdict.message, colour)


def working(problem: Problem) -> str:
    """A number's working ends on the answer. A choice's only says why."""
    steps = problem.working.splitlines()
    if (problem.options or not steps) and (answer := right_answer(problem)):
        steps.insert(0, f"The answer is {answer.rstrip('.')}.")
    return heading("The working") + "".join(map(paragraph, steps)) if steps else ""


class QuestionBox:
    """Every answer goes through `entry`. A choice has a button for each letter, which types it and
    then does what Enter would."""

    def __init__(self, panel: Panel, on_enter: Any, action: Callable[[], object]) -> None:
        """on_enter: the button that Enter presses. action: what that button does."""
        self._panel, self._action, self._buttons = panel, action, dict[str, Any]()
        self.prompt, self.letters = w.HTML(), styled(row(), "tight")
        self.entry = labelled(w.Text, "Your answer", 260)
        self.entry.on_msg(lambda *_: on_enter.click())  # Its one message is for Enter.

    def show(self, title: str, problem: Problem, is_open: bool = True) -> None:
        """title: HTML, to go above the question."""
        self.prompt.value = announcement(title + asked(problem), "question")
        self.entry.placeholder = "a letter" if problem.options else "a number"
        letters = lettered(problem.options)
        for letter in letters.keys() - self._buttons.keys():
            press, tip = partial(self._press, letter), f"Choose {letter}"
            self._buttons[letter] = self._panel.button(
                letter, press, tip, hand_on=True, once=True, needs_a_look=True
            )
        self.letters.children = [self._buttons[letter] for letter in letters]
        set_shown(self.letters, letters and is_open)

    def _press(self, letter: str) -> None:
        self.entry.value = letter
        self._action()
