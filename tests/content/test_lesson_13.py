import re
from fractions import Fraction

import pytest
from pytest import approx

from blackjack_kit import exact, explore, mimic_dealer
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_13 import figures, watching
from blackjack_kit.content.lesson_13.plot import figures as bar_labels
from blackjack_kit.content.lesson_13.suspects import (
    EVEN,
    HONEST,
    INSURANCE,
    PAYOUT,
    PRIOR,
    SUSPECTS,
    TIES,
    TOWN,
    chance_lost,
    update,
)
from blackjack_kit.content.lesson_13.watching import Visit, chance_of_total, from_cards, from_losses
from tests.content.figures import answer, chance
from tests.content.pages import projector_deal
from tests.widgets.charts import charts
from tests.widgets.driving import click, enabled_buttons, words


def by_odds(prior, heard):
    for_it = prior * (59 / 49) ** heard.count("lost") * (41 / 51) ** heard.count("safe")
    return for_it / (for_it + 1 - prior)


def restarts_when_safe(prior, heard):
    return by_odds(prior, heard[max([0, *(n for n, w in enumerate(heard) if w == "safe")]) :])


ANSWERS = {
    "13.1": (3 / 7, (0.05, "other way round"), (4 / 7, "is crooked"), (0.045, "whole town")),
    "13.2": (
        lambda p, c, h: 1 - (1 - p) * h / (h + p * (c - h)),
        (lambda p, c, h: p * c, "crooked weight"),
        (lambda p, c, h: c / (c + h), "left out"),
    ),
    "13.3": (
        by_odds,
        (restarts_when_safe, "safe round"),
        (lambda prior, heard: 100 * by_odds(prior, heard), "percentage"),
    ),
    "13.4": ("C", ("a", "Luck"), ("b", "hard"), ("d", "another suspect")),
    "13.5": (112, (111, "too few"), (64, "level"), (66, "p-value")),
}
WIDER = {
    "13.b": lambda r: tuple({name: r.random() for name in SUSPECTS} for _ in range(2)),
    "13.2": lambda r: (r.random(), r.random(), r.random()),
    "13.3": lambda r: (r.random(), r.choices(["lost", "safe"], k=r.randint(0, 30))),
}

UPDATE = "def update(prior, likelihood):\n    return {}"
WRONG_TURNS = {
    "13.a": {
        "chance_of_ties = ties_left / 1000": "not by all 1,000",
        "chance_of_ties = 0.59": "chance of the table",
        "chance_of_ties = 123 / 480": "safe round",
    },
    "13.b": {
        UPDATE.format("{n: prior[n] * likelihood[n] for n in prior}"): "the weights",
        UPDATE.format("{n: likelihood[n] / sum(likelihood.values()) for n in prior}"): "left out",
        UPDATE.format("[prior[n] * likelihood[n] for n in prior]"): "give a dictionary",
    },
    "13.c": {
        "chance_honest = bayes(town, heard[-1])['honest']": "only the last round",
        "chance_honest = belief['ties lose']": "takes the ties",
        "chance_honest = belief": "whole dictionary",
        "chance_honest = 0.6298": "rounded chances",
        "chance_honest = 0.02": "p-value",
    },
    "13.d": {
        "after = bayes(even, {**paid_10, 'ties lose': 1})": "“ties lose” pays 15",
        "after = even": "Nothing has moved",
        "after = {name: even[name] * paid_10[name] for name in even}": "adds up to 1",
        "after = [0, 0, 1, 0]": "a dictionary",
    },
}
SHARES = ["13.flagged", "13.safe", "13.pushed"]


def flag_by_odds(n, _):
    prior, caught, alarm = n
    before = prior / (100 - prior)
    after = before * caught / alarm
    return "as it was" if after == before else "now probably" if after > 1 else "still probably"


def given_by_reading(_, text):
    return "Of the " + re.search(r"\| (\w+)\)", text)[1]


SECOND_METHODS = {
    "13.flagged": lambda n, _: 1 / (1 + n[1] / n[0] * n[3] / n[2]),
    "13.safe": lambda n, _: 1 / (1 + (1 / n[0] - 1) * (1 - n[2]) / (1 - n[1])),
    "13.pushed": lambda n, _: 1 - n[3] / (n[0] - n[2]),
    "13.meaning": flag_by_odds,
    "13.given": given_by_reading,
}


def odds(suspect):
    return exact(SUSPECTS[suspect], mimic_dealer)


