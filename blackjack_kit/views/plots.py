"""The one style for every chart. The colours are Okabe and Ito's colour-blind-safe set."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from io import StringIO
from typing import TYPE_CHECKING, Any

from blackjack_kit.views.markup import image, paragraph

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
else:  # So that a chart's module can name the type without loading matplotlib.
    Axes = Any

BLUE, RED, ORANGE, SKY = "#0072b2", "#d55e00", "#e69f00", "#56b4e9"
INK, GREY = "#222222", "#767676"
LINES = ((BLUE, "-"), (RED, "--"), (INK, ":"))  # Told apart without their colours, too.
_WIDTH = 7.6  # Inches.
_COMPACT_WIDTH = 6.1  # What there is room for beside a slide's prose.
SMALL_FIGURE = (5.4, 2.1)


def is_compact() -> bool:
    """The kit's charts shrink too when matplotlib's figure.figsize is set that small."""
    if not find_spec("matplotlib"):
        return False
    from matplotlib import rcParams

    width, height = rcParams["figure.figsize"]
    return bool(width <= SMALL_FIGURE[0] and height <= SMALL_FIGURE[1])


def plot(
    draw: Callable[[Axes], None],
    alt: str,
    x: str,
    y: str,
    *,
    height: float = 2.9,
    left: float = 0.11,
    compact: tuple[float, float] | None = None,
) -> str:
    """A chart cannot be made without alt text and a label for each axis.

    It keeps a white card in both themes. Margins are fixed, as fitting them doubles the time.
    A compact one is smaller, with the same type, for a slide to enlarge. `compact` is a width and
    a height for one that then needs another shape.
    """
    if not find_spec("matplotlib"):  # A small Pyodide has none, and the lesson can go on.
        return paragraph(f"This chart needs matplotlib, which is missing. In words: {alt}")
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    width, margin = _WIDTH, 0.03
    if is_compact():
        has_long_names = left > 0.2
        width, height = compact or (_WIDTH if has_long_names else _COMPACT_WIDTH, min(height, 2.9))
        left, margin = left * _WIDTH / width, margin * _WIDTH / width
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
        figure = Figure(figsize=(width, height), facecolor="white")
        bottom, top = 0.66 / height, 0.36 / height
        axes = figure.add_axes((left, bottom, 1 - margin - left, 1 - bottom - top))
        axes.set(xlabel=x, ylabel=y)
        draw(axes)
        if labels := axes.get_legend_handles_labels()[1]:
            _legend(figure, axes, labels)
        text = StringIO()
        figure.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
    return image(text.getvalue(), alt, width * 100).replace("<img ", '<img class="bj-chart" ')


def _legend(figure: Any, axes: Axes, labels: Sequence[str]) -> None:
    if not is_compact():
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=len(labels), borderpad=0)
        return
    # It has the whole width, and the axes make way if it needs a row for each label.
    width, height = figure.get_size_inches()
    columns = len(labels) if sum(0.4 + 0.08 * len(label) for label in labels) < width else 1
    x, y, across, up = axes.get_position().bounds
    axes.set_position((x, y, across, up - 0.22 * (len(labels) - columns) / height))
    figure.legend(loc="upper center", ncols=columns, borderpad=0, handlelength=1.4, columnspacing=1)
