import sys

import pytest

from blackjack_kit import Hand, check, hint


def test_three_states_and_only_one_is_truthy(capsys):
    results = [check("02.1", answer) for answer in (..., 27, 17)]
    assert [(r.state, bool(r)) for r in results] == [
        ("not attempted", False),
        ("not yet", False),
        ("right", True),
    ]
    assert capsys.readouterr().out.count("02.1") == 3


def test_feedback_names_and_draws_the_failing_hand_but_not_the_right_value():
    def total(values):
        return sum(values) - 10 * (sum(values) > 21 and 11 in values)

    feedback = check("02.2", total)
    assert feedback.message.startswith("total([10, 11, 11]) gave 22.")
    assert "12" not in feedback.message
    assert "the 10 of spades, the ace of hearts and the ace of diamonds" in feedback._repr_html_()


def test_an_error_shows_the_learners_line_and_none_of_the_kits():
    def total(values):
        return Hand(["<b>"]).total

    feedback = check("02.2", total)
    assert "raised ValueError" in feedback.message
    assert len(feedback.details) == 1
    assert feedback.details[0].endswith('return Hand(["<b>"]).total')
    assert "<b>" not in feedback._repr_html_()


def recurses(values):
    return recurses(values)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda values: input(), "nobody can type"),
        (lambda values: sys.exit(), "raised SystemExit"),
        (recurses, "never finished"),
        (lambda: 21, "takes 0 positional arguments"),
        (lambda values: 21, "whatever it is given"),
        (21, "no brackets"),
    ],
)
def test_other_accidents_are_explained(answer, words):
    assert words in check("02.2", answer).message


def test_a_strategy_is_told_its_three_worst_decisions():
    feedback = check("09.4", lambda total, soft, upcard: total < 17)
    assert [line.split()[1] for line in feedback.details] == ["hits"] * 3


@pytest.mark.parametrize("written", ["2.1", " 02 . 1 ", 2.1])
def test_an_id_can_be_written_loosely(written):
    assert check(written, 17)


@pytest.mark.parametrize("call", [lambda: check("99.1", 1), lambda: hint("two")])
def test_an_unknown_id_lists_the_valid_ones(call):
    with pytest.raises(ValueError, match=r"The tasks are 01\.1, 01\.2.*12\.5"):
        call()


def test_hints_come_one_at_a_time_then_point_to_the_solution(capsys):
    first, second, last, again = (hint("05.1") or capsys.readouterr().out for _ in range(4))
    assert (first[:11], second[:11], again) == ("Hint 1 of 2", "Hint 2 of 2", first)
    assert 'solution("05.1")' in last
