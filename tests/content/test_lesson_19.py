import re
from fractions import Fraction
from itertools import count
from random import Random

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from blackjack_kit import HOUSE, check, exact, explore
from blackjack_kit.checks.course import Course
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_19 import figures
from blackjack_kit.content.lesson_19.chi_square import CRITICAL, against_even, against_independence
from blackjack_kit.content.lesson_19.many_inspections import MOST_INSPECTIONS, SIZES
from blackjack_kit.content.lesson_19.question import LOW_COUNT
from blackjack_kit.content.lesson_19.robot_rounds import Rounds, TwoWay
from blackjack_kit.content.lesson_19.shoes import HONEST, MISSING, NO_TENS, THINNED, ranks_in
from tests.widgets.charts import charts
from tests.widgets.driving import click, control, enabled_buttons


def independence(table):
    return stats.chi2_contingency(table, correction=False)


ANSWERS = {
    "19.1": (
        stats.chisquare([29, 14, 21, 16]).statistic,
        (134, "Divide each one"),
        (0, "gaps cancel"),
        (6.41, "observed counts"),
    ),
    "19.2": (
        lambda observed, expected: stats.chisquare(observed, expected).statistic,
        (lambda observed, expected: stats.chisquare(observed).statistic, "same count everywhere"),
        (lambda observed, expected: stats.chisquare(expected, observed)[0], "by the observed"),
    ),
    "19.3": (
        independence([[8, 42], [28, 72], [4, 46]]).statistic,
        (7.2, "only the late"),
        (208, "Divide each one"),
    ),
    "19.4": ("C", ("a", "two-way table"), ("b", "its cause"), ("d", "against"), ("e", "expected")),
    "19.5": (
        stats.chisquare([158, 466], [192, 432]).statistic,
        (152.03, "not equally likely"),
        (6.02, "first group's part"),
    ),
}

WRONG_TURNS = {
    "19.a": {
        "statistic = sum((n - 100) / 100 for n in observed)": "gaps cancel",
        "statistic = sum((n - 100) ** 2 for n in observed)": "Divide each one",
        "statistic = sum((n - 100) ** 2 / n for n in observed)": "by the observed",
        "statistic = sum(abs(n - 100) / 100 for n in observed)": "does not square",
        "statistic = sum((n - 10) ** 2 / 10 for n in observed)": "expects 10 of each",
        "statistic = sum((n - 1300) ** 2 / 1300 for n in observed)": "expects 1,300 of each",
    },
    "19.b": {
        "p = len(as_big)": "a count",
        "p = len([value for value in honest if ...]) / 1000": "keeps every value",
        "p = sum(value <= ours for value in honest) / 1000": "Big is bad",
    },
    "19.c": {
        "expected_wins = row_total / 2": "shares the row equally",
        "expected_wins = counts[0][0]": "observed count",
        "expected_wins = row_total * column_total": "Now divide",
        "expected_wins = row_total * (1000 - column_total) / 1000": "count of losses",
        "expected_wins = row_total * 80 / 200": "only an example",
    },
    "19.d": {
        "verdicts = [5.99, True, ..., ...]": "By last round: Replace each",
        "verdicts = [2, True, 1, False]": "look up its critical value",
        "verdicts = [11.07, True, 7.81, False]": "goodness of fit",
        "verdicts = [12.59, True, 9.49, False]": "without the totals",
        "verdicts = [5.99, 'yes', 3.84, 'no']": "True or False",
        "verdicts = [5.99, False, 3.84, False]": "By upcard: Your critical value is right. Reject",
        "verdicts = [5.99, True, 5.99, False]": "By last round: Count the rows",
    },
}


def sweets(n, _):
    observed = np.array(n[3:6], float)
    return stats.chisquare(observed, observed.sum() * np.array(n[:3], float) / 100).statistic


def parcels(n, _):
    total, air, late, both = map(int, n)
    table = [[both, air - both], [late - both, total - air - late + both]]
    return independence(table).expected_freq[0, 0]


def conclusion(n, text):
    degrees = {"cards": 12, "die": 5, "poll": 2, "parcels": 3}
    (freedom,) = (degrees[word] for word in degrees if f" {word}" in text)
    assert n[-1] == approx(stats.chi2.isf(0.05, freedom), abs=0.005)
    return "is evidence" if stats.chi2.sf(float(n[-3]), freedom) < 0.05 else "not enough evidence"


SECOND_METHODS = {
    "19.statistic": sweets,
    "19.expected": parcels,
    "19.freedom": lambda n, _: independence(np.ones((int(n[0]), int(n[1])))).dof,
    "19.enough": lambda n, _: next(s for s in count(1) if s * Fraction(min(n[1:]), n[0]) >= 5),
    "19.meaning": conclusion,
}


def test_the_critical_values_are_scipys():
    assert {df: round(stats.chi2.isf(0.05, df), 2) for df in CRITICAL} == CRITICAL


