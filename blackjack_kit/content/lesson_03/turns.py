"""The lesson's "Your turn" cells."""

from typing import Any

from blackjack_kit.authoring import (
    HOUSE,
    Idea,
    Problem,
    Verdict,
    as_list,
    as_number,
    dealer_odds,
    number,
    plotted,
    task,
)


def _tally(finals: list[str]) -> list[int]:
    return [finals.count(str(ending)) for ending in dealer_odds(HOUSE)]


@task(
    "03.a",
    "The share of tens",
    idea=Idea.CHANCES,
    hints=[
        'The line that prints "As a share" does this for aces.',
        "A jack, queen or king has the value 10 already.\ntens = holes.count(...) / ...",
    ],
)
def the_share_of_tens(using: Any) -> Problem:
    tens = using.count(10)
    return number(
        "",
        tens / len(using),
        {
            "That is how many there are. Divide by the number of hands.": tens,
            "Those are the aces. Count the value 10.": using.count(11) / len(using),
            Idea.PYTHON.mistake(
                "Nothing was found. Count in holes, and write 10 with no quotes."
            ): 0,
        },
        steps="Count the tens in holes, and divide by the length of holes.",
    )


@task(
    "03.b",
    "Tally the endings",
    idea=Idea.PYTHON,
    hints=[
        'finals.count("bust") is one of the seven counts. You need one for each ending.',
        "Follow the hole_counts line.\ncounts = [finals.count(...) for ending in ...]",
    ],
)
def tally_the_endings(using: Any) -> Problem:
    right = _tally(using)

    def judge(answer: object) -> Verdict:
        counts = [as_number(count) for count in as_list(answer) or []]
        if counts == right:
            return Verdict("right", f"That is the tally. It adds up to all {sum(right):,} hands.")
        if not counts or None in counts:
            why = "Give a list of seven numbers, in square brackets."
        elif len(counts) != len(right):
            why = f"Your list has {len(counts):,} items. Loop over endings, to get seven."
        elif not any(counts):
            why = "Nothing was found. Count in finals, one ending at a time: finals.count(ending)."
        elif counts == [count / len(using) for count in right]:
            why = "Those are shares. Give the counts themselves."
        else:
            why = "Count how often each ending is in finals, in the order of endings."
        return Verdict("not yet", why)

    return Problem("", judge)


@task(
    "03.c",
    "Draw the endings",
    idea=Idea.PYTHON,
    hints=[
        "plt.bar takes two lists: what goes under the bars, and how tall they are.",
        "The heights are your tally.\nchart = plt.bar(endings, ...)",
    ],
)
def draw_the_endings(using: Any) -> Problem:
    counts = _tally(using)
    shares = [count / len(using) for count in counts]
    return plotted("", "bar", counts, {"Those are shares. Draw the counts themselves.": shares})


@task(
    "03.d",
    "Turn the condition round",
    idea=Idea.CHANCES,
    hints=[
        "Only the hands that bust matter now. Those of them with a ten are in both already.",
        "Follow the with_ten line.\nwith_bust = [hand for hand in hands if ...]\n"
        "ten_given_bust = len(both) / ...",
    ],
)
def turn_the_condition_round(using: Any) -> Problem:
    tens = [hand for hand in using if hand[1].value == 10]
    both, busts = (sum(hand.is_bust for hand in hands) for hands in (tens, using))
    return number(
        "",
        both / busts,
        {
            "That is P(bust | ten) again. Divide by the hands that bust.": both / len(tens),
            "That is P(ten and bust), out of all the hands. Divide by those that bust.": both
            / len(using),
            "That is P(bust). Of those hands, what share had a ten?": busts / len(using),
            "That has every ten on top. Count only the tens that bust.": len(tens) / busts,
            "That is upside down. The hands that you are given go underneath.": busts / both,
        },
        steps="Count the hands that have a ten and bust, and divide by all the hands that bust.",
    )
