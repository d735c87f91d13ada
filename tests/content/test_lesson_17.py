from collections import Counter
from math import comb

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom, chisquare, geom, hypergeom

from blackjack_kit import CASINO, HOUSE, Table, check, explore, mimic_dealer, play
from blackjack_kit.content.lesson_17 import figures
from blackjack_kit.content.lesson_17.binomial import at_least_one, at_most, exactly
from blackjack_kit.content.lesson_17.evening import made_up_class, no_blackjack_from_one_shoe
from blackjack_kit.content.lesson_17.question import AT_LEAST_ONE
from blackjack_kit.pooling.codes import GAME, number_of
from blackjack_kit.views.result_codes import fingerprint, result_codes
from tests.content.figures import house
from tests.content.pages import code, lesson
from tests.content.test_own_data import rounds
from tests.widgets.charts import charts, line
from tests.widgets.driving import click, control, words

DEALT = 2 * 24 * 96 / (312 * 311)

ANSWERS = {
    "17.1": (
        0.55,
        (10 / 13, "the mean"),
        (0.449, "does not happen"),
        (0.374, "exactly one"),
        (1 - 12 / 13**10, "brackets"),
        (1 - 0.92**10, "too early"),
    ),
    "17.2": (
        lambda k, n, p: binom.pmf(k, n, p),
        (lambda k, n, p: p**k * (1 - p) ** (n - k), "one way"),
        (lambda k, n, p: comb(n, k) * p**k, "must fail"),
        (lambda k, n, p: comb(n, k) * p**k * (1 - p) ** n - k, "brackets"),
        (lambda k, n, p: comb(n, k) * p ** (n - k) * (1 - p) ** k, "swapped"),
        (lambda k, n, p: comb(k, n) * p**k * (1 - p) ** (n - k), "tries first"),
    ),
    "17.3": (
        3.26,
        (0.54, "variance"),
        (19.7, "gap in ties"),
        (3.13, "1 − p is missing"),
        (3.3, "second decimal place"),
        (20 / 6.045, "divides the count itself"),
    ),
    "17.4": (
        binom.sf(2, 12, 0.15),
        (binom.pmf(3, 12, 0.15), "exactly 3"),
        (binom.sf(3, 12, 0.15), "includes 3"),
        (binom.cdf(2, 12, 0.15), "does not happen"),
    ),
    "17.5": ("C", ("a", "not fixed"), ("b", "not independent"), ("e", "not the same")),
}


def count_in(n):
    percent, tries = n[:2]
    return binom(int(tries), float(percent) / 100)


def what_none_means(n, _):
    chance = count_in(n).pmf(0)
    assert (n[2], n[4]) == approx((count_in(n).mean(), 100 * chance), rel=0.03)
    assert chance < 0.01 or chance > 0.25  # Nobody could call it a close thing.
    return "good reason" if chance < 0.01 else "little reason"


SHARES = ["17.some", "17.exactly", "17.most"]
SECOND_METHODS = {
    "17.some": lambda n, _: count_in(n).sf(0),
    "17.exactly": lambda n, _: count_in(n).pmf(int(n[2])),
    "17.most": lambda n, _: count_in(n).cdf(int(n[2])),
    "17.spread": lambda n, _: count_in(n).std(),
    "17.meaning": what_none_means,
}

WRONG_TURNS = {
    "17.a": {
        'three_rounds = ["NNN", "NNB", "NBB", "BBB"]': "order matters",
        'three_rounds = ["NNN", "NNB", "NBN"]': "missing",
        'three_rounds = ["NNN", "NNB", "nnb"]': "NNB is there more than once",
        'three_rounds = ["NNN" "NNB"]': "a comma",
        "three_rounds = 8": "square brackets",
    },
    "17.b": {
        "at_least_one = 20 * p": "Sam's sum",
        "at_least_one = (1 - p) ** 20": "Take it from 1",
        "at_least_one = 1 - p ** 20": "every round",
        "at_least_one = 1 - (1 - p) * 20": "two stars",
    },
    "17.c": {
        "chance = one_way": "one way",
        "chance = ways * p_tie ** ties": "must not tie",
        "chance = ways * p_tie ** ties * (1 - p_tie) ** 20": "20 - ties",
        "chance = ways * p ** ties * (1 - p) ** (20 - ties)": "Use p_tie",
        "chance = ways * p_tie ** ties * (1 - p_tie) ** 20 - ties": "brackets",
        "chance = ways * p_tie ** ties * (1 - p) ** (20 - ties)": "1 - p is for blackjacks",
    },
    "17.d": {
        "as_few = total - comb(20, k) * p_win**k * (1 - p_win) ** (20 - k)": "one short",
        "as_few = comb(20, k) * p_win**k * (1 - p_win) ** (20 - k)": "exactly your count",
        "as_few = 1 - total": "more wins",
        "as_few = total + 0.7908": "total = 0",
    },
}
WIDER = {"17.2": lambda r: (r.randint(0, n := r.randint(1, 30)), n, r.randint(1, 99) / 100)}


