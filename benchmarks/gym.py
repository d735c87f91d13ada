"""Time BlackjackEnv beside Gymnasium's Blackjack-v1. Both come from gymnasium.make, in turns."""

import math
import statistics
import time

import gymnasium

from blackjack_kit import HOUSE

KIT = "blackjack_kit.gym:BlackjackKit-v0"
TURNS, ROUNDS = 15, 2000
ENVIRONMENTS = {
    "Blackjack-v1": gymnasium.make("Blackjack-v1"),
    "six decks": gymnasium.make(KIT),
    "endless decks": gymnasium.make(KIT, rules=HOUSE.replace(decks=math.inf)),
    "shuffling machine": gymnasium.make(KIT, rules=HOUSE.replace(shuffle="machine")),
}


def play(env, rounds):
    for _ in range(rounds):
        (total, _, _), _ = env.reset()
        done = False
        while not done:
            (total, _, _), _, done, _, _ = env.step(int(total < 17))


def rate(env):
    start = time.process_time()
    play(env, ROUNDS)
    return ROUNDS / (time.process_time() - start)


if __name__ == "__main__":
    rates = [list(map(rate, ENVIRONMENTS.values())) for _ in range(TURNS)]
    for column, name in enumerate(ENVIRONMENTS):
        middle = statistics.median(turn[column] for turn in rates)
        ratio = statistics.median(turn[column] / turn[0] for turn in rates)
        print(f"{name}: {middle:,.0f} rounds a second, {ratio:.2f} × Blackjack-v1")
