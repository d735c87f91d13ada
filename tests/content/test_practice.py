"""Every kind of practice question, against a second method."""

import re
from fractions import Fraction
from random import Random

import pytest
from pytest import approx

from blackjack_kit.checks.course import Course
from blackjack_kit.typed.numbers import Unit, read_number
from tests.content import lesson_tests
from tests.helpers import NUMBERED

KINDS = [task for task in Course().tasks.values() if task.practice]


def numbers_in(text):
    found = re.findall(r"[−-]?\d+(?:,\d{3})*(?:\.\d+)?", re.sub(r"(?<=\w)-", " ", text))
    return [Fraction(number.replace("−", "-").replace(",", "")) for number in found]


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_a_lesson_has_at_least_three_kinds(path):
    assert sum(kind.id[:2] == path.name[:2] for kind in KINDS) >= 3


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.id)
def test_answers_agree_with_a_second_method_and_the_working_reaches_them(kind):
    problems = [kind.draw(Random(seed)) for seed in range(40)]
    assert len({problem.prompt for problem in problems}) >= 12
    for problem in problems:
        second_method = lesson_tests(kind.id).SECOND_METHODS[kind.id]
        answer = float(second_method(numbers_in(problem.prompt), problem.prompt))
        assert problem.answer == approx(answer, rel=1e-6, abs=1e-9), problem.prompt
        typed = f"{answer:.0f}" if abs(answer) >= 1000 else f"{round(answer, 6):.4g}"
        assert problem.judge(read_number(typed, problem.unit)).state == "right", problem.prompt
        assert (
            problem.judge(read_number(f"{answer * 1.2 + 1:.4f}", problem.unit)).state == "not yet"
        )
        last_step = numbers_in(problem.working.splitlines()[-1])
        assert any(step == approx(answer, rel=0.01, abs=1e-9) for step in last_step), (
            problem.working
        )


SHARES = "02.bust 02.soft 03.given 06.orders 10.left 12.surprise 13.flagged 13.safe 13.pushed"


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.id)
def test_each_kind_knows_its_unit_and_takes_the_rounding_that_is_advised(kind):
    for problem in (kind.draw(Random(seed)) for seed in range(100)):
        if kind.id in SHARES.split():
            assert problem.unit is Unit.SHARE
        elif kind.id == "06.fair":
            assert problem.unit is Unit.PAYOUT
        else:
            asked = re.search(r"[^.]*\?", problem.prompt)[0]
            is_per_100 = re.search(r"(per|in) 100|worth now", asked)
            assert problem.unit is (Unit.PER_100 if is_per_100 else Unit.AMOUNT), asked
        is_long = abs(round(problem.answer, 2) - problem.answer) > 1e-9
        typed = f"{problem.answer:{'#.3g' if is_long else '.2f'}}"
        assert problem.judge(read_number(typed, problem.unit)).state == "right", problem.prompt