@pytest.mark.sweep
def test_the_predictions_answer():
    """Rank by rank: each count is binomial, among the cards that the earlier ranks have left."""
    left, cards = np.eye(1301)[1300], np.arange(1301)
    taken = cards[:, None] - cards
    for ranks in range(13, 0, -1):
        left = left @ (stats.binom.pmf(taken, cards[:, None], 1 / ranks) * (taken > 85))
    assert figures.some_low == approx(100 * (1 - left[0]))
    assert LOW_COUNT.experiment.run(1).value == approx(figures.some_low, abs=2)
    assert figures.kings_low == approx(stats.binom.cdf(85, 1300, 1 / 13))


def test_the_lessons_honest_inspections_follow_the_chi_square_distribution():
    assert stats.kstest(figures.honest(), stats.chi2(12).cdf).pvalue > 0.01


@pytest.mark.parametrize("cards", SIZES)
def test_an_honest_shoe_is_rejected_one_time_in_twenty_at_every_size(cards):
    assert cards / 13 >= 5
    assert figures.caught(HONEST, cards) == approx(0.05, abs=0.004)


@pytest.mark.parametrize("cards", [130, 260, 1300])
def test_how_often_the_thinned_shoe_is_caught(cards):
    shift = stats.chisquare(cards * np.array([24] * 9 + [18] * 4) / 288).statistic
    assert figures.caught(THINNED, cards) == approx(stats.ncx2.sf(21.026, 12, shift), abs=0.02)


def test_cards_that_are_not_put_back_vary_less():
    for dealt in (156, 312):
        shoe = stats.multivariate_hypergeom([24] * 13, dealt)
        assert figures.average_dealt(dealt) == approx(shoe.var().sum() / (dealt / 13))
    made = Cells(figures.__file__).run(
        "dealt-through", ranks="A23456789TJQK", chi_square=against_even
    )
    assert np.mean(made["values"]) == approx(figures.average_dealt(made["dealt"]), abs=0.4)


def test_the_claims_in_words():
    losses = [-100 * exact(HOUSE, seen=MISSING[shoe]).ev for shoe in (HONEST, NO_TENS, THINNED)]
    assert losses == approx([figures.full_loss, figures.short_loss, figures.short_loss], abs=0.05)
    assert [sum(ranks_in(shoe)) for shoe in MISSING] == [312, 288, 288]
    spread = 100 * exact(HOUSE).variance ** 0.5 / figures.rounds_to_see**0.5
    assert stats.norm.sf(1.96 - (losses[1] - losses[0]) / spread) == approx(0.5, abs=0.04)
    assert figures.caught(NO_TENS, 130) > 3 * figures.caught(THINNED, 130)
    assert figures.some_low > 50

    complaint = stats.chisquare(figures.COMPLAINT)
    assert (figures.complaint, complaint.pvalue > 0.2) == (approx(complaint.statistic), True)
    assert min(figures.COMPLAINT) == figures.COMPLAINT[-1]
    assert sum(figures.suit_parts) == approx(stats.chisquare([15, 6, 11, 8]).statistic)
    assert stats.chisquare(figures.SUITS).pvalue > 0.05
    assert stats.chisquare(figures.TIP_OFF).pvalue > 0.05
    assert stats.chisquare(figures.GROUPED, figures.GROUPED_EXPECTED).pvalue < 0.05
    school = independence(figures.travel)
    assert CRITICAL[school.dof] < school.statistic < CRITICAL[5]  # So the wrong column misleads.
    assert np.min(figures.travel) < 5 <= school.expected_freq.min()


def test_the_guides_real_cards():
    shift = stats.chisquare(60 * np.array([6, 20, 13, 13]) / 52).statistic
    assert figures.deck_caught(0) == approx(0.05, abs=0.005)
    assert figures.deck_caught(figures.SWAPPED) == approx(stats.ncx2.sf(7.81, 3, shift), abs=0.04)


def test_papers_data_leads_to_its_answers():
    test = stats.chisquare(figures.observed)
    assert figures.ours == approx(test.statistic)
    assert figures.as_big() / 1000 == approx(test.pvalue, abs=0.01)
    assert 0 < figures.as_big() < figures.LARGEST < 50
    assert figures.upcard_statistic() == approx(independence(figures.upcard()).statistic)
    assert figures.upcard_statistic() > CRITICAL[2]
    assert figures.last_statistic() < CRITICAL[1]


def test_the_lessons_own_code_agrees_with_scipy():
    rounds = explore.robot_rounds("Ana", 1000)
    made = Cells(figures.__file__).run("independence-shown", rounds=rounds)
    assert made["upcard_statistic"] == approx(independence(rounds.by_upcard.counts).statistic)
    assert made["last_statistic"] == approx(independence(rounds.by_last_result.counts).statistic)
    assert (np.sum(rounds.by_upcard.counts), np.sum(rounds.by_last_result.counts)) == (1000, 500)
    assert re.search(r">Total<.*>1,000</td></tr></tbody>", rounds.by_upcard._repr_html_())


