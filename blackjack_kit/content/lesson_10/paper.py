"""The lesson and its worksheet on paper."""

from collections import Counter
from random import Random

import numpy as np

from blackjack_kit.content.lesson_10.counting import GOOD_COUNT, LOW, running_count
from blackjack_kit.content.lesson_10.plot import tens_plot
from blackjack_kit.content.printed import (
    ONE_RUN,
    SEED,
    across,
    columns,
    listed,
)
from blackjack_kit.content.sheet import NEW_PAGE, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.cards import DECK, Card
from blackjack_kit.odds.unseen import Unseen
from blackjack_kit.views.numbers import percent, signed


def _lines(cards: list[Card]) -> str:
    def chances(decks: int, remembers: bool) -> list[float]:
        return [
            Unseen.of(decks, cards[: n * remembers]).chance_of(10) for n in range(len(cards) + 1)
        ]

    sources = {
        "One deck": chances(1, True),
        "Six-deck shoe": chances(6, True),
        "Shuffling machine": chances(6, False),
    }
    return tens_plot(sources, len(DECK) // 2)


def lesson(sheet: Sheet) -> None:
    sheet.put(
        "whats-left",
        0,
        1,
        "**Your turn.** Ten cards have gone, and none was a ten. What is the chance of a ten now?",
    )
    sheet.turn("turn-a", f"All 96 tens are left, among 302 cards: 96 ÷ 302 = **{96 / 302:.3f}**.")
    sheet.put(
        "cell-04",
        NEW_PAGE,
        0,
        1,
        """
        1. In the first chart, ten low cards are dealt. Which line climbs fastest? Which does not
           move, and why?
        2. In the second, twenty cards are dealt at random. This is what really happens at a table.
           How far does the shoe's line stray?""",
    )
    random = Random(SEED)
    low, any_cards = (
        random.sample([card for card in DECK if card.value in LOW], 10),
        random.sample(DECK, 20),
    )
    sheet.put("cell-05", _lines(low), _lines(any_cards), ONE_RUN)
    shoe = [Unseen.of(6, any_cards[:n]).chance_of(10) for n in range(len(any_cards) + 1)]
    sheet.put(
        "three-ways-answer",
        Room(),
        Back(
            f"""The single deck's line climbs fastest, and the machine's does not move. With random
            cards, the shoe's stays between {percent(min(shoe))} and {percent(max(shoe))}."""
        ),
    )
    sheet.to_back("cell-07")
    sheet.put(
        "cell-11b",
        WHOLE,
        "Then keep the count by hand, for these twenty cards.",
        listed(any_cards, 20),
    )
    count = running_count(card.value for card in any_cards)
    sheet.code_turn("turn-b", f"The count ends at **{signed(count, 0)}**.", lines=7)
    sheet.run("record")
    record = sheet.names["record"]
    good = np.array(record.counts) >= GOOD_COUNT
    nets = {
        "turn-c": np.array(record.casino)[good].sum(),
        "turn-d": np.array(record.house)[good].sum(),
    }
    totals = {
        "Rounds played": [f"{good.sum():,}"],
        "Net at the casino": [signed(nets["turn-c"], 1)],
        "Net at the house": [signed(nets["turn-d"], 0)],
    }
    sheet.put(
        "try-casino",
        """**Your turn.** Here are the totals for the rounds whose count was 10 or more. What is the
        counter's return at the casino, in chips per 100 bet?""",
        columns(totals),
        ONE_RUN,
    )
    for cell, net in nets.items():
        sheet.turn(
            cell,
            f"100 × {signed(net, 1)} ÷ {good.sum():,} = **{signed(100 * net / good.sum(), 1)}**.",
            lines=1,
        )
    sheet.put(
        "verdict",
        Back(
            slice(1, 4),
            f"""Do not take one run's word for it. The counter played only {good.sum():,} rounds, so
            luck can move those figures by about {200 / good.sum() ** 0.5:.1f} either way. Once in a
            while the counter at the casino creeps above zero, by luck. The counter at the house
            does not come close.""",
        ),
    )
    sheet.split("cell-16", 0)


def worksheet(sheet: Sheet) -> None:
    random, shoe = Random(SEED), [True] * 96 + [False] * 216
    tens = [sum(random.sample(shoe, 156)) for _ in range(10_000)]
    middle = range(47, 57)
    counts = Counter(min(max(n, middle[0]), middle[-1]) for n in tens)
    names = [f"{middle[0]} or fewer", *middle[1:-1], f"{middle[-1]} or more"]
    good = sum(n > 156 / 3 for n in tens)
    sheet.task(
        "10.4",
        """Insurance favours the player when **more than a third** of the unseen cards are tens.
        Exactly half of a six-deck shoe is left, which is 156 cards. One simulation of 10,000 such
        halves counted their tens. In what share of shoes is insurance a good bet?""",
        across({"Tens": names, "Shoes": [f"{counts[n]:,}" for n in middle]}),
        key=f"""It takes more than 156 ÷ 3 = 52 tens. In this run that is {good:,} shoes, or
        **{good / 10_000:g}**.""",
        lines=3,
    )
