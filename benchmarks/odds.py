"""Time the simulator beside Gymnasium's Blackjack-v1, then the exact calculator and the coach."""

import os
import resource
import statistics
import subprocess
import sys
import time
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # One core. It must be set before NumPy loads.

import gymnasium

from benchmarks.gym import play as play_in
from blackjack_kit import CASINO, HOUSE, exact, mimic_dealer, play, simulate
from blackjack_kit.explore import rule_lab

REPEATS = 15
FIRST_EXACT = """import time
from benchmarks.gym import play as play_in
from blackjack_kit import exact
start = time.perf_counter()
exact()
print(time.perf_counter() - start)"""


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def simulator():
    cases = {
        "Gymnasium": (2500, lambda: play_in(gymnasium.make("Blackjack-v1"), 2500)),
        "one seat": (2e6, lambda: simulate(HOUSE, mimic_dealer, rounds=2e6)),
        "seven seats": (7e6, lambda: simulate(HOUSE, mimic_dealer, rounds=1e6, players=7)),
        "one seat, machine": (
            1e6,
            lambda: simulate(HOUSE.replace(shuffle="machine"), mimic_dealer),
        ),
    }
    # Taking turns lets a busy machine slow every case alike.
    rates = [[hands / seconds(work) for hands, work in cases.values()] for _ in range(REPEATS)]
    for column, name in enumerate(cases):
        rate = statistics.median(turn[column] for turn in rates)
        ratio = statistics.median(turn[column] / turn[0] for turn in rates)
        print(f"{name}: {rate:,.0f} hands a second, {ratio:,.0f} × Gymnasium")
    for rounds in (1e7, 1e8):
        print(f"{rounds:,.0f} rounds: {seconds(lambda n=rounds: simulate(rounds=n)):.1f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def calculator():
    def report(name, times):
        middle, worst = 1000 * statistics.median(times), 1000 * max(times)
        print(f"{name}: median {middle:.0f} ms, worst {worst:.0f} ms")

    fresh = [sys.executable, "-c", FIRST_EXACT]
    report("first exact", [float(subprocess.check_output(fresh)) for _ in range(REPEATS)])
    exact()
    report("exact, new rules", [seconds(lambda: exact(CASINO)) for _ in range(20)])
    report("exact, new strategy", [seconds(lambda: exact(HOUSE, mimic_dealer)) for _ in range(20)])
    widget, times = play(coach=True, seed=1), []
    for _ in range(200):
        button = widget.next_focus()
        times.append(seconds(button.click))
    report("a click with the coach on", times)
    lab, times = rule_lab(), []
    for menu in lab._menus.values():
        for index in range(len(menu.options)):
            if index != menu.index:
                times.append(seconds(partial(setattr, menu, "index", index)))
    report("a change in the rule lab", times)


if __name__ == "__main__":
    simulator()
    calculator()
