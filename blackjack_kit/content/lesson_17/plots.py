"""The lesson's three charts. Each counts one `thing`, such as "blackjack"."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt

from blackjack_kit.content.lesson_17.binomial import at_least_one, exactly
from blackjack_kit.content.lesson_17.evening import CLASS, ROUNDS
from blackjack_kit.views.markup import counted
from blackjack_kit.views.plots import BLUE, GREY, INK, ORANGE, RED, Axes, plot

LONGEST = 80  # Rounds.
_MOST_IN_AN_EVENING = 6  # The bars for higher counts are too low to see.
_HEIGHT, _ON_A_SLIDE = 3.7, (8.2, 2.8)  # Inches.


def bars_plot(thing: str, n: int, p: float) -> str:
    """The scale across stays put, so that the bars are seen to move along it. It ends three
    standard deviations above the longest evening's mean."""
    most = ceil(LONGEST * p + 3 * sqrt(LONGEST * p * (1 - p)))
    heights = [100 * exactly(k, n, p) for k in range(min(n, most) + 1)]
    labels = [f"{height:.0f}" if height > 0.5 else "" for height in heights]
    listed = ", ".join(f"{k} in {label}" for k, label in enumerate(labels) if label)
    alt = f"The number of {thing}s in 100 evenings of {counted(n, 'round')}: {listed}."

    def draw(axes: Axes) -> None:
        none = axes.bar(0, heights[0], color=ORANGE, ec=INK, hatch="//", lw=0, label="None")
        some = axes.bar(range(1, len(heights)), heights[1:], color=BLUE, label="At least one")
        for bars, words in ((none, labels[:1]), (some, labels[1:])):
            axes.bar_label(bars, words, padding=2, fontsize=14, fontweight="bold")
        axes.plot(n * p, 0, "^", color=INK, mec="white", ms=13, clip_on=False, label="Mean")
        axes.set(xticks=range(most + 1), xlim=(-0.6, most + 0.6))
        axes.set_ylim(0, 1.25 * max(heights))

    across = f"{thing.capitalize()}s in {counted(n, 'round')}"
    return plot(draw, alt, across, "Evenings in 100", height=_HEIGHT, compact=_ON_A_SLIDE)


def race_plot(thing: str, n: int, p: float) -> str:
    """The chance of at least one, against what adding up the rounds' chances would give."""
    lengths, now = range(LONGEST + 1), 100 * at_least_one(n, p)
    alt = (
        f"Sam's sum rises in a straight line, and passes 100 after {int(1 / p)} rounds. The chance "
        f"of at least one {thing} bends, and never gets there. At {n} it is {now:.0f} in 100."
    )

    def draw(axes: Axes) -> None:
        chances = [100 * at_least_one(length, p) for length in lengths]
        axes.plot(lengths, chances, color=BLUE, lw=3, label="At least one")
        axes.plot([0, LONGEST], [0, 100 * LONGEST * p], "--", color=RED, lw=2, label="Sam's sum")
        axes.axhline(100, color=INK, ls=":", lw=1, label="Certain")
        axes.plot(n, now, "o", color=BLUE, mec="white", ms=12, clip_on=False)
        axes.set(xlim=(0, LONGEST), ylim=(0, 130), yticks=range(0, 101, 25))
        axes.grid(alpha=0.4)

    across = "Rounds in the evening"
    return plot(draw, alt, across, "Evenings in 100", height=_HEIGHT, compact=_ON_A_SLIDE)


def class_plot(thing: str, counts: Sequence[int], real: int, p: float) -> str:
    """A dot for each evening's count. The first `real` were sent in, and the rest are made up."""
    values = range(max([_MOST_IN_AN_EVENING, *counts]) + 1)
    expected = [(len(counts) or CLASS) * exactly(k, ROUNDS, p) for k in values]
    seen, dots = Counter[int](), []
    for count in counts:
        seen[count] += 1
        dots.append((count, seen[count]))
    top = 1.1 * max([*expected, *seen.values()])
    alt = f"Evenings by their number of {thing}s. " + " ".join(
        f"{k}: {seen[k]} seen, {expected[k]:.1f} expected." for k in values
    )

    def draw(axes: Axes) -> None:
        axes.bar(values, expected, color="#dddddd", ec=GREY, label=f"B({ROUNDS}, {p})")
        room = 72 * axes.bbox.height / axes.figure.dpi / top  # Points, for each evening.
        size = min(13, max(4, room - 1))
        for label, fill, group in (("Sent in", BLUE, dots[:real]), ("Made up", "w", dots[real:])):
            if group:
                x, y = zip(*group, strict=True)
                axes.plot(x, y, "o", mfc=fill, mec=BLUE, mew=1.5, ms=size, label=label)
        axes.set(xticks=values, ylim=(0, top))
        axes.locator_params("y", nbins=5, integer=True)

    across = f"{thing.capitalize()}s in {ROUNDS} rounds"
    return plot(draw, alt, across, "Evenings", height=_HEIGHT, compact=_ON_A_SLIDE)
