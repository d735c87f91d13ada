"""The lesson's "Your turn" cells."""

from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    Idea,
    Problem,
    Rules,
    Verdict,
    exact,
    number,
    plotted,
    task,
)
from blackjack_kit.content.common import figure

_RULES = {"Ties": "ties", "The payout": "blackjack_pays", "Insurance": "insurance"}
_BINS = range(-15, 16)


def _loss(rules: Rules) -> float:
    return -100 * exact(rules).ev


def _price(rule: str) -> Problem:
    alone, base = _loss(CASINO.replace(**{rule: getattr(HOUSE, rule)})), _loss(CASINO)
    return number(
        "",
        alone - base,
        {
            "That is the whole loss at that table. Subtract the casino's.": alone,
            "That is all three rules together. Change only one.": _loss(HOUSE) - base,
        },
        within=0.02,
        per_100=True,
        steps="Change that one rule, find the loss, and subtract the casino's loss.",
    )


@task(
    "08.a",
    "Build the bill",
    idea=Idea.PRICING,
    hints=[
        "Each line is a subtraction: the loss with one rule changed, minus loss(CASINO).",
        "Here is the first. Fill in its gap, and make the other two like it:\n"
        "ties_cost = loss(ties_lose) - ...",
    ],
)
def build_the_bill() -> Problem:
    def judge(costs: Any) -> Verdict:
        if not isinstance(costs, list | tuple) or len(costs) != len(_RULES):
            return Verdict("not yet", "Give check a list of the three costs, as the cell did.")
        if all(cost is ... for cost in costs):
            return Verdict("not attempted", "Replace each ... with a cost, and run this cell.")
        for (name, rule), cost in zip(_RULES.items(), costs, strict=True):
            if cost is ...:
                return Verdict("not yet", f"{name}: this one is still to do.")
            if (verdict := _price(rule).judge(cost)).state != "right":
                return replace(verdict, message=f"{name}: {verdict.message}")
        ties, payout, insurance = (figure(_price(rule).answer) for rule in _RULES.values())
        return Verdict(
            "right",
            f"Per 100 bet, ties cost {ties} chips, the payout {payout} and insurance {insurance}. "
            "Does that match your ranking?",
        )

    return Problem("", judge)


@task(
    "08.b",
    "Gaps on different cards",
    idea=Idea.BASELINE,
    hints=[
        "Copy the plt.hist line that drew the casino's evenings, and give it the new list.",
        "Keep what it gives back, so that check can see it. Fill in the gap:\n"
        "chart = plt.hist(..., bins=range(-15, 16))",
    ],
)
def gaps_on_different_cards(using: Any) -> Problem:
    return plotted("", "hist", using, bins=_BINS)


@task(
    "08.c",
    "Gaps on the same cards",
    idea=Idea.BASELINE,
    hints=[
        "Copy the line that made unpaired. Which of its two lists has to change?",
        "Then draw the new list as you drew the last. Fill in the gaps:\n"
        "paired = [... - casino[n] for n in range(200)]\n"
        "chart = plt.hist(..., bins=range(-15, 16))",
    ],
)
def gaps_on_the_same_cards(using: Any) -> Problem:
    casino, same_cards, other_cards = using

    def gaps(first: list[float], second: list[float]) -> list[float]:
        return [a - b for a, b in zip(first, second, strict=True)]

    return plotted(
        "",
        "hist",
        gaps(same_cards, casino),
        {
            "The subtraction is the wrong way round: the casino's loss comes second.": gaps(
                casino, same_cards
            ),
            "Those are the gaps on different cards. Use same_cards.": gaps(other_cards, casino),
            "Those are the stingy table's own losses. Subtract the casino's.": same_cards,
        },
        bins=_BINS,
    )
