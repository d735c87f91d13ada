"""The lesson and its worksheet on paper."""

from collections import Counter
from statistics import mean, pstdev

import numpy as np

from blackjack_kit.content.lesson_04.plot import running_average_plot
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.content.printed import (
    ONE_RUN,
    SEED,
    across,
    both_hands,
    heap,
    nets_of,
    play_to,
)
from blackjack_kit.content.sheet import NEW_PAGE, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.estimates import average
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.simple_play import mimic_dealer
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.views.numbers import signed


def lesson(sheet: Sheet) -> None:
    _own_rounds(sheet)
    sheet.split("recipe", 1)
    sheet.run("cell-06", even=EVEN)
    averages = [sheet.names["experiment"](100, seed) for seed in range(200)]
    chart = heap(
        averages,
        [n / 10 for n in range(-8, 9)],
        0.8,
        "Average of 100 rounds (chips per round)",
        "Experiments",
    )
    sheet.put("histogram-prompt", WHOLE, chart.figures, ONE_RUN)
    sheet.put("turn-histogram", chart.empty, Back(chart.drawn))
    sheet.turn(
        "turn-pattern", f"√2,500 = {2500**0.5:g}, so the standard error is **{2500**-0.5:g}**."
    )
    sheet.put("why-root", Back(slice(3)), NEW_PAGE, slice(3, None))
    sheet.split("cell-09b", 0)
    _long_run(sheet)
    odds = exact(EVEN, mimic_dealer)
    sheet.put(
        "value-prompt",
        0,
        """**Your turn.** Here are the exact chances for our game. Find the return for copying the
        dealer, in chips per 100 bet.""",
    )
    sheet.turn(
        "turn-value",
        f"100 × ({odds.win:.4f} − {odds.loss:.4f}) = **{signed(100 * odds.ev)}**.",
        _chances(odds),
    )
    sheet.to_back("cell-10", "cell-17")
    game = play_to(Table(EVEN, stack=sheet.stack("cell-15"), seed=SEED))
    sheet.put(
        "cell-14b",
        0,
        """Something must be different between you and the dealer. In this prepared deal you both
        hit on 16. Who gets the chips, and is that even-handed?""",
    )
    sheet.put("cell-15", both_hands(game), Room(2))


def _chances(odds: Odds) -> str:
    chances = [f"{chance:.4f}" for chance in (odds.win, odds.tie, odds.loss)]
    return across({"Net": ["win, +1", "tie, 0", "loss, −1"], "Chance": chances})


def _own_rounds(sheet: Sheet) -> None:
    table = Table(EVEN, ante=1, seed=SEED + 1)
    games = [play_to(table) for _ in range(20)]
    nets = [row.net for row in table.history]
    sheet.put(
        "try-it",
        0,
        """Here are 20 rounds of copying the dealer. Treat them as yours. You bet 1 chip a round, so
        each round's **net**, the chips you gain, is +1, 0 or −1. (In the code further on, these
        rules are called `even`.)""",
    )
    totals = {"You": [g.hands[0].total for g in games], "Dealer": [g.dealer.total for g in games]}
    sheet.put(
        "own-table", across({"Round": range(1, 21), **totals, "Net": nets_of(games)}), ONE_RUN
    )
    sheet.put(
        "mean-prompt",
        0,
        """**Your turn.** Find the **mean** of your nets, the ordinary average: add them up, and
        divide by how many there are.""",
    )
    sheet.turn(
        "turn-mean",
        f"{signed(sum(nets), 0)} ÷ 20 = **{signed(mean(nets))}** chips per round.",
        lines=1,
    )
    sheet.split("spread", 1)  # Its example has the same mean as these rounds.
    sheet.put(
        "spread-prompt",
        WHOLE,
        "Equal nets have equal squares, so there are only a few to work out.",
    )
    squares = " + ".join(
        f"{n} × {(net - mean(nets)) ** 2:.5g}" for net, n in sorted(Counter(nets).items())
    )
    sheet.turn(
        "turn-spread",
        f"""The mean of the squares is ({squares}) ÷ 20 = {pstdev(nets) ** 2:.4g}. Its square root
        is **{pstdev(nets):.2f}**.""",
        lines=4,
    )


def _long_run(sheet: Sheet) -> None:
    rules, stops = (
        EVEN.replace(shuffle="machine"),
        [100, 200, 300, 400, 600, 1000, 2000, 10_000],
    )
    variance = exact(rules, mimic_dealer).variance
    runs = {
        name: np.ravel(
            np.asarray(
                simulate(rules, mimic_dealer, rounds=stops[-1], seed=seed, keep_rounds=True).nets
            )
        )
        for seed, name in enumerate(["First run", "Second run"], SEED)
    }
    means = {
        name: [average(nets[:n].sum(), n, variance).times(100) for n in stops]
        for name, nets in runs.items()
    }
    figures = {name: [signed(e.value, 1) for e in found] for name, found in means.items()}
    margins = [f"± {e.margin:.1f}" for e in means["First run"]]
    sheet.put(
        "cell-03",
        0,
        """This chart follows a robot's return as it plays. The shaded band is the 95% interval. The
        table has that run's figures, and a second run's.""",
        """In each run, after how many rounds is the whole interval first below zero, and so clear
        of "Fair"? What does the line do by 10,000 rounds?""",
    )
    sheet.put(
        "cell-04",
        running_average_plot(runs["First run"], variance, None),
        across({"Rounds": [f"{n:,}" for n in stops], **figures, "Interval": margins}),
        ONE_RUN,
    )
    clear = [
        f"{next(n for n, e in zip(stops, found, strict=True) if e.high < 0):,}"
        for found in means.values()
    ]
    sheet.put(
        "enough-answer",
        Room(2),
        Back(f"In the table, the first run takes {clear[0]} rounds, and the second {clear[1]}."),
    )


def worksheet(sheet: Sheet) -> None:
    table = Table(HOUSE, ante=1, seed=SEED, strategies={0: lambda total, soft, upcard: total < 19})
    nets = Counter(table.deal().results[0].net for _ in range(10_000))
    sheet.task(
        "04.3",
        """The strategy `bold`, which is written for you, keeps taking cards until reaching 19.
        Write the lines that simulate **10,000 rounds** of it at the `HOUSE` table with an ante of
        1, by the lesson's recipe. One run of those lines gave the nets below. What is the average
        net, in chips per round?""",
        across({"Net": ["+1", "−1"], "Rounds": [f"{nets[n]:,}" for n in (1, -1)]}),
        key=f"""In this run, ({nets[1]:,} − {nets[-1]:,}) ÷ 10,000 =
        **{signed((nets[1] - nets[-1]) / 10_000, 4)}**.""",
        lines=7,
    )
    sheet.task("04.5", key=f"(2 ÷ 0.005)² = **{(2 / 0.005) ** 2:,.0f}** rounds.", lines=3)
