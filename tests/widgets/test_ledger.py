from blackjack_kit import CASINO, mimic_dealer, play
from tests.widgets.driving import click, words


def test_the_running_total_adds_up_every_seat_at_the_tables_own_ante():
    stack = "K K 10 9 9 9   A A 9 K K 9   10 10 A 9 9 K"  # Two ties, two blackjacks, two losses.
    robots = dict.fromkeys(range(2), mimic_dealer)
    said = words(click(play(players=2, ante=20, strategies=robots, stack=stack), *["Deal"] * 3))
    assert (
        "Under casino rules +20 Ties go to the house (×2) −40 Blackjack pays 1:1 (×2) −20 "
        "Under house rules −40"
    ) in said
    assert "shown 1 ace. Full insurance would have won 40." in said


def test_real_stakes_on_insurance_add_up_and_stay_out_of_the_hands_net():
    widget = play(CASINO, stack="10 A 9 K   10 A 9 7")
    said = words(click(widget, *["Deal", "Insure 5", "Stand"] * 2))
    assert "Player win +10 +10 no difference" in said
    assert "2 aces. Full insurance would have won 5. The stakes really placed won 5." in said
