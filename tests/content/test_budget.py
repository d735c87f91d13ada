"""Each lesson fits its period."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit.classroom.budget import estimate, periods_of
from tests.helpers import NUMBERED


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_each_period_is_within_the_budget(path):
    notebook = nbformat.read(path, 4)
    periods, _ = periods_of(notebook)
    assert len(periods) == (2 if path.name.startswith("04") else 1)
    assert all(work.minutes <= 40 for work in periods), estimate(notebook)


def widget(code):
    return new_code_cell(code, metadata={"interactive": True})


def test_the_estimate_counts_each_kind_of_work_and_splits_at_each_exit_question():
    cells = [
        new_markdown_cell("<details>" + "word | " * 297 + "[a link](to/some page.ipynb)</details>"),
        new_code_cell("total = 1"),
        widget("play()"),
        new_code_cell('x = ...\ncheck("05.a", x)'),
        widget('answer_box("why")'),
        widget('answer_box("first: before you go")'),
        *(widget("play()") for _ in range(13)),
        widget('answer_box("second: before you go")'),
        widget("play()"),
    ]
    assert estimate(new_notebook(cells=cells)) == [
        "Period 1: 13 minutes (words: 301, turns: 1, written answers: 2, interactives: 1).",
        "Period 2: 41 minutes (words: 0, turns: 0, written answers: 1, interactives: 13). "
        "That is 1 over the budget of 40.",
        "If you have time: 3 minutes (words: 0, turns: 0, written answers: 0, interactives: 1).",
    ]
    assert estimate(new_notebook(cells=cells[3:4])) == [
        "In all: 3 minutes (words: 0, turns: 1, written answers: 0, interactives: 0)."
    ]
