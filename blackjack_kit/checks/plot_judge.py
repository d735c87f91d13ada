"""The judge for a chart that the learner has drawn with matplotlib."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from blackjack_kit.checks.verdict import Problem, Verdict, suspected
from blackjack_kit.engine.inputs import one_of
from blackjack_kit.views.markup import counted

_BARS_LISTED = 10


def plotted(
    prompt: str,
    kind: str,
    right: Sequence[Any],
    mistakes: Mapping[str, Sequence[Any]] | None = None,
    *,
    bins: Sequence[float] | None = None,
) -> Problem:
    """Ask for what plt.bar, plt.hist or plt.plot gives back.

    kind: "bar", "hist" or "plot".
    right: the bars' heights, the values in the histogram, or a list of each line's heights.
    mistakes: {what to tell the learner: what they would have drawn}.
    bins: the edges that a histogram must use, so that it can be compared with another.
    """
    kind = one_of("kind", kind, ("bar", "hist", "plot"))

    def judge(answer: Any) -> Verdict:
        try:
            if _shows(answer, kind, right):
                if kind == "hist" and bins is not None and list(answer[1]) != list(bins):
                    why = f"The numbers are right. Now give plt.hist bins={bins}."
                    return Verdict("not yet", why, diagnosis=why)
                return Verdict("right", "That is the chart. What does it tell you?")
            seen = f"That is the right kind of chart, but of other numbers. {_drawn(answer, kind)}"
            whys = [why for why, wrong in (mistakes or {}).items() if _shows(answer, kind, wrong)]
        except (AttributeError, TypeError, ValueError):
            return Verdict("not yet", f"Give check what plt.{kind}(...) gives back.")
        if kind == "bar" and [round(bar.get_center()[0], 6) for bar in answer] == list(right):
            whys.append("The two lists are swapped. The labels go first, and then the heights.")
        if whys:
            return Verdict("not yet", f"{seen} {suspected(whys[0])}", diagnosis=whys[0])
        return Verdict("not yet", seen)

    return Problem(prompt, judge)


def _drawn(answer: Any, kind: str) -> str:
    if kind == "hist":
        return f"Its bars hold {sum(answer[0]):,.0f} values."
    if kind == "bar":
        heights = [f"{bar.get_height():g}" for bar in answer]
        more = ", and so on" if heights[_BARS_LISTED:] else ""
        return f"It has {counted(len(heights), 'bar')}: {', '.join(heights[:_BARS_LISTED])}{more}."
    return f"It has {counted(len(_lines(answer)), 'line')}."


def _lines(answer: Any) -> list[Any]:
    """A loop collects a list from each call."""
    return [line for item in answer for line in (item if isinstance(item, list) else [item])]


def _shows(answer: Any, kind: str, values: Sequence[Any]) -> bool:
    if kind == "hist":
        counts, edges, _ = answer
        drawn, wanted = [counts], [np.histogram(np.array(values, float), edges)[0]]
        if sum(counts) != len(values):
            return False
    elif kind == "bar":
        drawn, wanted = [[bar.get_height() for bar in answer]], [np.array(values)]
    else:
        lines = _lines(answer)
        drawn, wanted = [line.get_ydata() for line in lines], [np.array(line) for line in values]
    return len(drawn) == len(wanted) and all(
        len(a) == len(b) and np.allclose(np.array(a, float), b.astype(float))
        for a, b in zip(drawn, wanted, strict=True)
    )
