"""Time making a remembered widget again, after a great deal has been done in it."""

import os
import statistics
import tempfile
import time
from functools import partial

from blackjack_kit import CASINO, explore
from tests.widgets.driving import click

TURNS = 5


def seconds(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def report(name, make, presses, then, ask):
    click(make(), *presses)
    turns = []
    for _ in range(TURNS):
        opening, widget = seconds(make)
        turns.append((opening, seconds(partial(ask, widget))[0]))
        widget.close()
    opening, asking = map(statistics.median, zip(*turns, strict=True))
    print(f"{name}: opens in {opening:.2f} s; {then} {asking:.2f} s more")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        casino = CASINO.replace(insurance=False)
        report(
            "two_tables, 60,000 rounds",
            partial(explore.two_tables, casino, casino.replace(ties="house"), remember="ties"),
            ["Play 1,000 more"] * 60,
            "every row of its history takes",
            lambda tables: list(tables.history),
        )
        report(
            "two_watchers, 29,000 rounds",
            partial(explore.two_watchers, remember="watchers"),
            ["Play 5,000"] * 5 + ["Play 1,000"] * 4,
            "its next round takes",
            lambda watchers: click(watchers, "Play 1"),
        )
