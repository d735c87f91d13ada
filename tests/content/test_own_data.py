"""No check passes work that only the learner's own data makes right, or fails right work."""

from statistics import fmean, pstdev
from types import SimpleNamespace

import pytest

from blackjack_kit import Hand, check, store
from blackjack_kit.content.lesson_12.send_robot import Visit


def rounds(**counts):
    nets = {"win": 1, "tie": 0, "loss": -1, "blackjack": 1}
    rows = [(end, nets[end]) for end, count in counts.items() for _ in range(count)]
    return [SimpleNamespace(outcome=end, net=net) for end, net in rows]


NO_TIES, LEVEL = rounds(win=8, loss=12), rounds(win=9, tie=2, loss=9)
SPARE, HONEST = [5, 1, 0, -1, 8], list(range(-500, 500, 10))


@pytest.mark.parametrize(
    ("task", "data", "answer", "way_on", "spare_answer"),
    [
        ("01.b", NO_TIES, 0, "tied 3 of 40", 30 / 400 * 100),
        ("01.b", rounds(tie=2, loss=8), 20, "tied 3 of 40", 7.5),  # The bill is 20 too.
        ("01.b", rounds(tie=9, loss=91), 9, "tied 3 of 40", 7.5),
        ("02.b", Hand("A 6"), 0, "9 5", None),
        ("02.b", Hand("9 8"), 9, "9 5", None),  # As for the example's 10-7.
        ("04.a", LEVEL, 0, str(SPARE), fmean(SPARE)),
        ("04.a", NO_TIES, -0.2, str(SPARE), fmean(SPARE)),
        ("04.b", LEVEL, 0.9**0.5, str(SPARE), pstdev(SPARE)),
        ("05.c", rounds(tie=87, loss=913), 870, "Play 1,000 more", None),
        ("05.d", rounds(loss=200), 0, "Play 1,000 more", None),
        ("06.a", rounds(blackjack=20, loss=380), 20, "Play 1,000 more", None),
        ("09.b", [[10, -10] * 6, -13], 13, "one more round", None),
        ("09.b", [[10] * 3 + [-10] * 7, -13], -27, "one more round", None),
        ("12.b", Visit(400, 4000, 0), [-10, 10], "Add 1", None),
        ("12.c", (HONEST, Visit(400, 4000, -900)), 0, "put -250 in place", 0.26),
        ("12.c", (HONEST, Visit(400, 4000, -405)), 0.1, "put -250 in place", 0.26),
    ],
)
def test_an_answer_that_a_slip_gives_too_is_neither_passed_nor_failed(
    task, data, answer, way_on, spare_answer
):
    feedback = check(task, answer, using=data)
    assert repr(feedback).startswith(f"{task} not tested yet.")
    assert way_on in feedback.message
    assert task not in store.load(store.progress_file())
    assert check(task, 1234.5, using=data).state == "not yet"
    if spare_answer is not None:
        assert check(task, spare_answer, using=data)


def test_the_spare_figures_are_diagnosed_and_pass_only_where_they_are_needed():
    assert "not by the rounds" in check("01.b", 30 / 40 * 100, using=NO_TIES).message
    assert check("01.b", 7.5, using=LEVEL).state == "not yet"
    assert check("01.b", 10, using=LEVEL)


def test_a_slip_that_lands_within_the_allowance_is_still_told_from_the_answer():
    history = rounds(win=9, tie=1, loss=10)
    right = pstdev(row.net for row in history)
    assert check("04.b", right, using=history)
    assert check("04.b", round(right, 2), using=history)
    slip = check("04.b", (19 / 20) ** 0.5, using=history)
    assert (slip.state, "Subtract your mean" in slip.message) == ("not yet", True)


@pytest.mark.parametrize("played", [200, 1000, 1060, 1150, 3000])
def test_the_cost_of_100_rounds_is_named_however_many_were_played(played):
    history = rounds(tie=1, loss=played - 1)
    assert "8.7 × 10" in check("05.c", 8.7 * 10, using=history).message
    assert "how often" in check("05.c", played * 0.087, using=history).message


def test_the_example_above_02c_does_not_give_its_answer():
    for hand in ("10 3", "10 7"):
        survives = fmean(not Hand(hand).plus(rank).is_bust for rank in "A23456789JJQK")
        assert not check("02.c", survives)
    assert 'Is your hand Hand("A 6")' in check("02.c", 1).message
