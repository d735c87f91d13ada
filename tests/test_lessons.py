"""The teaching: links, and every control of every lesson."""

import ast
import re

import ipywidgets as w
import matplotlib.pyplot as plt
import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.feedback import Feedback
from blackjack_kit.widgets.versions import open_widgets
from tests.helpers import LESSONS, NUMBERED, ROOT, SOLUTIONS, run_cell, sources
from tests.widgets.driving import enabled_buttons, html, parts
from tests.widgets.test_every_interactive import INTERACTIVES, TABLE_CODE

every_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def prose(path):
    return "\n".join(sources(path, "markdown"))


@pytest.mark.parametrize(
    "path",
    [*LESSONS, *SOLUTIONS, ROOT / "README.md", *ROOT.glob("docs/**/*.md")],
    ids=lambda p: p.name,
)
def test_links_resolve(path):
    text = prose(path) if path.suffix == ".ipynb" else path.read_text(encoding="utf-8")
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text)
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_the_lessons_are_numbered_without_a_gap_and_both_contents_pages_list_them():
    numbers = [path.name[:2] for path in NUMBERED]
    assert numbers == [f"{n:02}" for n in range(1, int(numbers[-1]) + 1)]
    rows = r"^\| \[\d+\. .+?\]\((.+?)\)"
    index = prose(ROOT / "lessons/index.ipynb")
    assert re.findall(rows, index, re.M) == [path.name for path in NUMBERED]
    guides = (ROOT / "docs/teaching/README.md").read_text(encoding="utf-8")
    assert re.findall(rows, guides, re.M) == [f"{number}.md" for number in numbers]


def test_each_lesson_states_its_time_and_goals_and_links_onward():
    for path, following in zip(NUMBERED, [*NUMBERED[1:], ROOT / "index.ipynb"], strict=True):
        for wanted in ("minutes. You will", f"({following.name})", f"(../exercises/{path.name})"):
            assert wanted in prose(path), path.name
        assert re.search(r'predict\((".*?")\).*reveal\(\1\)', "".join(sources(path, "code")), re.S)


@every_lesson
def test_every_interactive_in_a_lesson_is_remembered(path):
    nodes = [node for code in sources(path, "code") for node in ast.walk(ast.parse(code))]
    calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) in INTERACTIVES]
    assert [ast.unparse(call) for call in calls if "remember=" not in ast.unparse(call)] == []


def work(control):
    if isinstance(control, w.Button):
        control.click()
    elif isinstance(control, w.Checkbox):
        control.value = not control.value
    elif isinstance(control, w.Text | w.Textarea):
        control.value = TABLE_CODE if control.description == "Code" else "12"
    elif isinstance(control, w.BoundedIntText):
        control.value = control.min
    else:
        count = len(control.options)
        for index in range(count) if count < 12 else (count // 2, count - 1):
            control.index = index


def work_everything(widget):
    """Work each control once, playing on between them so that those of later moments appear."""
    kinds = (
        w.Button,
        w.Checkbox,
        w.Text,
        w.Textarea,
        w.BoundedIntText,
        w.Dropdown,
        w.SelectionSlider,
    )
    worked, moves_left, undoing = set(), 40, ("Open another table", "Another question")
    while moves_left:
        live = [part for part in parts(widget) if isinstance(part, kinds) and not part.disabled]
        fresh = [part for part in live if part not in worked]
        fresh = [part for part in fresh if part.description not in undoing]
        onward = enabled_buttons(widget) & {"Back to the game", "Next", "Decline", "Stand", "Deal"}
        if fresh:
            # Entries come before the buttons that read them; a drawer before the next drawer.
            control = max(reversed(fresh), key=lambda part: not isinstance(part, w.Button))
            work(control)
            worked.add(control)
        elif onward:
            next(part for part in live if part.description == min(onward)).click()
            moves_left -= 1
        else:
            break
    return worked


def run_twice(path, capsys):
    """What each cell shows, with turns left blank and no round played. A rerun changes nothing."""
    namespace, shown = {}, []
    for source in sources(path, "code"):
        first = repr(run_cell(source, namespace)), capsys.readouterr()
        shown.append(run_cell(source, namespace))
        assert (repr(shown[-1]), capsys.readouterr()) == first
        plt.close("all")
    return shown


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:FigureCanvasAgg")
@every_lesson
def test_every_control_works_and_leaves_no_widget_behind(path, capsys):
    plt.switch_backend("agg")
    shown = run_twice(path, capsys)
    states = {value.task: value.state for value in shown if isinstance(value, Feedback)}
    turns = (task.id for task in Course().tasks.values() if not (task.is_numbered or task.practice))
    assert states == {turn: "not attempted" for turn in turns if turn[:2] == path.name[:2]}
    widgets, before = [value for value in shown if isinstance(value, w.Widget)], open_widgets()
    assert path not in NUMBERED or (len(widgets) >= 3 and len(states) >= 2)
    for widget in widgets:
        at_first = html(widget)
        assert work_everything(widget)
        assert html(widget) != at_first or "Deal" in enabled_buttons(widget), widget
        assert 'alt=""' not in widget.still()
        widget.close()  # Drawers and polls are built when first opened, and go with it.
    assert set(open_widgets()) <= set(before)
