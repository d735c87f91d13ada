"""The lesson's "Your turn" cells."""

from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import (
    HOUSE,
    Idea,
    Problem,
    Verdict,
    best_strategy,
    exact,
    number,
    rule,
    task,
)

from .question import Gift, five_cards_win, half_ties, three_sevens

SAFE_RANKS, RANKS = 7, 13  # On 14, anything from an ace to a 7 is safe.
_GIFTS = {"Three sevens": three_sevens, "Five cards": five_cards_win, "Half back": half_ties}


def five_card_hands() -> tuple[int, int]:
    """In 10,000 rounds with the house's habits: how many there are, and how many win anyway."""
    odds = exact(HOUSE.with_rule(five_cards_win), best_strategy(HOUSE))
    effect = odds.effects["five_cards_win"]
    return round(10_000 * effect.applies), round(10_000 * (effect.applies - effect.how_often))


@task(
    "16.a",
    "Write five cards win",
    idea=Idea.PYTHON,
    hints=[
        "Two things must both be true: you have at least five cards, and you have not bust.",
        "The second half of the test is the same as for three sevens. A win nets 1 on a bet of 1.",
        "Fill in the gaps:\nif hand.card_count >= ... and hand.total <= ...:\n    return ...",
    ],
)
def write_five_cards_win() -> Problem:
    def pays(net: float, fewest: int = 5, most: int = 99, highest: int = 21) -> Gift:
        return lambda hand: (
            net if fewest <= hand.card_count <= most and hand.total <= highest else None
        )

    return rule(
        "",
        five_cards_win,
        {
            Idea.HANDS.mistake(
                "A hand that has bust is being paid. The total must be 21 or less."
            ): pays(1, highest=99),
            "Six or seven cards count too. For “at least”, write >=.": pays(1, most=5),
            "Ask for at least five cards, and for a total of 21 or less.": pays(1, 5, 5, 99),
            "That pays only hands that were winning anyway. Ask about the total.": lambda hand: (
                1 if hand.card_count >= 5 and hand.outcome == "win" else None
            ),
            "Five cards are enough. > means “more than”, and >= means “at least”.": pays(1, 6),
            Idea.HANDS.mistake(
                "21 is not a bust. < means “less than”, and <= means “at most”."
            ): pays(1, highest=20),
            Idea.PAYOUTS.mistake(
                "Your own bet is being counted as winnings. Return only the gain."
            ): pays(2),
            Idea.UNITS.mistake(
                "That is the win on a bet of 10 chips. Return the win on a bet of 1."
            ): pays(10),
            "With or, one half of the test is enough. Both must be true, so use and.": (
                lambda hand: 1 if hand.card_count >= 5 or hand.total <= 21 else None
            ),
            "Other hands should be paid as usual. Return nothing for them, not a number.": (
                lambda hand: five_cards_win(hand) or 0
            ),
            "Other hands can still win. Return nothing for them, and the table pays as usual.": (
                lambda hand: five_cards_win(hand) or -1
            ),
        },
    )


@task(
    "16.b",
    "Price it by hand",
    idea=Idea.PRICING,
    hints=[
        "The gift does nothing for a hand that wins anyway. How many of the others are there?",
        "Each of those goes from −1 to +1. How big a step is that?",
        "how_often × how_much is the gain on 10,000 chips bet. That is 100 hundreds.",
    ],
)
def price_it_by_hand() -> Problem:
    hands, winners = five_card_hands()
    rescued = hands - winners
    return number(
        "",
        rescued * 2 / 100,
        {
            "From losing 1 to winning 1 is a step of 2.": rescued / 100,
            Idea.BASELINE.mistake(
                "The gift adds nothing to a hand that wins anyway. Take those out."
            ): hands * 2 / 100,
            "Take out the hands that win anyway. The rest each go from −1 to +1.": hands / 100,
            Idea.UNITS.mistake(
                "20 chips is the gain on a bet of 10. What is it on a bet of 1?"
            ): rescued * 20 / 100,
            "Those are the hands that win anyway. The gift changes the others.": winners * 2 / 100,
            Idea.UNITS.mistake("That is the gain on 10,000 chips bet. What is it on 100?"): rescued
            * 2,
        },
        within=0.005,
        per_100=True,
        steps="Count the hands that the gift changes, and multiply by what each one gains. Then "
        "go from 10,000 chips bet to 100.",
    )


def _losses(gift: Gift) -> tuple[float, float]:
    """Without it, and with it."""
    return -100 * exact(HOUSE).ev, -100 * exact(HOUSE.with_rule(gift)).ev


def _price(gift: Gift) -> Problem:
    before, after = _losses(gift)
    return number(
        "",
        before - after,
        {
            "That is what you still lose with the gift. Take it from the house's loss.": after,
            "A gift makes the loss smaller, so put loss(HOUSE) first.": after - before,
        },
        within=0.01,
        per_100=True,
        steps="Add that one gift to HOUSE, find the loss, and take it away from loss(HOUSE).",
    )


@task(
    "16.c",
    "Price all three",
    idea=Idea.PRICING,
    hints=[
        "Each line is a subtraction: the loss without the gift, minus the loss with it.",
        "Here is the first. Fill in its gap, and make the other two like it:\n"
        "sevens_worth = loss(HOUSE) - loss(HOUSE.with_rule(...))",
    ],
)
def price_all_three() -> Problem:
    def judge(worths: Any) -> Verdict:
        if not isinstance(worths, list | tuple) or len(worths) != len(_GIFTS):
            return Verdict("not yet", "Give check a list of the three prices, as the cell did.")
        if all(worth is ... for worth in worths):
            return Verdict("not attempted", "Replace each ... with a price, and run this cell.")
        for (name, gift), worth in zip(_GIFTS.items(), worths, strict=True):
            if worth is ...:
                return Verdict("not yet", f"{name}: this one is still to do.")
            if (verdict := _price(gift).judge(worth)).state != "right":
                return replace(verdict, message=f"{name}: {verdict.message}")
        prices = ", ".join(f"{old - new:.2f}" for old, new in map(_losses, _GIFTS.values()))
        return Verdict("right", f"The prices are {prices}. Do they match your ranking?")

    return Problem("", judge)


@task(
    "16.d",
    "Go for the fifth card",
    idea=Idea.AVERAGES,
    hints=[
        "Which ranks keep 14 at 21 or less? An ace can count 1. The jack, queen and king are "
        "three more ranks that bust you.",
        "Picture 13 tries, one for each rank, with 1 chip on each. Take the losses from the wins.",
        "That net came from 13 chips bet. Divide by 13, and multiply by 100.",
    ],
)
def go_for_the_fifth_card() -> Problem:
    def net(safe: int, ranks: int = RANKS) -> float:
        return 100 * (safe - (ranks - safe)) / ranks

    return number(
        "",
        net(SAFE_RANKS),
        {
            "That is how often you win. Take off the times that you bust.": (
                100 * SAFE_RANKS / RANKS
            ),
            Idea.HANDS.mistake("An ace can count 1, and a 7 makes exactly 21. Both are safe."): net(
                SAFE_RANKS - 1
            ),
            Idea.CHANCES.mistake("The jack, queen and king bust you too. There are 13 ranks."): net(
                SAFE_RANKS, 10
            ),
            Idea.UNITS.mistake("That is the net on 13 chips bet. What is it on 100?"): 2
            * SAFE_RANKS
            - RANKS,
        },
        within=0.05,
        per_100=True,
        steps="Count the ranks that win and the ranks that bust. Subtract, divide by 13, and "
        "multiply by 100.",
    )
