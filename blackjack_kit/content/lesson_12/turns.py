"""The lesson's "Your turn" cells."""

import math
from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import (
    Idea,
    Problem,
    Verdict,
    as_list,
    as_number,
    conclusive,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.verdicts import telling


@task(
    "12.a",
    "Choose the number of rounds",
    idea=Idea.MARGINS,
    hints=["The square root of the rounds must be 200 / gap.", "Square that, with ** 2."],
)
def choose_the_rounds(using: Any) -> Problem:
    gap = as_number(using)
    if gap is None or not 0.1 <= gap <= 20:
        return not_ready("Choose a gap from 0.1 to 20 chips per 100 bet.")
    right = (200 / gap) ** 2
    # The allowance for a rounded answer can be thousands, which would blur the slips together.
    roughly = number("", right, within=max(1, right / 200))
    exactly = number(
        "",
        right,
        {
            Idea.PYTHON.mistake("That doubles it. To square a number, write ** 2."): 400 / gap,
            "That takes a square root. To undo one, square: ** 2.": math.sqrt(200 / gap),
            "That is the square root of the number of rounds. Square it.": 200 / gap,
            "That allows one standard error, and the margin is two. Use 200.": right / 4,
            Idea.PYTHON.mistake(
                "Only the gap is being squared. Put brackets round 200 / gap."
            ): right / 200,
        },
        within=0.5,
        steps="Divide 200 by your gap, then square the result.",
    )

    def judge(answer: object) -> Verdict:
        verdict = roughly.judge(answer)
        return verdict if verdict.state == "right" else exactly.judge(answer)

    found = f"A margin of {gap:g} takes {math.ceil(round(right, 6)):,} rounds."
    return telling(Problem("", judge, right), found)


@task(
    "12.b",
    "Your own interval",
    idea=Idea.MARGINS,
    hints=[
        "measured is 100 * visit.net / visit.bet, and margin is 200 / visit.rounds**0.5.",
        "The interval is a list of two ends.\ninterval = [measured - ..., measured + ...]",
    ],
)
def your_own_interval(using: Any) -> Problem:
    measured, margin = 100 * using.net / using.bet, 200 / math.sqrt(using.rounds)
    middle = number(
        "",
        measured,
        {
            Idea.UNITS.mistake(
                "The middle is the net in chips. Divide by the chips bet, times 100."
            ): using.net,
            Idea.UNITS.mistake("Divide the net by the chips bet. Each round bets 10."): 10
            * measured,
        },
        within=0.051,
        steps="It should be 100 times the net over the bet.",
        per_100=True,
    )
    reach = number(
        "",
        margin,
        {
            "That reaches one standard error each way. The margin is two.": margin / 2,
            "The margin needs the square root of the rounds.": 200 / using.rounds,
            "The margin needs the rounds, and not the chips bet.": 200 / math.sqrt(using.bet),
        },
        within=max(0.051, margin / 20),  # Room for 1.96, and for a round's true spread.
        steps="It should be 200 over the square root of the rounds.",
        per_100=True,
    )
    way_on = "Add 1 to your rounds, then run the cells from there down to this one again."
    middle, reach = conclusive(middle, way_on), conclusive(reach, way_on)

    def judge(answer: object) -> Verdict:
        ends = [as_number(end) for end in as_list(answer) or []]
        if len(ends) != 2 or ends[0] is None or ends[1] is None:
            return Verdict("not yet", "Give a list of two numbers: [low end, high end].")
        low, high = sorted([ends[0], ends[1]])
        parts = [("middle", middle, (low + high) / 2), ("margin", reach, (high - low) / 2)]
        for name, part, value in parts:
            if (verdict := part.judge(value)).state != "right":
                return replace(verdict, message=f"Your interval's {name}: {verdict.message}")
        return verdict

    found = f"You measured {measured:.2f}, and your interval runs from {measured - margin:.2f} to "
    found += f"{measured + margin:.2f} chips per 100 bet."
    return telling(Problem("", judge), found.replace("-", "−"))


@task(
    "12.c",
    "Your own p-value",
    idea=Idea.EVIDENCE,
    hints=[
        "As badly or worse means a net that is equal to yours, or lower.",
        "Keep those, then count them.\nas_bad = [net for net in honest if ...]\n"
        "p = len(as_bad) / ...",
    ],
)
def your_own_p_value(using: Any) -> Problem:
    honest, visit = using
    own = _p_value(honest, visit.net)
    as_bad = round(own.answer * len(honest))
    found = f"{as_bad:,} of {len(honest):,} honest visits did as badly as yours, or worse"
    found += f": p is {own.answer:g}."
    other = sorted(honest)[len(honest) // 4]  # Some visits are below it, some above, and one on it.
    way_on = f"To test your code, put {other} in place of visit.net, and run this cell again."
    spare = telling(_p_value(honest, other), f"Your code works. Back to your own net: {found}")
    return conclusive(telling(own, found), way_on, spare)


def _p_value(honest: list[int], seen: int) -> Problem:
    as_bad, worse = sum(net <= seen for net in honest), sum(net < seen for net in honest)
    return number(
        "",
        as_bad / len(honest),
        {
            "That counts the better visits. Low is bad here.": 1 - worse / len(honest),
            "That is the share that did better. Low is bad here.": 1 - as_bad / len(honest),
            "A visit exactly as bad counts too.": worse / len(honest),
            "That is a count. Divide by the number of honest visits.": as_bad,
        },
        steps="Count the honest nets that are as low as yours or lower, and divide by them all.",
    )


@task(
    "12.d",
    "The price of peeking",
    idea=Idea.EVIDENCE,
    hints=[
        "Follow Patient's lines. Hasty accuses if there is an alarm anywhere in the ten looks.",
        "Keep those visits, then count them.\nhasty = [looks for looks in visits if ...]\n"
        "share = len(hasty) / ...",
    ],
)
def the_price_of_peeking(using: Any) -> Problem:
    accused, visits = sum("alarm" in looks for looks in using), len(using)
    alarms = sum(looks.count("alarm") for looks in using)
    at_the_end = sum(looks[-1] == "alarm" for looks in using)
    problem = number(
        "",
        accused / visits,
        {
            "That is Patient's share. Hasty accuses at any of the ten looks.": at_the_end / visits,
            "That counts every alarm. A visit with several is one accusation.": alarms / visits,
            "That is the share with no alarm at all.": 1 - accused / visits,
            "That is a count. Divide by the number of visits.": accused,
        },
        steps="Count the visits that have an alarm in them, and divide by all the visits.",
    )
    return telling(problem, f"Hasty accused {accused:,} of {visits:,} honest tables.")
