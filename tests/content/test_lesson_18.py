import re
from math import sqrt
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom, norm

from blackjack_kit import explore, play
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_18 import figures
from blackjack_kit.content.lesson_18.games import INSURANCE, LONG_SHOT, MU, SIGMA, blackjack
from blackjack_kit.content.lesson_18.the_bell import ROUNDS
from tests.content.figures import answer, chance, house
from tests.content.pages import code, lesson
from tests.widgets.charts import charts, line
from tests.widgets.driving import click, control, enabled_buttons, words

ANSWERS = {
    "18.1": (
        -2,
        (-210 / 95, "from zero"),
        (-230 / 95, "Check that sign"),
        (-190 / 475, "square root of n"),
        (-110 / 95, "per 100 bet"),
    ),
    "18.2": (
        lambda x, n, mu, sigma: norm.sf((x / n - mu) / (sigma / sqrt(n))),
        (lambda x, n, mu, sigma: norm.cdf(x, n * mu, sigma * sqrt(n)), "other side"),
        (lambda x, n, mu, sigma: norm.sf(x, n * mu, sigma * n), "square root of n"),
        (lambda x, n, mu, sigma: norm.sf(x, n * mu, sigma**2 * n), "not its square"),
    ),
    "18.3": (0.115, (norm.cdf(1.2), "other side"), (1.2, "z-score"), (norm.sf(0.12), "root of n")),
    "18.4": (
        100 * (1 - 0.9452),  # From the printed table.
        (100 * norm.sf(40, -129, 99.2), "half of the bar"),
        (100 * norm.sf(50, -129, 99.2), "which is wanted"),
        (100 * norm.sf(39.5, -129, 99.2), "Half a chip"),
    ),
    "18.5": ("C", ("a", "not independent"), ("b", "too few"), ("d", "so was the long shot")),
    "18.6": (533, (23, "Square it"), (59, "must be three"), (177, "squared too")),
}
WRONG_TURNS = {
    "18.a": {
        "mean, sd = 100 * mu, 100 * sigma": "not with n itself",
        "mean, sd = 100 * mu, sigma / 10": "of an average",
        "mean, sd = 10 * mu, 10 * sigma": "not with their root",
        "mean, sd = 129, 99.2": "check the sign",
    },
    "18.b": {
        "z = total / my_sd": "from zero",
        "z = total - my_mean / my_sd": "brackets",
        "z = (total - mean) / sd": "bell for 100 rounds",
        "z = (total - my_mean) / (sigma * rounds)": "not with n itself",
        "z = (total - mu) / sigma": "for one round",
        "z = (total - my_mean) / (sigma * rounds * 0.5)": "two stars",
    },
    "18.c": {
        "in_100 = 100 * bell.cdf(0)": "other side",
        "in_100 = 1 - bell.cdf(0)": "multiply by 100",
        "in_100 = bell.cdf(0)": "You want the rest",
        "in_100 = 100 * 1 - bell.cdf(0)": "in brackets",
    },
    "18.d": {
        "cut, in_100 = 0, 8.1": "half of the bar at 0",  # Copied from the exact answer.
        "cut = 20": "leaves out half",
        "cut = 0.5": "Half a chip",
        "cut = 5": "Half a bet",
        "cut = -10": "whole bar at 0",
        "cut, in_100 = 10, 100 * bell.cdf(10)": "other side",
    },
    "18.g": {
        "my_cut = total": "half of your own bar",
        "my_cut = total + 10": "other edge",
        "my_cut = total - 20": "next bar down",
        "my_cut = total - 0.5": "Half a chip",
        "my_cut = 10": "Your total is −80",
        "my_cut, worse_in_100 = -90, 100 * (1 - my_bell.cdf(-90))": "above your cut",
        "worse_in_100 = 100 * my_bell.cdf(total)": "Use your cut",
        "worse_in_100 = 100 * bell.cdf(my_cut)": "Use my_bell",
        "worse_in_100 = my_bell.cdf(my_cut)": "multiply by 100",
    },
    "18.e": {
        "bad_year = house_mean - 3 * sigma": "of just one",
        "bad_year = house_mean": "average year",
        "bad_year = 1000000 * mu - 3000 * sigma": "players' side",
        "bad_year = house_mean - house_sd": "Go down three",
        "bad_year = house_mean - 3000000 * sigma": "not with n itself",
    },
    "18.f": {
        "in_100 = 100 * bell.cdf(-200)": "rounds of blackjack",
        "in_100 = 0": "how many really are",
        "in_100 = 100 * NormalDist(-1.35, 61.8).cdf(-200)": "for one round",
    },
}


def a_tail(numbers, prompt):
    mean, sd, _, cut = map(float, numbers[:4])
    side = norm.sf if re.search(r"they above", prompt) else norm.cdf
    return 100 * round(side(cut, mean, sd), 4)


