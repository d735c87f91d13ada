"""The lesson's "Your turn" cells."""

from collections.abc import Mapping

from blackjack_kit.authoring import Idea, Problem, Verdict, as_number, function, number, task
from blackjack_kit.content.lesson_13.suspects import (
    EVEN,
    HONEST,
    LOST,
    PAYOUT,
    PRIOR,
    SAFE,
    TIES,
    TOWN,
    Chances,
    after_run,
    chance_lost,
    p_value,
    update,
    weigh,
)
from blackjack_kit.content.verdicts import telling


def _lost_as_printed(suspects: Chances) -> Chances:
    return {name: round(chance_lost(name), 2) for name in suspects}


@task(
    "13.a",
    "One round, by hand",
    idea=Idea.EVIDENCE,
    hints=[
        "Of the 500 honest tables, 500 * 0.49 would say lost. Do the same for the other two.",
        "Add the three to get all the tables that are left. What share of them take the ties?",
    ],
)
def one_round_by_hand() -> Problem:
    lost = _lost_as_printed(PRIOR)
    left, right = weigh(PRIOR, lost), update(PRIOR, lost)[TIES]
    ties, everyone = 1000 * left[TIES], 1000 * sum(left.values())
    problem = number(
        "",
        right,
        {
            "That is how many are left. What share is it of all the tables that are left?": ties,
            "Divide by the tables that are left, and not by all 1,000.": left[TIES],
            "That is the chance of a lost round at that table. You want the chance of the table.": (
                lost[TIES]
            ),
            "That is the chance before you heard anything.": PRIOR[TIES],
            "That is for a safe round. This one was lost.": after_run(PRIOR, 0, 1)[TIES],
            "The suspects did not start level. Multiply each by its tables.": lost[TIES]
            / sum(lost.values()),
            "All the tables that are left includes those that take the ties.": ties
            / (everyone - ties),
        },
        within=0.002,
        steps="Multiply each suspect's tables by its chance of a lost round. Add the three, and "
        "divide the middle one by that total.",
    )
    return telling(problem, f"Of the {everyone:.0f} tables left, {ties:.0f} take the ties.")


@task(
    "13.b",
    "Write update",
    idea=Idea.EVIDENCE,
    hints=[
        "weights is a dictionary, with prior[name] * likelihood[name] for each name.",
        "Multiply, add up, divide:\n"
        "def update(prior, likelihood):\n"
        "    weights = {name: ... for name in prior}\n"
        "    total = sum(weights.values())\n"
        "    return {name: ... for name in prior}",
    ],
)
def write_update() -> Problem:
    def added(prior: Chances, likelihood: Chances) -> Chances:
        sums = {name: prior[name] + likelihood[name] for name in prior}
        return update(sums, dict.fromkeys(prior, 1))

    return function(
        "",
        update,
        [
            ({HONEST: 0.8, TIES: 0.2}, {HONEST: 0.25, TIES: 0.5}),
            (PRIOR, {HONEST: 0.49, TIES: 0.59, PAYOUT: 0.49}),
            (PRIOR, {PAYOUT: 0.1, TIES: 0, HONEST: 0.2}),
            ({HONEST: 1, TIES: 0}, {HONEST: 0.01, TIES: 0.9}),
        ],
        {
            "Those are the weights. Divide each by their total, so that they add up to 1.": weigh,
            "The prior is being left out. Multiply each likelihood by it.": lambda prior, seen: (
                update(dict.fromkeys(prior, 1), seen)
            ),
            "Multiply the prior by the likelihood. Do not add them.": added,
            "That is the prior again. Divide the weights by their total.": lambda prior, _: prior,
        },
    )


@task(
    "13.c",
    "The town's table",
    idea=Idea.EVIDENCE,
    hints=[
        "Start with belief = town. Each round's posterior is the next round's prior.",
        "Follow the loop under Round after round:\n"
        "belief = town\n"
        "for likelihood in heard:\n"
        "    belief = ...\n"
        "chance_honest = belief[...]",
    ],
)
def the_towns_table() -> Problem:
    right = after_run(TOWN, LOST, SAFE)[HONEST]
    rounded = _lost_as_printed(TOWN)
    rough = update(TOWN, {name: p**LOST * (1 - p) ** SAFE for name, p in rounded.items()})[HONEST]
    problem = number(
        "",
        right,
        {
            "That is the chance that it takes the ties.": 1 - right,
            "That is the prior. Update it for every round.": TOWN[HONEST],
            "That hears only the last round. Pass belief to bayes, and not town.": after_run(
                TOWN, 0, 1
            )[HONEST],
            "That starts from the earlier prior. Start from town.": after_run(PRIOR, LOST, SAFE)[
                HONEST
            ],
            "That uses rounded chances, and 100 rounds magnify the error. Use heard.": rough,
            "That is the p-value: how often an honest table does this.": p_value(LOST, SAFE),
        },
        within=0.005,
        steps="Start belief at town, update it once for each round in heard, and look up honest.",
    )
    return telling(problem, f"After those rounds, the chance that it is honest is {right:.2f}.")


@task(
    "13.d",
    "One blackjack",
    idea=Idea.EVIDENCE,
    hints=[
        "Ask of each table: if it had to pay this blackjack, how likely is it to pay 10?",
        "A table that pays 3:2 never would, so its likelihood is 0.\n"
        'paid_10 = {"honest": 0, "ties lose": ..., "pays 1:1": ..., "no insurance": ...}',
    ],
)
def one_blackjack() -> Problem:
    def judge(answer: object) -> Verdict:
        given = answer if isinstance(answer, Mapping) else {}
        chances = {name: as_number(given.get(name)) for name in EVEN}
        if None in chances.values():
            why = "Give a dictionary with a number for all four suspects: bayes(even, paid_10)."
        elif chances == EVEN:
            why = "Nothing has moved. Would all four tables pay 10 for a blackjack?"
        elif others := [name for name in EVEN if chances[name] and name != PAYOUT]:
            why = f"The table “{others[0]}” pays 15 for a blackjack. How often would it pay 10?"
        elif chances[PAYOUT] != 1:
            why = "A posterior adds up to 1. Put your likelihoods through bayes."
        else:
            return Verdict("right", f"One round has left one suspect: “{PAYOUT}”.")
        return Verdict("not yet", why, diagnosis=why)

    return Problem("", judge)
