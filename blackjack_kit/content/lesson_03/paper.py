"""The lesson and its worksheet on paper."""

from collections import Counter
from random import Random

from blackjack_kit.content.experiments import dealer_plays, top_cards
from blackjack_kit.content.lesson_03.plot import dealer_plot
from blackjack_kit.content.printed import (
    ONE_RUN,
    SEED,
    across,
    bars,
    listed,
    tally,
)
from blackjack_kit.content.sheet import NEW_PAGE, Back, Room, Sheet
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.exact import dealer_odds
from blackjack_kit.odds.grid import DEALER_FINALS, VALUES
from blackjack_kit.views.grids import upcard_text
from blackjack_kit.views.numbers import percent

_BY_HAND = 50  # How many of the thousand hands a student tallies.


def lesson(sheet: Sheet) -> None:
    sheet.run("cell-08", "cell-10", "finals")
    hands, holes, endings = (sheet.names[name] for name in ("hands", "holes", "endings"))
    five = {"Seed": range(2, 7), "Dealer's cards": hands[2:7], "Hole card": [], "Final total": []}
    sheet.put(
        "five-hands",
        """Here are the hands from five more seeds. For each, write down the hole card (the second
        card) and the total on which the dealer finished. Do these five hands agree with the old
        advice?""",
        across(five),
        ONE_RUN,
    )
    told = {
        "Hole card": [h[1].rank for h in hands[2:7]],
        "Final total": [h.total for h in hands[2:7]],
    }
    agree = f"The advice was right in {holes[2:7].count(10)} of these 5 hands."
    sheet.put("five-hands-answer", Room(1), Back(across(five | told), agree))
    tens = holes[:_BY_HAND].count(10)
    sheet.put(
        "turn-a-prompt",
        0,
        f"""**Your turn.** Here are the first {_BY_HAND} hole cards. What share of them are worth
        10?""",
        listed(holes[:_BY_HAND], 25),
    )
    sheet.turn(
        "turn-a",
        f"""{tens} ÷ {_BY_HAND} = **{tens / _BY_HAND:g}**. In all 1,000 hands, the share is
        {holes.count(10) / len(holes):g}.""",
        lines=1,
    )
    sheet.put(
        "cell-05b", 0, f"Multiply your share by 100, and see how close {_BY_HAND} hands came."
    )
    sheet.to_back("first-chart", "tally-shown", "bar-shown-words", "bar-shown")
    finals = sheet.names["finals"][:_BY_HAND]
    counts = [finals.count(ending) for ending in endings]
    chart = bars(endings, counts, "How the dealer finished", "Hands")
    sheet.put(
        "turn-b-prompt", f"**Your turn.** Tally the first {_BY_HAND} endings.", listed(finals)
    )
    sheet.put("turn-b", tally("Ending", endings, "Hands"), Back(chart.figures))
    sheet.put("turn-c-prompt", "**Your turn.** Now draw your tally, with a bar for each ending.")
    sheet.put("turn-c", chart.empty, Back(chart.drawn))
    sheet.put(
        "chart-answer",
        Room(),
        Back(
            f"""Luck moves a small tally. Here {counts[-1]} of {_BY_HAND} hands bust, and in the
            whole run it is {sheet.names["finals"].count("bust")} of 1,000."""
        ),
    )
    _other_upcards(sheet)


def _other_upcards(sheet: Sheet) -> None:
    random, upcards = Random(SEED), [upcard_text(value) for value in VALUES]
    finals = {
        up: [dealer_plays(up, top_cards(up, random)).final for _ in range(1000)] for up in upcards
    }
    sheet.put(
        "other-upcards",
        NEW_PAGE,
        0,
        "Here is the same experiment with fresh shuffles, from every upcard.",
        """
        1. The upper chart shows 100 hands from a 6, and the lower one 1,000. The thin line on each
           bar is a **95% interval**: the range in which the true chance probably lies. What happens
           to the lines?
        2. Read along the bust row of the table. Which upcards would you like the dealer to show?
           Where is the biggest drop from one upcard to the next?""",
    )
    charts = [
        dealer_plot("6", Counter(finals["6"][:n]), dealer_odds(HOUSE, 6), False)
        for n in (100, 1000)
    ]
    shares = {
        str(end): [percent(finals[up].count(end) / 1000, 0) for up in upcards]
        for end in DEALER_FINALS
    }
    sheet.put("cell-04", *charts, across({"Upcard (1,000 hands each)": upcards, **shares}), ONE_RUN)
    sheet.put(
        "cell-11b",
        Back("The lines shrink as the hands pile up: more hands make a better estimate."),
    )
    sheet.to_back("exact", "cell-12")


def worksheet(sheet: Sheet) -> None:
    sheet.task(
        "03.2",
        """The dealer holds 10-6. What is the chance that the next card busts the hand? Treat the 13
        ranks as equally likely. Give a fraction, or a number from 0 to 1.""",
        lines=2,
    )
    odds = dealer_odds(HOUSE, 6)
    chances = across(
        {"From a 6, the dealer ends on": odds, "Chance": [percent(p, 0) for p in odds.values()]}
    )
    sheet.choice("03.4", 1, 2, chances)
