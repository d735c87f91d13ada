"""A different paper for each student, marked by its own key."""

import json
from random import Random

import pytest

from blackjack_kit import cli
from blackjack_kit.authoring import number
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking.quiz_answers import AnswerLines
from blackjack_kit.classroom.quiz.papers import Quiz, draw_quiz, kinds_for
from blackjack_kit.classroom.quiz.writing import write_quiz
from blackjack_kit.classroom.rosters import read_roster
from blackjack_kit.classroom.starting import new_course
from tests.classroom.handing_in import Handed, graded, write

NAMES = ["Ana López", "Bo Li", "Cy <b>Roe</b>", "Di Do", "Ed Ng", "Flo Oy", "Gus Ek", "Hal Ay"]


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(NAMES), encoding="utf-8")
    return tmp_path / "class.txt"


def test_papers_differ_in_their_numbers_alone_and_give_nothing_away(roster, tmp_path, capsys):
    new_course(own := tmp_path / "own")
    words = ["quiz", roster, "--lessons", "5, 06,quiz", "--out", tmp_path / "q", "--course", own]
    assert cli.main(list(map(str, words))) == 0
    papers = Quiz.read(tmp_path / "q").papers
    assert [paper.student for paper in papers] == NAMES
    assert len({tuple(q.title for q in paper.questions) for paper in papers}) == 1
    assert papers[0].questions[-1].title == "A night of ties"
    own_alone = draw_quiz(read_roster(roster), kinds_for(Course(own), ["quiz"], None))
    assert own_alone.title == "Quiz on our own questions"  # The example worksheet is "Quiz".
    assert len({paper.questions[0].answer for paper in papers}) == len(NAMES)
    handed_out = [path.read_text(encoding="utf-8") for path in tmp_path.glob("q/students/*")]
    assert len(handed_out) == len(NAMES)
    for text in [*handed_out, (tmp_path / "q/papers.html").read_text(encoding="utf-8")]:
        assert not any(word in text for word in ("check(", "solution", "seed", "<b>"))
        assert not any(q.working.split("\n")[-1] in text for q in papers[0].questions[:6])
    assert "Cy &lt;b&gt;Roe" in (tmp_path / "q/key.html").read_text(encoding="utf-8")
    assert cli.main(list(map(str, words))) == 1
    assert "already holds a quiz" in capsys.readouterr().err
    assert Quiz.read(tmp_path / "q").papers == papers


def test_a_short_quiz_takes_from_each_lesson_and_a_bad_request_is_refused():
    assert [kind.id[:2] for kind in kinds_for(Course(), ["5", "7"], 3)] == ["05", "05", "07"]
    two_each = kinds_for(Course(), ["5", "7"], 4)
    assert [kind.id[:2] for kind in two_each if kind.problem.options] == ["05", "07"]
    with pytest.raises(ValueError, match="no questions on '99'"):
        kinds_for(Course(), ["99"], None)
    with pytest.raises(ValueError, match="--questions"):
        kinds_for(Course(), ["5"], 9)


def test_the_key_judges_every_kind_as_practice_does(roster):
    kinds = [task for task in Course().tasks.values() if task.practice]
    for paper in draw_quiz(read_roster(roster), kinds, Random(1)).papers:
        for question in paper.questions:
            judge = question.problem.judge
            if question.options:
                assert question.problem.right_letter == question.answer
                continue
            typed = f"{question.answer:{'.0f' if abs(question.answer) >= 1000 else '.4g'}}"
            assert judge(float(typed)).state == "right", question.prompt
            assert all(judge(wrong).state != "right" for wrong in question.mistakes.values())


@pytest.mark.slow
def test_marking(roster, tmp_path):
    numbers = [kind for kind in kinds_for(Course(), ["5"], None) if not kind.problem.options]
    quiz = draw_quiz(read_roster(roster), numbers, Random(2))
    write_quiz(quiz, tmp_path / "q")
    answers = {p.student[:2]: [q.answer for q in p.questions] for p in quiz.papers}

    def answered(who, *values):
        notebook = Handed(who, "students", tmp_path / "q")
        for n, value in enumerate(values or answers[who], 1):
            notebook.put(f"{n}-answer", f"answer_{n} = {value}")
        return notebook

    first, second, third = answers["Bo"]
    files = {
        "Ana Lopez.ipynb": answered("An").after("1-answer", "print(scratch)").bare(),
        "Untitled.ipynb": answered("Bo", f"{first:g}%", f"{second:g}".replace(".", ","), "later")
        .after("3-answer", f"later = {third}"),
        "Cy.ipynb": answered("Cy").after("3-answer", "answer_1 = 1234.5"),
        "Di Do.ipynb": answered("Di", *answers["Ed"]),
        "Ed Ng.ipynb": answered("Fl"),
        "Gus Ek.ipynb": answered("Gu", "8 lost", "len(_)", "..."),
        "Hal Ay.ipynb": answered("Ha", "...", "...", "..."),
        "other.ipynb": Handed(),
    }  # fmt: skip
    options = ["--quiz", tmp_path / "q", "--gradebook", roster]
    roster.write_text("\n".join(["Student,Lesson quiz,Lesson 5 quiz", *NAMES]), encoding="utf-8")
    found = graded(write(tmp_path / "in", files), out := tmp_path / "out", *options)
    assert [(row["student"], row["score"], row["status"]) for row in found.values()] == [
        ("Ana López", "3", "marked"),
        ("Cy <b>Roe</b>", "2", "marked"),
        ("Di Do", "", "flagged"),
        ("Ed Ng", "", "flagged"),
        ("Gus Ek", "", "flagged"),
        ("Hal Ay", "0", "marked"),
        ("Bo Li", "3", "marked"),
        ("other", "", "not an exercise"),
    ]
    assert "right on the paper of Ed Ng" in found["Di Do.ipynb"]["notes"]
    assert "the paper of Flo Oy, but Ed Ng handed it in" in found["Ed Ng.ipynb"]["notes"]
    page = (out / "feedback/003_Di_Do.html").read_text(encoding="utf-8")
    assert quiz.papers[3].questions[0].working.splitlines()[-1] in page
    assert ("Ed Ng" in page, "paper.1" in page, "Question 1." in page) == (False, False, True)
    assert "paper.2 takes an earlier cell's output" in found["Gus Ek.ipynb"]["notes"]
    book = (out / "gradebook.csv").read_text(encoding="utf-8").splitlines()
    assert book[:3] == ["Student,Lesson quiz,Lesson 5 quiz", "Ana López,,3", "Bo Li,,3"]
    assert "--quiz" in graded(tmp_path / "in", tmp_path / "again")["Cy.ipynb"]["notes"]


