"""The dealer's final hands as bars."""

from collections import Counter
from collections.abc import Mapping

from blackjack_kit.engine.hands import Final
from blackjack_kit.odds.estimates import share
from blackjack_kit.views.intervals import whiskers
from blackjack_kit.views.numbers import percent
from blackjack_kit.views.plots import GREY, INK, RED, SKY, Axes, is_compact, plot

FEWEST_FOR_SHARES = 30  # One bust in two hands is better shown as 1 than as 50%.


def dealer_plot(upcard: str, seen: Counter[Final], truth: Mapping[Final, float], show: bool) -> str:
    """Counts for a handful of hands, and shares with their intervals for more."""
    hands = seen.total()
    few = 0 < hands < FEWEST_FOR_SHARES
    scale = hands if few else 100
    possible = {place: end for place, end in enumerate(truth) if truth[end]}
    found = [
        f"{end} {seen[end] if few else percent(seen[end] / hands, 0)}" for end in truth if hands
    ]
    alt = f"The dealer's final hands from upcard {upcard}: {', '.join(found) or 'none played yet'}."

    def draw(axes: Axes) -> None:
        places, turn = list(possible), 90 if is_compact() else 0
        if hands:
            heights = [scale * seen[end] / hands for end in possible.values()]
            label = "Played: too few for shares" if few else "Played, with 95% interval"
            axes.bar(places, heights, color=SKY, label=label)
            if not few:
                reach = 100 * whiskers([share(seen[end], hands) for end in possible.values()])
                axes.errorbar(places, heights, reach, fmt="none", ecolor=INK, capsize=4)
        if show:
            exact = [scale * truth[end] for end in possible.values()]
            axes.plot(places, exact, "D", color=RED, label="Exact")
        for place in range(len(truth)):
            if place not in possible:
                axes.text(
                    place, 0, "impossible", ha="center", va="bottom", color=GREY, rotation=turn
                )
        axes.set_xticks(range(len(truth)), [str(end) for end in truth])
        if is_compact():  # The narrower chart would run "bust" into "blackjack".
            axes.get_xticklabels()[-1].set_horizontalalignment("left")
        axes.set(xlim=(-0.6, len(truth) - 0.4), ylim=(0, max(5 if few else 50, axes.get_ylim()[1])))
        axes.locator_params(axis="y", integer=True, nbins=5)

    unit = "Number of hands" if few else "Share of hands (%)"
    x = f"Dealer's final hand, from upcard {upcard}"
    left = 0.085 if is_compact() else 0.11
    return plot(draw, alt, x, unit, height=2.6, left=left, compact=(4.7, 2.7))
