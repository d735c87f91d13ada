"""Totals as bars, and bells as curves."""

from statistics import NormalDist

import numpy as np

from blackjack_kit.content.lesson_18.games import Game, above, bell_of, blackjack
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, INK, ORANGE, SKY, Axes, plot

_TOTAL, _PLAYERS = "Total, in chips", "Players in 100"
_TOO_RARE_TO_SEE = 0.001
_BANDS = {3: ("#e3f2fb", "99.7%"), 2: ("#b3dcf5", "95%"), 1: (SKY, "68%")}


def _curve(
    bell: NormalDist, low: float, high: float, scale: float
) -> tuple[list[float], list[float]]:
    across = np.linspace(low, high, 240).tolist()
    return across, [scale * bell.pdf(x) for x in across]


def totals_plot(game: Game, rounds: int, with_bell: bool, height: float = 3.8) -> str:
    """The axis follows the totals, so that only their shape changes."""
    bell, totals = game.bell(rounds), game.totals(rounds)
    seen = [total for total in totals if totals[total] > _TOO_RARE_TO_SEE]
    low = min(bell.mean - 4 * bell.stdev, seen[0] - bell.stdev)
    high = max(bell.mean + 4 * bell.stdev, seen[-1] + bell.stdev)
    bars = {total: 100 * chance for total, chance in totals.items() if low < total < high}
    commonest = max(bars, key=bars.__getitem__)
    alt = (
        f"Totals after round {rounds:,}. The mean is {signed(bell.mean, 0)} chips. The tallest bar "
        f"is at {signed(commonest, 0)}, with {bars[commonest]:.0f} players in 100."
    )

    def draw(axes: Axes) -> None:
        width = min(0.85 * game.step, (high - low) / 16)
        for label, colour, side in (("Below the mean", BLUE, -1), ("Above it", ORANGE, 1)):
            part = [total for total in bars if side * (total - bell.mean) > 0]
            axes.bar(part, [bars[total] for total in part], width, color=colour, label=label)
        if with_bell:
            axes.plot(*_curve(bell, low, high, 100 * game.step), color=INK, lw=2.5, label="Bell")
        if high > 0:
            axes.axvline(0, color=INK, ls=":", label="Zero")
        axes.set(xlim=(low, high), ylim=(0, 1.2 * bars[commonest]))
        axes.locator_params(nbins=7, steps=[1, 2, 5, 10])

    return plot(draw, alt, _TOTAL, _PLAYERS, height=height)


def bands_plot(bell: NormalDist) -> str:
    def at(z: float) -> float:
        return bell.mean + z * bell.stdev

    def draw(axes: Axes) -> None:
        peak = bell.pdf(bell.mean)
        for z, (colour, share) in _BANDS.items():
            axes.fill_between(*_curve(bell, at(-z), at(z), 1 / peak), color=colour, lw=0)
            top = 0.9 + 0.22 * z
            axes.plot([at(-z), at(-z), at(z), at(z)], [0, top, top, 0], color=GREY, lw=1)
            axes.text(at(0), top + 0.03, share, ha="center", color=INK)
        axes.plot(*_curve(bell, at(-3.6), at(3.6), 1 / peak), color=INK, lw=2)
        marks = [at(z) for z in range(-3, 4)]
        axes.set_xticks(marks, [signed(mark, 0) for mark in marks])
        axes.set(yticks=[], ylim=(0, 1.6))

    alt = "A bell. " + " ".join(
        f"{share} of it lies from {signed(at(-z), 0)} to {signed(at(z), 0)}."
        for z, (_, share) in reversed(_BANDS.items())
    )
    return plot(draw, alt, f"{_TOTAL}, marked at each standard deviation", "How likely", left=0.06)


def close_up_plot(cut: float) -> str:
    """The totals near zero after 100 rounds, under a bell that is shaded from the cut."""
    game, bell, low, high = blackjack(), bell_of(100), -50, 130
    bars = {total: 100 * p for total, p in game.totals(100).items() if low < total < high}

    def draw(axes: Axes) -> None:
        scale = 100 * game.step
        shaded = _curve(bell, cut, high, scale)
        axes.fill_between(*shaded, color=ORANGE, alpha=0.6, lw=0, label="Counted as ahead")
        heights = list(bars.values())
        axes.bar(list(bars), heights, game.step, fill=False, ec=BLUE, lw=1.5, label="Exact")
        axes.plot(*_curve(bell, low, high, scale), color=INK, lw=2, label="Bell")
        axes.set(xlim=(low, high), xticks=list(bars))

    alt = (
        f"Bars {game.step} chips wide, centred on −20, 0, 20, 40 and so on. A bell runs through "
        f"their tops. It is shaded from {cut:g} upwards, which is {above(bell, cut):.1%} of it."
    )
    return plot(draw, alt, "Total after 100 rounds, in chips", _PLAYERS)
