import doctest
from copy import deepcopy
from fractions import Fraction

import ipywidgets as w
import pytest

from blackjack_kit import CASINO, HOUSE, StrategyError, Table, mimic_dealer, play
from tests.helpers import finish
from tests.widgets.driving import (
    click,
    control,
    enabled_buttons,
    html,
    live_widgets,
    parts,
    sent_to_browser,
    words,
)

TIE = "K 10 9 9 "
BLACKJACK = "A 9 K 9 "


def test_buttons_play_a_round():
    widget = click(play(stack="7 10 4 6 9 2"), "Deal", "Hit", "Stand")
    assert widget.table.chips == (10,)
    assert "Dealer has 16 and must hit" in words(widget)
    assert "scratch" in control(widget, "Hit").tooltip
    assert "palm down" in control(widget, "Stand").tooltip


def test_a_switch_changes_what_the_same_cards_pay():
    widget = click(play(stack=TIE * 2), "Deal")
    control(widget, "Ties go to the house").value = False  # Too late for this round.
    assert control(widget, "Ties go to the house").value
    click(widget, "Stand")
    assert "19 against 19: a tie, and the house takes ties" in words(widget)
    assert "Player tie −10 0 Ties go to the house" in words(widget)
    control(widget, "Ties go to the house").value = False
    assert "TIES PUSH" in words(widget)
    click(widget, "Deal", "Stand")
    assert (widget.table.rules, widget.table.chips) == (HOUSE.replace(ties="push"), (-10,))


def test_a_switch_goes_back_to_the_tables_own_payout():
    widget = play(HOUSE.replace(blackjack_pays="6:5"))
    for on, pays in [(True, "1:1"), (False, "6:5")]:
        control(widget, "Blackjack pays 1:1").value = on
        assert widget.table.rules.blackjack_pays == pays


def test_the_tally_prices_each_rule_and_keeps_insurance_apart():
    widget = play(stack=TIE + BLACKJACK + "10 A 9 K")
    click(widget, "Deal", "Stand", "Deal", "Deal", "Stand")
    assert (
        "Under casino rules +5 Ties go to the house (×1) −10 Blackjack pays 1:1 (×1) −5 "
        "Under house rules −10"
    ) in words(widget)
    assert "shown 1 ace. Full insurance would have won 10." in words(widget)


def test_insurance_buttons_show_only_when_it_is_offered():
    assert "Decline" not in enabled_buttons(click(play(stack="10 A 9 K"), "Deal"))
    widget = click(play(CASINO, ante=5, stack="10 A 9 7"), "Deal")
    assert "Hit" not in enabled_buttons(widget)
    click(widget, "Insure 2½", "Stand")
    assert widget.table.chips == (Fraction(5, 2),)
    assert "Decline" not in enabled_buttons(widget)


def test_steps_show_one_card_at_a_time_and_spoil_nothing():
    widget = click(play(stack="K♠ 10♦ 9♥ 6♣ 5♥", step=True), "Deal")
    assert "king of spades" in html(widget)
    assert "10 of diamonds" not in sent_to_browser(widget)
    control(widget, "Stand").click()
    assert widget.table.in_round
    click(widget, "Next", "Next", "Next", "Stand")
    assert "6 of clubs" not in sent_to_browser(widget)
    assert "6 of clubs. Dealer has 16 and must hit." in words(click(widget, "Next"))
    assert "After 0 rounds" in words(click(widget, "Next"))
    assert "net 0" in words(widget)
    assert "After 1 round" in words(click(widget, "Next"))
    assert "net −10" in words(widget)


def test_turning_steps_off_catches_up():
    widget = click(play(stack=TIE, step=True), "Deal")
    control(widget, "Step by step").value = False
    assert {"Hit", "Stand"} <= enabled_buttons(widget)


@pytest.mark.parametrize("step", [False, True])
@pytest.mark.parametrize("rules", [HOUSE, CASINO.replace(hole_card="peek", decks=1)])
def test_the_browser_cannot_tell_one_hole_card_from_another(rules, step):
    def everything_sent(hole):
        widget = play(rules, stack=f"5♠ A♥ 4♣ {hole} 2♦", step=step)
        sent = [sent_to_browser(click(widget, "Round in words", "Deal"))]
        while len(widget.table.round.hands[0]) < 3:
            choice = min(enabled_buttons(widget) & {"Next", "Decline", "Hit"})
            sent.append(sent_to_browser(click(widget, choice)))
        return sent

    assert everything_sent("9♦") == everything_sent("3♣")


def test_hand_held_cards_show_only_to_the_seat_that_is_choosing():
    widget = click(play(HOUSE.replace(decks=1), players=2, stack="K♠ 8♦ 9♣ Q♠ 7♦ 9♥"), "Deal")
    assert "king of spades" in html(widget)
    assert "8 of diamonds" not in sent_to_browser(widget)
    click(widget, "Stand")
    assert "8 of diamonds" in html(widget)
    assert "king of spades" not in sent_to_browser(widget)


@pytest.mark.parametrize(
    ("rules", "stack", "label"),
    [
        (HOUSE, "10 10 9 9 9 9", "Stand"),
        (HOUSE, "10 10 9 9 9 9 K", "Hit"),
        (CASINO, "10 10 A", "Decline"),
    ],
)
def test_a_double_click_never_plays_for_the_next_seat(rules, stack, label):
    widget = click(play(rules, players=2, stack=stack), "Deal")
    button = control(widget, label)
    for _ in range(20):
        button.click()
    assert (widget.table.round.turn, len(widget.table.round.hands[1])) == (1, 2)


