"""The prediction."""

from blackjack_kit.authoring import HOUSE, Question, exact
from blackjack_kit.content.experiments import crowd
from blackjack_kit.content.lesson_11.betting import CHIPS, exact_ending, follow


def _ahead() -> float:
    ending = exact_ending(exact(HOUSE), 20, doubling=True)
    return 100 * sum(chance for chips, chance in ending.items() if chips > CHIPS)


DOUBLING = Question(
    "doubling",
    f"100 people each bring {CHIPS} chips and play 20 rounds, doubling the bet after every loss. "
    "How many finish ahead?",
    _ahead,
    experiment=crowd(HOUSE, 20, lambda nets: follow(nets, doubling=True).chips[:, -1] > CHIPS),
    unit="Players in 100",
)
