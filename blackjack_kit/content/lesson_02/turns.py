"""The lesson's "Your turn" cells."""

from dataclasses import replace

from blackjack_kit.authoring import (
    RANKS,
    Hand,
    Idea,
    Problem,
    Verdict,
    conclusive,
    function,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.common import ACE, share_of_deck


@task(
    "02.a",
    "A hand of aces",
    idea=Idea.HANDS,
    hints=[
        "Copy the shape of the chips loop: a question and a colon, then an indented line.",
        "Line it up with the points above it.\nwhile points > ...:\n    points = ...",
    ],
)
def a_hand_of_aces() -> Problem:
    problem = function(
        "",
        lambda aces: Hand(["A"] * aces).total,
        range(1, 22),
        {
            Idea.PYTHON.mistake(
                "That lowers one ace and stops. An if asks once, and so does a while with a return "
                "or a break inside it."
            ): lambda aces: ACE * aces - 10 * (aces > 1),
            "21 is not a bust, so stop there. Ask whether points is over 21.": lambda aces: (
                aces if aces == ACE else Hand(["A"] * aces).total
            ),
            "A lowered ace still counts 1, so take off 10 and not 11.": lambda _: ACE,
        },
        starter=lambda aces: ACE * aces,
    )

    def judge(answer: object) -> Verdict:
        verdict = problem.judge(answer)
        advice = (
            "No ace is lowered yet. Put your while loop in place of the dots. If it is there, does "
            "it store a new value in points?"
        )
        return replace(verdict, message=advice) if verdict.state == "not attempted" else verdict

    return Problem("", judge)


@task(
    "02.b",
    "Count the busts",
    idea=Idea.CHANCES,
    hints=[
        'Copy the line that makes answers, with mine in place of Hand("10 7").',
        "Then add up the Trues.\nmy_answers = [... for rank in ranks]\nbusts = sum(...)",
    ],
)
def count_the_busts(using: object) -> Problem:
    if not isinstance(using, Hand):
        return not_ready('Make mine a hand, such as Hand("9 5"), and run this cell again.')
    if using.is_bust:
        return not_ready("That hand is bust already. Choose one of 21 or less.")

    def busting(hand: Hand) -> int:
        return sum(hand.plus(rank).is_bust for rank in RANKS)

    busts = busting(using)
    problem = number(
        "",
        busts,
        {
            "Those are the ranks that are safe. Count the ones that bust.": len(RANKS) - busts,
            'That is the count for Hand("10 7"). Ask about mine.': busting(Hand("10 7")),
            Idea.PYTHON.mistake(
                "That is all the ranks. Use sum, which counts only the Trues."
            ): len(RANKS),
            "That is a share. For now, give the number of ranks.": busts / len(RANKS),
        },
        steps="Add each rank to mine, ask whether that hand is bust, and sum the answers.",
    )
    return conclusive(problem, 'If you have not yet tested your code on Hand("9 5"), do that too.')


@task(
    "02.c",
    "The chance that the ace drops",
    idea=Idea.CHANCES,
    hints=[
        'Start from the survives line. Change the hand to "A 6", and the question to is_soft.',
        "Count, then divide.\ndrops = [not ... for rank in ranks]\nchance = sum(drops) / ...",
    ],
)
def the_ace_drops() -> Problem:
    right = share_of_deck(lambda card: not Hand("A 6").plus(card).is_soft)
    look_again = 'Is your hand Hand("A 6"), and is your question is_soft?'
    return number(
        "",
        right,
        {
            "That is the chance that the hand stays soft. Put not in front.": 1 - right,
            "That is the number of ranks. Divide it by all the ranks.": right * len(RANKS),
            Idea.PYTHON.mistake(f"Every rank gave True. {look_again}"): 1,
            Idea.PYTHON.mistake(f"Every rank gave False. {look_again}"): 0,
            "That is the chance that the example's hard 13 survives. Use A-6, and is_soft.": 8 / 13,
        },
        within=0.005,
        steps="Add each rank to A-6, count the hands that are not soft, and divide by 13.",
    )
