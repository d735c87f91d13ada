"""The lesson and its worksheet on paper."""

from blackjack_kit.content.printed import ONE_RUN, SEED, across, columns, hands_of, nets_of, play_to
from blackjack_kit.content.sheet import NEW_PAGE, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.best import best_strategy, review
from blackjack_kit.odds.chart import Cell, Chart
from blackjack_kit.odds.exact import dealer_odds, exact, hand_odds
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.odds.simple_play import mimic_dealer
from blackjack_kit.views.coaching import after_the_round
from blackjack_kit.views.grids import chart_grid, upcard_text
from blackjack_kit.views.numbers import signed


def lesson(sheet: Sheet) -> None:
    table = Table(stack=sheet.stack("cell-04"), seed=SEED)
    games = [play_to(table, 20) for _ in range(2)]
    advice = [hand_odds(HOUSE, game.hands[0].cards[:2], game.dealer[0]).best for game in games]
    sheet.put(
        "cell-03",
        0,
        """A coach knows the exact odds but cannot see the dealer's face-down card, any more than
        you can. In the first of these prepared rounds you take its advice. In the second you ignore
        it, and hit on 19. Which round did you play better? How can you tell?""",
    )
    sheet.put(
        "cell-04", columns({**hands_of(games), "The coach said": advice, "Net": nets_of(games)})
    )
    verdicts = [
        f"The coach, on round {n}: {after_the_round(game)[0]}" for n, game in enumerate(games, 1)
    ]
    sheet.put("coach-answer", Room(2), Back(*verdicts))
    busts = round(100 * dealer_odds(HOUSE, 10)["bust"], 1)
    sheet.turn(
        "turn-standing",
        f"{busts} − {100 - busts:.1f} = **{signed(2 * busts - 100, 1)}** chips per 100 bet.",
    )
    sheet.to_back("both-moves", "cell-06")
    chart = _edit_a_chart(sheet)
    _seat(sheet, chart)
    sheet.put("cell-10", NEW_PAGE, WHOLE)
    best = best_strategy(HOUSE)
    sheet.put(
        "cell-11",
        chart_grid(
            best, best.differences(best_strategy(CASINO)), "differ from the best chart for a casino"
        ),
    )
    sheet.drop("cell-12", "cell-13")
    strategy = sheet.sources["cell-15"].partition("\n\n\n")[0]  # Without the call to review.
    sheet.put("cell-15", f"```python\n{strategy}\n```")
    limits = range(15, 22)
    costs = [f"{100 * review(HOUSE, _with_soft_limit(limit)).cost:.2f}" for limit in limits]
    sheet.put(
        "soft-question",
        """The limit of 15 for soft hands is only a guess. Here are some others. Which works best,
        and why can it be so much higher than the limit for hard hands?""",
        across({"Soft limit": limits, "Chips per 100 behind the best chart": costs}),
    )


def _with_soft_limit(limit: int) -> Chart:
    return Chart(lambda total, soft, upcard: total < (limit if soft else 13 if upcard <= 6 else 17))


def _edit_a_chart(sheet: Sheet) -> Chart:
    """Prints what each change is worth, and gives the chart that makes every change that gains."""
    start, rows = (
        Chart(mimic_dealer),
        [*((total, False) for total in range(12, 18)), (17, True), (18, True)],
    )
    before = exact(HOUSE, start).ev
    gains = {
        cell: 100 * (exact(HOUSE, Chart.hitting(start.hits ^ {cell})).ev - before)
        for cell in (Cell(total, soft, up) for total, soft in rows for up in VALUES)
    }
    shown = {
        f"{'Hit' if total > 16 else 'Stand'} on {'soft' if soft else 'hard'} {total}": [
            signed(gains[Cell(total, soft, up)]) for up in VALUES
        ]
        for total, soft in rows
    }
    sheet.put(
        "cell-08b",
        0,
        1,
        f"""Start by copying the dealer, which is {100 * review(HOUSE, start).cost:.2f} chips per
        100 bet behind the best chart. The table gives the exact effect of changing just one
        cell.""",
        """
        1. The dealer often busts from an upcard of 2 to 6. What does standing on hard 16 against a
           6 gain?
        2. Ring every change that gains. What pattern do your rings make?""",
    )
    chart = Chart.hitting(start.hits ^ {cell for cell, gain in gains.items() if round(gain, 2) > 0})
    sheet.put(
        "cell-09",
        across({"Chips per 100 bet, by upcard": map(upcard_text, VALUES), **shown}),
        Room(2),
        Back(
            f"""It gains {gains[Cell(16, False, 6)]:.2f}. Most of the rings make one block: stand on
            hard 12 to 16 against a 2 to 6. This chart has every ringed change.""",
            chart_grid(chart, chart.differences(start), "are the changes"),
            f"""It is only {100 * review(HOUSE, chart).cost:.3f} chips per 100 behind the best
            chart. A change is worth *how often you meet that hand* times *how much better the move
            is*.""",
        ),
    )
    return chart