def play_along(names):
    names["game"] = game = play(seed=3, strategies={0: mimic_dealer})
    for _ in range(25):  # Only the first 20 count.
        game.table.deal()


@pytest.mark.parametrize(("n", "p"), [(1, 0.5), (3, 0.0475), (20, 0.0794), (80, 0.4356)])
def test_the_binomial_agrees_with_scipy(n, p):
    counts = range(n + 1)
    assert [exactly(k, n, p) for k in counts] == approx(binom.pmf(counts, n, p))
    assert [at_most(k, n, p) for k in counts] == approx(binom.cdf(counts, n, p))
    assert at_least_one(n, p) == approx(binom.sf(0, n, p))


def test_the_figures_agree_with_scipy():
    paid, tie = house().outcomes["blackjack"], house().tie
    chances = figures.p, figures.p_paid, figures.p_tie, figures.p_win
    assert chances == approx((DEALT, paid, tie, house().win), abs=0.00005)
    none = figures.no_blackjack, figures.none_paid, figures.no_tie, figures.neither
    assert none == approx(binom.pmf(0, 20, [DEALT, paid, tie, paid + tie]), abs=0.0005)
    assert AT_LEAST_ONE.exact() == approx(100 * binom.sf(0, 20, DEALT), abs=0.02)
    assert figures.rounds_for_95 == geom.ppf(0.95, DEALT)
    assert (figures.class_low, figures.class_high) == binom.interval(0.9, 30, figures.none_paid)
    long_visit = binom(500, figures.p_tie)
    assert (figures.long_mean, figures.long_sd) == approx((long_visit.mean(), long_visit.std()))
    assert figures.few_late == approx(binom.pmf([0, 1, 2], 12, 0.15))


def test_the_lessons_code_uses_the_chances_that_its_prose_quotes():
    lines = [text for cell in code(lesson("17")) for text in cell.splitlines()]
    given = {text for text in lines if text.startswith(("p = ", "p_"))}
    assert given == {f"{name} = {getattr(figures, name)}" for name in ("p", "p_tie", "p_win")}


def test_the_claims_in_words():
    assert 20 * figures.p == approx(0.95)
    assert 1 / 3 < figures.no_blackjack < 0.4  # "More than one player in three".
    assert 0 < figures.some_from_one_shoe - figures.some < 0.01  # "A close one".
    assert round(figures.rounds_for_95 / 20) == 3
    assert figures.rounds_for_95 == round(100 * figures.some)  # "Only a coincidence".
    assert round(30 * figures.neither) == 2
    assert binom.sf(0, 30, binom.cdf(5, 20, figures.p_win)) > 0.75  # "Usually have somebody".
    assert binom.cdf(20, 500, figures.p_tie) < 0.001  # "Hard to put down to luck".
    assert binom.pmf(0, 20, figures.p_win) < 0.0005  # Paper's table of wins begins at 1.
    paper = Counter(figures.outcomes())
    assert paper["win"] + paper["blackjack"] in figures.wins_table()["Wins"]


