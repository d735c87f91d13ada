"""The lesson's "Your turn" cells."""

from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import OUTCOMES, Problem, Verdict, function, not_ready, number, task

_FEWEST_ROUNDS = 10
_PLAY_FIRST = "Play your 20 rounds at the table above, then run this cell again."


@task(
    "01.a",
    "Count your ties",
    hints=[
        "Look at how count_busts does it, just above.",
        "Which word goes in the quotes?\nreturn outcomes.count(...)",
    ],
    solution="""
        def count_ties(outcomes):
            return outcomes.count("tie")
        """,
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
            "That is in chips. For now, just count the ties.": lambda o: 10 * o.count("tie"),
            'Count the outcomes that come in, and spell the word "tie".': lambda _: 0,
        },
    )

    def judge(answer: object) -> Verdict:
        verdict = problem.judge(answer)
        found = f"It works. You tied {own.count('tie')} of your {len(own)} rounds."
        return replace(verdict, message=found) if verdict.state == "right" else verdict

    return Problem("", judge)


@task(
    "01.b",
    "Your bill per 100 bet",
    hints=[
        "Follow Maya's three steps, with your own ties and rounds in place of her 3 and 25.",
        "The last step uses the first two.\nper_100 = bill / ... * 100",
    ],
    solution="""
        outcomes = [row.outcome for row in game.history]
        bill = outcomes.count("tie") * 10
        chips_bet = len(outcomes) * 10
        per_100 = bill / chips_bet * 100
        """,
)
def your_bill(using: Any) -> Problem:
    if len(using) < _FEWEST_ROUNDS:
        return not_ready(_PLAY_FIRST)
    ties, rounds = sum(row.outcome == "tie" for row in using), len(using)
    return number(
        "",
        100 * ties / rounds,
        {
            "That is the whole bill. Divide it by the chips bet, then multiply by 100.": 10 * ties,
            "That is the number of ties. Each one cost 10 chips.": ties,
            "Divide by the chips that you bet, not by the rounds.": 1000 * ties / rounds,
        },
        within=0.051,
        steps=f"You tied {ties} of {rounds} rounds. Find the bill, then the chips bet, then divide "
        "the first by the second and multiply by 100.",
        per_100=True,
    )


@task(
    "01.c",
    "Count the robots who are ahead",
    hints=[
        "The new value of ahead is its old value, and one more.",
        "It is like total = total + net, but what you add is always the same.",
    ],
    solution="""
        ahead = 0
        for net in nets:
            if net > 0:
                ahead = ahead + 1
        """,
)
def robots_ahead(using: Any) -> Problem:
    gains = [net for net in using if net > 0]
    return number(
        "",
        len(gains),
        {
            "That adds up their chips. To count robots, add 1 for each.": sum(gains),
            "That sets ahead to 1 every time. Add 1 to what it holds already.": 1,
            "That counts every robot. Keep your line indented under the if.": len(using),
        },
        steps="Start at 0. For each net above 0, store ahead plus one back in ahead.",
    )
