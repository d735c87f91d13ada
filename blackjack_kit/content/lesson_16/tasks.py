"""The exercises."""

from dataclasses import replace

from blackjack_kit.authoring import (
    HOUSE,
    RIGHT,
    FinishedHand,
    Idea,
    Problem,
    Rules,
    Verdict,
    best_strategy,
    choice,
    exact,
    number,
    rule,
    task,
)

from .question import Gift

SEVENS_ONE_IN = 4000  # Rounds, roughly.
FAIR_WITHIN = 0.5  # Chips per 100 bet.
MOST_CHANGED = 10  # Rounds in 100.


def bonus_on_21(hand: FinishedHand) -> float | None:
    return 1.5 if hand.outcome == "win" and hand.total == 21 else None


def dealer_22_pushes(hand: FinishedHand) -> float | None:
    return 0 if hand.outcome == "win" and hand.dealer_total == 22 else None


def changes_in_100(gift: Gift) -> float:
    """The rounds that a rule changes for a player with the house's habits, as the page gives it."""
    (effect,) = exact(HOUSE.with_rule(gift), best_strategy(HOUSE)).effects.values()
    return round(100 * effect.how_often, 1)


def house_edge() -> float:
    return round(-100 * exact(HOUSE).ev, 1)


@task(
    "16.1",
    "A bonus on 21",
    idea=Idea.PRICING,
    hints=[
        "Worth = how often × how much.",
        "The hand was winning 1 already. How much more does it get now?",
    ],
    label="warm-up",
)
def a_bonus_on_21() -> Problem:
    often = changes_in_100(bonus_on_21)
    return number(
        "",
        often * 0.5,
        {
            Idea.BASELINE.mistake(
                "That is all that those hands win. Count only what the rule adds."
            ): often * 1.5,
            "That is how often. The rule adds less than a whole bet each time.": often,
            Idea.BASELINE.mistake(
                "Those hands were not losing before. They go from +1 to +1.5."
            ): often * 2.5,
        },
        within=0.03,
        per_100=True,
        steps="Find how much more a bet of 1 wins on such a hand, and multiply by how often.",
    )


@task(
    "16.2",
    "Ties go to the player",
    idea=Idea.TIES,
    hints=[
        "It is the lesson's half_ties, with another payout.",
        'Fill in the gaps:\ndef ties_win(hand):\n    if hand.outcome == "...":\n        return ...',
    ],
)
def ties_go_to_the_player() -> Problem:
    def pays(tie: float, other: float | None = None) -> Gift:
        return lambda hand: tie if hand.outcome == "tie" else other

    return rule(
        "",
        pays(1),
        {
            "That is a push. Here a tie wins.": pays(0),
            Idea.PAYOUTS.mistake(
                "Return the hand's whole net, and not how much the rule adds to it."
            ): pays(2),
            Idea.UNITS.mistake(
                "That is the win on a bet of 10 chips. Return the win on a bet of 1."
            ): pays(10),
            Idea.PYTHON.mistake(
                "Other hands should be paid as usual. Return nothing for them, not 0."
            ): pays(1, 0),
            "Equal totals are not always a tie: you may both have bust. Ask hand.outcome.": (
                lambda hand: 1 if hand.total == hand.dealer_total else None
            ),
        },
    )


@task(
    "16.3",
    "Small print",
    idea=Idea.PAYOUTS,
    hints=[
        "Two things must both be true. One is about hand.dealer_total, and one about hand.outcome.",
        "In a push, no chips change hands. Fill in the gaps:\n"
        "def dealer_22_pushes(hand):\n"
        "    if hand.dealer_total == ... and ...:\n"
        "        return ...",
    ],
)
def small_print() -> Problem:
    def on_22(net: float, *outcomes: str) -> Gift:
        return lambda hand: net if hand.dealer_total == 22 and hand.outcome in outcomes else None

    return rule(
        "",
        dealer_22_pushes,
        {
            "A blackjack and a bust are being pushed too. Ask about hand.outcome as well.": on_22(
                0, "win", "blackjack", "bust"
            ),
            'A blackjack still wins. Its outcome is "blackjack", and not "win".': on_22(
                0, "win", "blackjack"
            ),
            "Return the hand's whole net, and not how much the rule takes. A push nets 0.": on_22(
                -1, "win"
            ),
            "A push nets 0. Getting your own bet back is not a gain.": on_22(1, "win"),
            "Only a dealer's 22 pushes. Any higher bust still pays you.": lambda hand: (
                0 if hand.outcome == "win" and hand.dealer_total >= 22 else None
            ),
        },
    )