@pytest.mark.parametrize(("hands", "decks"), [(1, 1), (20, 6), (26, 1)])
def test_the_chance_from_one_shoe_by_counting_where_the_aces_fall(hands, decks):
    """Each ace that is not paired with another ace needs a partner that is not a ten."""
    cards, aces, tens = 52 * decks, 4 * decks, 16 * decks
    total = 0
    for dealt in range(min(aces, 2 * hands) + 1):
        for pairs in range(max(0, dealt - hands), dealt // 2 + 1):
            alone = dealt - 2 * pairs
            places = comb(hands, pairs) * comb(hands - pairs, alone) * 2**alone
            total += (
                hypergeom.pmf(dealt, cards, aces, 2 * hands)
                * (places / comb(2 * hands, dealt))
                * hypergeom.pmf(0, cards - aces, tens, alone)
            )
    assert no_blackjack_from_one_shoe(hands, decks) == approx(total)


@pytest.mark.sweep
def test_made_up_evenings_and_the_predictions_simulation_fit_the_binomial():
    evenings = [evening for seed in range(30) for evening in made_up_class(seed)]
    for outcome, p in (("blackjack", figures.p_paid), ("tie", figures.p_tie)):
        seen = np.bincount([min(evening[outcome], 3) for evening in evenings])
        expected = len(evenings) * np.append(binom.pmf([0, 1, 2], 20, p), binom.sf(2, 20, p))
        assert chisquare(seen, expected).pvalue > 0.01
    assert AT_LEAST_ONE.experiment.run(1).covers(AT_LEAST_ONE.exact())


def test_an_evening_with_no_tie_is_sent_to_sams():
    history = rounds(win=8, loss=12)
    feedback = check("17.c", binom.pmf(0, 20, 0.0794), using=history)
    assert (feedback.state, "ties = 3" in feedback.message) == ("not attempted", True)
    assert "About 19 evenings" in check("17.c", binom.pmf(3, 20, 0.0794), using=history).message


@pytest.mark.parametrize("count", range(1, 9))
def test_any_other_evening_is_judged_on_its_own_counts(count):
    history = rounds(tie=count, win=count, blackjack=1, loss=19 - 2 * count)
    for task, right in (
        ("17.c", binom.pmf(count, 20, 0.0794)),
        ("17.d", binom.cdf(count + 1, 20, 0.4356)),
    ):
        assert check(task, right, using=history)
        assert check(task, 1.2 * right, using=history).state == "not yet"
        assert "Finish your 20 rounds" in check(task, right, using=history[:19]).message


@pytest.mark.parametrize(("thing", "p"), [("Blackjacks", 0.0475), ("Ties", 0.0794)])
def test_the_bars_are_binomial_and_sams_sum_is_a_straight_line(thing, p):
    with charts() as drawn:
        widget = explore.binomial_bars()
        control(widget, "Count").label = thing
        control(widget, "Rounds").value = 20
        click(widget, "More", "More", "Fewer")
        control(widget, "Test Sam's sum").value = True
    bars, race = drawn[-2:]
    heights = [bar.get_height() for bar in bars.patches]
    assert heights == approx(100 * binom.pmf(range(len(heights)), 21, p))
    assert line(bars, "Mean")[0] == approx([binom.mean(21, p)])
    assert line(race, "At least one")[1] == approx(100 * binom.sf(0, range(81), p))
    assert line(race, "Sam's sum") == [[0, 80], approx([0, 8000 * p])]
    assert f"at least one is {binom.sf(0, 21, p):.1%}" in words(widget)
    assert binom.pmf(len(heights), 80, p) < 0.002  # The first bar that is left off.


@pytest.mark.parametrize(
    ("task", "slip", "advice"),
    [
        ("17.c", 190 * (0.0794**2 * 0.9206**20 - 2), "brackets"),
        ("17.d", binom.cdf(2, 20, 0.4356), "range(3)"),
        ("17.d", binom.cdf(5, 20, 0.0794), "Use p_win"),
    ],
)
def test_slips_in_copying_the_example_are_named(task, slip, advice):
    assert advice in check(task, slip, using=rounds(tie=2, win=5, loss=13)).message


def test_sams_sum_is_given_in_words_once_it_is_off_the_chart():
    with charts():
        widget = explore.binomial_bars()
        control(widget, "Rounds").value = 62
        control(widget, "Test Sam's sum").value = True
    assert "62 × 4.75% = 294.5%" in words(widget)


def test_the_slider_stops_at_its_ends():
    with charts():
        widget = click(explore.binomial_bars(), *["Fewer"] * 3)
        assert "In 1 round," in words(widget)
        control(widget, "Rounds").value = 80
        assert "In 80 rounds," in words(click(widget, "More"))


def game_code(player, blackjacks, ties, rules=HOUSE):
    return GAME.write([player, blackjacks, 5, ties, number_of(fingerprint(rules))])


def test_a_class_is_plotted_against_the_binomial():
    chat = f"Ana: {game_code(1, 0, 2)}\n{game_code(2, 0, 0)}\n{game_code(3, 8, 2)}"
    with charts() as drawn:
        widget = explore.class_evenings(f"{chat}\n{game_code(4, 0, 0, CASINO)}", seed=1)
        assert "3 evenings. 2 had no paid blackjack, and the binomial expects 1.2" in words(widget)
        assert "played under other rules (1)" in words(widget)
        assert line(drawn[-1], "Sent in") == [[0, 0, 8], [1, 2, 1]]
        control(widget, "Count").label = "Ties"
        assert "1 had no tie" in words(widget)
        control(widget, "Make up a class of 30").value = True
    assert "30 evenings, 27 of them made up" in words(widget)
    assert line(drawn[-1], "Sent in") == [[2, 0, 2], [1, 1, 2]]
    assert len(line(drawn[-1], "Made up")[0]) == 27
    heights = [bar.get_height() for bar in drawn[-1].patches]
    assert heights == approx(30 * binom.pmf(range(len(heights)), 20, 0.0794))


def test_each_made_up_class_is_new_and_a_real_tables_code_is_read():
    table = Table(seed=1, strategies={0: mimic_dealer})
    [sent] = result_codes([table.deal() for _ in range(20)], "a game").values()
    with charts() as drawn:
        widget = explore.class_evenings(sent, seed=1)
        for on in (True, False, True):
            control(widget, "Make up a class of 30").value = on
    paid = sum(row.outcome == "blackjack" for row in table.history)
    assert line(drawn[-1], "Sent in") == [[paid], [1]]
    assert line(drawn[-1], "Made up") != line(drawn[-3], "Made up")
