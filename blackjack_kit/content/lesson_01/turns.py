"""The lesson's "Your turn" cells."""

from typing import Any

from blackjack_kit.authoring import (
    OUTCOMES,
    Idea,
    Problem,
    conclusive,
    function,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.verdicts import telling

MAYA_TIES, MAYA_ROUNDS = 3, 25
SAM_TIES, SAM_ROUNDS = 3, 40
_FEWEST_ROUNDS = 10
_PLAY_FIRST = "Play your 20 rounds at the table, then run this cell again."


@task(
    "01.a",
    "Count your ties",
    idea=Idea.PYTHON,
    hints=[
        "Look at how count_busts does it.",
        "Which word goes in the quotes?\nreturn outcomes.count(...)",
    ],
)
def count_your_ties(using: Any) -> Problem:
    if len(using) < _FEWEST_ROUNDS:
        return not_ready(_PLAY_FIRST)
    own = [row.outcome for row in using]
    problem = function(
        "",
        lambda outcomes: outcomes.count("tie"),
        [["tie", "win", "tie"], ["bust", "loss"], list(OUTCOMES), own],
        {
            'That counts the busts. Change the word to "tie".': lambda o: o.count("bust"),
            "That counts every round. Use .count to pick out the ties.": len,
            Idea.UNITS.mistake("That is in chips. For now, just count the ties."): lambda o: (
                10 * o.count("tie")
            ),
            'It finds nothing. Count in outcomes, and spell the word "tie".': lambda _: 0,
        },
    )
    return telling(problem, f"It works. You tied {own.count('tie')} of your {len(own)} rounds.")


@task(
    "01.b",
    "Your bill per 100 bet",
    idea=Idea.UNITS,
    hints=[
        "Follow Maya's three steps, with your own ties and rounds in place of her "
        f"{MAYA_TIES} and {MAYA_ROUNDS}.",
        "The last step uses the first two.\nper_100 = bill / ... * 100",
    ],
)
def your_bill(using: Any) -> Problem:
    if len(using) < _FEWEST_ROUNDS:
        return not_ready(_PLAY_FIRST)
    ties, rounds = sum(row.outcome == "tie" for row in using), len(using)
    way_on = (
        f"So try your three steps on Sam, who tied {SAM_TIES} of {SAM_ROUNDS} rounds: put those "
        "two numbers in place of your own, and run this cell again."
    )
    works = f"That is Sam's figure, so your steps work. Yours is {100 * ties / rounds:.3g}."
    sams = telling(_per_100(SAM_TIES, SAM_ROUNDS), works)
    return conclusive(_per_100(ties, rounds), way_on, sams)


def _per_100(ties: int, rounds: int) -> Problem:
    counts = f"You tied {ties} of {rounds} rounds. "  # With no ties, they may be trying Sam's.
    return number(
        "",
        100 * ties / rounds,
        {
            "That is the whole bill. Divide it by the chips bet, then multiply by 100.": 10 * ties,
            "That is the number of ties. Each one cost 10 chips.": ties,
            "Divide by the chips that you bet, not by the rounds.": 1000 * ties / rounds,
            "Count chips, not ties or rounds: each tie costs 10, and each round bets 10. Then "
            "multiply by 100.": 10 * ties / rounds,
            "That is Maya's figure. Use your own ties and rounds.": 100 * MAYA_TIES / MAYA_ROUNDS,
        },
        within=0.051,
        steps=f"{counts if ties else ''}Find the bill, then the chips bet, then divide the first "
        "by the second and multiply by 100.",
        per_100=True,
    )


@task(
    "01.c",
    "Count the robots who are ahead",
    idea=Idea.PYTHON,
    hints=[
        "The new value of ahead is its old value, and one more.",
        "It is like total = total + net, but what you add is always the same.",
    ],
)
def robots_ahead(using: Any) -> Problem:
    gains = [net for net in using if net > 0]
    return number(
        "",
        len(gains),
        {
            "That adds up their chips. To count robots, add 1 for each.": sum(gains),
            "That sets ahead to 1 every time. Add 1 to what it holds already.": 1,
            "ahead never changes. Store the new value: ahead = ahead + ...": 0,
            "That counts every robot. Keep your line indented under the if.": len(using),
        },
        steps="Start at 0. For each net above 0, store ahead plus one back in ahead.",
    )
