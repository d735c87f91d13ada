"""A rule of one's own at the tables that have buttons."""

import csv
from random import Random

import pytest

from blackjack_kit import CASINO, HOUSE, Table, best_strategy, exact, mimic_dealer, play
from blackjack_kit.content.lesson_15.dealing import Dealer
from blackjack_kit.explore import class_results, long_run, rule_lab, two_tables
from blackjack_kit.gym import BlackjackEnv
from blackjack_kit.odds.twins import Twins
from tests.own_rules import both_bust_pushes, five_cards_win, half_ties, ties_win
from tests.widgets.driving import click, control, html, words

FIVE_CARDS = "2 K 3 Q 2 3 4"  # 14 in five cards, against 20.
TIE = "K 10 Q J"


def gift_of(net):
    def gift(hand):
        return net if hand.outcome == "tie" else None

    return HOUSE.with_rule(gift)


def test_the_felt_the_sentence_and_the_ledger_say_what_the_rule_did():
    widget = play(CASINO.with_rule(five_cards_win), stack=FIVE_CARDS)
    assert ">Five cards without busting win</textPath>" in html(widget)
    said = words(click(widget, "Deal", "Hit", "Hit", "Hit", "Stand"))
    assert (
        "The dealer's 20 beats 14. That would lose 10, but “Five cards without busting win” "
        "applies, so Player wins 10."
    ) in said
    assert "Player loss −10 −10 +10 Five cards without busting win: +10 in place of −10" in said
    assert (
        "Really paid +10 “Five cards without busting win” has changed 1 hand, by +20 in all" in said
    )


def test_a_rule_that_changes_nothing_or_takes_everything_says_so():
    assert "“Gift” applies, and changes nothing" in words(
        click(play(gift_of(-1), stack=TIE), "Deal", "Stand")
    )
    assert "loses 25, which is all that was left" in words(
        click(play(gift_of(-5), stack=TIE, chips=25), "Deal", "Stand")
    )


def test_a_bust_that_a_rule_may_spare_is_not_called_lost():
    widget = click(play(HOUSE.with_rule(both_bust_pushes), stack="K K 6 6 K K"), "Deal", "Hit")
    assert "busts with 26, but a rule here may still apply" in words(widget)
    assert "applies, so Player keeps the ante" in words(widget)
    assert widget.table.chips == (0,)


def test_a_crowded_table_still_says_when_the_rule_applies():
    robots = dict.fromkeys(range(3), mimic_dealer)
    widget = play(gift_of(2), players=3, stack="K 9 9 K Q 9 9 J", strategies=robots)
    assert "“Gift” applies, so Player 1 wins 20" in words(click(widget, "Deal"))


def test_a_rules_words_stay_text():
    def sly(hand):
        """<script>alert("x")</script> & more."""
        return half_ties(hand)

    mine = HOUSE.with_rule(sly)
    table = click(play(mine, stack=TIE), "Deal", "Stand")
    twins = click(two_tables(HOUSE, mine, stack=TIE), "Deal", "Stand")
    for shown in (html(table), html(twins), mine._repr_html_(), exact(mine)._repr_html_()):
        assert "&lt;script&gt;alert" in shown
        assert "<script>" not in shown


def test_the_coach_knows_the_rule():
    widget = play(HOUSE.with_rule(five_cards_win), stack="2 6 3 K 4 5", coach=True)
    assert "so hit" in words(click(widget, "Deal", "Hit", "Hit"))  # 14 against a 6.


