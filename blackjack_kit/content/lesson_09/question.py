"""The prediction."""

from random import Random

from blackjack_kit.authoring import HOUSE, Question, hand_odds, how_often, outcome
from blackjack_kit.content.experiments import (
    dealer_plays,
    top_cards,
)


def _standing_loses(random: Random) -> bool:
    return outcome(16, dealer_plays("10", top_cards("10 6 10", random)).final) != "win"


SIXTEEN = Question(
    "sixteen",
    "You hold 10 and 6 against the dealer's 10, and you make the best possible move. How many "
    "times in 100 do you lose anyway?",
    lambda: 100 * (1 - hand_odds(HOUSE, "10 6", 10).stand) / 2,
    experiment=how_often(_standing_loses, of="shuffles"),
)
