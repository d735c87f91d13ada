"""A class's votes on a prediction, in words and a picture."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from blackjack_kit.predictions.answers import figure
from blackjack_kit.predictions.guesses import letters, written
from blackjack_kit.predictions.questions import Question, Ranking
from blackjack_kit.views.dots import heaps
from blackjack_kit.views.plots import BLUE, INK, RED, Axes, plot

Votes = Mapping[str, Sequence[Any]]  # {a vote's name: its guesses}, with none empty.
_MOST_ORDERS = 8
_COMPACT = 8.8, 2.0  # The question and the buttons are above it.


def votes_in_words(question: Question | Ranking, votes: Votes, answered: bool) -> str:
    if isinstance(question, Ranking):
        return _orders_in_words(question, votes, answered)
    if not votes:
        return f"Ask everyone to send one number, from {question.lowest:g} to {question.highest:g}."
    said = [
        f"{name}: {_guesses(guesses)}, with a median of {median(guesses):g}."
        for name, guesses in votes.items()
    ]
    if answered:
        truth = question.exact()
        said.append(f"The exact answer is {figure(truth)}.")
        misses = [figure(median(abs(guess - truth) for guess in vote)) for vote in votes.values()]
        said.append(f"The typical miss was {', and then '.join(misses)}.")
    return " ".join(said).replace("-", "−")


def _orders_in_words(ranking: Ranking, votes: Votes, answered: bool) -> str:
    key = " ".join(f"{letter}: {name}." for letter, name in letters(ranking).items())
    if not votes:
        return f"Ask everyone to send these letters in their order. {key}"
    if not answered:
        return " ".join([key, *(f"{name}: {_guesses(vote)}." for name, vote in votes.items())])
    truth = tuple(ranking.exact())
    right = ", and then ".join(f"{vote.count(truth)} of {len(vote)}" for vote in votes.values())
    return f"{key} The true order is {written(truth, ranking)}, chosen by {right}."


def _guesses(vote: Sequence[object]) -> str:
    return f"{len(vote):,} {'guess' if len(vote) == 1 else 'guesses'}"


def votes_picture(question: Question | Ranking, votes: Votes, answered: bool) -> str:
    """Until it is `answered`, nothing in the picture depends on the answer: not even its scale."""
    if not votes:
        return ""
    alt = votes_in_words(question, votes, answered)
    if isinstance(question, Ranking):
        return _bars(question, votes, answered, alt)

    def draw(axes: Axes) -> None:
        marks = [guess for vote in votes.values() for guess in vote]
        if answered:
            marks.append(truth := question.exact())
            axes.axvline(truth, color=INK, lw=2, zorder=3, label=f"Exact answer: {figure(truth)}")
        heaps(axes, votes, min(marks), max(marks))

    return plot(draw, alt, question.unit, "Guesses", height=2.7, left=0.18, compact=_COMPACT)


def _bars(ranking: Ranking, votes: Votes, answered: bool, alt: str) -> str:
    counts = Counter(order for vote in votes.values() for order in vote)
    truth = [tuple(ranking.exact())] if answered else []
    popular = [order for order, _ in counts.most_common(_MOST_ORDERS)]
    shown = sorted({*popular, *truth}, key=lambda order: written(order, ranking))
    names = [written(order, ranking) for order in shown]
    tallies = {name: [vote.count(order) for order in shown] for name, vote in votes.items()}
    if set(counts) - set(shown):
        names.append("Others")
        for name, tally in tallies.items():
            tally.append(len(votes[name]) - sum(tally))
    for name, tally in tallies.items():
        alt += f" {name}: " + ", ".join(f"{n} for {o}" for o, n in zip(names, tally, strict=True))
    for place in map(shown.index, truth):
        names[place] += " (true)"

    def draw(axes: Axes) -> None:
        width = 0.8 / len(votes)
        for n, (name, tally) in enumerate(tallies.items()):
            places = [place - 0.4 + (n + 0.5) * width for place in range(len(names))]
            colour, hatch = ((BLUE, ""), (RED, "//"))[n]
            bars = axes.bar(places, tally, width, label=name, fc=colour, ec="white", hatch=hatch)
            axes.bar_label(bars)
        for place in map(shown.index, truth):
            axes.axvspan(place - 0.48, place + 0.48, fill=False, ec=INK, lw=2)
        axes.set_xticks(range(len(names)), names)
        axes.margins(y=0.2)
        axes.locator_params("y", nbins=5, integer=True)

    return plot(draw, alt, "Order", "Guesses", height=2.7, compact=_COMPACT)
