"""The one reader of check calls."""

import pytest

from blackjack_kit.checks.calls import cells_check, check_calls


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('check("05.1", gap)', ("05.1", "gap", "", 1)),
        ("check( '5.1' , gap )  # (mine)", ("05.1", "gap", "", 1)),
        ("check(5.1, 70)", ("05.1", "70", "", 1)),
        ('check("Quiz.2", f(1, ")"), using=log, revision=3)', ("quiz.2", "f(1, ')')", "log", 3)),
        ('check(\n    "05.1",\n    gap,\n    revision=2,\n)', ("05.1", "gap", "", 2)),
        ('check(task_id="05.1", answer=gap, revision=n)', ("05.1", "gap", "", 1)),
        ('%time x = (:\ncheck("05.1", gap, revision=2)', ("05.1", "gap", "", 2)),
        ('check("05.1", gap', ("05.1", "", "", 1)),
        ('check("nonsense", gap)', ("nonsense", "gap", "", 1)),
        (f'check("05.1", {"(" * 500}1{")" * 500})', ("05.1", "", "", 1)),
    ],
)
def test_a_call_is_read_however_it_is_typed(source, expected):
    (call,) = check_calls(source)
    assert (call.task, call.answer, call.using, call.revision) == expected


def test_only_a_whole_call_that_starts_a_line_is_the_cells_own():
    others = '# check("01.1", a)\nrecheck("01.2", b)\nif c: check("01.3", c)\ncheck("01.4")\n'
    assert [call.task for call in check_calls(others)] == ["01.1", "01.3", "01.4"]
    assert cells_check(others) is None
    assert cells_check(f'{others}check("01.5", d)  # Run it.').text == 'check("01.5", d)'