CHANCE, SIX = number("", 10 / 33), number("", 6, per_100=True)


@pytest.mark.parametrize(
    ("problem", "outcome", "answers"),
    [
        (CHANCE, "right", ["0.30", "30%", "'0.30'", "0,30  # so", "10/33 = 0.30", "≈0.30", "x/33"]),
        (CHANCE, "not yet", ["0.3", "3/10", "0.300", "30", "0.30\nanswer_1 += 1"]),
        (CHANCE, "unclear", ["round(x / 33, 2)"]),
        (SIX, "right", ["6 in 100", "6/100", "6 chips", "6/100\nanswer_1 *= 100", "chips - 4"]),
        (SIX, "not yet", ["0.06", "1/2", "x * 0.6 / 100"]),
        (SIX, "unclear", ["3/50", "6,000%"]),
        (number("", 0.06, per_100=True), "right", ["6/100", "3/50"]),
        (number("", -10), "right", ["20 - 30", "—10", "-x"]),
        (number("", 1.125), "right", ["1,125", "1.125", "1 1/8"]),
        (number("", 1125), "right", ["1,125", "1 125", "1_125"]),
        (number("", 1000), "unclear", ["1.000"]),
        (number("", 7), "unclear", ["7%"]),
        (number("", 2.75, payout=True), "right", ["2.75:1", "11 to 4"]),
        (number("", 5 / 16, {"Replaced.": 4 / 13}), "unclear", ["0.31"]),
    ],
)
def test_an_answer_is_read_as_it_was_typed(problem, outcome, answers):
    for typed in answers:
        lines, variables = AnswerLines({"answer_1": problem}), {"x": 10, "chips": 10}
        exec(lines.as_python(f"answer_1 = {typed}"), variables)
        value = variables["answer_1"]
        answer, unclear = lines.read("answer_1", value if isinstance(value, str) else float(value))
        assert ("unclear" if unclear else problem.judge(answer).state) == outcome, typed


@pytest.mark.slow
def test_a_key_of_version_1_is_marked_and_an_unclear_answer_is_flagged(tmp_path):
    def paper(code, student):
        question = {"title": "T", "marks": 1, "prompt": "?", "mistakes": {}, "working": ""}
        questions = [
            question | {"answer": answer, "within": 0.0005, "per_100": answer > 1}
            for answer in (10 / 33, 50.0)
        ]
        return {"code": code, "student": student, "ids": [], "questions": questions}

    papers = [paper("AAAAAAAA", "Ana"), paper("CCCCCCCC", "Bo"), paper("DDDDDDDD", "Cy")]
    key = json.dumps({"version": 1, "title": "Quiz", "papers": papers}).encode()
    write_quiz(Quiz.read(write(tmp_path / "old", {"key.json": key})), tmp_path / "q")
    typed = {"Ana": ("0.30", "50 in 100"), "Bo": ("30%", "1/2"), "Cy": ("0.3", "50%")}
    files = {f"{who}.ipynb": Handed(who, "students", tmp_path / "q") for who in typed}
    for notebook, answers in zip(files.values(), typed.values(), strict=True):
        for n, answer in enumerate(answers, 1):
            notebook.put(f"{n}-answer", f"answer_{n} = {answer}")
    found = graded(write(tmp_path / "in", files), tmp_path / "out", "--quiz", tmp_path / "old")
    assert [row["score"] for row in found.values()] == ["2", "", "1"]
    assert "“1/2” is right if it means 50" in found["Bo.ipynb"]["notes"]
    (page,) = tmp_path.glob("out/feedback/*Cy.html")
    assert "rounded too far" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(("key", "words"), [({"version": 99}, "later kit"), ([], "damaged")])
def test_a_key_that_cannot_be_read(key, words, tmp_path):
    (tmp_path / "key.json").write_text(json.dumps(key))
    with pytest.raises(ValueError, match=words):
        Quiz.read(tmp_path)
