"""Reading the course's pages, and doing what they say."""

import re

import ipywidgets as w
import nbformat

from tests.helpers import ROOT, python_blocks, run_cell, sources
from tests.widgets.driving import click, control, enabled_buttons

GUIDES = ROOT / "docs" / "teaching"
_BUTTON = re.compile(r"\*\*(.+?)\*\*(?: (twice|three times))?")
_TIMES = {"": 1, "twice": 2, "three times": 3}


def lesson(number):
    [path] = ROOT.glob(f"lessons/{number}_*.ipynb")
    return path


def guide(number):
    return GUIDES / f"{number}.md"


def prose(path):
    """On one line, so that a phrase is found wherever the page wraps."""
    if path.suffix == ".ipynb":
        return " ".join(" ".join(sources(path, "markdown")).split())
    return " ".join(re.sub("(?ms)```.*?```|^>", "", path.read_text(encoding="utf-8")).split())


def code(path):
    """What a reader of the page runs."""
    if path.suffix != ".ipynb":
        return python_blocks(path)
    return sources(path, "code")


def projected(path):
    """The sources of the cells that have the projector to themselves."""
    slides = (s for c in nbformat.read(path, 4).cells for s in c.metadata.get("slides", ())[1:])
    return [slide.source for slide in slides if "projector-only" in slide.tags]


def deals_by_hand(source):
    """Whether this code shows a table with buttons and prepared cards."""
    return bool(re.search(r"(?ms)^(\w+ = )?(play|two_tables)\(.*stack=", source))


def prepared_deals(path):
    cells, namespace = code(path), {}
    while not deals_by_hand(cells[-1]):
        cells.pop()
    shown = [(source, run_cell(source, namespace)) for source in cells]
    return [Deal(widget, prose(path)) for source, widget in shown if deals_by_hand(source)]


def projector_deal(number):
    """The lesson's slide of prepared deals, which must ask for the same moves as its guide."""
    words, deals = projected(lesson(number))
    script = prose(guide(number)).partition("## On the projector")[2].partition(" ## ")[0]
    assert f'"{words.splitlines()[0].removeprefix("## ")}"' in script
    assert _BUTTON.findall(words) == _BUTTON.findall(script)
    namespace = {}
    for cell in nbformat.read(lesson(number), 4).cells:
        if cell.cell_type == "code":
            run_cell(cell.source, namespace)
        if deals in [slide.get("source") for slide in cell.metadata.get("slides", ())]:
            break
    return Deal(run_cell(deals, namespace), prose(guide(number)))


class Deal:
    """A prepared table, and the page that says what will happen at it."""

    def __init__(self, widget, page):
        self.widget, self._page = widget, page
        self.hands = []  # The player's hand at each turn of the latest round.

    def follow(self, quoted, buttons=None):
        """Press the buttons that these words of the page set in bold, or else those given.

        Gives the player's total, the dealer's, and the round's net at each table.
        """
        assert quoted in self._page
        bold = [name for name, times in _BUTTON.findall(quoted) for _ in range(_TIMES[times])]
        self.hands = []
        for label in buttons or bold:
            self._press(label)
            self.hands.append(self.games[0].hands[0])
        nets = [game.results[0].net for game in self.games]
        return (self.hands[-1].total, self.games[0].dealer.total, *nets)

    def _press(self, label):
        found = control(self.widget, label)
        if isinstance(found, w.Button):
            click(self.widget, label)
        else:
            found.value = not found.value
        while "Next" in enabled_buttons(self.widget):
            click(self.widget, "Next")

    @property
    def games(self):
        twins = getattr(self.widget, "twins", None)
        return twins.games if twins else [self.widget.table.round]
