"""The prediction."""

from blackjack_kit.authoring import HOUSE, Question, exact
from blackjack_kit.content.experiments import crowd

AHEAD = Question(
    "ahead",
    "100 people each play 20 rounds at this table, and play them perfectly. How many finish "
    "with more chips than they started with?",
    lambda: 100 * exact(HOUSE).bankroll(20).ahead,
    experiment=crowd(HOUSE, 20, lambda nets: nets.sum(axis=1) > 0),
    unit="Players in 100",
)
