from fractions import Fraction
from itertools import count
from math import comb

import pytest
from pytest import approx

from blackjack_kit import exact, explore, mimic_dealer
from blackjack_kit.content.lesson_13 import watching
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
    after_run,
    chance_lost,
    chance_of_run,
    p_value,
    update,
)
from blackjack_kit.content.lesson_13.three_priors import INSPECTORS
from blackjack_kit.content.lesson_13.watching import Visit, chance_of_total, from_cards, from_losses
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, chance, points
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
SECOND_METHODS = {
    "13.flagged": lambda n, _: 1 / (1 + n[1] / n[0] * n[3] / n[2]),
    "13.safe": lambda n, _: 1 / (1 + (1 / n[0] - 1) * (1 - n[2]) / (1 - n[1])),
    "13.pushed": lambda n, _: 1 - n[3] / (n[0] - n[2]),
}


def odds(suspect):
    return exact(SUSPECTS[suspect], mimic_dealer)


def rounds_until_sure(belief_after):
    return next(n for n in count(10, 10) if belief_after(n) >= 0.95)


def rounds_of_words(prior):
    """For a robot that loses just as often as it should, where ties lose."""
    lost = chance_lost(TIES)
    return rounds_until_sure(lambda n: after_run(prior, n * lost, n * (1 - lost))[TIES])


def rounds_of_chips(suspect):
    """For a robot whose net is just what it should be."""
    level, each = {HONEST: 0.5, suspect: 0.5}, 10 * odds(suspect).ev
    return rounds_until_sure(
        lambda n: update(level, {name: chance_of_total(name, n, n * each) for name in level})[
            suspect
        ]
    )


def by_hand():
    tables = {name: round(1000 * prior) for name, prior in PRIOR.items()}
    lost = {name: round(chance_lost(name), 2) for name in PRIOR}
    safe = {name: round(1 - lost[name], 2) for name in PRIOR}
    kept, left = ({name: round(tables[name] * c[name]) for name in PRIOR} for c in (safe, lost))
    all_kept, all_left = sum(kept.values()), sum(left.values())
    return [
        f"{left[TIES]} ÷ {all_left} = **{left[TIES] / all_left:.2f}**",
        f"{' + '.join(map(str, left.values()))} = {all_left} tables",
        f"{tables[TIES]} in 1,000, or {PRIOR[TIES]}",
        *(
            f"| {name} | {n} | {safe[name]} | {n} × {safe[name]} = {kept[name]} | "
            f"{kept[name]} ÷ {all_kept} = {kept[name] / all_kept:.2f} |"
            for name, n in tables.items()
        ),
        f"down from {PRIOR[TIES]} to {kept[TIES] / all_kept:.2f}",
        "chances are {}, {} and {}".format(*lost.values()),
        f'For "ties lose" it was {PRIOR[TIES]}',
        f"the true one. It was {lost[TIES]}",
    ]


def in_the_town():
    p, exactly = p_value(60, 40), {n: comb(100, 60) * chance_of_run(n, 60, 40) for n in TOWN}
    towns = {n: after_run({HONEST: n - 1, TIES: 1}, 60, 40)[HONEST] for n in (100, 20, 2)}
    return [
        f"about {100 * p:.0f} times in 100, so the p-value is {p:.2f}",
        f"The p-value is {percent(p, 0)}",
        f"is honest is **{percent(answer('still honest'), 0)}**",
        *(
            f"| {name} | {1e5 * prior:,.0f} | {exactly[name]:.2g} | "
            f"about {round(1e5 * prior * exactly[name], -2):.0f} |"
            for name, prior in TOWN.items()
        ),
        f"about {exactly[TIES] / exactly[HONEST]:.0f} times as likely",
        f"{TOWN[HONEST] / TOWN[TIES]:.0f} times as common",
        *(f"| 1 in {n} | {p:.2f} | {honest:.2f} |" for n, honest in towns.items()),
        f"p-value was {p:.2f}, so I am {percent(1 - p, 0)} sure",
    ]


def figures():
    wary, trusting, certain = (inspector.prior for inspector in INSPECTORS)
    cost = {name: points(odds(HONEST).ev - odds(name).ev) for name in SUSPECTS}
    wait = {name: f"{1 / odds(HONEST).outcomes[name]:.0f}" for name in ("tie", "blackjack")}
    assert odds(INSURANCE).payouts == odds(HONEST).payouts
    return [
        *by_hand(),
        *in_the_town(),
        f"a prior of {wary[TIES]}, Trusting gives it {trusting[TIES]}, and Certain gives it "
        f"{certain[TIES]}",
        "passes 0.95",
        "to reach 0.95",
        f"about {50 * round(rounds_of_words(wary) / 50)} rounds and Trusting about "
        f"{50 * round(rounds_of_words(trusting) / 50)}",
        f"| {cost[TIES]} | about {round(rounds_of_chips(TIES), -2)} | A tie | {wait['tie']} rounds",
        f"| {cost[PAYOUT]} | about {round(rounds_of_chips(PAYOUT), -3):,} | A blackjack being paid "
        f"| {wait['blackjack']} rounds",
    ]


def guide_figures():
    honest, red = answer("still honest"), {"even": Fraction(2, 4), "redder": Fraction(3, 4)}
    once = update(dict.fromkeys(red, Fraction(1, 2)), red)
    return [
        by_hand()[0].replace("*", ""),
        f"| {honest:.2f} |",
        f"About {points(honest, 0)}",
        f"rose from {TOWN[TIES]} to {1 - honest:.2f}",
        "Of tables given 0.9, about one in ten",
        f"ends at {watching.MOST_ROUNDS:,} rounds",
        f"The answer is {ANSWERS['13.5'][0]} rounds",
        f"to {once['redder']}, and a second takes it to {update(once, red)['redder']}",
    ]


def solution_figures():
    return [f"{900 * 0.05:.0f} of the {900 * 0.05 + 100 * 0.6:.0f}", f"takes {ANSWERS['13.5'][0]}"]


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
