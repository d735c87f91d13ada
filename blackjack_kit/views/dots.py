"""A class's figures as heaps of dots, in rows that share one scale."""

from collections.abc import Mapping, Sequence

from blackjack_kit.views.plots import BLUE, GREY, RED, Axes

_ACROSS = 60  # This many dots fit side by side.


def levels(values: Sequence[float], apart: float = 0) -> list[int]:
    """How high each dot must sit, from 0, to keep clear of the others. The values are sorted."""
    latest: list[float] = []  # The last dot on each level.
    found = []
    for value in values:
        free = next((n for n, last in enumerate(latest) if value - last > apart), len(latest))
        latest[free : free + 1] = [value]
        found.append(free)
    return found


def heaps(axes: Axes, rows: Mapping[str, Sequence[float]], low: float, high: float) -> None:
    """Every dot stands exactly at its value. Row n has the height from -n to 1 - n."""
    room = 0.04 * (high - low) or 1
    stacked = [levels(sorted(values), (high - low) / _ACROSS) for values in rows.values()]
    step = 0.8 / max(7, *(max(heights, default=0) + 1 for heights in stacked))
    for n, (values, heights) in enumerate(zip(rows.values(), stacked, strict=True)):
        ups = [0.08 + step * height - n for height in heights]
        axes.plot(sorted(values), ups, "o", color=(BLUE, RED)[n % 2], ms=8, mec="white", mew=0.6)
        axes.axhline(-n, color=GREY, lw=0.6)
    axes.set_yticks([0.4 - n for n in range(len(rows))], list(rows))
    axes.tick_params("y", length=0)
    axes.set(xlim=(low - room, high + room), ylim=(1 - len(rows), 1))
