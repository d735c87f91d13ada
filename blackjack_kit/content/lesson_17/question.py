"""The prediction."""

from random import Random

from blackjack_kit.authoring import Hand, Question, how_often
from blackjack_kit.content.experiments import unseen
from blackjack_kit.content.lesson_17.binomial import at_least_one
from blackjack_kit.content.lesson_17.evening import ROUNDS, chance_of_blackjack


def _has_a_blackjack(random: Random) -> bool:
    shoe = unseen("")
    return any(Hand(random.sample(shoe, 2)).is_blackjack for _ in range(ROUNDS))


AT_LEAST_ONE = Question(
    "at least one",
    f"100 people each play {ROUNDS} rounds, with the six decks shuffled before every round. How "
    "many of them are dealt at least one blackjack?",
    lambda: 100 * at_least_one(ROUNDS, chance_of_blackjack()),
    experiment=how_often(_has_a_blackjack, times=2000, of="evenings"),
    unit="Players in 100",
)
