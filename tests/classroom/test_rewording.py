"""A worksheet's words can change after it is handed out, and no mark or written answer does."""

from dataclasses import replace

import pytest

from blackjack_kit.checks.course import BUILT, Course
from blackjack_kit.classroom.editions import stamp
from blackjack_kit.classroom.marking import judging, reading, running
from blackjack_kit.classroom.marking.marks import Marked
from blackjack_kit.classroom.marking.notebook_files import Notebook
from tests.classroom.handing_in import Handed, work_in, write

ANSWER = "It stands early.\n\nSo it ties less often."
WORDINGS = {
    "light": {
        "05-4": "## 05.4 A tenth?\n\nPick a letter.",
        "4-question": "**Explain.** What makes ties rare for the timid player?",
        "4-note": '(`solution("05.4")` shows ours.)',
        "4-written": "*Write your answer here, in a sentence.*",
        "more-practice": "## Keep going\n\nHere is one more.",
        "ending": "## So far\n\nThat is all.",
    },
    "translated": {
        "05-4": "## 05.4 Une main sur dix ?\n\nChoisissez une lettre.",
        "4-question": "Pourquoi ce joueur fait-il moins d'égalités ?",
        "4-note": '(`solution("05.4")` donne un modèle.)',
        "more-practice": "## Encore\n\nUne autre question.",
        "ending": "## Bilan\n\nC'est tout.",
    },
}
ANSWERS = {
    "nowhere": lambda nb: nb,
    "in its cell": lambda nb: nb.put("4-written", ANSWER),
    "in its cell, in bold": lambda nb: nb.put("4-written", f"**{ANSWER}**"),
    "in its cell, with a heading": lambda nb: nb.put("4-written", f"## Mine\n{ANSWER}"),
    "in the question's": lambda nb: nb.put(
        "4-question", f"{nb.cell('4-question')['source']}\n\n{ANSWER}"
    ),
    "below the question": lambda nb: nb.after("4-question", ANSWER, kind="markdown"),
    "below its cell": lambda nb: nb.after("4-written", ANSWER, kind="markdown"),
    "with no note": lambda nb: nb.without("4-note").put("4-written", ANSWER),
}


def edition(wording, is_last=True):
    """Without the last task, the written answer is followed by the closing cells."""
    notebook = Handed(folder="exercises")
    for name, words in WORDINGS.get(wording, {}).items():
        notebook.put(name, words)
    if is_last:
        notebook.without("05-5")
    stamp(notebook, tasks=[f"05.{n}" for n in range(1, 5 if is_last else 6)])
    return notebook


def sheet_of(notebook):
    return reading.Sheet.of("05_ties", Notebook.of(notebook))


@pytest.mark.parametrize("place", ANSWERS)
@pytest.mark.parametrize(
    ("given", "marked_by"),
    [("kit's", "light"), ("light", "kit's"), ("light", "translated"), ("translated", "light")],
)
def test_a_written_answer_is_the_same_after_a_rewording(given, marked_by, place):
    for is_last in (True, False):
        notebook = ANSWERS[place](edition(given, is_last))
        before = work_in(notebook, [sheet_of(edition(given, is_last))]).written["05.4"]
        assert before.strip("*").removeprefix("## Mine\n") == ("" if place == "nowhere" else ANSWER)
        for handed_in in (notebook, notebook.bare()):
            after = work_in(handed_in, [sheet_of(edition(marked_by, is_last))])
            assert after.written == {"05.4": before}


@pytest.mark.parametrize("release", ["8132935", "fa9aac9"])
def test_a_released_worksheet_from_colab_shows_only_what_was_typed(released, release):
    notebook = Handed("05", "exercises", released / release / "course").without("05-5")
    sheets = [sheet_of(edition("translated"))]
    assert work_in(notebook.bare(), sheets).written == {"05.4": ""}
    notebook.cell("4-question")["source"] += " It stands."
    assert work_in(notebook.bare(), sheets).written == {"05.4": "It stands."}


@pytest.mark.parametrize("cell", ["4-question", "4-note"])
def test_an_answer_typed_over_the_worksheets_words_is_shown(cell):
    work = work_in(edition("kit's").put(cell, "It stands."), [sheet_of(edition("kit's"))])
    assert work.written == {"05.4": "[Perhaps the worksheet's words:]\nIt stands."}


def test_an_answer_is_found_without_its_tasks_heading():
    notebook = edition("light").put("4-written", ANSWER)
    notebook["cells"].remove(notebook.cell("05-4"))
    assert work_in(notebook.bare(), [sheet_of(edition("kit's"))]).written == {"05.4": ANSWER}


def course_with(notebook, folder):
    write(folder, {f"{BUILT}/exercises/05_ties.ipynb": notebook})
    return Course(folder)


def marked(content, course):
    one, notebook = Marked(None, None), Notebook.of(content)
    sheet = reading.sheet_for(notebook, reading.sheets_of(course))
    judging.judge(one, notebook, sheet, course, running.execute)
    return one


@pytest.mark.parametrize("is_shortened", [True, False])
def test_a_notebook_is_marked_on_the_tasks_that_it_was_given(is_shortened, tmp_path):
    sheets = reading.sheets_of(course_with(edition("light", is_shortened), tmp_path))
    for notebook in (edition("translated", is_shortened), edition("kit's", is_shortened).bare()):
        work = work_in(notebook, sheets)
        assert (len(work.sheet.answer_names), work.absent) == (4 if is_shortened else 5, set())
        assert work.sheet.parts("prompt")["05.4"] == WORDINGS["light"]["05-4"]
    assert len(work_in(Handed().bare(), sheets).sheet.answer_names) == 5


@pytest.mark.slow
def test_a_task_that_the_teacher_cut_does_not_count_and_feedback_has_their_words(tmp_path):
    one = marked(Handed().without("05-5").bare(), course_with(edition("light"), tmp_path))
    assert (one.status, one.score, one.out_of, one.remarks) == ("marked", 4, 4, "")
    assert one.heading(one.tasks[3]) == "05.4 A tenth?"
    assert one.prompt(one.tasks[3]) == "Pick a letter."


@pytest.mark.slow
def test_work_on_an_earlier_revision_is_flagged_and_work_on_this_one_is_marked():
    course = Course()
    course.tasks["05.1"] = replace(course.tasks["05.1"], revision=2)
    earlier = marked(Handed().bare(), course)
    assert (earlier.score, "has revision 1 of 05.1" in earlier.remarks) == (None, True)
    current = Handed().put("1-check", 'check("05.1", gap, revision=2)')
    assert marked(current.after("1-check", 'check("05.1", 70)').bare(), course).score == 5
