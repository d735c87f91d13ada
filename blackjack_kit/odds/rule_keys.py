"""Rules as cache keys, so that rule sets can share the slow work that they have in common.

Each function resets the rules that are known not to matter to one job and keeps all the others.
A new rule therefore counts everywhere, until somebody lists it here.
"""

from functools import lru_cache

from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.odds.grid import dealer_draws

_PAYOUTS = ("ties", "blackjack_pays", "insurance")


def for_shoe(rules: Rules) -> Rules:
    """What decides the order of the cards."""
    return _reset(rules, *_PAYOUTS, "dealer_hits_soft_17", "hole_card")


def for_dealing(rules: Rules) -> Rules:
    """What decides who takes each card from the shoe."""
    return _reset_unless_dealer_minds(rules, *_PAYOUTS, "decks", "shuffle")


def for_dealer(rules: Rules) -> Rules:
    """What decides the hands on which the dealer can finish."""
    return _reset_unless_dealer_minds(rules, *_PAYOUTS, "decks", "shuffle", "hole_card")


def for_decisions(rules: Rules) -> Rules:
    """What decides whether hitting beats standing."""
    return _reset_unless_dealer_minds(rules, "blackjack_pays", "insurance", "shuffle", "hole_card")


def _reset(rules: Rules, *names: str) -> Rules:
    return rules.replace(**{name: getattr(HOUSE, name) for name in names})


@lru_cache(maxsize=256)
def _reset_unless_dealer_minds(rules: Rules, *names: str) -> Rules:
    """`Rules.dealer_hits` may come to read any rule, such as the number of decks."""
    simpler = _reset(rules, *names)
    return simpler if dealer_draws(simpler) == dealer_draws(rules) else rules
