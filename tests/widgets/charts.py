"""Reading the figures back out of a widget's charts and grids."""

import re
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure

from tests.widgets.driving import html

Z = 1.959964  # From a table of the normal distribution, and not from the package.


@contextmanager
def charts():
    """A list of the axes of every chart made meanwhile. None is rendered, which saves time."""
    made = []
    with patch.object(Figure, "savefig", lambda figure, *_, **__: made.extend(figure.axes)):
        yield made


def line(axes, label):
    """Its x values and its y values."""
    [found] = [each for each in axes.lines if each.get_label() == label]
    return found.get_xydata().T.tolist()


def band(axes, x):
    """The bottom and top of the shaded interval at x."""
    [shaded] = [each for each in axes.collections if isinstance(each, PolyCollection)]
    heights = [y for at, y in shaded.get_paths()[0].vertices if at == x]
    return min(heights), max(heights)


def whisker_ends(axes, along):
    """[error bar, end], measured along "x" or "y"."""
    bars = [each for each in axes.collections if isinstance(each, LineCollection)]
    return np.concatenate([each.get_segments() for each in bars])[:, :, "xy".index(along)]


def lit_cells(widget):
    return re.findall(r'<td style="[^"]*font-weight:700[^"]*">(.*?)</td>', html(widget))


def wilson(successes, trials):
    """In percent: the two chances from which the share is exactly Z standard errors away."""
    share, k = successes / trials, Z**2 / trials
    return 100 * np.sort(np.roots([1 + k, -2 * share - k, share**2]))
