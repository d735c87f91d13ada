"""What a released kit wrote must keep opening."""

import csv
import json
import shutil

import nbformat
import pytest

from blackjack_kit import cli, store
from blackjack_kit.checks.course import Course, stamp_of
from blackjack_kit.classroom.copies import Copied, copy_course
from blackjack_kit.classroom.marking import reading
from blackjack_kit.classroom.site_folder import check_destination
from tests.classroom.handing_in import Handed, work_in
from tests.helpers import ROOT


@pytest.fixture
def released_files(released):
    return released / "8132935"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_its_progress_file_and_build_list_are_read(released_files):
    states = {"01.1": "right", "05.1": "right", "05.2": "not yet"}
    assert store.load(released_files / "course/progress.jsonl") == states
    assert check_destination(released_files / "site") == [released_files / "site/index.html"]


def test_its_worksheets_are_read_with_their_own_tasks_and_written_answers(released_files):
    sheets, tasks = reading.sheets_of(Course()), []
    for path in sorted(released_files.glob("course/exercises/*.ipynb")):
        notebook = json.loads(path.read_bytes())
        work = work_in(notebook, sheets)
        tasks += work.sheet.answer_names
        assert (list(work.written.values()), work.absent) == ([""], set())
        for cell in notebook["cells"]:  # As Colab leaves it, with an answer under the question.
            cell["source"] += ["\n\nMy answer."] * cell.pop("id").endswith("-question")
            cell["metadata"] = {}
        assert [*work_in(notebook, sheets).written.values()] == ["My answer."]
    assert (len(set(tasks)), tasks[0], tasks[-1]) == (58, "01.1", "12.5")


@pytest.mark.parametrize("release", ["8132935", "fa9aac9"])
def test_its_blank_worksheets_have_no_written_answer_even_from_colab(released, release):
    sheets = reading.sheets_of(Course())
    for lesson in range(1, 13):
        blank = Handed(f"{lesson:02}", "exercises", released / release / "course")
        found = [list(work_in(one, sheets).written.values()) for one in (blank, blank.bare())]
        assert found == [[""], [""]], lesson


@pytest.mark.parametrize("release", ["8132935", "fa9aac9"])
def test_its_saved_checks_are_read(released, release):
    notebook = json.loads((released / release / "course/solutions/05_ties.ipynb").read_bytes())
    work = work_in(notebook, reading.sheets_of(Course()))
    assert work.job.saved_right == ["05.1", "05.2", "05.3", "05.4", "05.5"]


@pytest.mark.slow
def test_its_solutions_get_full_marks_in_the_same_columns(released_files, tmp_path):
    handed_in = shutil.copytree(released_files / "course/solutions", tmp_path / "in")
    (handed_in / "05_ties.ipynb").rename(handed_in / "Ana.ipynb")
    assert cli.main(["grade", str(handed_in), "--out", str(tmp_path / "marks")]) == 0
    _, *grades = rows(tmp_path / "marks/grades.csv")
    assert [(score, status) for _, _, _, score, _, status, *_ in grades] == [
        (g[4], "marked") for g in grades
    ]
    assert sum(int(grade[3]) for grade in grades) == 58
    for name, compared in (("grades.csv", 6), ("tasks.csv", 5)):
        (old_head, *old), (head, *new) = (
            rows(f / "marks" / name) for f in (released_files, tmp_path)
        )
        assert head[: len(old_head)] == old_head
        assert [row[:compared] for row in new if row[0] == "Ana"] == [r[:compared] for r in old]


@pytest.mark.parametrize("release", ["8132935", "fa9aac9"])
def test_its_course_folder_is_brought_up_to_date_and_no_edit_is_lost(released, release, tmp_path):
    folder = shutil.copytree(released / release / "course", tmp_path / "course")
    only_run, edited = folder / "lessons/05_ties.ipynb", folder / "exercises/05_ties.ipynb"
    notebook = nbformat.read(only_run, 4)
    notebook.cells[1].outputs, notebook.cells[1].execution_count = [], 40
    notebook.cells.append(nbformat.v4.new_code_cell(""))  # As Shift+Enter leaves at the end.
    only_run.write_bytes(nbformat.writes(notebook).replace("\n", "\r\n").encode("utf-8-sig"))
    mine = edited.read_text(encoding="utf-8").replace("gap = ...", "gap = 70")
    stamped = stamp_of(json.loads(mine)).get("edition", "no stamp")
    edited.write_text(mine := mine.replace(stamped, "an older one"), encoding="utf-8")
    first, again = copy_course(folder, solutions=True), copy_course(folder, solutions=True)
    assert first.renewed == {edited: folder / "earlier/05_ties.earlier-1.ipynb"}
    assert first.renewed[edited].read_text(encoding="utf-8") == mine
    assert again == Copied(kept=[edited])
    blank = [cell.source for cell in nbformat.read(ROOT / "exercises/05_ties.ipynb", 4).cells]
    wanted = [source.replace("gap = ...", "gap = 70") for source in blank]
    assert [cell.source for cell in nbformat.read(edited, 4).cells] == wanted
    for path in set(folder.glob("[!e]*/*.ipynb")) | set(folder.glob("ex*/*.ipynb")) - {edited}:
        assert path.read_bytes() == (ROOT / path.relative_to(folder)).read_bytes()
    assert store.load(folder / "progress.jsonl")["05.1"] == "right"
