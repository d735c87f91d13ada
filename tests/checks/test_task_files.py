from random import Random

import pytest

from blackjack_kit import check, explore, progress
from blackjack_kit.authoring import Question, function
from blackjack_kit.checks.course import course_here
from tests.widgets.driving import click, control, words

HEAD = "from blackjack_kit.authoring import *\n"
GOOD = '@task("{}", "Good")\ndef good():\n    return number("One?", 1)\n'


@pytest.fixture
def write(course):
    (course / "tasks").mkdir()

    def save(name, text, encoding="utf-8"):
        (course / "tasks" / name).write_text(HEAD + text, encoding=encoding)

    return save


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def broken(:", "line 2: SyntaxError"),
        ("\nimport nothing", "line 3: ModuleNotFoundError: No module named 'nothing'"),
        ("exit()", "line 2: SystemExit"),
        (GOOD.format("quiz one"), "line 2: ValueError: A task's id must be"),
        (GOOD.format("quiz.2").replace('"Good"', '"", marks=0'), "line 2: ValueError: marks must"),
        (GOOD.format("quiz.2").replace(", 1)", ", 1 / 0)"), "line 4: ZeroDivisionError"),
        (GOOD.format("quiz.2").replace(", 1)", ', "1")'), "line 4: TypeError: The right answer"),
        (GOOD.format("quiz.2").replace("return ", ""), "line 2: TypeError: What a task returns"),
        (
            GOOD.format("quiz.2").replace('number("One?", 1', 'choice("", {"a": "", "b": ""}'),
            "line 4: ValueError: Exactly one option",
        ),
        (
            GOOD.format("quiz.2").replace('number("One?", 1', 'Problem("", lambda a: True'),
            "line 2: TypeError: What a judge returns",
        ),
        ('Q = Question("q", "How many?", 250)', "line 2: ValueError: A question's answer must"),
    ],
)
def test_a_fault_gives_its_file_line_and_cause_and_stops_no_other_task(source, fault, write):
    write("a broken one.py", source)
    write("good.py", GOOD.format("quiz.1"))
    with pytest.raises(ValueError, match=f"tasks/a broken one.py, {fault}"):
        check("quiz.2", 1)
    assert check("quiz.1", 1)
    assert check("02.1", 17)


def test_a_taken_id_changes_nothing_and_tasks_above_a_fault_survive(write, capsys):
    write("mine.py", "".join(map(GOOD.format, ["02.1", "quiz.1", "quiz.2"])) + "1 / 0")
    assert [bool(check(name, 1)) for name in ("02.1", "quiz.1", "quiz.2")] == [False, True, True]
    progress()
    assert "tasks/mine.py, line 2: the id 02.1 is taken" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_read_as_notepad_saves_it_and_again_when_edited(encoding, write):
    for right in "12":
        write("mine.py", GOOD.format("quiz.1").replace(", 1)", f", {right}) # é\r"), encoding)
        assert check("quiz.1", int(right))


def test_files_can_share_code_and_another_programs_are_not_run(write, course):
    (course / "tasks/shared.py").write_text("RIGHT_ANSWER = 7")
    (course / "tasks/deploy.py").write_text("raise SystemExit")
    source = GOOD.format("quiz.1").replace(", 1)", ", RIGHT_ANSWER)")
    write("mine.py", f"from .shared import RIGHT_ANSWER\n{source}")
    assert check("quiz.1", 7)
    assert course_here().faults == []


def test_the_tenth_task_comes_after_the_ninth_and_is_not_the_first(write):
    write("mine.py", GOOD.format("5.10") + GOOD.format("05.9"))
    assert [name for name in course_here().tasks if name[:2] == "05" and name[-1].isdigit()][
        -2:
    ] == ["05.9", "05.10"]
    assert (bool(check("05.10", 1)), bool(check("05.1", 1))) == (True, False)
    with pytest.raises(ValueError, match="Put the id in quotes"):
        check(5.10, 1)


def test_drawn_numbers_stay_put_and_the_judge_follows_them(write):
    source = '@task("quiz.1", "")\ndef echo(random):\n    n = random.randint(1, 10**6)\n'
    write("mine.py", source + "    return number(str(n), n)")
    task = course_here().tasks["quiz.1"]
    assert task.problem.prompt == str(Random("quiz.1").randint(1, 10**6))
    other = task.draw(Random(1))
    assert other.judge(int(other.prompt)).state == "right" != task.judge(int(other.prompt)).state


@pytest.mark.parametrize("right", [str, lambda n: [n, "a"], lambda n: {n: 1}, lambda n: n or None])
def test_a_function_task_can_want_any_kind_of_result(right):
    judge = function("", right, range(3)).judge
    assert (judge(right).state, judge(lambda n: right(n + 1)).state) == ("right", "not yet")


def test_a_teachers_question_is_asked_by_topic_or_in_person(write):
    write("mine.py", 'SIX = Question("Six", "How often is it a six?", 100 / 6)')
    for topic in ("six", Question("Again", "How often is it a six?", lambda: 100 / 6)):
        question = explore.predict(topic)
        assert "How often is it a six?" in words(question)
        control(question, "Your guess").value = "20"
        click(question, "Record my guess")
        said = words(click(explore.reveal(topic), "Show the answer"))
        assert "You said 20. The exact answer is 16.7." in said
