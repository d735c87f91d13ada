import re
import statistics
from math import sqrt

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, exact, explore
from blackjack_kit.checks.course import Course
from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11 import betting, figures
from blackjack_kit.views.numbers import signed
from tests.content.figures import answer, house
from tests.content.pages import code, guide, lesson, projector_deal, prose
from tests.widgets.charts import Z, band, charts, line, wilson
from tests.widgets.driving import click, control, words


def lowest(chips, nets):
    return chips + np.cumsum(nets).min()


ANSWERS = {
    "11.1": (
        10 * (2**6 - 1),
        (320, "sixth bet alone"),
        (60, "doubles each time"),
        (640, "next bet"),
        (1270, "seven bets"),
    ),
    "11.2": (
        lambda chips, nets: lowest(chips, nets) < 10,
        (lambda chips, nets: chips + sum(nets) < 10, "Only the end"),
        (lambda chips, nets: lowest(chips, nets) <= 0, "5 chips is ruined"),
    ),
    "11.3": (
        lambda chips: chips.sort() or chips[len(chips) // 2],
        (statistics.mean, "That is the mean"),
        (
            lambda chips: sorted(chips * 2)[min(len(chips) + 1, 2 * len(chips) - 1)],
            "after the middle",
        ),
        (lambda chips: float(sorted(map(str, chips))[len(chips) // 2]), "as text"),
    ),
    "11.4": ("A", ("b", "at least half"), ("c", "as a whole lost")),
    "11.5": (0.77, (0.25, "does not happen"), (0.58, "only at the end")),
}

WALK = """
def walk(chips, nets):
    path = [chips]
    for net in nets:
        if {}:
            chips = chips + net
        {}path.append(chips)
    return path"""
WRONG_TURNS = {
    "11.a": {
        WALK.format("True", ""): "playing on",
        WALK.format("chips > 10", ""): "exactly 10",
        WALK.format("chips > 0", ""): "5 chips",
        WALK.format("chips >= 10", "    "): "stops early",
    },
    "11.b": {
        "chart = [plt.plot(nets) for nets in fifty]": "Those are the nets",
        "chart = plt.plot(walk(200, fifty[0]))": "one player",
        "chart = plt.plot([walk(200, nets) for nets in fifty])": "a line for each round",
    },
    "11.c": {
        "in_100 = sum(chips > 200 for chips in ends)": "whole crowd",
        "in_100 = round(sum(chips > 200 for chips in ends) / 10)": "rounded too far",
        "in_100 = sum(chips > 0 for chips in ends) / 10": "everyone with chips left",
    },
}


def most_and_total(numbers, _):
    size, start, median, mean = numbers
    assert size % 2  # So that the median is somebody's, and "most" is certain.
    most, total = median > start, size * mean > size * start
    joined = "and" if most == total else "but"
    return (
        f"{'gained' if most else 'lost'}, {joined} the group's total {'rose' if total else 'fell'}"
    )


SECOND_METHODS = {
    "11.streak": lambda n, _: n[0] * (2 ** n[1] - 1),
    "11.loss": lambda n, _: n[2] - n[3] * n[0] / n[1],
    "11.typical": lambda n, _: statistics.median(n) - statistics.mean(n),
    "11.meaning": most_and_total,
}


def test_the_claims_in_words():
    assert figures.ruin(300) > 0.85  # Nearly everyone.
    assert figures.doubler.ahead == approx(answer("doubling"))
    assert figures.steady.ahead == approx(answer("ahead"))
    assert figures.steady.ruined == approx(figures.ruin(20))
    assert figures.steady.bet == 200
    assert figures.five_doublers()["mean"] < 200 < figures.five_doublers()["median"]
    assert figures.doubler.left < figures.steady.left
    assert figures.RUIN_ROUNDS * 10 * -house().ev > figures.RUIN_CHIPS
    assert 100 * figures.real_edge == approx(figures.edge, abs=0.5)


def lessons_doublers():
    return [doubler(np.divide(nets, 10))[0] for nets in explore.evenings(1000, rounds=20, seed=1)]


def test_the_lessons_own_code_agrees_with_the_kit_and_with_what_it_says_of_the_fifty():
    names = {"evenings": explore.evenings}
    for cell in code(lesson("11")):
        if "evenings(" in cell:
            exec(cell, names)
    assert names["ends"] == figures.doublers_ends() == lessons_doublers()
    ends = np.array([names["walk"](200, nets)[-1] for nets in names["fifty"]])
    assert 1 < sum(ends > 200) < sum(ends == 0)


def test_a_chance_of_ruin_needs_the_work_behind_it_unless_the_worksheet_never_asked():
    task, worked = Course().task("11.5"), house().bankroll(50, chips=50)
    ends = [
        0 if lowest(50, nets) < 10 else 50 for nets in explore.evenings(2000, rounds=50, seed=1)
    ]
    simulated = ends.count(0) / len(ends)
    for given, work in [
        (worked.ruin, worked),
        (round(worked.ruin, 3), ...),
        (simulated, ends),
        (simulated, None),
    ]:
        assert task.judge(given, work).state == "right"
    for work, why in [(..., "Show your work"), (worked, "ends.ruin"), (ends, "not what your list")]:
        assert why in task.judge(0.8, work).message


def test_doubling_follows_its_rule_and_keeps_the_edge():
    paths = betting.follow(np.array([[-1, 0, -1, 1, -1, -1, -1, -1, -1, 1.0]]), doubling=True)
    assert paths.chips.tolist() == [[200, 190, 190, 170, 210, 200, 180, 140, 60, 0, 0]]
    edge = betting.follow(played_rounds(HOUSE, 4000, 50, 1), doubling=True).return_per_chip()
    assert edge.value == approx(exact().ev, abs=edge.high - edge.low)


def test_the_guides_deals():
    deal = projector_deal("11")
    rows = re.findall(r"\| \d \| (\w+) \| (\d+) \| (\d+)[^|]* \| (\d+) \|", prose(guide("11")))
    assert len(rows) == 5
    nets = []
    for result, on_screen, bet, has in rows:
        nets.append(deal.follow("Press **Deal** and **Stand** five times.")[-1] / 10)
        assert deal.games[0].results[0].outcome == result.lower()
        assert deal.widget.table.chips == (int(on_screen),)
        before, after = betting.follow(np.array([nets]), doubling=True).chips[0, -2:]
        assert (abs(after - before), after) == (int(bet), int(has))


def doubler(nets):
    """(chips left, total bet), played out one round at a time."""
    chips, wanted, wagered = 200, 10, 0
    for net in nets:
        if chips >= 10:
            bet = min(wanted, chips)
            chips, wagered = chips + bet * net, wagered + bet
            wanted = 10 if net > 0 else 2 * bet if net < 0 else bet
    return chips, wagered


def test_the_bankrolls_figures_are_those_of_its_thousand_players():
    with charts() as drawn:
        widget = explore.bankrolls(seed=1)
        control(widget, "Bet").value = True
        control(widget, "Table").value = CASINO
    ends, bets = np.array([doubler(nets[:20]) for nets in played_rounds(CASINO, 1000, 300, 1)]).T
    assert {5, 200} <= set(ends)  # Ruined with chips left, and level but not ahead.
    ahead, broke, said = sum(ends > 200), sum(ends < 10), words(widget)
    assert f"{ahead} of 1,000 players are ahead. {broke} cannot pay the ante, though" in said
    assert f"though {sum((ends > 0) & (ends < 10))} of them still hold a few chips." in said
    shares = ["{:.1f}% ({:.1f} to {:.1f})".format(n / 10, *wilson(n, 1000)) for n in (ahead, broke)]
    assert f"{' '.join(shares)} {ends.mean():.0f} {bets.mean():,.0f}" in said

    mean, margin = statistics.fmean(ends), Z * statistics.stdev(ends) / sqrt(1000)
    assert band(drawn[-1], 20) == approx((mean - margin, mean + margin))
    assert line(drawn[-1], "Median")[1][-1] == statistics.median(ends)
    with charts():
        assert words(click(widget, "New players")) != said


def test_the_margin_on_the_return_agrees_with_leaving_out_one_player_at_a_time():
    with charts():
        widget = explore.bankrolls(seed=1)
        control(widget, "Bet").value = True
    nets, bets = widget.paths.chips[:, -1] - 200, widget.paths.wagered
    without_each = (nets.sum() - nets) / (bets.sum() - bets)
    margin = Z * sqrt(999) * without_each.std()
    assert widget.paths.return_per_chip().margin == approx(margin, rel=0.002)
    assert f"{signed(100 * nets.sum() / bets.sum(), 1)} ± {100 * margin:.1f}" in words(widget)
