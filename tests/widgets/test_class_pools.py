"""The same deals, the class's intervals and the teams' verdicts."""

import re
from math import sqrt
from random import Random

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import HOUSE, Table, exact, explore, hand_odds, mimic_dealer, never_bust
from blackjack_kit.content.lesson_04.samples import play_sample
from blackjack_kit.content.lesson_09.fixed_table import SameDealsTable
from blackjack_kit.content.lesson_09.shared_game import deals_code, seed_of
from blackjack_kit.pooling.codes import AVERAGE, DEALS
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.result_codes import result_codes
from tests.widgets.charts import Z, charts, line
from tests.widgets.driving import click, control, enabled_buttons, words

pytestmark = pytest.mark.slow


def code_in(widget):
    return re.search(r"BJ\w1(-\w{4})+", words(widget))[0]


def twenty(table, strategy):
    table.strategies = {0: strategy}
    return [table.deal() for _ in range(20)]


def below(limit):
    return lambda total, soft, upcard: total < limit


@pytest.mark.parametrize("seed", range(5))
def test_no_choice_changes_anybodys_cards(seed):
    random, greedy = Random(seed), twenty(SameDealsTable(seed), below(22))
    for strategy in (below(0), mimic_dealer, lambda *_: random.random() < 0.5):
        for mine, theirs in zip(twenty(SameDealsTable(seed), strategy), greedy, strict=True):
            assert mine.dealer.cards == theirs.dealer.cards
            assert mine.hands[0].cards == theirs.hands[0].cards[: len(mine.hands[0])]


def test_the_dealer_and_the_player_never_share_a_card():
    table = SameDealsTable(1)
    game = twenty(table, below(22))[-1]
    cards = [*table._shoe._pile, *game.hands[0], *game.dealer]
    assert {cards.count(card) for card in cards} == {6}


def test_a_class_word_is_copied_by_eye():
    assert seed_of(" Café-Otter ") == seed_of("cafe otter") != seed_of("otter")
    with pytest.raises(ValueError, match="a word in quotes"):
        explore.same_deals(" ! ")


def test_twenty_rounds_give_a_code_that_is_remembered_and_replays():
    widget = explore.same_deals("otter", remember="g")
    while moves := enabled_buttons(widget) & {"Deal", "Stand"}:
        assert "BJD1" not in words(widget)
        low = "Stand" in moves and widget.table.round.hands[0].total < 15
        click(widget, "Hit" if low else moves.pop())
    assert len(widget.history) == 20
    assert code_in(explore.same_deals("OTTER", remember="g")) == code_in(widget)
    pool = explore.class_deals(code_in(widget))
    assert [game.net for game in pool.found] == list(widget.table.chips)
    assert "Your costliest choices" in words(pool)


def test_the_same_deals_are_set_beside_the_free_games():
    seed, ways = seed_of("otter"), [below(15), below(16), mimic_dealer, never_bust] * 2
    same = [twenty(SameDealsTable(seed), way) for way in ways]
    free = [twenty(Table(seed=n), way) for n, way in enumerate(ways)]
    earlier = explore.class_results(remember="free")
    control(earlier, "Codes").value = " ".join(
        result_codes(g, str(n))[0] for n, g in enumerate(free)
    )
    click(earlier, "Plot the class")
    codes = [deals_code(str(n), seed, games) for n, games in enumerate(same)]
    codes += DEALS.write([1, seed + 1, *[0] * 20]), DEALS.write([1, seed, *[30] * 20])
    with charts() as drawn:
        said = words(explore.class_deals("\n".join(codes), beside="free"))
    own, shared = ([sum(r.results[0].net for r in g) for g in games] for games in (free, same))
    assert [list(drawn[-1].lines[n].get_xdata()) for n in (0, 2)] == [sorted(own), sorted(shared)]
    wide, narrow = np.std(own, ddof=1), np.std(shared, ddof=1)
    assert f"is {narrow:.0f} chips, against {wide:.0f} in 8 games" in said
    assert f"took away {1 - narrow / wide:.0%}" in said
    assert "damaged (1), another class word (1)" in said

    row = r"Round (\d+): (.+?) \(.+?\) against (\S+) (\d+) (\d+) (\S+) (\S+)"
    number, hand, upcard, *figures = re.search(row, said).groups()
    held = [len(games[int(number) - 1].hands[0]) - len(hand.split()) for games in same]
    odds = hand_odds(HOUSE, hand, upcard)
    assert (sum(extra > 0 for extra in held), held.count(0)) == (4, 4)
    assert figures == ["4", "4", signed(100 * odds.hit, 1), signed(100 * odds.stand, 1)]


def test_the_intervals_that_miss_are_marked_only_on_request():
    odds = exact(HOUSE.replace(ties="push"), mimic_dealer)
    margin = 100 * Z * sqrt((odds.win + odds.loss - odds.ev**2) / 1000)
    samples = [play_sample(seed) for seed in range(100)]
    returns = [(sample.won - sample.lost) / 10 for sample in samples]
    missed = [value for value in returns if abs(value - 100 * odds.ev) > margin]
    assert 1 <= len(missed) <= 12
    with charts() as drawn:
        widget = explore.class_intervals(" ".join(map(AVERAGE.write, samples)))
        assert "7.94" not in words(widget)
        control(widget, "Exact").value = True
    assert f"100 intervals. {len(missed)} missed the true return, −7.94" in words(widget)
    assert sorted(line(drawn[-1], "Missed")[0]) == approx(sorted(missed))
    for bars in drawn[-1].collections:
        assert np.ptp(np.array(bars.get_segments())[:, :, 0], axis=1) == approx(2 * margin)


def test_a_learner_alone_gets_one_interval_and_a_made_up_class():
    code = code_in(click(explore.my_interval(remember="g"), "Play 1,000 rounds"))
    again = explore.my_interval(remember="g")
    assert (code_in(again), enabled_buttons(again)) == (code, set())
    pool = explore.class_intervals(code)
    control(pool, "Make up a class of 30").value = True
    assert "30 intervals, 29 of them made up" in words(pool)


def test_each_teams_latest_verdict_is_drawn_at_its_rounds():
    with charts() as drawn:
        red, elm = explore.mystery_table("Red"), explore.mystery_table("Elm")
        control(red, "Rounds").value = 10_000
        early = code_in(click(red, "Send the robot", "Accuse"))
        late = code_in(click(red, "Confirm with fresh rounds"))
        unproven = code_in(click(elm, "Send the robot", "Accuse"))
        said = words(explore.class_verdicts(f"{late} {early} {unproven} {late}"))
    assert "2 teams: 1 confirmed, 1 not proven." in said
    assert "duplicate (1), a team's earlier verdict (1)" in said
    assert line(drawn[-1], "Confirmed") == [[10_000], [0]]
    assert line(drawn[-1], "Not proven") == [[100], [0]]
