"""How feedback and hints are shown, in a notebook or a terminal."""

import re
import sys
from collections.abc import Sequence
from html import escape

from blackjack_kit.checks.own_data import Untested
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


def with_state(html: str, task: str, state: str) -> str:
    """A check's output says how it went in attributes, which a saved notebook keeps."""
    return f'<div data-check="{escape(task)}" data-state="{state}">{html}</div>'


def states_in(html: str) -> dict[str, str]:
    """{task: state}, from a saved output."""
    return dict(re.findall(r'<div data-check="([^"]*)" data-state="([^"]*)">', html))


def code_block(code: str) -> str:
    return code and f'<pre style="margin:6px 0">{escape(code)}</pre>'


def words_and_code(text: str) -> str:
    """The lines after the first are code."""
    words, _, code = text.partition("\n")
    return f"<div>{escape(words)}</div>{code_block(code)}"


def explanation(markdown: str) -> str:
    """Paragraphs, `code` and *stress*. Any other Markdown is shown as it was typed."""

    def styled(found: re.Match[str]) -> str:
        return f"<code>{found[1]}</code>" if found[1] else f"<em>{found[3]}</em>"

    html = re.sub(r"`([^`\n]+)`|(?<!\w)(\*\*?)(\w[^*\n]*)\2", styled, escape(markdown))
    return "".join(f'<p style="white-space:pre-line">{part}</p>' for part in html.split("\n\n"))


def hint_buttons(hints: Sequence[str], solution: str) -> str:
    """Each opens a hint and offers the next, and the last offers `solution`, which is HTML. They
    are folds rather than widgets, so they still work in a saved notebook."""
    look = "cursor:pointer;display:inline-block;margin:6px 0 2px;padding:1px 12px;font-weight:600;"
    look += "border:1px solid #767676;border-radius:7px"
    folds = [(f"Hint {n} of {len(hints)}", words_and_code(hint)) for n, hint in enumerate(hints, 1)]
    html = ""
    for label, inside in reversed([*folds, ("Show a solution", solution)]):
        html = (
            f'<details><summary role="button" data-lm-suppress-shortcuts="true" style="{look}">'
            f"{label}</summary>{inside}{html}</details>"
        )
    return html


def show(text: str, rich: str, kind: str = "text/html") -> None:
    ipython = sys.modules.get("IPython")
    if ipython and ipython.get_ipython():
        ipython.display.display({"text/plain": text, kind: rich}, raw=True)
    else:
        print(text)


class Feedback:
    """The result of a check. It is truthy only if the answer was right."""

    def __init__(self, task: str, verdict: Verdict, warning: str = "", hints: str = "") -> None:
        self.task, self.state, self.message = task, verdict.state, verdict.message
        self.details = (*verdict.details, *filter(None, [warning]))
        self._hands, self._hints = verdict.hands, hints
        self._title = f"{task} {'not tested yet' if isinstance(verdict, Untested) else self.state}."

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        return "\n".join([f"{self._title} {self.message}", *self.details])

    def _repr_html_(self) -> str:
        symbol, colour = LOOKS[self.state]
        lines = "".join(f"<div><code>{escape(line)}</code></div>" for line in self.details)
        hands = "".join(
            f'<div style="display:inline-block;margin:6px 24px 0 0">{escape(caption)}<br>'
            f"{cards_image(hand.cards)}</div>"
            for caption, hand in self._hands
        )
        more = lines + (hands and f"<div>{hands}</div>") + ("" if self else self._hints)
        box = boxed(f"{symbol} {self._title}", self.message, colour, more)
        return with_state(box, self.task, self.state)

    def _ipython_display_(self) -> None:
        """`check` has shown it already; as a cell's last value it must not show twice."""
