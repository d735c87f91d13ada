"""Where a smooth bell meets separate totals."""

from IPython.display import HTML

from blackjack_kit.content.lesson_18.plot import close_up_plot
from blackjack_kit.engine.inputs import whole_number


def bell_close_up(*, cut: int) -> HTML:
    """The totals near zero after 100 rounds at the house's table, with the bell cut at `cut`."""
    return HTML(close_up_plot(whole_number("cut", cut, -50, 130)))  # type: ignore[no-untyped-call]