@pytest.mark.sweep
def test_winning_depends_on_the_upcard_and_not_on_the_last_round():
    played = [explore.robot_rounds(f"student {n}", 1000) for n in range(30)]
    by_upcard = [independence(rounds.by_upcard.counts) for rounds in played]
    by_last = [independence(rounds.by_last_result.counts) for rounds in played]
    assert np.mean([test.pvalue < 0.05 for test in by_upcard]) > 0.95
    assert stats.kstest([test.pvalue for test in by_last], "uniform").pvalue > 0.01
    assert min(test.expected_freq.min() for test in by_upcard + by_last) >= 5


def test_a_name_keeps_its_shoe_and_its_counts_and_half_are_honest():
    first, again = explore.sealed_shoe(" Ana  B"), explore.sealed_shoe("ana b")
    assert first.count_ranks(1300) == again.count_ranks(1300)
    shoes = [explore.sealed_shoe(f"student {n}") for n in range(200)]
    assert np.mean(["honest" in shoe.open() for shoe in shoes]) == approx(0.5, abs=0.1)
    assert len({repr(shoe) for shoe in shoes}) == 1


@pytest.mark.parametrize(("name", "held"), [("Ana", [24] * 13), ("Red", [24] * 9 + [18] * 4)])
def test_a_shoe_deals_what_it_says_it_holds(name, held):
    shoe = explore.sealed_shoe(name)
    assert ("honest" in shoe.open()) == (sum(held) == 312)
    expected = 50_000 * np.array(held) / sum(held)
    assert stats.chisquare(shoe.count_ranks(50_000), expected).pvalue > 0.01


def test_bad_arguments_are_refused_in_words():
    with pytest.raises(TypeError, match="a name in quotes"):
        explore.sealed_shoe(7)
    with pytest.raises(ValueError, match="cards"):
        explore.sealed_shoe("Ana").count_ranks(0)
    with pytest.raises(ValueError, match="rounds"):
        explore.robot_rounds("Ana", 5)


def test_a_p_value_of_zero_is_tested_on_another_value():
    honest = [n / 4 for n in range(80)]
    way_on = check("19.b", 0, using=(honest, 40)).message
    assert "put 15 in place of ours, in the as_big line only" in way_on
    assert "never truly 0" in check("19.b", 0.25, using=(honest, 40)).message


def test_the_examples_share_of_wins_is_no_slip_when_it_is_the_robots_too():
    table = TwoWay("", [], [], [[200, 190], [90, 140], [110, 270]])
    assert check("19.c", 0.4 * 390, using=table)


def test_a_slides_line_of_critical_values_is_scipys():
    listed = dict(re.findall(r"(\d+):\*\* ([\d.]+)", figures.critical_values_in_a_line))
    assert listed == {str(df): f"{stats.chi2.isf(0.05, df):.2f}" for df in range(1, 7)}


def test_a_false_alarm_is_the_right_verdict_on_the_learners_own_rounds():
    upcards, streaky = [[60, 40], [30, 30], [30, 70]], [[60, 40], [40, 60]]
    assert against_independence(streaky) > CRITICAL[1]
    rounds = Rounds(TwoWay("", [], [], upcards), TwoWay("", [], [], streaky))
    assert check("19.d", [5.991, True, 3.841, True], using=rounds)
    assert not check("19.d", [5.99, True, 3.84, False], using=rounds)


def test_no_slip_passes_in_practice_and_both_conclusions_come_up():
    kinds = [task for task in Course().tasks.values() if task.practice and task.id[:2] == "19"]
    problems = [kind.draw(Random(seed)) for kind in kinds for seed in range(200)]
    assert [problem.prompt for problem in problems if problem.mistakes_that_pass()] == []
    rejects = ["do not" not in problem.working for problem in problems if problem.options]
    assert np.mean(rejects) == approx(0.5, abs=0.1)


@pytest.mark.parametrize("shoe", MISSING)
def test_the_heap_and_the_sentence_hold_every_inspection(shoe):
    with charts() as drawn:
        widget = click(explore.many_inspections(seed=1), "Inspect 1,000 times")
        control(widget, "Shoe").value = shoe
        control(widget, "Cards drawn").value = 1300
    latest, heap = drawn[-2:]
    rejected = (stats.chisquare(widget.counts(), axis=1).pvalue < 0.05).sum()
    assert f"in {rejected:,} of 1,000 inspections" in widget.say()
    assert rejected / 1000 == approx(figures.caught(shoe, 1300), abs=0.03)
    assert [bar.get_height() for bar in latest.patches] == list(widget.counts()[-1])
    assert sum(bar.get_height() for bar in heap.patches) == 1000
    assert sum(bar.get_height() for bar in heap.patches if bar.get_x() > 21) == rejected


def test_inspections_add_to_the_heap_until_it_is_full():
    with charts():
        widget = click(explore.many_inspections(seed=1), "Inspect once")
        (first,) = widget.counts()
        assert f"χ² is {stats.chisquare(first).statistic:.2f}" in widget.say()
        click(widget, *["Inspect 1,000 times"] * (MOST_INSPECTIONS // 1000))
        assert (len(widget.counts()), list(widget.counts()[0])) == (MOST_INSPECTIONS, list(first))
        assert enabled_buttons(widget) == {"Start again"}
        assert list(click(widget, "Start again", "Inspect once").counts()[0]) != list(first)