def _seat(sheet: Sheet, chart: Chart) -> None:
    table = Table(strategies={0: chart}, seed=SEED)
    games = [table.deal() for _ in range(10)]
    expected, net = 100 * exact(HOUSE, chart).ev, float(table.chips[0])
    sheet.put(
        "name-heading",
        0,
        "The chart with all the ringed changes played ten rounds, with a bet of 10.",
    )
    sheet.drop("name-chart", "seat-words")
    sheet.put("seat-chart", across({"Round": range(1, 11), "Net": nets_of(games)}), ONE_RUN)
    sheet.put(
        "luck-prompt",
        f"""**Your turn.** How lucky was your chart? Its decisions are worth {signed(expected, 1)}
        chips per 100 bet. Turn its nets into a result, in chips per 100 bet. Its luck is the
        result minus what was expected.""",
    )
    sheet.turn(
        "turn-luck",
        f"""It bet 100 chips, so the result is {signed(net, 0)} per 100. Its luck is
        {signed(net, 0)} − ({signed(expected, 1)}) = **{signed(net - expected, 1)}**.""",
    )
    gained = expected - 100 * exact(HOUSE, mimic_dealer).ev
    sheet.put("luck-question", WHOLE, f"Together, the edits gained {gained:.1f} chips per 100 bet.")


def _moves(cards: str, upcard: int) -> str:
    odds = hand_odds(HOUSE, cards, upcard)
    return across(
        {
            "Move": ["Hit", "Stand"],
            "Average net on 1 chip": [signed(odds.hit, 3), signed(odds.stand, 3)],
        }
    )


def worksheet(sheet: Sheet) -> None:
    odds = hand_odds(HOUSE, "10 10", 6)
    sheet.task(
        "09.1",
        """You hold 10-10 against a 6 at the house's table, and you hit on a whim. How many chips
        does that give away on average, compared with standing, for each **1 chip** bet?""",
        _moves("10 10", 6),
        key=f"{odds.stand:.3f} − ({signed(odds.hit, 3)}) = **{odds.stand - odds.hit:.2f}**.",
        lines=1,
    )
    sheet.choice("09.2", 1, 2, _moves("10 3", 6))
    sheet.task(
        "09.4",
        """Here is the best chart for the house's table. Write `my_strategy(total, soft, upcard)`,
        which returns `True` to hit, and follows the chart as closely as four `return` lines can.
        The upcard is 2 to 11, where 11 is an ace.""",
        chart_grid(best_strategy(HOUSE)),
        lines=9,
        key="""Accept any function that catches the main blocks of the chart. This one is within 0.1
        chips per 100 of it.""",
    )
    stands = [hand_odds(HOUSE, ["6", "5", rank], 10).stand for rank in RANKS]
    total = sum(round(stand, 2) for stand in stands)
    sheet.task(
        "09.5",
        1,
        "The table gives the average net on 1 chip, if you stand after each card.",
        across({"Card": [*RANKS[:9], "10, J, Q or K"], "Net": map(signed, stands[:10])}),
        key=f"""The 13 nets add up to {signed(total)}, and 2 × {signed(total)} ÷ 13 =
        **{signed(2 * total / 13)}**.""",
        lines=3,
    )
