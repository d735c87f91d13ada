"""From a lesson's text to its cells, and the slips that an author can make."""

import re

import jupytext
import pytest
from nbformat.v4 import new_code_cell

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.classroom.starting import copy_lessons
from blackjack_kit.classroom.texts.folders import LessonFolder
from blackjack_kit.classroom.texts.passages import notebook_name

FIGURES = """from fractions import Fraction
ties, rare, many, third, nothing = 8.7123, 0.0412, 12000, Fraction(1, 3), None
def broken():
    return 1 / 0
"""


def code(source, settings=""):
    return f"\n```{{code-cell}} ipython3\n{settings}{source}\n```\n"


def prose(words, *tags, **settings):
    given = str(settings | {"tags": list(tags)}).replace("'", '"')
    return f"\n+++ {given}\n\n{words}\n"


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "content/mine"
    path.mkdir(parents=True)
    (path / "figures.py").write_text(FIGURES)

    def with_text(text, name="lesson.md"):
        (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return LessonFolder(path, Course(tmp_path))

    return with_text


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{ ties }}, {{ -ties }}, {{ rare }}", "8.7, −8.7, 0.041"),
        ("{{ many }} {{ third }} {{ rare / 1000 }}", "12,000 1/3 0.000041"),
        ("{{ ties | places(2) }} {{ rare | percent }} {{ third | signed }}", "8.71 4.1% +0.33"),
        ('{{ "2.5%" }}, `0.5`, 95% and 05.1', "2.5%, `0.5`, 95% and 05.1"),
        (r"$\text{#} \frac{a}{b}$ [a](v1.2.pdf)", r"$\text{#} \frac{a}{b}$ [a](v1.2.pdf)"),
    ],
)
def test_a_figure_is_quoted_by_name(folder, written, shown):
    assert folder(written).lesson.notebook.cells[0].source == shown


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("It is 8.3 chips.", "nothing computes the figure 8.3"),
        ("It is 9% of rounds.", "nothing computes the figure 9%"),
        ("It is {{ tise }}.", "'tise' is undefined.*figures.py"),
        ("It is {{ tise | places(1) }}.", "'tise' is undefined"),
        ("It is {{ ties }.", "unexpected '}'"),
        ("It is {{ nothing }}.", "must be a number or text"),
        ("+++ {“tags”: [“answer”]}", "settings here cannot be read"),
        ('<hr>\n+++ {"tags": ["answer"]}', "begins no cell"),
        ("<<<<<<< HEAD", "two versions"),
        (prose("Secret.", "anwser"), "A tag must be.*'anwser'"),
        (prose("Twice.", id="top"), "the id top is taken, by line 4"),
        (prose("Odd.", id="two words"), "An id is made of"),
        (code("x = 1", ":tags: [paper-only]\n"), "paper-only cell is prose"),
        (code("tags: [answer]"), "settings go on its first lines"),
        (
            code("### BEGIN GAP\nx = ...\n### BEGIN SOLUTOIN\nx = 1\n### END SOLUTION"),
            "three lines",
        ),
        (code('check("05.z", 1)'), "There is no task '05.z'"),
    ],
)
def test_a_slip_is_named_with_its_file_and_line(folder, slip, words):
    text = prose("# Mine\n\nSome words.", id="top") + code("pass") + f"\nMore words.\n\n{slip}\n"
    with pytest.raises(TaskError, match=words) as raised:
        _ = folder(text).lesson
    line = int(re.match(r"mine/lesson.md, line (\d+): ", str(raised.value))[1])
    assert text.splitlines()[line - 1] in [line for line in slip.splitlines() if line]


def test_a_fault_in_a_figure_is_laid_at_its_own_line(folder):
    assert folder("Not quoted, so not run.").lesson
    with pytest.raises(TaskError, match=r"mine/figures.py, line 4: ZeroDivisionError"):
        _ = folder("{{ broken }}").lesson


def test_paper_and_the_projector_leave_the_notebooks_cells_alone(folder):
    text = prose("One.", id="a") + prose("Scroll up.", "screen-only", "learner-only")
    text += prose("Go back.", "projector-only") + prose("Turn over.", "paper-only") + prose("Two.")
    text += prose("## Deals", "projector-only", id="deals") + prose("Secret.", "answer")
    first, second = folder(text).lesson.notebook.cells
    assert (first.source, second.source) == ("One.\n\nScroll up.\n\nTwo.", "Secret.")
    assert [slide["source"] for slide in first.metadata.slides] == [
        "One.\n\nGo back.\n\nTwo.",
        "## Deals",
    ]
    assert "Turn over" not in str([first, second])


def test_a_turn_keeps_its_own_lines_when_it_is_solved(folder):
    gap = "### BEGIN GAP\nn = ...  # Count.\n### BEGIN SOLUTION\nn = 8\n### END SOLUTION\n"
    plain, rest = "### BEGIN SOLUTION\nn = 8\n### END SOLUTION\n", 'print(n)\ncheck("05.b", n)'
    marked, unmarked = folder(code(gap + rest) + code(plain + rest)).lesson.notebook.cells
    assert (marked.source, unmarked.source) == (f"n = ...  # Count.\n{rest}", f"n = ...\n{rest}")
    assert marked.metadata.solution == unmarked.metadata.solution == f"n = 8\n{rest}"


def test_a_cell_with_no_id_keeps_the_one_it_was_given_when_others_are_added(folder):
    cells = code("x = ...") + code('y = ...\ncheck("05.b", y)')
    before = [cell.id for cell in folder(cells).lesson.notebook.cells]
    after = folder(code("import math") + cells.replace("y = ...", "y = ...  # Hm.")).lesson
    assert [cell.id for cell in after.notebook.cells][1:] == before


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("### BEGIN SOLUTION\nn = 70", "line 11: Above the check of 05.1"),
        ("### BEGIN GAP\nn = 0\n### BEGIN SOLUTION\nn = 70\n### END SOLUTION", "no other marker"),
    ],
)
def test_a_worksheet_cannot_go_out_with_its_answer(folder, answer, words):
    text = '+++ {"task": "05.1"}\n\nAsk.\n' + code(answer) + code('check("05.1", n)')
    with pytest.raises(TaskError, match=words):
        _ = folder(text, "worksheet.md").worksheet


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_text_saved_on_windows_reads_the_same(folder, encoding):
    text = prose("Égalité : {{ ties }}", "answer", id="a") + code("x = 1", ":id: b\n")
    clean = folder(text).lesson.notebook.cells
    assert folder(text.replace("\n", "\r\n").encode(encoding)).lesson.notebook.cells == clean


def test_saving_a_text_as_a_notebook_in_jupyterlab_changes_no_cell(tmp_path):
    (path,) = copy_lessons(tmp_path, ["5"])

    def cells():
        text = LessonFolder(path, Course(tmp_path))
        name = notebook_name(path / "lesson.md")
        return name, text.lesson.notebook.cells, text.worksheet.notebook.cells

    before = cells()
    for name in ("lesson.md", "worksheet.md"):
        notebook = jupytext.read(path / name)
        notebook.cells.append(new_code_cell())
        jupytext.write(notebook, path / name)
    assert cells() == before


def test_a_task_whose_prompt_has_been_cut_is_refused(folder):
    text = code("### BEGIN SOLUTION\nn = 70\n### END SOLUTION") + code('check("05.1", n)')
    with pytest.raises(TaskError, match=r"worksheet.md, line 9: 05.1 has no prompt"):
        _ = folder(text, "worksheet.md").worksheet
