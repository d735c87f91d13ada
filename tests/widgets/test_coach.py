import pytest

from blackjack_kit import CASINO, HOUSE, Rules, Table, hand_odds, mimic_dealer, play
from blackjack_kit.odds.coach import advice, decisions
from tests.helpers import finish
from tests.widgets.driving import click, control, sent_to_browser, words


def test_the_coach_gives_the_odds_and_cannot_see_the_hole_card():
    widgets = [click(play(stack=f"10♠ 7♠ 6♠ {hole}", coach=True), "Deal") for hole in ("K♦", "2♦")]
    odds = hand_odds(HOUSE, "10 6", 7)
    said = f"61% of the time. On average, hitting nets −{-10 * odds.hit:.2f} chips and standing"
    assert said in words(widgets[0])
    assert sent_to_browser(widgets[0]) == sent_to_browser(widgets[1])


@pytest.mark.parametrize(
    ("stack", "moves", "verdict"),
    [
        ("10 6 10 5 10", ["Stand"], "Bad luck, not a bad decision"),
        ("10 6 10 10 A 2", ["Hit"], "A bad decision. Hitting on hard 20 .* The win was luck"),
        ("5 10 4 10", ["Stand"], "A bad decision. Standing on hard 9"),
        ("10 6 10 10 2", ["Stand"], "Well played"),
        ("A 9 K 9", [], "no decision"),
        ("K 10 Q 10", ["Stand"], "only broke even"),
        ("A A K 9", ["Insure 5"], "A bad decision. Insuring .* however the cards fell"),
        ("10 A 10 K", ["Insure 5", "Stand"], "A bad decision. Insuring"),
    ],
)
def test_verdicts(stack, moves, verdict):
    widget = play(CASINO, stack=stack)
    assert "Coach:" not in words(widget)
    control(widget, "Coach").value = True
    said = words(click(widget, "Deal", *moves))
    assert all(part in said for part in verdict.split(" .* "))


def test_the_coach_speaks_only_of_choices_that_the_player_had():
    peeked = play(CASINO.replace(hole_card="peek"), stack="10 A 6 K", coach=True)
    assert "Play it the same way" in words(click(peeked, "Deal", "Decline"))
    broke = play(CASINO, stack="10 A 9 9", chips=10, coach=True)
    assert "no chips to spare" in words(click(broke, "Deal"))


@pytest.mark.parametrize(("decks", "neighbour"), [(2, ""), (3, "5 5")])
def test_the_coach_counts_earlier_rounds_and_only_face_up_neighbours(decks, neighbour):
    rules = Rules(decks=decks)
    table = Table(rules, players=2, stack="K K 9 Q Q 9   10 5 8 6 5 A")
    finish(table.deal())
    game = table.deal()
    expected = hand_odds(rules, "10 6", 8, seen=f"K K 9 Q Q 9 {neighbour}")
    assert advice(game, 0, len(game.events)).odds.hit == expected.hit


def test_the_coach_keeps_up_when_one_deck_runs_dry():
    table, judged = Table(Rules(decks=1, hole_card="peek"), players=7, seed=1), []
    for _ in range(12):
        game = table.deal()
        while not game.is_over:
            game.hit()
        judged += decisions(game, 6)
    assert len(judged) > 12
    assert all(0 <= decision.given_away <= 2 for decision in judged)


@pytest.mark.parametrize("decks", [1, 3])
def test_a_neighbour_who_busts_shows_every_card_and_each_is_counted_once(decks):
    rules = Rules(decks=decks)
    widget = play(
        rules, players=2, strategies={0: mimic_dealer}, stack="K 10 8 5 6 A 9", coach=True
    )
    odds = hand_odds(rules, "10 6", 8, seen="K 5 9")
    safe = (20 * decks - 1) / (52 * decks - 6)  # An ace to a 5, among the cards not showing.
    assert (
        f"busts this hand {1 - safe:.0%} of the time. On average, hitting nets "
        f"−{-10 * odds.hit:.2f} chips and standing −{-10 * odds.stand:.2f}, so hit."
    ) in words(click(widget, "Deal"))


@pytest.mark.parametrize(("first", "second", "mistake"), [(10, 6, True), (9, 7, False)])
def test_a_mistake_begins_at_half_a_chip_in_a_hundred(first, second, mistake):
    odds = hand_odds(CASINO, [first, second], 10)
    lost = odds.hit - odds.stand
    assert 0.005 < lost < 0.006 if mistake else 0.001 < lost < 0.005
    said = words(click(play(CASINO, stack=[first, 10, second, 9], coach=True), "Deal", "Stand"))
    assert (f"Standing on hard 16 gives away {10 * lost:.2f} chips" in said) == mistake
    assert ("Bad luck, not a bad decision" in said) != mistake


def test_insurance_is_priced_by_counting_the_unseen_tens():
    def worth(tens, unseen):
        return (10 * tens - 5 * (unseen - tens)) / unseen

    poor = click(play(CASINO.replace(decks=1), stack="10 A 10 9", coach=True), "Deal")
    assert f"{14 / 49:.1%} of the unseen cards are worth 10" in words(poor)
    assert f"insurance nets −{-worth(14, 49):.2f} chips" in words(poor)
    assert f"gives away {-worth(14, 49):.2f} chips" in words(click(poor, "Insure 5", "Stand"))

    rich = play(CASINO.replace(decks=1), stack="5 9 6 8 9   5 A 6 7 K", coach=True)
    said = words(click(rich, "Deal", "Hit", "Stand", "Deal", "Decline", "Hit"))
    assert f"Not insuring on hard 11 gives away {worth(16, 44):.2f} chips" in said
