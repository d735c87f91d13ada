"""A class votes on a prediction, talks, votes again, and then sees the answer."""

from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.predictions.guesses import Vote, read_vote
from blackjack_kit.predictions.poll_pictures import Votes, votes_in_words, votes_picture
from blackjack_kit.predictions.questions import Question, Ranking
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import heading
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import set_shown, styled
from blackjack_kit.widgets.paste_box import PasteBox


class Poll(Explorer):
    stays_in_view = True

    def __init__(
        self, question: Question | Ranking, first: str = "", second: str = "", asks: bool = True
    ) -> None:
        """asks: whether to show the question, which a Predict box has done already."""
        super().__init__(Memory(question.topic, "poll"))
        self.question, self._answered = question, self.memory.recall().get("answered") is True
        self._asked = heading(question.text) if asks else ""
        read = partial(read_vote, question)
        self._first = PasteBox(self, "first vote", read, first, plot="Plot the first vote")
        self._second = PasteBox(
            self, "second vote", self._read_second, second, plot="Plot the second vote", folded=True
        )
        self._answer = self.button("Show the exact answer", self._toggle, main=True)
        self._second.row.children += (styled(self._answer, "apart"),)
        self.show(*[w.HTML(self._asked)] if asks else [], self._first.box, self._second.box)

    def _read_second(self, text: str, column: str) -> Vote:
        return read_vote(self.question, text, column, self._first.reading.sent)

    def _toggle(self) -> None:
        self._answered = not self._answered
        self.memory.keep("answered", self._answered)

    @property
    def votes(self) -> Votes:
        boxes = {"First vote": self._first, "Second vote": self._second}
        return {name: box.reading.found for name, box in boxes.items() if box.reading.found}

    def refresh(self) -> None:
        self._first.refresh()
        self._second.refresh()
        self._answered &= bool(self.votes)
        self._answer.description = f"{'Hide' if self._answered else 'Show'} the exact answer"
        set_shown(self._second.box, self.votes)
        super().refresh()

    def next_focus(self) -> Any:
        is_second = self._second.is_open or (self.votes and not self._first.is_open)
        return (self._second if is_second else self._first).focus()

    def say(self) -> str:
        return votes_in_words(self.question, self.votes, self._answered)

    def picture(self) -> str:
        return votes_picture(self.question, self.votes, self._answered)

    def still(self) -> str:
        return self._asked + super().still()
