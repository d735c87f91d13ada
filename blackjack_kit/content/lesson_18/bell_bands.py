"""The 68-95-99.7 rule, as a picture."""

from IPython.display import HTML

from blackjack_kit.content.lesson_18.games import bell_of
from blackjack_kit.content.lesson_18.plot import bands_plot
from blackjack_kit.engine.inputs import whole_number


def bell_bands(*, rounds: int) -> HTML:
    """The bell for a total at the house's table, marked at 1, 2 and 3 standard deviations."""
    bell = bell_of(whole_number("rounds", rounds, 1, 10_000))
    return HTML(bands_plot(bell))  # type: ignore[no-untyped-call]
