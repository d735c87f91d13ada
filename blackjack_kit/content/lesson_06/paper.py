"""The lesson and its worksheet on paper."""

from typing import TYPE_CHECKING

import numpy as np

from blackjack_kit.content.lesson_06.deal_grid import DealGrid
from blackjack_kit.content.printed import (
    ONE_RUN,
    columns,
    differences,
    listed,
    twins_run,
    two_lines,
)
from blackjack_kit.content.sheet import NEW_PAGE, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.exact import exact
from blackjack_kit.views.plots import INK, LINES, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def lesson(sheet: Sheet) -> None:
    casino = CASINO.replace(insurance=False)
    twins = twins_run(casino, casino.replace(blackjack_pays="1:1"), sheet.stack("cell-05"))
    sheet.put(
        "cell-04",
        0,
        """Two tables get the same cards and the same moves, and differ in this one rule. (The code
        calls them `casino` and `stingy`.) A robot played 1,000 rounds for you. Here are the first
        rounds that paid differently, and then the whole run.""",
    )
    sheet.put("cell-05", columns(differences(twins, 5)), two_lines(twins), ONE_RUN)
    paid = twins.differing
    sheet.put(
        "wait-prompt",
        """**Your turn.** These are the rounds, out of the 1,000, in which you were paid for a
        blackjack. That happened once in how many rounds, on average? Then find a very short wait
        and a very long one. Do blackjacks keep to a timetable?""",
        listed(paid, 15),
    )
    sheet.turn("turn-wait", f"1,000 ÷ {len(paid)} = once in **{1000 / len(paid):.1f}** rounds.")
    waits = np.diff(paid)
    sheet.drop("wait-question")
    sheet.put(
        "wait-answer", Back(f"The waits here run from {waits.min()} to {waits.max()} rounds.")
    )
    sheet.put(
        "cell-06",
        Back(
            """There is no timetable. So your average has luck in it, and the next 1,000 rounds
            would give another."""
        ),
        1,
        2,
        """
        1. A deck has 4 cards of each **rank** (A, 2, and so on up to K), so most cells say 4 × 4
           = 16. Why do the cells on the diagonal say 12?
        2. Shade the cells that are blackjacks. How many are there?""",
    )
    sheet.put("cell-07", DealGrid().picture())
    cells = [f"{a}-{b}" for a in RANKS for b in RANKS if Hand([a, b]).is_blackjack]
    sheet.put(
        "grid-answer", Room(2), Back(f"There are {len(cells)}, in two strips: {', '.join(cells)}.")
    )
    sheet.put("cell-08", Back(0), NEW_PAGE, slice(1, None))
    one_order = 24 / 312 * 96 / 311
    sheet.turn("turn-order", f"The chance is about **{one_order:.4f}**.", lines=1)
    sheet.put(
        "orders-prompt",
        Back(0),
        1,
        """The ten can come first, too, and forgetting that is the classic slip. One deal cannot
        come in both orders, so for "this way, *or* that way", you add.""",
        3,
    )
    sheet.turn("turn-orders", f"{one_order:.5f} + {one_order:.5f} = **{2 * one_order:.4f}**.")
    sheet.put(
        "cell-10b",
        Back(slice(1, 2)),
        0,
        """When you and the dealer both have a blackjack it is a tie, so there is no bonus to lose.
        The answer that you have just read says how many blackjacks are paid. Use that figure.""",
    )
    sheet.drop("cell-11")
    odds = exact(HOUSE)
    often, lost = round(100 * odds.outcomes["blackjack"], 2), round(-100 * odds.ev, 2)
    sheet.turn("turn-price", f"{often:.2f} × 0.5 = **{often / 2:g}** chips per 100 bet.")
    sheet.put("cell-13", NEW_PAGE, WHOLE)
    for cell in ("cell-15", "fair-prompt"):
        sheet.split(cell, 0)
    sheet.turn(
        "turn-fair",
        f"1 + {lost:.2f} ÷ {often:.2f} = **{1 + lost / often:.2f}** chips.",
        f"In 100 rounds at 1 chip, you lose {lost:.2f} and are paid for {often:.2f} blackjacks.",
    )
    sheet.put(
        "cell-15b",
        Back(0),
        NEW_PAGE,
        "## Every payout at once",
        """
        1. Follow the line for **ties go to the house**. Does it cross "Fair" where you said?
        2. Roughly where does the line cross when ties push?
        3. Some real tables pay 6:5, and the numbers look bigger than 3:2. Work out what each wins
           on a bet of 1, and mark both on the chart. Which is better for you?""",
    )
    sheet.put("cell-16", _dial())


def _dial() -> str:
    def draw(axes: "Axes") -> None:
        tables = {"Ties push": CASINO, "Ties go to the house": HOUSE}
        for (name, rules), (colour, dashes) in zip(tables.items(), LINES, strict=False):
            returns = [100 * exact(rules.replace(blackjack_pays=f"{n}:1")).ev for n in (1, 5)]
            axes.plot((1, 5), returns, dashes, color=colour, label=name)
        axes.axhline(0, color=INK, ls=":", label="Fair")
        axes.grid(alpha=0.4)

    alt = "The return rises in a straight line with the payout, at both tables."
    return plot(draw, alt, "What a blackjack wins on a bet of 1", "Return (chips per 100 bet)")


def worksheet(sheet: Sheet) -> None:
    sheet.task(
        "06.2",
        "What is the chance that two cards from **one deck** make a blackjack? Use fractions.",
        lines=3,
    )
    odds = exact(CASINO)
    lost, paid = -odds.ev, odds.outcomes["blackjack"]
    sheet.task(
        "06.4",
        f"""At the casino a blackjack wins 1.5 chips on a bet of 1. A perfect player loses
        {lost:.4f} chips a round, and is paid for a blackjack in {paid:.4f} of rounds. What would a
        blackjack have to win for the game to be exactly fair? Give two decimal places.""",
        key=f"1.5 + {lost:.4f} ÷ {paid:.4f} = **{1.5 + lost / paid:.2f}**.",
        lines=3,
    )
