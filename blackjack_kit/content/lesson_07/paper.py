"""The lesson and its worksheet on paper."""

from collections.abc import Iterable

from blackjack_kit.content.lesson_07.tiles import unseen_image
from blackjack_kit.content.printed import SEED, across, columns, hands_of, nets_of, play_to
from blackjack_kit.content.sheet import Back, Room, Sheet
from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.rules import CASINO
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.odds.exact import dealer_odds
from blackjack_kit.views.numbers import signed


def lesson(sheet: Sheet) -> None:
    tables = [
        Table(rules, stack=sheet.stack("cell-05"), seed=SEED)
        for rules in (CASINO, CASINO.replace(insurance=False))
    ]
    insured, plain = ([play_to(table, insure=True) for _ in range(3)] for table in tables)
    sheet.put(
        "cell-04",
        0,
        """Two tables get the same cards, and only one offers insurance. In each of these prepared
        deals you bet 10, hold 20 and stand, and the dealer shows an ace.""",
        """
        1. Fill in your net at each table, if you insure for 5 whenever you can.
        2. Which table is ahead after the three rounds?
        3. Which round would you tell a friend about?""",
    )
    sheet.put("cell-05", columns({**hands_of(plain), "Net, insured": [], "Net, not insured": []}))
    nets: dict[str, Iterable[object]] = {
        "Round": [1, 2, 3],
        "Insured": nets_of(insured),
        "Not insured": nets_of(plain),
    }
    sheet.put("three-rounds", Room(2), Back(across(nets)))
    sheet.put(
        "cell-06b",
        slice(3),
        """**Your turn.** The table uses six decks of 52 cards. In each deck, every 10, jack, queen
        and king is worth 10. You have seen the dealer's ace, and have not looked at your own cards
        yet. What is the chance that the face-down card is worth 10?""",
    )
    ten = dealer_odds(CASINO, "A")["blackjack"]
    sheet.turn("turn-chance", f"(6 × 16) ÷ (6 × 52 − 1) = **{ten:.4f}**.")
    sheet.turn(
        "turn-value",
        f"100 × (2 × {ten:.4f} − {1 - ten:.4f}) = **{signed(100 * insurance_value(ten), 1)}**.",
    )
    sheet.put(
        "even-prompt",
        0,
        """**Your turn.** At what chance of winning does insurance break even? Reason it out, or try
        some numbers of wins as above. Give it as a fraction.""",
    )
    sheet.turn("turn-even", "One win pays for two losses, so it breaks even at **1/3**.")
    sheet.put(
        "unseen-heading",
        0,
        """A card that you can see cannot be the face-down one. Here is a single deck, with the
        dealer's ace taken out. The dark cards are worth 10, and the blank ones are not.""",
        """
        1. How many non-tens would have to go to make the bet fair? Cross them off to test it.
        2. Start again, and suppose you hold two tens. That is the hand people most want to protect.
           Work out the chance of a ten now. Is insurance better, or worse?""",
    )
    tens = sum(card.value == 10 for card in DECK)
    others = len(DECK) - tens - 1
    sheet.put(
        "cell-07",
        unseen_image(tens, others),
        f"{tens} of the {tens + others} unseen cards are tens.",
    )
    seen = {
        "Nothing": (0, 0),
        "One non-ten": (0, 1),
        "Two": (0, 2),
        "Three": (0, 3),
        "Two tens": (2, 0),
    }
    shares = [(tens - t, tens + others - t - o) for t, o in seen.values()]
    sheet.put(
        "unseen-answer",
        Room(3),
        Back(
            across(
                {
                    "You have seen": seen,
                    "Chance of a ten": [f"{t}/{n}" for t, n in shares],
                    "Chips per 100 staked": [
                        signed(100 * insurance_value(t / n), 1) for t, n in shares
                    ],
                }
            )
        ),
    )
    sheet.to_back("cost-heading", "cell-12")