def a_cut(numbers, prompt):
    """Between the two neighbouring totals of which only one is wanted."""
    bet, rounds, total = map(int, numbers)
    tests = {"more": np.greater, "least": np.greater_equal, "less": np.less, "most": np.less_equal}
    totals = bet * (2 * np.arange(rounds + 1) - rounds)
    (edge,) = np.flatnonzero(np.diff(tests[re.search("|".join(tests), prompt)[0]](totals, total)))
    return totals[edge : edge + 2].mean()


def a_meaning(numbers, _):
    z = float(numbers[0])
    how = "very rare" if 2 * norm.sf(abs(z)) < 0.01 else "quite usual"
    return f"{'above' if z > 0 else 'below'} the mean, by a distance that is {how}"


def a_fit(numbers, prompt):
    if "all " in prompt:
        return "rise and fall together"
    lean = binom.stats(int(numbers[0]), float(numbers[1] / numbers[2]), moments="s")
    assert not 0.1 < lean < 1  # No case is near the border.
    return "there are enough" if lean < 1 else "too few"


SECOND_METHODS = {
    "18.width": lambda n, _: sqrt(n[1] * n[0] ** 2),
    "18.z": lambda n, _: (n[5] / n[4] + n[2] * n[0] / n[1]) / (n[3] / sqrt(n[4])),
    "18.tail": a_tail,
    "18.cut": a_cut,
    "18.meaning": a_meaning,
    "18.fits": a_fit,
}


def play_along(names):
    """Six wins, two ties and twelve losses."""
    game = names["game"] = play(stack="K 9 Q 9 " * 6 + "K K Q Q " * 2 + "8 J 10 J " * 12)
    for _ in range(20):
        click(game, "Deal", "Stand")


def lean(game, rounds):
    return abs(binom.stats(rounds, game.chance, moments="s"))


def test_the_claims_in_words():
    assert set(house().payouts) == {-1, 1}
    assert (round(10 * house().ev, 2), round(10 * sqrt(house().variance), 2)) == (MU, SIGMA)
    assert lean(blackjack(), 20) < lean(LONG_SHOT, 500) < 0.5 < lean(LONG_SHOT, 100)
    assert figures.long_shot_edge == approx(figures.edge, abs=1)  # "Much like blackjack".
    assert 0.3 < INSURANCE.chance < 1 / 3
    assert figures.safe_root**2 < 30 * 20  # A class is already past it.
    assert figures.hundred.cdf(10) - figures.hundred.cdf(0) == approx(figures.level / 2, rel=0.1)


