import re
import statistics

import numpy as np
from pytest import approx

from blackjack_kit import HOUSE, exact
from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11 import betting
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, house, points
from tests.content.pages import guide, prepared_deals, prose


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
        (lambda chips: sorted(chips)[(len(chips) + 1) // 2], "after the middle"),
    ),
    "11.4": ("A", ("b", "at least half"), ("c", "as a whole lost")),
    "11.5": (0.77, (0.25, "does not happen"), (0.58, "only at the end")),
}


def mean_ending(doubling):
    return sum(
        chips * chance for chips, chance in betting.exact_ending(house(), 20, doubling).items()
    )


def ruined(doubling):
    return betting.exact_ending(house(), 20, doubling)[0]


def figures():
    return [
        f"{percent(answer('doubling'), 0)} of doublers are ahead",
        f"against {percent(answer('ahead'), 0)} of steady players",
        f"{percent(ruined(True), 0)} of the doublers have lost everything",
        f"happens to {percent(ruined(False), 3)} of steady players",
        f"you lose {percent(1 - house().win, 0)} of rounds",
        f"all losses {percent((1 - house().win) ** 4, 0)} of the time",
        f"loses {percent(-house().ev)} of itself",
        f"the average steady player has {mean_ending(False):.0f} chips left",
        f"the average doubler has {mean_ending(True):.0f}",
        f"It has caught {percent(house().bankroll(100, chips=200).ruin, 0)} of players "
        "by round 100",
        f"{percent(house().bankroll(500, chips=200).ruin)} by round 500",
    ]


def guide_figures():
    return [
        f"all lost {percent((1 - house().win) ** 4, 0)} of the time",
        f"About {points(answer('doubling'), 0)}, against {points(answer('ahead'), 0)} steady",
        f"But {points(ruined(True), 0)} are ruined",
        f"with {mean_ending(False):.0f} chips to the doubler's {mean_ending(True):.0f}",
        f"Both lose {percent(-house().ev)} of what they bet",
        f"Six losses cost {sum(10 * 2**n for n in range(6))}",
        f"Its edge of {percent((9 - 7) / 16)}",
    ]


def test_doubling_follows_its_rule_and_keeps_the_edge():
    paths = betting.follow(np.array([[-1, 0, -1, 1, -1, -1, -1, -1, -1, 1.0]]), doubling=True)
    assert paths.chips.tolist() == [[200, 190, 190, 170, 210, 200, 180, 140, 60, 0, 0]]
    edge = betting.follow(played_rounds(HOUSE, 4000, 50, 1), doubling=True).return_per_chip()
    assert edge.value == approx(exact().ev, abs=edge.high - edge.low)


def test_the_guides_deals():
    [deal] = prepared_deals(guide("11"))
    rows = re.findall(r"\| \d \| (\w+) \| (\d+) \| (\d+)[^|]* \| (\d+) \|", prose(guide("11")))
    assert len(rows) == 5
    nets = []
    for result, on_screen, bet, has in rows:
        nets.append(deal.follow("Press **Deal** and **Stand** five times.")[-1] / 10)
        assert deal.games[0].results[0].outcome == result.lower()
        assert deal.widget.table.chips == (int(on_screen),)
        before, after = betting.follow(np.array([nets]), doubling=True).chips[0, -2:]
        assert (abs(after - before), after) == (int(bet), int(has))
