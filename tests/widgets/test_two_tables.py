from math import inf, sqrt

import pytest

from blackjack_kit import CASINO, HOUSE, Table
from blackjack_kit.events import Shuffled
from blackjack_kit.explore import two_tables
from blackjack_kit.odds import quick_rounds
from blackjack_kit.odds.twins import Twins
from tests.widgets.charts import Z, charts, line
from tests.widgets.driving import click, control, enabled_buttons, sent_to_browser, words


@pytest.mark.parametrize(
    ("stack", "moves", "nets", "blame"),
    [
        ("K 10 9 9", ["Stand"], (0, -10), "“Ties go to the house”: −10 chips"),
        ("A 9 K 9", [], (15, 10), "“Blackjack pays 1:1”: −5 chips"),
        ("K A Q 7", ["Insure 5", "Stand"], (5, 10), "“No insurance”: +5 chips"),
        ("A A K K", ["Insure 5"], (10, -10), "−10 chips; “Ties go to the house”: −10 chips"),
        ("A A K 9", ["Insure 5"], (10, 10), "two rules cancelled out"),
        ("5 10 6 9 9", ["Hit", "Stand"], (10, 10), "both tables paid the same"),
    ],
)
def test_a_round_is_marked_with_the_rule_responsible(stack, moves, nets, blame):
    widget = click(two_tables(stack=stack), "Deal", *moves)
    assert widget.twins.nets == [(0, 0), nets]
    assert blame in words(widget)


def test_the_robot_keeps_the_cards_in_step_and_the_rules_explain_the_whole_gap():
    widget = click(two_tables(seed=1, insure=True), "Next round that differs")
    twins = widget.twins
    assert twins.differing == [len(twins.nets) - 1]
    click(widget, "Play 1,000 more")
    assert len(twins.nets) == twins.differing[0] + 1001
    assert twins.games[0].hands == twins.games[1].hands
    assert twins.nets[-1][1] - twins.nets[-1][0] == sum(map(sum, twins.gaps.values())) < 0


@pytest.mark.parametrize("tables", [(CASINO, HOUSE), (HOUSE, CASINO)])
def test_the_table_without_insurance_does_not_give_the_hole_card_away(tables):
    def until_the_choice(hole):
        widget = click(two_tables(*tables, stack=f"A♠ A♥ K♣ {hole}", step=True), "Deal")
        while "Next" in enabled_buttons(widget):
            click(widget, "Next")
        assert "Decline" in enabled_buttons(widget)
        return sent_to_browser(widget)

    assert until_the_choice("K♦") == until_the_choice("3♣")


@pytest.mark.parametrize("other", [HOUSE, CASINO.replace(decks=1)])
def test_tables_that_cannot_share_cards_or_do_not_differ_are_refused(other):
    with pytest.raises(ValueError, match="differ in ties, blackjack_pays, insurance or"):
        two_tables(HOUSE, other)


def test_the_robot_does_not_search_for_a_difference_that_cannot_come():
    widget = click(two_tables(CASINO, CASINO.replace(insurance=False)), "Next round that differs")
    assert "Turn on Robot insures" in words(widget)
    assert widget.twins.nets == [(0, 0)]
    control(widget, "Robot insures").value = True
    assert "Turn on" not in words(widget)


def test_the_cost_of_ties_is_shown_with_the_interval_of_a_share():
    widget = two_tables(stack="K 10 Q 8  " * 2 + "K 10 9 9  " * 10)  # Two wins, then ten ties.
    with charts() as drawn:
        assert "house 9 −90 too few to say" in words(click(widget, *["Deal", "Stand"] * 11))
        click(widget, "Deal", "Stand")
    share = 10 / 12
    margin = Z * sqrt(share * (1 - share) / (12 - 1))
    assert f"Ties go to the house 10 −100 −{100 * share:.1f} ± {100 * margin:.1f}" in words(widget)
    falling = list(range(10, -81, -10))
    assert line(drawn[-1], "Casino")[1] == [0, 10, 20, *[20] * 10]
    assert line(drawn[-1], "House")[1] == [0, 10, 20, *falling]
    assert line(drawn[-1], "Paid differently") == [list(range(3, 13)), falling]


@pytest.mark.parametrize("insure", [False, True])
@pytest.mark.parametrize(
    "others",
    [
        {},
        {"decks": 1, "hole_card": "peek", "dealer_hits_soft_17": True},
        {"decks": 3, "hole_card": "european"},
        {"decks": inf},
        {"decks": 2, "shuffle": "machine"},
    ],
)
def test_rounds_that_nobody_watches_are_the_same_rounds(others, insure, monkeypatch):
    rules = CASINO.replace(**others), HOUSE.replace(blackjack_pays="4:3", **others)
    first, quick, slow = (Twins(*rules, seed=2, stack="A A K K") for _ in range(3))
    plain = Table(rules[1], seed=2, stack="A A K K", strategies={0: greedy})
    for _ in range(2):
        note = first.play_unseen(299, greedy, insure)
        with monkeypatch.context() as patch:
            patch.setattr(quick_rounds, "_deal", None)  # With a note, nothing is dealt.
            quick.play_unseen(299, greedy, insure, note)
        first.play_round(greedy, insure), quick.play_round(greedy, insure)
    for _ in range(600):
        slow.play_round(greedy, insure), plain.deal()
    assert first.nets == slow.nets
    assert (quick.nets, quick.gaps, quick.differing) == (slow.nets, slow.gaps, slow.differing)
    assert tuple(table.chips[0] for table in quick.tables) == quick.nets[-1]
    assert quick.tables[0].history == slow.tables[0].history
    assert quick.tables[1].history == plain.history


def greedy(total, soft, upcard):
    """It takes so many cards that one deck runs out."""
    return total < 19 or soft


def test_a_shoe_can_run_out_in_a_round_that_nobody_watches():
    stack = "K J 6 8 Q 10 9 5 7 " * 4 + "4"  # That leaves only low cards behind the cut.
    rules = CASINO.replace(decks=1), HOUSE.replace(decks=1)
    twins = Twins(*rules, seed=1, stack=stack)
    plain = Table(rules[1], seed=1, stack=stack, strategies={0: greedy})
    twins.play_unseen(20, greedy, False)
    assert Shuffled(discards_only=True) in [e for _ in range(20) for e in plain.deal().events]
    assert twins.tables[1].history == plain.history


def test_a_damaged_note_only_means_dealing_the_rounds_again(course):
    widget, saved = click(two_tables(remember="g"), "Play 1,000 more"), course / "progress.jsonl"
    start, _, note = saved.read_text().partition('"note": "')
    saved.write_text(f'{start}"note": "{note[:20]}{note[20:40][::-1]}{note[40:]}')
    again = two_tables(remember="g")
    assert (again.twins.nets, again.error_box.value) == (widget.twins.nets, "")


def test_the_robots_rows_stop_at_the_limit(monkeypatch):
    for module in ("engine.history", "odds.quick_table"):
        monkeypatch.setattr(f"blackjack_kit.{module}.MOST_ROWS", 1500)
    history = click(two_tables(), *["Play 1,000 more"] * 2).history
    with pytest.warns(UserWarning, match="full"):
        assert [row.round for row in history] == list(range(1, 1501))
