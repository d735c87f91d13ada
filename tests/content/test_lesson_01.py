from fractions import Fraction

import numpy as np

from blackjack_kit.views.numbers import percent
from tests.content.figures import house


def paying(**nets):
    return lambda rounds: sum(nets.get(name, -10) for name in rounds)


ANSWERS = {
    "01.1": (np.int64(-10), (0, "paid as a push"), (10, "sign")),
    "01.2": (Fraction(60, 2), (50, "stake is being counted"), (20, "1:1")),
    "01.3": (
        paying(win=10, blackjack=10),
        (paying(win=10, blackjack=10, tie=0), "paid as a push"),
        (paying(win=10, blackjack=15), "3:2"),
        (paying(win=20, blackjack=20), "stake is being counted"),
        (paying(win=10, blackjack=15, tie=0), "a casino's payouts"),
        (lambda rounds: 10 * len(rounds), "needs its own =="),
        (lambda rounds: print(len(rounds)), "Use return"),
    ),
    "01.4": (" C ", ("a", "Identical robots"), ("b", "Nobody is due")),
    "01.5": (
        lambda rounds: sum({"tie": 10, "blackjack": 5}.get(name, 0) for name in rounds),
        (lambda rounds: 10 * rounds.count("tie"), "blackjack payout is missing"),
        (lambda r: 10 * r.count("tie") + 15 * r.count("blackjack"), "only the bonus"),
    ),
}


def figures():
    return [
        f"about {percent(house().bankroll(20).ahead, 0)} of players are ahead after 20 rounds",
        f"After 100 rounds it is {percent(house().bankroll(100).ahead, 0)}",
        f"after 1,000 rounds it is {percent(house().bankroll(1000).ahead, 3)}",
    ]
