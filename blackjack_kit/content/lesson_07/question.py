"""The prediction."""

from blackjack_kit.authoring import CASINO, Experiment, Question, dealer_odds, how_often
from blackjack_kit.content.experiments import top_cards

_BACK = 3  # A win brings back the stake and 2:1.
_WINS = how_often(lambda random: top_cards("A", random)[0].value == 10, of="shuffles")

INSURANCE = Question(
    "insurance",
    "You take insurance every time. For every 100 chips you stake on it, how many come back, "
    "counting returned stakes? (100 means you break even.)",
    lambda: 100 * _BACK * dealer_odds(CASINO, "A")["blackjack"],
    experiment=Experiment(_WINS.size, lambda seed: _WINS.run(seed).times(_BACK)),
    unit="Chips back per 100 staked",
    highest=100 * _BACK,
)
