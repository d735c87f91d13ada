"""The lesson's "Your turn" cells."""

from typing import Any

from blackjack_kit.authoring import (
    CASINO,
    Idea,
    Problem,
    best_strategy,
    conclusive,
    exact,
    not_ready,
    number,
    plotted,
    task,
)

_ANTE = 10
_FEWEST_ROUNDS = 200
_PLAY_MORE = "Press Play 1,000 more at the two tables, then run this cell again."
_PLAY_FIRST = not_ready(_PLAY_MORE)


def _ties_in_100() -> float:
    return 100 * exact(CASINO, best_strategy(CASINO)).tie


@task(
    "05.a",
    "Draw your ties",
    idea=Idea.PYTHON,
    hints=[
        "Follow the die's chart, with totals in place of faces and tied_on in place of throws.",
        "Fill in the gap:\nchart = plt.bar(totals, [... for total in totals])",
    ],
)
def draw_your_ties(using: Any) -> Problem:
    if len(using) < _FEWEST_ROUNDS:
        return _PLAY_FIRST
    tied_on, totals = [row.total for row in using if row.outcome == "tie"], range(15, 22)
    return plotted(
        "",
        "bar",
        [tied_on.count(total) for total in totals],
        {
            "Each bar's height should be a count: how often that total is in tied_on.": totals,
            "Count in tied_on. Each total is in totals just once.": [1] * len(totals),
        },
    )


@task(
    "05.b",
    "Add up the diagonal",
    idea=Idea.TIES,
    hints=[
        'In a tie, you and the dealer have the same hand: finals[hand, hand]. Leave out "bust".',
        "Fill in the gaps:\nties_in_100 = 100 * sum([finals[..., ...] for hand in hands])",
    ],
)
def add_up_the_diagonal() -> Problem:
    finals, right = exact(CASINO, best_strategy(CASINO)).finals, _ties_in_100()
    busts, blackjacks = (100 * finals[hand, hand] for hand in ("bust", "blackjack"))
    return number(
        "",
        right,
        {
            "When you both bust, it is no tie. You bust first, and lose.": right + busts,
            "Two blackjacks tie as well.": right - blackjacks,
            "That is the double bust alone. It is the one to leave out.": busts,
            "That is the tie on 20 alone. Add the others.": 100 * finals[20, 20],
            "Take out the double bust, and then multiply by 100.": (right + busts) / 100,
        },
        within=0.03,
        per_100=True,
        steps="Look up finals[hand, hand] for each hand that can tie, add them, and multiply by "
        "100.",
    )


@task(
    "05.c",
    "How often × how much",
    idea=Idea.PRICING,
    hints=[
        "Of every 100 rounds, 8.7 tie. How many is that in your rounds?",
        "A tie nets 0 on the left and −10 on the right. How many chips is the difference?",
    ],
)
def how_often_times_how_much(using: Any) -> Problem:
    if len(using) < _FEWEST_ROUNDS:
        return _PLAY_FIRST
    ties = len(using) * _ties_in_100() / 100
    really = _ANTE * sum(row.outcome == "tie" for row in using)
    within = _ANTE / 2 + ties / 100  # Room to round to a whole number of ties.
    for_100, scale_up = _ANTE * _ties_in_100(), f"How many ties do {len(using):,} rounds bring?"
    if abs(ties - for_100) > 1.5 * within:
        part_way = {
            "That is how often. Multiply by the chips that each tie takes.": ties,
            Idea.UNITS.mistake(f"8.7 × 10 is the cost of only 100 rounds. {scale_up}"): for_100,
        }
    else:  # At about 1,000 rounds, the two slips give the same number.
        either = (
            "That is either 8.7 × 10, the cost of only 100 rounds, or just how often you should "
            f"tie. {scale_up} Multiply that by the chips that each takes."
        )
        part_way = {either: (ties + for_100) / 2}
    problem = number(
        "",
        ties * _ANTE,
        {
            **part_way,
            Idea.UNITS.mistake(f"That is the ties in 100 rounds. {scale_up}"): _ties_in_100(),
            Idea.TIES.mistake("A tie goes from 0 to −10, which is 10 chips, not 20."): 2
            * ties
            * _ANTE,
            Idea.UNITS.mistake("The 8.7 is out of 100 rounds, so divide by 100."): 100
            * ties
            * _ANTE,
            "That is what it did cost. What would the chances lead you to expect?": really,
        },
        within=within,
        steps="Multiply your rounds by 8.7 / 100 to get the ties, then by the chips each takes.",
    )
    return conclusive(problem, _PLAY_MORE)


@task(
    "05.d",
    "What it really cost",
    idea=Idea.UNITS,
    hints=[
        "The gap is left - right. You bet 10 chips in every round.",
        "gap / chips_bet is the cost for one chip bet. Multiply that by 100.",
    ],
)
def what_it_really_cost(using: Any) -> Problem:
    if len(using) < _FEWEST_ROUNDS:
        return _PLAY_FIRST
    gap, bet = _ANTE * sum(row.outcome == "tie" for row in using), _ANTE * len(using)
    whole_loss = -100 * sum(row.net for row in using) / bet
    problem = number(
        "",
        100 * gap / bet,
        {
            Idea.UNITS.mistake("That is the gap in chips. Compare it with all that you bet."): gap,
            Idea.UNITS.mistake("That is per 100 rounds. Each round bets 10 chips."): 100
            * gap
            / len(using),
            "That divides by what was bet at both tables. Use one table's.": 50 * gap / bet,
            Idea.BASELINE.mistake(
                "That is all you lost on the right. The rule's part is the gap."
            ): whole_loss,
        },
        within=0.005,
        per_100=True,
        steps="Subtract right from left. Divide by 10 chips for each round, and multiply by 100. "
        "Leave the rounding to Python.",
    )
    return conclusive(problem, _PLAY_MORE)


@task(
    "05.e",
    "The cost to a perfect player",
    idea=Idea.BASELINE,
    hints=[
        "loss(harsh, adapted) is all that this player loses. How much of it is the rule's doing?",
        "Subtract the baseline:\ncost = loss(harsh, adapted) - loss(..., ...)",
    ],
)
def the_cost_to_a_perfect_player() -> Problem:
    harsh = CASINO.replace(ties="house")
    adapted = best_strategy(harsh)
    baseline, after = (-100 * exact(rules, best_strategy(rules)).ev for rules in (CASINO, harsh))
    right = after - baseline
    return number(
        "",
        right,
        {
            "That is the whole loss. Subtract what the casino took anyway.": after,
            "That is the cost with casino habits. Use adapted at the harsh table.": _ties_in_100(),
            "That is what adapting wins back. Compare with the casino.": _ties_in_100() - right,
            "That compares two ways to play at the harsh table. The baseline is the casino.": right
            - _ties_in_100(),
            "The baseline has moved. At the casino you would play with casino habits.": 100
            * exact(harsh, adapted).tie,
        },
        within=0.05,
        per_100=True,
        steps="Find the loss at the harsh table with adapted. Subtract the loss at the casino "
        "with habits.",
    )