@task(
    "16.4",
    "A fair jackpot",
    idea=Idea.PRICING,
    hints=[
        f"Picture {SEVENS_ONE_IN:,} rounds, with 1 chip bet on each. How much does the house take?",
        "Three sevens come once in those rounds, so one bonus must give all of that back.",
    ],
)
def a_fair_jackpot() -> Problem:
    edge = house_edge()
    return number(
        "",
        edge * SEVENS_ONE_IN / 100,
        {
            Idea.UNITS.mistake(
                "The house takes that from every 100 chips, not from each one. Divide by 100."
            ): (edge * SEVENS_ONE_IN),
            "That gives back every chip bet. The house takes only some of them.": SEVENS_ONE_IN,
            Idea.UNITS.mistake(
                "That is the loss in 100 rounds. You wait much longer for three sevens."
            ): edge,
        },
        within=1.5,
        steps=f"Find what you lose in {SEVENS_ONE_IN:,} rounds, with 1 chip bet on each.",
    )


@task(
    "16.5",
    "Nothing so far",
    idea=Idea.EVIDENCE,
    hints=[
        f"Three sevens come about once in {SEVENS_ONE_IN:,} rounds. How many would you expect?",
        "Suppose that they had come once. What would the same group claim then?",
    ],
)
def nothing_so_far() -> Problem:
    return choice(
        "",
        {
            "They are right: 1,000 rounds on the same cards is a fair test.": (
                "It is fair, but is it long enough? How often do three sevens come?"
            ),
            "The test is too short to say. A hand that rare is usually missing from it.": RIGHT,
            "Their rule must have a bug, or it would have paid by now.": (
                "A rule with no bug would usually do the same. How often do three sevens come?"
            ),
            "They should play on, because three sevens are now overdue.": (
                "The cards do not know how long you have waited. The chance is what it always was."
            ),
        },
    )


@task(
    "16.6",
    "Make the house fair",
    idea=Idea.PRICING,
    hints=[
        "Work backwards. Choose some hands, and find how often they come. How much must each gain?",
        "Print -100 * exact(my_table).ev, and adjust the payout. It can be any number, such as "
        "0.25. Players adapt, so you may need less than you worked out.",
    ],
    label="stretch",
)
def make_the_house_fair() -> Problem:
    def not_yet(why: str, seen: str = "") -> Verdict:
        return Verdict("not yet", f"{seen} {why}".strip(), diagnosis=why)

    def judge(answer: object) -> Verdict:
        if not isinstance(answer, Rules):
            return not_yet("That is not a table. Make one with HOUSE.with_rule(your_function).")
        if replace(answer, own_rules=()) != HOUSE or len(answer.own_rules) != 1:
            return not_yet("Start from HOUSE, add one rule of your own, and change nothing else.")
        odds = exact(answer)
        (effect,) = odds.effects.values()
        if (changed := 100 * effect.how_often) > MOST_CHANGED:
            seen = f"Your rule changes {changed:.1f} rounds in 100, for a perfect player."
            return not_yet(f"The limit is {MOST_CHANGED}. Choose rarer hands.", seen)
        net = 100 * odds.ev
        seen = f"A perfect player {'wins' if net > 0 else 'loses'} {abs(net):.2f} per 100 bet."
        if abs(net) <= FAIR_WITHIN:
            return Verdict("right", f"{seen} That is near enough to fair.")
        return not_yet(f"The rule gives too {'much' if net > 0 else 'little'}.", seen)

    return Problem("", judge)
