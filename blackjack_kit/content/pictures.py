"""The kit's own pictures and sentences, for a figures.py.

A teacher's copy of a lesson imports them from here, so that `views` stays free to change.
"""

from blackjack_kit.views.coaching import after_the_round
from blackjack_kit.views.grids import chart_grid
from blackjack_kit.views.narration import narrate
from blackjack_kit.views.plots import BLUE, INK, LINES, SKY, plot
from blackjack_kit.views.waterfall import waterfall
from blackjack_kit.views.words import hand_text

__all__ = [
    "BLUE",
    "INK",
    "LINES",
    "SKY",
    "after_the_round",
    "chart_grid",
    "hand_text",
    "narrate",
    "plot",
    "waterfall",
]
