"""How feedback and hints are shown, in a notebook or a terminal."""

import sys
from html import escape

from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.views.cards import cards_image

# A symbol and a word go with each colour.
LOOKS = {"not attempted": ("○", "#767676"), "not yet": ("✗", "#d55e00"), "right": ("✓", "#009e73")}


def boxed(title: str, words: str, colour: str, more: str = "") -> str:
    # tex2jax_ignore stops Jupyter from reading a learner's $...$ as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:5px solid {colour};'
        f'padding:6px 12px;max-width:760px;background:rgba(128,128,128,0.1)">'
        f"<strong>{escape(title)}</strong> {escape(words)}{more}</div>"
    )


def show(text: str, rich: str, kind: str = "text/html") -> None:
    ipython = sys.modules.get("IPython")
    if ipython and ipython.get_ipython():
        ipython.display.display({"text/plain": text, kind: rich}, raw=True)
    else:
        print(text)


class Feedback:
    """The result of a check. It is truthy only if the answer was right."""

    def __init__(self, task: str, verdict: Verdict, warning: str = "") -> None:
        self.task, self.state, self.message = task, verdict.state, verdict.message
        self.details = (*verdict.details, *filter(None, [warning]))
        self._hands = verdict.hands

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        return "\n".join([f"{self.task} {self.state}. {self.message}", *self.details])

    def _repr_html_(self) -> str:
        symbol, colour = LOOKS[self.state]
        lines = "".join(f"<div><code>{escape(line)}</code></div>" for line in self.details)
        hands = "".join(
            f'<div style="display:inline-block;margin:6px 24px 0 0">{escape(caption)}<br>'
            f"{cards_image(hand.cards)}</div>"
            for caption, hand in self._hands
        )
        nudge = f' Stuck? Run hint("{self.task}") in a new cell.' if self.state == "not yet" else ""
        more = (
            lines + (hands and f"<div>{hands}</div>") + (nudge and f"<div><em>{nudge}</em></div>")
        )
        return boxed(f"{symbol} {self.task} {self.state}.", self.message, colour, more)

    def _ipython_display_(self) -> None:
        """`check` has shown it already; as a cell's last value it must not show twice."""
