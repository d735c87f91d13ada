"""The one reader of typed numbers, and the one rule for rounding."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_kit import play
from blackjack_kit.authoring import number
from blackjack_kit.checks.rounding import CUT_OFF, TOO_FAR, TOO_SOON
from blackjack_kit.engine.chips import chips_text
from blackjack_kit.typed.numbers import Unclear, Unit, meanings, read_number
from blackjack_kit.typed.python import parsed
from tests.widgets.driving import click, control, words

IN_ANY_UNIT = {
    "7.2": ["7.2 chips", "7,2", " +7.2. ", "About 7.2?", "≈7.2", "~ 7.2", "7.2ish", "36/5"],
    "2.75": ["2 3/4", "2¾", "2 ¾", "11/4 = 2.75", "2.8 ≈ 11/4", "\uff12\uff0e\uff17\uff15"],
    "-2.5": [*(f"{dash}2.5" for dash in "-−–—\u2010\u2011\uff0d"), "minus 2½", "-(1 + 1.5)"],
    "10000": ["10,000", "10 000", "10\u202f000 rounds", "1e4", "100²", "10^4", "10**4", "50x200"],
    "0.001": ["1e-3", "1E−3", ".001", "0,001", "p = 0.001", "10⁻³"],
    "7.5": ["7½", "100 * 3/40", "100 × 3 ÷ 40", "10 - 2.5", "My final answer: 7.5"],
}
OUT_OF_100 = ["6 in 100", "6/100", "6 out of 100", "6 per 100", "6%", "6 percent", "6 per cent"]
OUT_OF_100 += ["6 chips per 100 chips bet", "6 times in every hundred", "3 in 50", "6/100 = 6%"]


def read(typed, unit):
    """As a practice question would, if its answer were some other number."""
    return read_number(typed, unit, lambda _: False)


@pytest.mark.parametrize("unit", Unit)
@pytest.mark.parametrize("value", IN_ANY_UNIT)
def test_a_plain_number_is_the_same_in_any_unit(value, unit):
    for typed in IN_ANY_UNIT[value]:
        assert read(typed, unit).exact == Fraction(value), typed


@pytest.mark.parametrize("typed", OUT_OF_100)
def test_a_part_of_100_depends_on_what_was_asked(typed):
    assert (read(typed, Unit.PER_100), read(typed, Unit.SHARE)) == (6, 0.06)
    if "=" not in typed:
        with pytest.raises(Unclear):
            read(typed, Unit.AMOUNT)


@pytest.mark.parametrize(
    ("typed", "unit", "value"),
    [
        ("1 out of 13", Unit.SHARE, "1/13"),
        ("1 out of 13", Unit.PER_100, "100/13"),
        ("4/13 = 0.31", Unit.SHARE, "4/13"),
        ("4/13 = 0.31 = 31%", Unit.SHARE, "4/13"),
        ("4/13 = 31%", Unit.PER_100, "400/13"),
        ("(4/52)*(16/51)", Unit.SHARE, "16/663"),
        ("1/2 in 100", Unit.PER_100, "1/2"),
        ("2.75:1", Unit.PAYOUT, "11/4"),
        ("3 to 2", Unit.PAYOUT, "3/2"),
        ("5.099", Unit.AMOUNT, "5.099"),
        ("0.250", Unit.SHARE, "1/4"),
    ],
)
def test_what_one_unit_takes(typed, unit, value):
    assert read(typed, unit).exact == Fraction(value)


@pytest.mark.parametrize(
    "typed", ["1.000", "2.500", "1/2", "½", "(4/52)*(16/51)", "20-30", "9/2 = 5.5", "6/100 = 0.06"]
)
def test_what_is_unclear_is_asked_about(typed):
    with pytest.raises(Unclear, match="Which"):
        read(typed, Unit.PER_100)


@pytest.mark.parametrize(
    ("why", "texts"),
    [
        ("is empty", ["", " "]),
        ("too long", ["9" * 500, "(" * 5000]),
        ("divides by 0", ["1/0", "1 in 0", "0^-1"]),
        ("too many digits", ["9**9**9", "1e999999999", "1e-999999999", "((9^99)^99)^99", "1e16"]),
        ("not a number", ["nan", "2 5", "1/2/3", "3:2", "5 lost", "5 million", "<5", "5!", "1..2"]),
        ("not a number", ["n0", "exit()", "()", "2(3)", "7//2", "(-1)^0.5", "1 - 31%", "4 or 5"]),
    ],
)
def test_a_refusal_names_its_cause(why, texts):
    for typed in texts:
        with pytest.raises(ValueError, match=why):
            read(typed, Unit.SHARE)


PIECES = [*"0129.,-+*/^()=:%e ½²", "100", "000", " in ", "chips", "about"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(Unit))
def test_any_text_is_read_or_refused(typed, unit):
    with suppress(ValueError):
        assert all(abs(meaning) <= 1e15 for meaning in meanings(typed, unit))


@given(st.fractions(-(10**6), 10**6, max_denominator=64))
def test_chips_are_read_as_the_table_prints_them(amount):
    assert read(chips_text(amount), Unit.AMOUNT).exact == amount


def test_a_new_game_asks_about_unclear_chips(callback_errors):
    widget = click(play(), "New game")
    control(widget, "Ante").value, control(widget, "Chips each").value = "3 1/3 chips", "1.000"
    assert "Chips each: '1.000' could mean 1 or 1000" in words(click(widget, "Start new game"))
    assert isinstance(callback_errors.pop(), ValueError)
    control(widget, "Chips each").value = "1,000"
    table = click(widget, "Start new game").table
    assert (table.ante, table.starting_chips) == (Fraction(10, 3), 1000)


@pytest.mark.parametrize(
    ("exact", "right", "wrong"),
    [
        (
            4 / 13,
            ["4/13", " 8 / 26 ", "0.31", ".308", "31%", "30,8 %", "0,31", "4 in 13"],
            ["0.3", "0.30", "30%", "31", "0.31%", "−0.31", "0.310", "1/3"],
        ),
        (10 / 33, ["0.30", "30%", "3.0e-1"], ["0.3", "3/10", "0.300"]),
        (32 / 182, ["0.18", "0.176"], ["0.17", "0.175", "0.2"]),
        (37.5, ["37.5", "37½"], ["38", "37"]),
        (1234.567, ["1235"], ["1.2e3", "1200"]),
    ],
)
def test_a_typed_answer_may_be_rounded_but_not_wrong(exact, right, wrong):
    problem = number("", exact)
    states = {typed: problem.judge(read(typed, problem.unit)).state for typed in right + wrong}
    assert states == dict.fromkeys(right, "right") | dict.fromkeys(wrong, "not yet")


@pytest.mark.parametrize(
    ("exact", "typed", "why"),
    [
        (3 / 11, "0.272", CUT_OFF),
        (32 / 182, "0.17", CUT_OFF),
        (3 / 11, "0.3", TOO_FAR),
        (37.5, "38", TOO_FAR),
        (15_625, "15,600", TOO_FAR),
        (3 / 11, "0.274", TOO_SOON),
        (3 / 11, "0.25", ""),
        (19, "20", ""),
        (0.7, "1", ""),
    ],
)
def test_rounding_is_suggested_only_where_it_fits(exact, typed, why):
    problem = number("", exact)
    assert problem.judge(read(typed, problem.unit)).diagnosis == why


def test_three_places_are_enough_even_for_an_exact_half():
    assert {number("", 0.0625).judge(answer).state for answer in (0.062, 0.063)} == {"right"}


def test_threads_can_read_python_while_the_collector_switches_between_them():
    def read(depth):
        return read(depth - 1) if depth else [parsed("f([x], y=1)\n" * 40) for _ in range(3)]

    def switch(*_):
        time.sleep(0)

    gc.callbacks.append(switch)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert all(all(trees) for trees in pool.map(read, range(100)))
    finally:
        gc.callbacks.remove(switch)
