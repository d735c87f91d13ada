"""What guide.md quotes by name."""

from blackjack_kit.authoring import HOUSE, compare, exact


def cost_of(rule: str) -> float:
    """In chips per 100 bet."""
    return -100 * compare().by_rule[rule].change


def ahead_after(rounds: int) -> float:
    return exact(HOUSE).bankroll(rounds).ahead
