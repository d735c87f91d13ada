"""What a progress file comes to."""

import shutil

import pytest

from blackjack_kit import check, hint, looking_back, progress, solution, store
from blackjack_kit.checks.course import PACKAGE, Course, read_notebook
from blackjack_kit.classroom.cells import tags
from blackjack_kit.classroom.copies import copy_course, first_lesson
from blackjack_kit.classroom.lab import lab_arguments
from blackjack_kit.classroom.texts.contents import Contents
from blackjack_kit.home.page import home_page
from blackjack_kit.home.standing import Level, Stage, standings
from blackjack_kit.home.story import CAPSTONE, FINAL_CHECK, REVIEW, Story
from blackjack_kit.home.syllabus import exit_boxes_in, syllabus
from blackjack_kit.home.units import COURSE_LIST, course_list
from blackjack_kit.practising.final_record import FinalResult, final_result
from tests.helpers import ROOT
from tests.home.learners import bookmark, kept, lessons, read_through, record, state, worked

CORE = [int(lesson.id) for lesson in syllabus(Course()) if lesson.listed.is_core]


def story():
    return Story(standings(Course(), store.progress_file()), final_result())


def level(task):
    one = next(one for one in story().lessons if one.lesson.id == task[:2])
    return (one.turns.levels | one.exercises.levels)[task]


def own_list(folder, text):
    (folder / COURSE_LIST).parent.mkdir(parents=True, exist_ok=True)
    (folder / COURSE_LIST).write_text(text, encoding="utf-8")


def test_every_lesson_has_an_exit_question_and_the_button_has_somewhere_to_go():
    assert all(lesson.notebook.exit_answers for lesson in syllabus(Course()))
    assert all((ROOT / path).is_file() for path in (CAPSTONE, FINAL_CHECK, REVIEW))


def test_eight_lessons_and_22_turns(course, capsys):
    turns = [state(task.id) for lesson in lessons(*range(9)) for task in lesson.turns[:3]]
    record(course, *turns[:22], *read_through(*range(9)))
    progress()
    said = capsys.readouterr().out
    assert said.startswith(f"You have finished 8 of the {len(CORE)} core lessons.\nStart lesson 9")
    assert said.count("●") == 22 + 1  # The key has one.
    assert said.partition("\n")[0] in home_page()["html"]


def test_the_core_worksheets_lead_to_the_final_check_past_an_optional_lesson(course):
    record(course, *worked(*CORE), bookmark(*lessons(13), 1))
    assert story().headline == f"You have finished all {len(CORE)} core lessons."
    assert story().next_step.path == FINAL_CHECK


@pytest.mark.parametrize(
    ("lines", "path"),
    [
        (lambda: [], "lessons/01"),
        (lambda: [*read_through(1), bookmark(*lessons(4), 1)], "lessons/04"),
        (lambda: read_through(1, 4), "lessons/05"),
        (lambda: read_through(1, 12), "lessons/02"),
        (lambda: [*read_through(5), state("05.1")], "exercises/05"),
        (lambda: [*read_through(5), {"version": 3, "opened": "exercises/05_ties.ipynb"}], "exerc"),
        (lambda: [*worked(5), bookmark(*lessons(5), 1)], "lessons/05"),
        (lambda: [kept("answer: 3: before you go", "text", "Because.")], "lessons/04"),
        (lambda: [kept("answer: 4, first period: before you go", "text", "So.")], "lessons/04"),
        (lambda: [kept("answer: 4: before you go", "text", "Because.")], "lessons/05"),
        (lambda: read_through(1, 14), "lessons/02"),
    ],
)
def test_the_button_carries_on(course, lines, path):
    record(course, *lines())
    assert story().next_step.path.startswith(path)


@pytest.mark.parametrize(("release", "stage"), [("8132935", "started"), ("fa9aac9", "finished")])
def test_a_released_progress_file(course, released, release, stage):
    """The later one has an answer to lesson 5's exit question."""
    shutil.copy(released / release / "course/progress.jsonl", course)
    assert (level("05.1"), story().lessons[4].stage) == (Level.MASTERED, Stage(stage))
    assert story().next_step.words.startswith("Carry on")


def test_a_lesson_that_was_read_to_its_exit_question_in_a_release_is_still_read(course, released):
    for path in (released / "fa9aac9/course/lessons").glob("[0-9]*.ipynb"):
        cells = read_notebook(path)["cells"]
        last = max(n for n, cell in enumerate(cells) if exit_boxes_in(cell))
        steps = (cell["id"] for cell in cells[:last] if "lesson-step" in tags(cell))
        record(course, kept(f"lesson: {path.name}", "step", [*steps][-1]))
    assert [int(one.lesson.id) for one in story().lessons if one.is_read] == [*range(1, 16)]


def test_an_answer_whose_question_has_gone_is_still_shown_as_text(course, capsys):
    record(course, kept("answer: 5: before you go", "text", "Still asked."))
    record(course, kept("answer: ", "text", "No name."), kept("answer: 5: blank", "text", " "))
    assert "What you wrote" not in home_page()["html"]
    record(course, *(kept("answer: 5: gone", "text", text) for text in ("First", "<b>Ties</b>")))
    page = home_page()["html"]
    assert "&lt;b&gt;Ties" in page
    assert not any(words in page for words in ("First", "Still asked", "<b>"))
    progress()
    assert "5: gone. <b>Ties</b>" in capsys.readouterr().out


