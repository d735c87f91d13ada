"""The one style for every chart. The colours are Okabe and Ito's colour-blind-safe set."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import StringIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from blackjack_kit.views.markup import image

BLUE, RED, ORANGE, SKY, GREEN = "#0072b2", "#d55e00", "#e69f00", "#56b4e9", "#009e73"
INK, GREY = "#222222", "#767676"
RETURN_LABEL = "Return (% of chips bet)"
_WIDTH = 7.6  # Inches.


@dataclass
class Plot:
    axes: Axes
    html: str = ""  # Filled in when the `with` block ends.


@contextmanager
def plot(alt: str, x: str, y: str, *, height: float = 2.9, left: float = 0.11) -> Iterator[Plot]:
    """A chart cannot be made without alt text and a label for each axis.

    It keeps a white card in both themes. Margins are fixed, as fitting them doubles the time.
    """
    with rc_context(
        {
            "font.size": 11,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.formatter.useoffset": False,
            "legend.frameon": False,
            "svg.fonttype": "none",
            "svg.hashsalt": "blackjack-kit",  # Otherwise the ids are random.
        }
    ):
        figure = Figure(figsize=(_WIDTH, height), facecolor="white")
        bottom, top = 0.66 / height, 0.36 / height
        drawn = Plot(figure.add_axes((left, bottom, 0.97 - left, 1 - bottom - top)))
        drawn.axes.set(xlabel=x, ylabel=y)
        yield drawn
        if labels := drawn.axes.get_legend_handles_labels()[1]:
            drawn.axes.legend(
                loc="lower left", bbox_to_anchor=(0, 1), ncols=len(labels), borderpad=0
            )
        text = StringIO()
        figure.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
    drawn.html = image(text.getvalue(), alt, _WIDTH * 100).replace(
        "<img ", '<img class="bj-chart" '
    )
