"""The prediction."""

from blackjack_kit.authoring import Ranking
from blackjack_kit.content.experiments import rule_cost

_RULES = {
    "No insurance": "insurance",
    "Blackjack pays 1:1": "blackjack_pays",
    "Ties go to the house": "ties",
}

RANKING = Ranking(
    "ranking",
    "Put the three house rules in order, starting with the one that costs a perfect player most.",
    {name: rule_cost(rule, name.lower(), rule) for name, rule in _RULES.items()},
)