def test_what_follows_the_exit_question_is_never_owed_and_finishes_nothing(course):
    lesson = next(one for one in lessons(*CORE) if one.notebook.extra_tasks)
    extra = lesson.notebook.extra_tasks[0]
    cells = read_notebook(ROOT / lesson.notebook.path)["cells"]
    last_step = [cell["id"] for cell in cells if "lesson-step" in tags(cell)][-1]
    record(course, kept(f"lesson: {lesson.listed.notebook}", "step", last_step))
    standing = story().lessons[int(lesson.id) - 1]
    assert (standing.stage, extra in standing.turns.levels) == (Stage.STARTED, False)
    record(course, state(extra))
    assert level(extra) is Level.MASTERED


def test_only_a_solution_seen_first_withholds_mastery_until_practice_proves_it(course):
    solution("05.1"), check("05.1", 70)
    hint("02.1"), check("02.1", 3), check("02.1", 17), solution("02.1")
    assert (level("05.1"), level("02.1")) == (Level.DONE, Level.MASTERED)
    record(course, *(kept("practice: runs", kind.id, 3) for kind in lessons(5)[0].practice))
    assert level("05.1") is Level.MASTERED


def test_trying_every_letter_is_not_mastery(course):
    tasks = (task for lesson in lessons(*CORE) for task in lesson.exercises)
    choices = (task for task in tasks if task.problem.options)
    guessed, known = next(choices), next(choices)
    for letter in sorted("abcde", key=lambda one: guessed.judge(one).state == "right"):
        check(guessed.id, letter)
    check(known.id, next(one for one in "abcde" if known.judge(one).state == "right"))
    assert (level(guessed.id), level(known.id)) == (Level.DONE, Level.MASTERED)


def test_the_ending_shows_guesses_and_gives_nothing_away(course, capsys):
    order = ["No insurance", "Blackjack pays 1:1", "Ties go to the house"]
    record(course, kept("prediction: ties", "guess", 2.0), kept("prediction: ace", "guess", "?"))
    record(course, kept("prediction: ranking", "guess", order), *read_through(*CORE))
    record(course, kept("prediction: endless", "guess", 5.0), *read_through(12))
    looking_back()
    assert "8.3" not in capsys.readouterr().out
    FinalResult(11, 12, ("07",)).keep()
    looking_back()
    said = capsys.readouterr().out
    assert said.startswith(f"You have finished the course.\nOpen the capstone, in {CAPSTONE}")
    for words in (
        "11 of 12 right",
        "another look: 7. No insurance",
        "| 2 | 8.3",
        "| No insurance, then blackjack pays 1:1, then ties go to the house | Ties go",
        "| 5 | It is still in the lesson",
    ):
        assert words in said
    assert "2. Counting" not in said


def test_a_final_check_taken_early_does_not_claim_the_lessons(course):
    FinalResult(0, 12, ()).keep()
    assert f"{len(CORE)} core lessons still to finish" in home_page()["html"]


def test_only_a_returning_learner_lands_at_home(tmp_path, monkeypatch):
    monkeypatch.delenv(store.ELSEWHERE, raising=False)
    assert f"/lab/tree/{first_lesson()}" in " ".join(lab_arguments(tmp_path, []))
    record(tmp_path, state("01.1"))
    assert "/lab/tree/lessons/index.ipynb" in " ".join(lab_arguments(tmp_path, []))


def test_a_new_lesson_needs_only_its_folder_and_a_place_in_the_list(tmp_path):
    (folder := tmp_path / "content/lesson_99").mkdir(parents=True)
    (folder / "lesson.md").write_text("---\nnotebook: 99_new\n---\n\n# 99. New\n")
    listed = (PACKAGE / COURSE_LIST).read_text(encoding="utf-8")
    own_list(tmp_path, listed + '\n[[unit.lesson]]\nnotebook = "99_new"\n')
    *_, before, new = Contents(folder).lessons
    assert (new.title, new.guide) == ("99. New", "99.md")
    links = Contents(tmp_path / "content" / before.folder.name).onward()
    assert "Next: [99. New](99_new.ipynb)" in links
    assert "capstone" in Contents(folder).onward()
    own_list(tmp_path, listed + '\n[[unit.lesson]]\nnotebook = "99_knew"\n')
    with pytest.raises(ValueError, match=r"lists 99_knew\.ipynb"):
        Contents(folder).onward()


def test_a_teachers_list_reaches_their_students_as_text(tmp_path, monkeypatch):
    text = '[[unit]]\ntitle = "<b>Ours"\n[[unit.lesson]]\nnotebook = "05_ties"\n'
    own_list(tmp_path / "own", text)
    copy_course(tmp_path / "copy", course=Course(tmp_path / "own"))
    monkeypatch.chdir(tmp_path / "copy/lessons")
    html = home_page()["html"]
    assert ("Start lesson 5" in html, "&lt;b&gt;Ours" in html) == (True, True)
    own_list(tmp_path / "copy", "[[unit]")
    assert "course.toml has a fault" in home_page()["fault"]


@pytest.mark.parametrize(
    ("lesson", "fault"),
    [
        ('notebok = "a"', "needs its notebook"),
        ('notebook = "a"\noptional = "no"', "true or false"),
        ('notebook = "a"\noptional = true', "at least one"),
        ('notebook = "a"\n[[unit.lesson]]\nnotebook = "a.ipynb"', "listed twice"),
    ],
)
def test_a_fault_in_the_list_is_named(tmp_path, lesson, fault):
    own_list(tmp_path, f'[[unit]]\ntitle = "A"\n[[unit.lesson]]\n{lesson}')
    with pytest.raises(ValueError, match=fault):
        course_list(tmp_path)
