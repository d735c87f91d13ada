"""What is committed is what the lessons' texts give. nbval checks the saved outputs."""

import nbformat
import pytest

from blackjack_kit.checks.course import GUIDE, LESSON, PACKAGE, WORKSHEET, Course, lesson_folders
from blackjack_kit.classroom.cells import INTERACTIVE
from blackjack_kit.classroom.folds import unfold
from blackjack_kit.classroom.handouts.pieces import require_paper_forms
from blackjack_kit.classroom.proofs import record_answers
from blackjack_kit.classroom.texts.drafts import Draft
from blackjack_kit.classroom.texts.folders import folders_in
from tests.helpers import LESSONS, ROOT, SOLUTIONS

STALE = "Run: blackjack-kit build ."
TEXTS = folders_in(lesson_folders(PACKAGE), Course())


def as_written(notebook):
    for cell in notebook.cells:
        unfold(cell)
        cell.metadata.pop(INTERACTIVE, None)
    return [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]


def committed(kind, text, draft):
    notebook = nbformat.read(ROOT / kind / text.name, 4)
    assert as_written(nbformat.from_dict(notebook)) == as_written(draft.notebook), STALE
    require_paper_forms(Draft(notebook, draft.groups))
    return notebook


@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text.name.removesuffix(".ipynb"))
def test_nothing_generated_is_stale(text):
    if text.has(LESSON):
        committed("lessons", text, text.lesson)
    if text.has(WORKSHEET):
        record_answers(text.worksheet.notebook, Course())
        assert (
            committed("solutions", text, text.worksheet).metadata
            == text.worksheet.notebook.metadata
        )
    if text.has(GUIDE):
        assert (ROOT / text.guide_name).read_text(encoding="utf-8") == text.guide, STALE


def test_every_notebook_has_a_text_and_no_text_has_html():
    for paths, name in ((LESSONS, LESSON), (SOLUTIONS, WORKSHEET)):
        assert {path.name for path in paths} == {text.name for text in TEXTS if text.has(name)}
    for path in PACKAGE.glob("content/*/*.md"):
        words = path.read_text(encoding="utf-8")
        assert not any(html in words for html in ("<details", "<span", "<div")), path
