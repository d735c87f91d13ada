"""Many players' results, as plain lists for a learner to work on."""

from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11.betting import ANTE
from blackjack_kit.engine.inputs import seed_or_none, whole_number
from blackjack_kit.engine.rules import HOUSE


def evenings(players: int, *, rounds: int, seed: int | None = None) -> list[list[int]]:
    """For each player, a list of nets in chips: the best chart at the house, with an ante of 10.

    >>> [len(nets) for nets in evenings(3, rounds=20)]
    [20, 20, 20]
    """
    players = whole_number("players", players, 1, 10_000)
    rounds = whole_number("rounds", rounds, 1, 1000)
    nets = ANTE * played_rounds(HOUSE, players, rounds, seed_or_none(seed))
    return list(nets.astype(int).tolist())
