"""The table's pictures and figures agree with one another, and stay readable."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_kit import CASINO, HOUSE, Table, play
from blackjack_kit.engine.chips import chips_text
from blackjack_kit.views import felt
from blackjack_kit.views.names import shortened, told_apart
from blackjack_kit.views.scene import scene_at
from tests.widgets.driving import click, control, html, words
from tests.widgets.test_remembering import wander


@pytest.mark.parametrize(
    ("rules", "stack", "tags", "rows"),
    [
        (CASINO, "A A K 9", "blackjack +15 insurance −5", "insurance 0 −5 No insurance"),
        (
            HOUSE.replace(insurance=True),
            "A A K K",
            "tie −10 insurance +10",
            "tie −10 0 −10 Ties go to the house Player insurance 0 +10 +10 No insurance",
        ),
    ],
)
def test_the_side_bet_is_shown_apart(rules, stack, tags, rows):
    said = words(click(play(rules, stack=stack), "Deal", "Insure 5"))
    assert tags in said
    assert rows in said


def test_after_flipped_switches_one_total_matches_the_chips():
    widget = play(seed=3, players=2)
    for switch in ["Ties go to the house", "No insurance", "Blackjack pays 1:1"]:
        control(widget, switch).value = False
        wander(widget, 60)
        while widget.table.in_round:
            wander(widget, 1)
        paid = re.search(r"Really paid(?:, with insurance)? (\S+)", words(widget))[1]
        assert paid == chips_text(sum(widget.table.chips), signed=True)


def test_two_christophers_can_be_told_apart():
    names = ["Christopher Smith", "Christopher Stone", "Al", "Al", "Bo", "Cy", "Di"]
    said = words(play(players=names))
    assert all(name in said for name in ["Chris… Smith", "Chris… Stone", "Al (3)", "Al (4)"])
    assert "Al (1) has" in words(click(play(players=["Al", "Al"], stack="9 9 9 9 9"), "Deal"))


@given(st.lists(st.from_regex(r"Christopher[ab ]{0,6}(-Smithson)?", fullmatch=True), max_size=7))
def test_no_two_plates_read_the_same(names):
    plates = shortened(told_apart(names), 13)
    assert len(set(plates)) == len(names)
    assert all(len(plate) <= 13 for plate in plates)


@pytest.mark.parametrize("seats", range(1, 8))
def test_a_hand_of_any_length_stays_under_the_printing(seats):
    game = Table(players=seats, stack="9 " * 16).deal()
    for cards in (2, 4, 7, 12, 21):
        scene = scene_at(game, len(game.events))
        for place in scene.seats:
            place.cards = [None] * cards
        for layer in felt.felt_layers(scene)[2:]:
            moves = re.findall(r'translate\((\S+) (\S+)\)(?: scale\((\S+)\))?"', layer)
            (x, y, _), _, (_, up, scale), *fanned = [[float(n or 1) for n in m] for m in moves]
            for across, down, _ in fanned[:cards]:
                nearest = max(abs(x - 500 + scale * across) - scale * 33, 0)
                assert y + up + scale * (down - 46) >= felt._foot_of_printing(nearest) - 0.5


def test_only_the_newest_cards_move():
    widget = play(stack="2 10 3 9 4")
    moving = [
        [drawn.count(f'class="bj-{kind}"') for kind in ("dealt", "turned")]
        for drawn in (html(click(widget, move)) for move in ("Deal", "Hit", "Stand"))
    ]
    assert moving == [[4, 0], [1, 0], [0, 1]]


def test_the_coach_is_brief_with_a_crowd():
    widget = click(play(players=3, coach=True, stack="K K 5 9 K K 6 9"), "Deal", *["Stand"] * 3)
    assert re.search(r"Player 3 [\d.]+, standing on hard 11. Nobody else made one", words(widget))