def test_showing_a_widget_again_adds_no_handler():
    widget = play(stack="2 10 3 9 2 2 2")
    widget._repr_mimebundle_(), play(), widget._repr_mimebundle_()
    assert len(click(widget, "Deal", "Hit").table.round.hands[0]) == 3


def test_a_past_round_replays_without_touching_the_game():
    widget = click(
        play(stack="K♠ 10 9 9  5 6 7 8"), "Deal", "Stand", "Deal", "Past rounds", "Replay"
    )
    assert "Player gets the king of spades" in words(widget)
    assert not {"Hit", "Deal"} & enabled_buttons(widget)
    while "Next" in enabled_buttons(widget):
        click(widget, "Next")
    assert "house takes ties" in words(widget)
    click(widget, "Back to the game")
    assert "hard 12 against the 6" in words(widget)
    assert (widget.table.rounds_dealt, widget.table.chips) == (2, (-10,))


def test_a_broken_strategy_shows_and_the_round_goes_on(callback_errors):
    widget = click(play(stack=TIE, strategies={0: lambda total, soft, upcard: 1 / 0}), "Deal")
    assert isinstance(callback_errors.pop(), StrategyError)
    assert "hard 19 against 10, your strategy raised ZeroDivisionError" in words(widget)
    assert "Problem" not in words(click(widget, "Stand"))
    assert widget.table.chips == (-10,)


def test_an_unexpected_error_shows(callback_errors, monkeypatch):
    widget = play(stack=TIE)
    with monkeypatch.context() as patch:
        patch.setattr(Table, "deal", lambda _: {}["<oops>"])
        assert "KeyError: '<oops>'" in words(click(widget, "Deal"))
    assert isinstance(callback_errors.pop(), KeyError)
    assert click(widget, "Deal").table.in_round


def test_the_new_game_form(callback_errors):
    widget = click(play(), "New game")
    old = widget.table
    for label, value in {"Seats": 3, "Decks": 2, "Ante": "ten", "Seat 2": " <b>Al</b> "}.items():
        control(widget, label).value = value
    assert "must be a number above 0" in words(click(widget, "Start new game"))
    assert isinstance(callback_errors.pop(), ValueError)
    assert widget.table is old
    control(widget, "Ante").value = " 2.5"
    control(widget, "played by").label = "mimic_dealer"
    table = click(widget, "Start new game").table
    assert table.names == ("Player 1", "<b>Al</b>", "Player 3")
    assert (table.ante, table.rules.decks, table.strategies) == (2.5, 2, {0: mimic_dealer})


def test_a_name_stays_text():
    widget = click(play(players=['<b>Al</b>"'], stack=TIE), "Deal", "Stand", "Round in words")
    assert "<b>Al" not in html(widget) + widget.still()
    assert '<b>Al</b>" loses 10' in words(widget)


def test_the_game_ends_when_the_chips_do():
    widget = click(play(chips=10, stack=TIE), "Deal", "Stand")
    assert "game is over" in words(widget)
    assert "Deal" not in enabled_buttons(widget)


def test_moves_made_in_code_do_not_confuse_the_buttons():
    widget = click(play(stack=TIE * 2), "Deal")
    finish(widget.table.round)
    click(widget, "Hit", "Deal", "Stand")
    assert widget.table.chips == (-20,)
    assert "After 2 rounds" in words(widget)


def test_500_rounds_add_no_widgets_and_drawing_moves_no_cards():
    options = {"seed": 5, "strategies": {0: mimic_dealer}}
    widget, bare = play(**options), Table(**options)
    before = live_widgets()
    for _ in range(500):
        assert click(widget, "Deal").table.round.events == bare.deal().events
    assert live_widgets() == before


def test_rounds_dealt_in_code_are_all_counted():
    widget = play(seed=1, strategies={0: mimic_dealer})
    for _ in range(25):
        widget.table.deal()
    deepcopy(widget.table).deal()
    said = words(click(widget, "Deal"))
    assert "After 26 rounds" in said
    assert "BJ1-" in said


def test_in_steps_a_strategys_error_waits_for_its_hand_and_stays(callback_errors):
    widget = click(play(stack=TIE, strategies={0: lambda *_: None}, step=True), "Deal")
    while "Next" in enabled_buttons(widget):
        assert "Problem" not in words(widget)
        click(widget, "Next")
    assert "On hard 19 against 10" in words(widget)
    assert "On hard 19 against 10" in words(click(widget, "Round in words"))
    assert "Problem" not in words(click(widget, "Stand"))
    callback_errors.clear()


def test_the_form_reads_chips_as_the_table_prints_them():
    widget = click(play(), "New game")
    control(widget, "Ante").value, control(widget, "Chips each").value = "7½", "1,000½"
    table = click(widget, "Start new game").table
    assert (table.ante, table.chips) == (7.5, (1000.5,))


def test_a_first_table_shows_only_what_it_needs():
    basics, rules = (
        click(play(stack=TIE, show=show), "Deal", "Stand") for show in ("basics", "rules")
    )
    assert enabled_buttons(basics) == enabled_buttons(rules) == {"Deal"}
    assert "casino" not in words(basics).lower()
    assert "Under casino rules" in words(rules)
    switches = [[p for p in parts(table) if isinstance(p, w.Checkbox)] for table in (basics, rules)]
    assert list(map(len, switches)) == [0, 3]


def test_the_example_in_the_help():
    (example,) = doctest.DocTestFinder().find(play)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)
