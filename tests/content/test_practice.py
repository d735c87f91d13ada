"""Every kind of practice question, against a second method."""

import re
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
from pytest import approx

from blackjack_kit.checks.course import Course
from blackjack_kit.typed.numbers import Unit, read_number
from tests.content import lesson_tests
from tests.helpers import NUMBERED

PRACTICE = [task for task in Course().tasks.values() if task.practice]
KINDS = [task for task in PRACTICE if not task.draw(Random(0)).options]
CHOICES = [task for task in PRACTICE if task not in KINDS]


def numbers_in(text):
    found = re.findall(r"[−-]?\d+(?:,\d{3})*(?:\.\d+)?", re.sub(r"(?<=\w)-", " ", text))
    return [Fraction(number.replace("−", "-").replace(",", "")) for number in found]


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_a_lesson_asks_for_three_kinds_of_number_and_for_what_a_result_means(path):
    assert sum(kind.id[:2] == path.name[:2] for kind in KINDS) >= 3
    assert any(kind.id[:2] == path.name[:2] for kind in CHOICES)


@pytest.mark.sweep
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.id)
def test_no_one_number_is_right_more_than_one_time_in_ten(kind):
    """A guess also wins the draws whose answers are within rounding of it."""
    problems = [kind.draw(Random(seed)) for seed in range(1000)]
    answers = sorted(problem.answer for problem in problems)
    guesses = {answer for answer, _ in Counter(answers).most_common(5)} | set(answers[::50])
    typed = {format(Decimal(f"{g:.{figures}g}"), "f") for g in guesses for figures in (1, 2, 3, 6)}
    read = {text: read_number(text, problems[0].unit) for text in typed}
    wins = {text: sum(one.judge(read[text]).state == "right" for one in problems) for text in typed}
    assert max(wins.values()) <= 100, max(wins, key=wins.get)


@pytest.mark.parametrize("kind", CHOICES, ids=lambda kind: kind.id)
def test_a_choice_explains_every_option_and_cannot_be_won_by_its_looks(kind):
    problems = [kind.draw(Random(seed)) for seed in range(200)]
    assert len({re.sub(r"[\d.,]", "", problem.question) for problem in problems}) >= 3
    tells = Counter()
    for problem in problems:
        said = {words: problem.judge(n) for n, words in zip("abcde", problem.options, strict=False)}
        (right,) = (words for words in said if said[words].state == "right")
        second_method = lesson_tests(kind.id).SECOND_METHODS[kind.id]
        wanted = second_method(numbers_in(problem.question), problem.question)
        assert [words for words in said if wanted in words] == [right], problem.prompt
        assert len({said[words].message for words in said if words != right}) == len(said) - 1 >= 3
        assert problem.working
        tells[problem.options.index(right)] += 1
        tells["longest"] += right == max(said, key=len)
        tells["shortest"] += right == min(said, key=len)
    assert max(tells.values()) <= 100, tells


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


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.id)
def test_each_kind_knows_its_unit_and_takes_the_rounding_that_is_advised(kind):
    for problem in (kind.draw(Random(seed)) for seed in range(100)):
        if kind.id in getattr(lesson_tests(kind.id), "SHARES", ()):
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
