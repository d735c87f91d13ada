"""The three functions that the lesson asks for. They judge the learner's, and stand in for them."""

from collections.abc import Sequence

EXPLORING = 0.1


def worth(tries: float, chips: float) -> float:
    return 100 * chips / tries if tries else 0


def learn(tries: dict[str, int], chips: dict[str, float], moves: Sequence[str], net: float) -> None:
    for move in moves:
        tries[move] += 1
        chips[move] += net


def choose(hit: float, stand: float, roll: float) -> str:
    return "hit" if (hit > stand) != (roll < EXPLORING) else "stand"


def never_explore(hit: float, stand: float, roll: float) -> str:
    return "hit" if hit > stand else "stand"