def test_the_history_names_the_rule(tmp_path):
    table = Table(stack=f"{TIE} {TIE} {TIE}")
    for table.rules in (HOUSE, HOUSE.with_rule(half_ties), HOUSE):
        table.deal().stand()
        assert len({len(row) for row in table.history}) == 1
    table.history.to_csv(tmp_path / "rounds.csv")
    rows = csv.DictReader((tmp_path / "rounds.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["net"], row["house_net"], row["rule"]) for row in rows] == [
        ("-10", "-10", ""),
        ("-5", "-10", "half_ties"),
        ("-10", "-10", ""),
    ]
    assert "half_ties" in table.history._repr_html_()


def test_a_remembered_game_keeps_what_was_really_paid(course):
    def reopened(net):
        return play(gift_of(net), stack=f"{TIE} {TIE} {TIE}", remember="mine", coach=True)

    click(reopened(1), "Deal", "Stand", "Deal")
    click(reopened(1 / 3), "Stand")  # The round in play had not been paid yet.
    widget = reopened(-2)
    assert "The new rules start with the next round" in words(widget)
    click(widget, "Deal", "Stand")
    assert [row.net for row in reopened(5).history] == [10, 10 / 3, -20]


def test_a_damaged_saved_rule_costs_only_its_rounds(course):
    click(play(gift_of(1), stack=TIE, remember="mine"), "Deal", "Stand")
    saved = course / "progress.jsonl"
    saved.write_text(saved.read_text(encoding="utf-8").replace('"eJ', '"eK'), encoding="utf-8")
    widget = play(gift_of(2), stack=TIE, remember="mine")
    assert "could not be read" in words(widget)
    assert not widget.history


def test_measurements_of_one_version_wait_for_it(course):
    for make, press, count in [
        (lambda rules: two_tables(HOUSE, rules, remember="a"), "Play 1,000 more", "history"),
        (lambda rules: long_run(rules, remember="b"), "100 more", "nets"),
    ]:
        played = list(getattr(click(make(gift_of(1)), press), count))
        assert len(getattr(make(gift_of(2)), count)) == 0
        assert list(getattr(make(gift_of(1)), count)) == played


def test_two_tables_blame_the_rule():
    widget = two_tables(CASINO, CASINO.with_rule(five_cards_win), stack=FIVE_CARDS)
    said = words(click(widget, "Deal", "Hit", "Hit", "Hit", "Stand"))
    assert "paid differently. “Five cards without busting win”: +20 chips" in said
    assert "Without the rule" in said


@pytest.mark.parametrize("flip", [False, True])
def test_a_robots_quick_rounds_are_paid_as_real_ones(flip):
    tables = CASINO.with_rule(half_ties), gift_of(1 / 3).with_rule(five_cards_win)
    quick, slow = (Twins(*tables[:: -1 if flip else 1], seed=1, stack=None) for _ in range(2))
    quick.play_unseen(400, mimic_dealer, insure=True)
    for _ in range(400):
        slow.play_round(mimic_dealer, insure=True)
    assert (quick.nets, quick.gaps) == (slow.nets, slow.gaps)
    assert [list(t.history) for t in quick.tables] == [list(t.history) for t in slow.tables]
    assert sum(map(sum, quick.gaps.values())) == quick.nets[-1][1] - quick.nets[-1][0]
    assert quick.gaps["five_cards_win"]


def test_gymnasium_rewards_what_the_rule_pays():
    env, rewards = BlackjackEnv(HOUSE.with_rule(half_ties)), set()
    env.reset(seed=1)
    for _ in range(100):
        _, reward, _, _, info = env.step(0)
        rewards.add((info["outcome"], reward, info.get("rule")))
        env.reset()
    assert {("tie", -0.5, "half_ties"), ("win", 1, None), ("loss", -1, None)} <= rewards


def test_a_learning_robot_is_paid_by_the_rule():
    mine = HOUSE.with_rule(both_bust_pushes).with_rule(ties_win)
    dealer = Dealer(mine, Random(1))
    average = sum(dealer.play(mimic_dealer) for _ in range(20_000)) / 20_000
    assert average == pytest.approx(exact(mine, mimic_dealer).ev, abs=0.02)


def test_the_rule_lab_keeps_the_rule_and_sorts_out_the_dealer():
    lab = click(rule_lab(HOUSE.with_rule(half_ties)), "Casino rules")
    control(lab, "On soft 17 the dealer").value = True
    control(lab, "Dealer stands on").value = 16
    assert lab.rules == CASINO.replace(dealer_stands_on=16).with_rule(half_ties)
    assert not control(lab, "On soft 17 the dealer").value


def test_result_codes_are_not_offered_where_they_would_mislead():
    mine = HOUSE.with_rule(half_ties)
    widget = play(mine, strategies={0: best_strategy(mine)})
    assert "Result code" not in words(click(widget, *["Deal"] * 20))
    with pytest.raises(ValueError, match="rule of your own"):
        class_results(rules=mine)
