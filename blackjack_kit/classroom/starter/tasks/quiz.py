"""Your tasks. After a change here or in solutions/, run blackjack-kit build on this folder."""

from blackjack_kit.authoring import (
    RANKS,
    RIGHT,
    Question,
    choice,
    function,
    how_often,
    number,
    strategy,
    task,
)


@task("quiz.1", "A night of ties", hints=["What does one tie cost at this table?"])
def night_of_ties(random):
    ties, ante = random.randint(3, 9), random.choice([5, 20, 25])
    prompt = f"You tie {ties} times, with an ante of {ante}. How many chips does the house take?"
    return number(prompt, ties * ante, {"That is in antes. Give it in chips.": ties})


@task("quiz.2", "Both bust")
def both_bust():
    return choice(
        "You bust with 24, and then the dealer busts with 24. What happens?",
        {
            "It is a tie.": "Who went over 21 first?",
            "You lose.": RIGHT,
            "You win.": "The dealer's bust comes too late for you.",
        },
    )


@task("quiz.3", "Spot a bust", marks=2, hints=["Is 21 itself a bust?"])
def spot_a_bust():
    return function(
        "Write `is_bust`, which takes a total and returns `True` if it is a bust.",
        lambda total: total > 21,
        cases=range(4, 31),
        mistakes={"21 is the best total, and not a bust.": lambda total: total >= 21},
    )


@task("quiz.4", "Beat the copycat", optional=True, hints=["Stand early against a 2 to 6."])
def beat_the_copycat():
    target = 2
    prompt = f"Write a strategy that comes within {target} chips per 100 of the best chart."
    return strategy(prompt, within=target)


# content/pairs/lesson.md asks this with predict("pair").
PAIR = Question(
    "pair",
    "You are dealt two cards from one deck. How many times in 100 are they a pair?",
    answer=100 * 3 / 51,
    experiment=how_often(lambda random: len(set(random.sample(RANKS * 4, 2))) == 1, of="deals"),
)
