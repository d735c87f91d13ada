"""What each inspector believes, as a bar for every suspect."""

from collections.abc import Mapping

from blackjack_kit.content.lesson_13.suspects import Chances
from blackjack_kit.views.plots import BLUE, INK, ORANGE, Axes, plot

_STYLES = ((BLUE, ""), (ORANGE, "//"), ("white", ".."))  # Told apart without their colours, too.


def figures(belief: Chances) -> list[str]:
    """0 and 1 are kept for what is impossible and what is certain."""
    if sum(chance > 0 for chance in belief.values()) == 1:
        return [f"{chance:.0f}" for chance in belief.values()]
    ends = {"0.00": "<0.01", "1.00": ">0.99"}
    return [ends.get(f"{c:.2f}", f"{c:.2f}") if c else "0" for c in belief.values()]


def beliefs_plot(beliefs: Mapping[str, Chances]) -> str:
    suspects, width = list(next(iter(beliefs.values()))), min(0.4, 0.84 / len(beliefs))

    def draw(axes: Axes) -> None:
        for n, (who, belief) in enumerate(beliefs.items()):
            places = [p + (n - (len(beliefs) - 1) / 2) * width for p in range(len(suspects))]
            (colour, hatch), heights = _STYLES[n], list(belief.values())
            bars = axes.bar(places, heights, width, color=colour, hatch=hatch, ec=INK, label=who)
            axes.bar_label(bars, figures(belief), padding=2)
        axes.set_xticks(range(len(suspects)), suspects)
        axes.set(ylim=(0, 1.14), yticks=[0, 0.5, 1])

    alt = " ".join(
        f"{who}: {', '.join(map(' '.join, zip(suspects, figures(belief), strict=True)))}."
        for who, belief in beliefs.items()
    )
    return plot(draw, alt, "Suspect", "Chance", compact=(9 if len(beliefs) > 1 else 6.1, 2.9))
