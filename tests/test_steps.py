"""How the lessons unfold, and that they keep their secrets with no front end."""

import re

import nbformat
import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.cells import tags
from blackjack_kit.classroom.editions import is_untouched
from blackjack_kit.classroom.folds import fold_answers, unfolded
from blackjack_kit.predictions.questions import Ranking
from tests.helpers import LESSONS, NUMBERED

every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_notebook_is_saved_folded_and_stamped(path):
    notebook = nbformat.read(path, 4)
    fold_answers(notebook)
    assert notebook == nbformat.read(path, 4), "Run: blackjack-kit build ."
    assert is_untouched(notebook), "Run: blackjack-kit build ."
    assert "Run All" not in str(notebook)


@every_lesson
def test_a_step_ends_at_each_prediction_and_answer_and_the_last_has_room_to_write(path):
    cells = nbformat.read(path, 4).cells
    asks = [
        n for n, cell in enumerate(cells) if re.search(r"^(predict|reveal)\(", cell.source, re.M)
    ]
    assert len(asks) >= 2
    for n in asks:
        assert "waits" in tags(cells[n])
        assert "lesson-step" in tags(cells[n + 1])
    extras = (n for n, cell in enumerate(cells) if "## If you have time" in cell.source)
    assert cells[next(extras, -1) - 1].source.startswith("answer_box(")


def in_view(cell):
    if cell.cell_type == "markdown":
        return cell.source if unfolded(cell.source) == cell.source else ""
    outputs = [
        o for o in cell.outputs if not o.get("data", {}).get("text/html", "").startswith("<det")
    ]
    shown = str([output.get("text") or output.data for output in outputs])
    return cell.source + re.sub(r"base64,[^\"]+|style=\"[^\"]*", "", shown)


@every_lesson
def test_the_predictions_answer_is_nowhere_in_view(path):
    cells = nbformat.read(path, 4).cells
    (topic,) = re.findall(r'predict\("(.*?)"\)', "".join(cell.source for cell in cells))
    question = Course().questions[topic]
    parts = question.parts.values() if isinstance(question, Ranking) else [question]
    answers = [part.exact() for part in parts if abs(part.exact()) > 1e-9]
    ways = [way for a in answers for way in (f"{a:.1f}", f"{a:.2f}", f"{a:.0f}%")]
    secret = re.compile(rf"(?<![\d.])({'|'.join(map(re.escape, ways))})(?!\d)")
    assert secret.search(" ".join(cell.source for cell in cells)), "The prose should give it"
    assert secret.findall(" ".join(map(in_view, cells))) == []
    button = next(n for n, cell in enumerate(cells) if cell.source.startswith("reveal("))
    above = " ".join(cell.source for cell in cells[:button] if cell.cell_type == "markdown")
    assert secret.findall(above) == [], "The prose should give it only below Show the answer"
