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
from blackjack_kit.explore import rule_lab, rule_maker
from tests import own_rules

REPEATS = 15
FIRST_EXACT = """import time
from blackjack_kit import HOUSE, exact
from tests.own_rules import *
def reads_everything(hand):
    if hand.upcard in hand.values and hand.dealer_total == 22:
        return 1
start = time.perf_counter()
exact({})
print(time.perf_counter() - start)"""
OWN_RULES = "five_cards_win smaller_bust_wins three_sevens match_the_upcard reads_everything"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def simulator():
    five, match = map(HOUSE.with_rule, (own_rules.five_cards_win, own_rules.match_the_upcard))
    cases = {
        "Gymnasium": (2500, lambda: play_in(gymnasium.make("Blackjack-v1"), 2500)),
        "one seat": (2e6, lambda: simulate(HOUSE, mimic_dealer, rounds=2e6)),
        "five_cards_win": (2e6, lambda: simulate(five, rounds=2e6)),
        "match_the_upcard": (2e6, lambda: simulate(match, rounds=2e6)),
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


def calculator():
    def report(name, times):
        middle, worst = 1000 * statistics.median(times), 1000 * max(times)
        print(f"{name}: median {middle:.0f} ms, worst {worst:.0f} ms")

    def first_exact(rules):
        return float(subprocess.check_output([sys.executable, "-c", FIRST_EXACT.format(rules)]))

    tables = ["HOUSE", *(f"HOUSE.with_rule({name})" for name in OWN_RULES.split())]
    turns = [[first_exact(rules) for rules in tables] for _ in range(7)]
    for rules, times in zip(tables, zip(*turns, strict=True), strict=True):
        report(f"first exact({rules})", times)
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
    maker, times = rule_maker(), []
    start, end = maker._conditions._menus[0]
    for index in range(len(start.options)):
        if index != start.index:
            times.append(seconds(partial(setattr, start, "index", index)))
        times.append(seconds(partial(setattr, end, "index", end.index - 1 if end.index else 1)))
    times += [seconds(partial(setattr, maker._pays, "value", pays)) for pays in ("0", "1", "3:2")]
    report("a change in the rule maker", times)


if __name__ == "__main__":
    simulator()
    calculator()
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