def test_the_figures_agree_with_scipy():
    assert answer("lopsided") == approx(binom.cdf(1000 // 52, 1000, 1 / 52))
    assert figures.ahead == approx(binom.sf(50, 100, house().win))
    assert figures.level == approx(binom.pmf(50, 100, house().win))
    assert figures.reach_target == approx(binom.sf(51, 100, house().win))
    assert figures.never_wins == approx(binom.pmf(0, 20, 1 / 52))
    assert figures.bad_year == approx(norm.ppf(norm.cdf(-3), 1.29e6, 9920))
    assert figures.within(1) == approx(binom.pmf([7, 8, 9, 10], 20, house().win).sum())
    assert [round(100 * (1 - 2 * norm.sf(z)), z // 3) for z in (1, 2, 3)] == [68, 95, 99.7]
    printed = list(map(float, re.findall(r">([\d.]+)<", figures.z_table(10, 18))))
    assert printed[9:] == approx(norm.cdf(printed[:9]), abs=0.00005)


@pytest.mark.parametrize(("turn", "cut", "in_100"), [("18.c", 0, 9.7), ("18.d", 10, 8.1)])
def test_the_bell_needs_its_correction_to_agree_with_the_bankroll(turn, cut, in_100):
    task = Course().task(turn)
    unrounded = 100 * norm.sf(cut, 1000 * house().ev, 100 * sqrt(house().variance))
    from_the_table = 100 * round(norm.sf(round((cut + 129) / 99.2, 1)), 4)
    for given in (in_100, unrounded, from_the_table, 100 * norm.sf(cut, -129, 99.2)):
        assert task.judge([cut, given] if cut else given).state == "right"
    assert figures.above(figures.hundred, cut) == approx(norm.sf(cut, -129, 99.2))
    assert (round(100 * house().bankroll(100).ahead, 1) == in_100) == (cut == 10)


def test_the_lessons_own_code_uses_the_kits_figures():
    cells = "\n".join(code(lesson("18")))
    assert set(re.findall(r"(?m)^(?:mu|sigma) = .*", cells)) == {f"mu = {MU}", f"sigma = {SIGMA}"}
    assert f"bell.cdf({figures.EXAMPLE})" in cells


@pytest.mark.parametrize("rounds", [1, 20, 5000])
@pytest.mark.parametrize("game", [LONG_SHOT, INSURANCE], ids=["long shot", "insurance"])
def test_a_games_totals_are_binomial_and_its_bell_has_their_mean_and_width(game, rounds):
    wins, totals = np.arange(rounds + 1), game.totals(rounds)
    assert list(totals) == (10 * game.pays * wins - 10 * (rounds - wins)).tolist()
    assert list(totals.values()) == approx(binom.pmf(wins, rounds, game.chance))
    mean = np.average(list(totals), weights=list(totals.values()))
    variance = np.average((list(totals) - mean) ** 2, weights=list(totals.values()))
    assert (game.bell(rounds).mean, game.bell(rounds).variance) == approx((mean, variance))


def test_blackjacks_totals_are_the_bankrolls():
    ends = house().bankroll(100)
    assert blackjack().totals(100) == approx(dict(zip(ends.amounts, ends.chances, strict=True)))
    assert blackjack().below_the_mean(100) == approx(chance(ends, lambda end: end < ends.mean))


def test_the_chart_draws_the_exact_bars_and_a_bell_on_the_same_scale():
    with charts() as drawn:
        widget = explore.the_bell()
        assert enabled_buttons(widget) == {"More rounds"}
        control(widget, "Game").value = LONG_SHOT
        assert "Long shot, after 1 round: 98 players in 100" in words(widget)
        assert [bar.get_center()[0] for bar in drawn[-1].patches] == approx([-10, 440])
        control(widget, "Rounds").value = 1000
        control(widget, "Draw the bell").value = True
    assert "after 1,000 rounds: 54 players in 100" in words(widget)
    wins = np.array([round((bar.get_center()[0] + 10_000) / 450) for bar in drawn[-1].patches])
    heights = [bar.get_height() for bar in drawn[-1].patches]
    assert heights == approx(100 * binom.pmf(wins, 1000, 1 / 52))
    assert sum(heights) > 99.9
    across, up = line(drawn[-1], "Bell")
    at_wins = (np.array(across) + 10_000) / 450
    assert up == approx(100 * norm.pdf(at_wins, 1000 / 52, binom.std(1000, 1 / 52)))


def test_more_rounds_stops_at_the_last_and_goes_back_to_one():
    with charts():
        widget = click(explore.the_bell(), *["More rounds"] * (len(ROUNDS) - 1))
        assert enabled_buttons(widget) == {"Back to 1"}
        assert "after 1 round:" in words(click(widget, "Back to 1"))


def test_the_two_pictures_give_their_figures_in_words():
    with charts():
        assert "95% of it lies from −327 to +69." in explore.bell_bands(rounds=100).data
        assert "8.1% of it" in explore.bell_close_up(cut=10).data


def evening(wins, losses):
    return [SimpleNamespace(net=net) for net in [10] * wins + [-10] * losses]


@pytest.mark.parametrize("rounds", [10, 20, 21, 100])
def test_every_evening_has_a_z_score_that_passes_or_a_way_on(rounds):
    task = Course().task("18.b")
    for wins in range(rounds + 1):
        z = (20 * wins - 10 * rounds + 1.29 * rounds) / (9.92 * sqrt(rounds))
        verdict = task.judge(z, evening(wins, rounds - wins))
        if 2 * wins == rounds:  # With a total of 0, missing brackets would make no difference.
            assert "Play one more round" in verdict.message
        else:
            assert verdict.state == "right", wins


@pytest.mark.parametrize("rounds", [10, 20, 21])
def test_every_evening_is_told_how_many_are_worse_by_the_bell_and_exactly(rounds):
    task = Course().task("18.g")
    for wins in range(rounds + 1):
        cut = 20 * wins - 10 * rounds - 10
        by_the_bell = 100 * norm.cdf(cut, -1.29 * rounds, 9.92 * sqrt(rounds))
        exactly = 100 * binom.cdf(wins - 1, rounds, house().win)
        verdict = task.judge([cut, round(by_the_bell, 1)], evening(wins, rounds - wins))
        assert verdict.state == "right", wins
        assert f"The exact answer is {exactly:.1f}." in verdict.message
        assert by_the_bell == approx(exactly, abs=1)


def test_the_whole_number_that_the_lesson_gives_for_the_early_bell_passes():
    assert Course().task("18.f").judge(27).state == "right"
    assert figures.short_run.cdf(-425) == approx(0.075, abs=0.0005)  # Corrected, and still wrong.


def test_a_turn_waits_for_enough_rounds_and_for_both_gaps():
    assert "Play your 20 rounds" in Course().task("18.b").judge(0.5, evening(2, 3)).message
    assert "Play your 20 rounds" in Course().task("18.g").judge([-20, 5], evening(2, 3)).message
    assert Course().task("18.a").judge([-129, ...]).state == "not attempted"
    assert Course().task("18.a").judge(99.2).state == "not yet"
