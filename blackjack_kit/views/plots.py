"""The one style for every chart. The colours are Okabe and Ito's colour-blind-safe set."""

from collections.abc import Callable
from importlib.util import find_spec
from io import StringIO
from typing import TYPE_CHECKING

from blackjack_kit.views.markup import image, paragraph

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE, RED, ORANGE, SKY = "#0072b2", "#d55e00", "#e69f00", "#56b4e9"
INK, GREY = "#222222", "#767676"
LINES = ((BLUE, "-"), (RED, "--"), (INK, ":"))  # Told apart without their colours, too.
RETURN_LABEL = "Return (% of chips bet)"
_WIDTH = 7.6  # Inches.


def plot(
    draw: Callable[["Axes"], None],
    alt: str,
    x: str,
    y: str,
    *,
    height: float = 2.9,
    left: float = 0.11,
) -> str:
    """A chart cannot be made without alt text and a label for each axis.

    It keeps a white card in both themes. Margins are fixed, as fitting them doubles the time.
    """
    if not find_spec("matplotlib"):  # A small Pyodide has none, and the lesson can go on.
        return paragraph(f"This chart needs matplotlib, which is missing. In words: {alt}")
    from matplotlib import rc_context
    from matplotlib.figure import Figure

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
        axes = figure.add_axes((left, bottom, 0.97 - left, 1 - bottom - top))
        axes.set(xlabel=x, ylabel=y)
        draw(axes)
        if labels := axes.get_legend_handles_labels()[1]:
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=len(labels), borderpad=0)
        text = StringIO()
        figure.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
    return image(text.getvalue(), alt, _WIDTH * 100).replace("<img ", '<img class="bj-chart" ')