def test_the_claims_in_words():
    assert figures.still_honest == approx(answer("still honest"))
    assert figures.honest_if_1_in[20] == approx(figures.still_honest)
    assert update(TOWN, figures.likelihood)[HONEST] == approx(figures.still_honest, abs=0.005)
    assert figures.big_town_left[HONEST] > figures.big_town_left[TIES]
    assert f"only {100 * figures.p:.0f} times in 100" in Course().questions["still honest"].text
    assert chance_lost(HONEST) == approx(chance_lost(PAYOUT))
    assert PRIOR[HONEST] / PRIOR[PAYOUT] == approx(5 / 2)
    assert odds(INSURANCE).payouts == odds(HONEST).payouts
    chance_of_b = sum(PRIOR[name] * (1 - chance_lost(name)) for name in PRIOR)
    assert figures.safe.all_left / 1000 == approx(chance_of_b, abs=0.005)
    assert figures.bell_rounds == ANSWERS["13.5"][0]
    assert figures.honest_flagged / figures.all_flagged == approx(ANSWERS["13.1"][0])


def test_the_guides_envelopes():
    red = {"even": Fraction(2, 4), "redder": Fraction(3, 4)}
    once = update(dict.fromkeys(red, Fraction(1, 2)), red)
    assert figures.redder_after == {1: once["redder"], 2: update(once, red)["redder"]}


def test_the_guides_deals():
    deal, step = projector_deal("13"), "18 loses to 19 at both tables, and 20 beats 18 at both."
    played = [deal.follow(step, ["Deal", "Stand"]) for _ in range(3)]
    assert played == [(18, 19, -10, -10), (20, 18, 10, 10), (19, 19, 0, -10)]


def heights(axes):
    return [[bar.get_height() for bar in bars] for bars in axes.containers]


def test_the_bars_move_as_the_lessons_loop_does_round_by_round():
    with charts() as drawn:
        widget, belief = explore.suspect_bars(seed=1), PRIOR
        for _ in range(12):
            lost = "was lost" in words(click(widget, "Play 1"))
            belief = update(belief, {n: abs(chance_lost(n) - (not lost)) for n in PRIOR})
            assert heights(drawn[-1]) == [approx(list(belief.values()))]
        assert "really" not in words(widget)
        assert f"really “{widget.visit.secret}”" in words(click(widget, "Which table is it?"))
        assert "really" not in words(click(widget, "Start again"))
    assert heights(drawn[-1]) == [list(PRIOR.values())]


def test_evidence_brings_priors_together_unless_one_is_zero():
    with charts() as drawn:
        widget = explore.three_priors(seed=1)
        widget.visit.play(2000)
        click(widget, "Play 1")
    wary, trusting, certain = (ties for _, ties in heights(drawn[-1]))
    assert wary > trusting > 0.95
    assert certain == 0


def test_the_first_blackjack_settles_it_for_the_cards_and_not_for_the_chips():
    with charts() as drawn:
        widget = explore.two_watchers(seed=1)
        while "No blackjack" in words(click(widget, "Play 1")):
            assert heights(drawn[-1])[1][2] > 0
    chips, cards = heights(drawn[-1])
    assert f"first paid in round {widget.visit.rounds}." in words(widget)
    assert (cards, chips[0], chips[2] < 0.5) == ([0, 0, 1, 0], chips[3], True)


@pytest.mark.parametrize("secret", SUSPECTS)
def test_the_robot_copies_the_dealer_and_its_cards_leave_only_the_true_table(secret):
    visit = Visit(secret, seed=1)
    visit.play(1000)
    assert visit.lost / 1000 == approx(chance_lost(secret), abs=0.05)
    assert update(EVEN, from_cards(visit)) == {name: name == secret for name in SUSPECTS}


@pytest.mark.parametrize("suspect", [HONEST, TIES, PAYOUT])
def test_the_bell_curve_is_close_to_the_exact_chance_of_a_rounded_total(suspect):
    end = odds(suspect).bankroll(300)
    for total in (-500, -300, -100):
        true = chance(end, lambda net, total=total: (net / 100).round() * 100 == total)
        assert chance_of_total(suspect, 300, total) == approx(true, rel=0.12)


def test_the_longest_visit_leaves_an_unlikely_suspect_possible():
    visit = Visit(TIES, seed=1)
    lost = round(watching.MOST_ROUNDS * chance_lost(TIES))
    for net, times in {-10: lost, 10: watching.MOST_ROUNDS - lost}.items():
        visit.seen[watching.Seen("", net, False, False)] = times
    assert bar_labels(update(PRIOR, from_losses(visit))) == ["<0.01", ">0.99", "<0.01"]
    assert bar_labels({HONEST: 1, TIES: 0}) == ["1", "0"]


def test_a_visit_stops_at_its_limit(monkeypatch):
    for module in ("watching", "bars"):
        monkeypatch.setattr(f"blackjack_kit.content.lesson_13.{module}.MOST_ROUNDS", 50)
    with charts():
        widget = click(explore.three_priors(seed=1), "Play 100")
    assert (widget.visit.rounds, enabled_buttons(widget)) == (50, {"Start again"})
