"""The course's cells with the learner's answers."""

import copy
import json
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output

from blackjack_kit import cli
from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.classroom.cells import takes_an_answer
from blackjack_kit.classroom.copies import copy_course
from blackjack_kit.classroom.editions import is_untouched, source_of, stamp
from blackjack_kit.classroom.renewing import for_the_page, renewed
from tests.helpers import LESSONS, ROOT

LESSON = read_notebook(ROOT / "lessons/05_ties.ipynb")
ANSWER = 'ties_in_100 = 8.7\ncheck("05.b", ties_in_100)'


def edited(notebook, sources):
    """{a cell's id: its new source, or None to delete it}"""
    notebook = copy.deepcopy(notebook)
    assert set(sources) <= set(cells_of(notebook))
    for cell in notebook["cells"]:
        cell["source"] = sources.get(cell["id"], cell["source"])
    notebook["cells"] = [cell for cell in notebook["cells"] if cell["source"] is not None]
    return notebook


def corrected(sources):
    stamp(notebook := edited(LESSON, sources))
    return notebook


def cells_of(notebook):
    return {cell["id"]: source_of(cell) for cell in notebook["cells"]}


def test_a_new_edition_brings_corrections_and_keeps_every_edit_that_it_can():
    theirs = {
        "opening": "Corrected.",
        "turn-price": "new = ...",
        "cell-10": "fixed",
        "cell-15": None,
    }
    mine = {"turn-diagonal": ANSWER, "bars-shown": "my_dice = 1", "tables-question": "My note"}
    course = corrected(theirs | {"turn-diagonal": "reworded = ..."})
    merged = renewed(edited(LESSON, mine | {"cell-10": "broken", "cells": None}), course)
    assert list(cells_of(merged).items()) == list(cells_of(edited(LESSON, theirs | mine)).items())
    assert merged["metadata"]["blackjack_kit"] == course["metadata"]["blackjack_kit"]
    assert renewed(merged, course) == merged


@pytest.mark.parametrize(
    "path", [*LESSONS, *sorted(ROOT.glob("exercises/*.ipynb"))], ids=lambda path: path.stem
)
def test_restoring_keeps_each_answer_and_nothing_else(path):
    course = read_notebook(path)
    answers = {c["id"]: f"{source_of(c)}\n# mine" for c in course["cells"] if takes_an_answer(c)}
    mine = edited(course, dict.fromkeys(cells_of(course), "wrecked") | answers)
    mine["cells"].reverse()
    for cell in mine["cells"]:
        cell["cell_type"], cell["metadata"] = "markdown", {}
    restored = renewed(mine, course, restore=True)
    nbformat.validate(copy.deepcopy(restored))
    assert restored == edited(course, answers)


@pytest.mark.parametrize(
    ("left", "restored"),
    [
        ("ties_in_100 = 8.7", ANSWER),
        ('ties_in_100 = 8.7\ncheck("05.b", 8.7)', 'ties_in_100 = 8.7\ncheck("05.b", 8.7)'),
        ("asdf", cells_of(LESSON)["turn-diagonal"]),
        ("", cells_of(LESSON)["turn-diagonal"]),
    ],
)
def test_a_wrecked_turn_gets_its_check_back_or_starts_again(left, restored):
    mine = edited(LESSON, {"turn-diagonal": left})
    assert cells_of(renewed(mine, LESSON, restore=True))["turn-diagonal"] == restored


def test_one_answer_can_be_cleared():
    mine = edited(LESSON, {"turn-diagonal": ANSWER})
    assert is_untouched(renewed(mine, LESSON, restore=True, clear="turn-diagonal"))


@pytest.mark.parametrize("restore", [False, True])
def test_added_cells_and_outputs_stay_even_when_the_ids_have_gone(restore):
    mine = edited(LESSON, {"turn-diagonal": ANSWER})
    place = list(cells_of(mine)).index("turn-diagonal")
    mine["cells"][place]["outputs"] = outputs = [new_output("stream", text="right")]
    mine["cells"].insert(place + 1, new_code_cell("experiment = 1"))
    wanted = [source_of(cell) for cell in mine["cells"]]
    mine["cells"] += [new_code_cell(""), copy.deepcopy(mine["cells"][3])]
    for number, cell in enumerate(mine["cells"]):
        cell["id"] = f"colab{number}"
    cells = renewed(mine, LESSON, restore)["cells"]
    assert ([source_of(cell) for cell in cells], cells[place]["outputs"]) == (wanted, outputs)


def restored_on_the_page(path, notebook):
    return for_the_page(json.dumps({"path": path, "notebook": notebook, "restore": True}))


def test_a_renamed_notebook_finds_its_original_and_a_strangers_finds_none():
    reply = restored_on_the_page("Ana's.ipynb", edited(LESSON, {"opening": None}))
    assert reply == {"notebook": LESSON, "edited": True}
    assert restored_on_the_page("x.ipynb", LESSON | {"cells": [new_code_cell("1")]}) is None


def test_a_teachers_version_is_what_a_learner_restores_and_updates_to(released, course, capsys):
    own = shutil.copytree(released / "fa9aac9/own", course / "own")
    theirs, mine = own / "lessons/05_ties.ipynb", course / "lessons/05_ties.ipynb"
    theirs.write_text(json.dumps(edited(LESSON, {"opening": "Ours.", "cell-15": None})))
    copy_course(course, course=Course(own))
    mine.write_text(json.dumps(edited(read_notebook(mine), {"turn-diagonal": ANSWER})))
    theirs.write_text(theirs.read_text().replace("Ours.", "Ours, corrected."))
    cli.main(["copy", str(course), "--course", str(own)])
    assert f"{mine} has the new edition, with your answers" in capsys.readouterr().out
    assert copy_course(course).renewed == {}
    wanted = {"opening": "Ours, corrected.", "cell-15": None, "turn-diagonal": ANSWER}
    reply = restored_on_the_page(mine.name, edited(read_notebook(mine), {"opening": "oops"}))
    assert cells_of(reply["notebook"]) == cells_of(edited(LESSON, wanted))


def test_a_teachers_own_version_is_never_merged_with_the_kits(released, tmp_path):
    own = shutil.copytree(released / "fa9aac9/own", tmp_path / "own")
    theirs = edited(corrected({"cell-01": "An older edition"}), {"cell-15": None})
    (path := own / "lessons/05_ties.ipynb").write_text(json.dumps(theirs))
    assert path in copy_course(own).kept
    assert read_notebook(path) == theirs
