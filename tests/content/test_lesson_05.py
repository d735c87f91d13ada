import numpy as np

from blackjack_kit import (
    CASINO,
    best_strategy,
    exact,
    explore,
)
from blackjack_kit.views.numbers import percent
from tests.content.figures import casino, change, points
from tests.widgets.driving import control, words


def settle(player, dealer, ties):
    player, dealer = (-1 if player > 21 else player), (0 if dealer > 21 else dealer)
    return np.sign(player - dealer) or -int(ties == "house")


ANSWERS = {
    "05.1": (70.0, (140, "as a win"), (0, "paid as a push")),
    "05.2": (
        settle,
        (lambda p, d, ties: settle(p, d, "push"), "tie is being paid as a push"),
        (
            lambda p, d, t: settle(20, 20, t) if p == d else settle(p, d, t),
            "double bust is being called a tie",
        ),
        (lambda p, d, t: 1 if d > 21 else settle(p, d, t), "already lost"),
    ),
    "05.3": (
        0.098,
        (0.1955, "not two"),
        (0.0828, "perfect player"),
        (9.78, "percentage"),
        (0.0794, "how often"),
    ),
    "05.4": ("C.", ("a", "never_bust"), ("b", "mimic_dealer")),
    "05.5": (0.018, (-0.0794, "paid as a push"), (0.509, "Take off the losses"), (0.019, "Close")),
}


def figures():
    habits, ties = exact(CASINO, best_strategy(CASINO)), change("ties")
    return [
        f"20 against 20, is {percent(habits.finals[20, 20])} of rounds",
        f"applies in {percent(habits.tie)} of rounds",
        f"it costs {points(habits.tie)} chips in every 100",
        f"the cost falls from {points(habits.tie)} to {points(ties)}",
        f"a perfect player loses {points(casino().ev)} chips per 100",
        f"The tie rule adds {points(ties)}",
        f"{ties / casino().ev:.1f} times as much",
    ]


def test_the_tie_grid():
    ties = explore.tie_grid()
    control(ties, "Ties go to the house").value = True
    assert "tied = a return of −13.31%" in words(ties)
