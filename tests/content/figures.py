"""The figures that several lessons quote, each worked out when it is first wanted."""

from functools import cache

from blackjack_kit import CASINO, HOUSE, compare, exact
from blackjack_kit.checks.course import Course


@cache
def house():
    return exact(HOUSE)


@cache
def casino():
    return exact(CASINO)


@cache
def change(rule):
    """What one of the house's rules does to the return."""
    return compare().by_rule[rule].change


def answer(topic):
    """The exact answer to a lesson's opening question, as a share."""
    return Course().questions[topic].exact() / 100


def points(share, digits=1):
    return f"{100 * abs(share):.{digits}f}"


def decimal(value, digits=2):
    """As the pages write a number: with a true minus sign."""
    return f"{value:.{digits}f}".replace("-", "−")


def chance(bankroll, wanted):
    """The chance of ending on an amount that `wanted` picks."""
    return bankroll.chances[wanted(bankroll.amounts)].sum()
