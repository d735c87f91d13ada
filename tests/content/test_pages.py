"""Every figure in the lessons, the guides and the worked solutions is the package's."""

import re

import nbformat
import pytest

from blackjack_kit import CASINO, compare, exact
from blackjack_kit.checks.course import Course
from blackjack_kit.views.numbers import percent
from tests.content import lesson_tests
from tests.content.figures import casino, change, house, points
from tests.content.pages import GUIDES, code, deals_by_hand, guide, projected, prose
from tests.helpers import LESSONS, NUMBERED, SOLUTIONS


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def unchecked(text, phrases, tasks=()):
    """The phrases that the text lacks, then its percentages and decimals outside every phrase."""
    missing, rest = [], list(text)
    for phrase in phrases:
        found = list(re.finditer(rf"(?<![\d−])(?<!\d\.){re.escape(phrase)}(?!\.?\d)", text))
        missing += [] if found else [phrase]
        for match in found:
            rest[match.start() : match.end()] = "_" * len(phrase)
    no_figure = ["`.*?`", "95% interval", *(rf"\b{re.escape(task)}(?![\d%])" for task in tasks)]
    left = re.sub("|".join(no_figure), "", "".join(rest))
    return missing + re.findall(r".{0,30}(?:\d%|\d\.\d).{0,10}", left)


@pytest.mark.parametrize("text", ["It is 18.3", "It is 8.35", "It is −8.3", "8.3, or 9%", "none"])
def test_a_wrong_missing_or_extra_figure_is_noticed(text):
    assert unchecked("It is 8.3.", ["8.3"]) == []
    assert unchecked(text, ["8.3"])


@each(LESSONS)
def test_a_lessons_figures(path):
    phrases = lesson_tests(path.name).figures() if path in NUMBERED else []
    assert unchecked(prose(path), phrases) == []


@each(NUMBERED)
def test_a_guides_figures(path):
    tasks = [task for task in Course().tasks if task[:2] == path.name[:2]]
    phrases = lesson_tests(path.name).guide_figures()
    assert unchecked(prose(guide(path.name[:2])), phrases, tasks) == []


@each(SOLUTIONS)
def test_a_worked_solutions_figures(path):
    cells = nbformat.read(path, as_version=4).cells
    worked = [c.source for c in cells if c.cell_type == "markdown" and "solves" in c.metadata]
    phrases = getattr(lesson_tests(path.name), "solution_figures", list)()
    assert worked
    assert unchecked(" ".join(" ".join(worked).split()), phrases) == []


@each(NUMBERED)
def test_no_prepared_deal_goes_unplayed(path):
    pages = {"test_the_lessons_deals": code(path), "test_the_guides_deals": projected(path)}
    for test, cells in pages.items():
        assert hasattr(lesson_tests(path.name), test) == any(map(deals_by_hand, cells)), test


def test_the_figures_on_the_guides_front_page():
    ahead = [house().bankroll(rounds).ahead for rounds in (20, 100, 1000)]
    phrases = [
        f"{points(change('ties'))} for ties, {points(change('blackjack_pays'))} for the blackjack",
        f"{percent(ahead[0], 0)} are ahead after 20 rounds, {percent(ahead[1], 0)} after 100",
        f"{percent(ahead[2], 3)} after 1,000",
    ]
    assert unchecked(prose(GUIDES / "README.md"), phrases) == []


def test_the_capstones_figures():
    [starter], namespace = code(GUIDES / "capstone.md"), {}
    exec(starter, namespace)
    ev = exact(namespace["mine"]).ev
    gaps = compare({"casino": CASINO, "mine": namespace["mine"]}).by_rule
    phrases = [
        f"edge is {percent(-ev, 2)}, against the casino's {percent(-casino().ev, 2)}",
        f"The bonus gives you about {100 * gaps['blackjack_pays'].change:.0f}",
        f"the ties take about {-100 * gaps['ties'].change:.0f}",
        f"you lose about {-100 * ev:.0f} chips per 100, against {-100 * casino().ev:.0f}",
    ]
    assert unchecked(prose(GUIDES / "capstone.md"), phrases) == []
