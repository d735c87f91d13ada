"""The exercises."""

from collections.abc import Callable
from itertools import pairwise, product
from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, function, number, task
from blackjack_kit.content.lesson_15.learner import worth

Score = Callable[[int, int], float]  # Of a move's tries and chips.

HIT_TRIES, HIT_CHIPS, STAND_TRIES, STAND_CHIPS = 250, -120, 40, -22


def _by(score: Score) -> Callable[[int, int, int, int], str]:
    def move(hit_tries: int, hit_chips: int, stand_tries: int, stand_chips: int) -> str:
        return "hit" if score(hit_tries, hit_chips) > score(stand_tries, stand_chips) else "stand"

    return move


def _hope(margin: Callable[[int], float]) -> Score:
    return lambda tries, chips: worth(tries, chips) + margin(tries)


def _close_calls(score: Score) -> list[tuple[int, ...]]:
    """Plain cases, then level ones, then the closest that rounding could not tip."""
    random = Random(15)
    plain = [(10, -4), (100, -30), (4, 2), (400, 60), (1, -1), (2, 2), (50, -28)]
    notes = {(n, random.randint(-n, n)) for n in (random.randint(1, 150) for _ in range(400))}
    ranked = sorted(notes, key=lambda note: (score(*note), note))
    close = [
        pair
        for a, b in pairwise(ranked)
        if score(*b) - score(*a) > 1e-6
        for pair in ((a, b), (b, a))
    ]
    return [(*hit, *stand) for hit, stand in [*product(plain, repeat=2), *close]]


@task(
    "15.1",
    "Read the notes",
    idea=Idea.AVERAGES,
    hints=[
        "A move's worth is 100 × its chips ÷ its tries.",
        "Find both worths. Subtract the lower from the higher, minding the minus signs.",
    ],
    label="warm-up",
)
def read_the_notes() -> Problem:
    hit, stand = worth(HIT_TRIES, HIT_CHIPS), worth(STAND_TRIES, STAND_CHIPS)
    return number(
        "",
        hit - stand,
        {
            "That compares the totals, but hitting had far more tries. Compare the averages.": (
                STAND_CHIPS - HIT_CHIPS
            ),
            Idea.BASELINE.mistake(
                "That is what hitting loses. Compare it with what standing loses."
            ): -hit,
            Idea.BASELINE.mistake(
                "That is what standing loses. Compare it with what hitting loses."
            ): -stand,
        },
        within=0.05,
        per_100=True,
        steps="Divide each move's chips by its tries, multiply by 100, and subtract.",
    )


def updated(average: float, tries: int, net: float) -> float:
    return (average * tries + net) / (tries + 1)


@task(
    "15.2",
    "One number instead of two",
    idea=Idea.AVERAGES,
    hints=[
        "The old total was average * tries. What are the total and the tries after this round?",
        "Rebuild the total, add the net, and divide. Fill in the gaps:\n"
        "def updated(average, tries, net):\n"
        "    total = ... * ... + net\n"
        "    return total / ...",
    ],
)
def one_number() -> Problem:
    return function(
        "",
        updated,
        [
            (0.5, 4, -1),
            (1, 1, -1),
            (-0.5, 2, 1),
            (-0.25, 8, 0),
            (0.6, 95, 1),
            (0, 0, -1),
            (0, 0, 1),
        ],
        {
            "That lets one round count as much as all the others together.": (
                lambda average, _, net: (average + net) / 2
            ),
            "The old average stands for all of the old tries. Multiply it by them.": (
                lambda average, tries, net: (average + net) / (tries + 1)
            ),
            "That is the new total. Divide it by the new number of tries.": (
                lambda average, tries, net: average * tries + net
            ),
        },
    )


@task(
    "15.3",
    "Fix the robot that gives up",
    idea=Idea.AVERAGES,
    hints=[
        "One move lost 30 chips in 100 tries, and the other 4 in 10. Which does it prefer?",
        "Compare averages. Fill in the gaps:\n"
        "def favourite(hit_tries, hit_chips, stand_tries, stand_chips):\n"
        "    if hit_chips / ... > stand_chips / ...:\n"
        '        return "hit"\n'
        '    return "stand"',
    ],
)
def fix_the_robot() -> Problem:
    return function(
        "",
        _by(worth),
        _close_calls(worth),
        {
            "That picks the move that is worth less.": _by(lambda n, chips: -worth(n, chips)),
            "That picks the move it has tried more, however it went.": _by(lambda n, _: n),
            "When the two are level, it should stand.": lambda a, b, c, d: (
                "hit" if worth(a, b) >= worth(c, d) else "stand"
            ),
        },
        starter=_by(lambda _, chips: chips),
    )


@task(
    "15.4",
    "The robot in the advert",
    idea=Idea.LUCK,
    hints=[
        "What is the most that a robot could ever learn? What does that lose at this table?",
        "A margin for 100 rounds is about 200 ÷ √100 chips per 100 bet.",
    ],
)
def the_advert() -> Problem:
    return choice(
        "",
        {
            "A profit. With that much training, it has found something that people missed.": (
                "Training can only find the best chart, and exact says what that one is worth."
            ),
            "To break even. A perfect player makes any game fair.": (
                "Perfect play removes the mistakes. It does not remove the rules."
            ),
            "A loss. It was lucky, and even the best chart loses at this table.": RIGHT,
            "A loss, but another billion rounds of training would put that right.": (
                "More training only sharpens its notes. No chart beats the best one."
            ),
        },
    )


@task(
    "15.5",
    "The benefit of the doubt",
    idea=Idea.MARGINS,
    hints=[
        "Work out a hope for each move: 100 * chips / tries, plus 200 / tries ** 0.5.",
        "Then compare the two. Fill in the gaps:\n"
        "def hopeful(hit_tries, hit_chips, stand_tries, stand_chips):\n"
        "    hit = 100 * ... + 200 / ...\n"
        "    stand = ...\n"
        "    if ...:\n"
        '        return "hit"\n'
        '    return "stand"',
    ],
    label="stretch",
)
def the_benefit_of_the_doubt() -> Problem:
    right = _hope(lambda tries: 200 / tries**0.5)
    return function(
        "",
        _by(right),
        _close_calls(right),
        {
            "That goes by the worths alone. Add each move's margin.": _by(worth),
            "Add the margin. Subtracting it punishes a move for being little tried.": _by(
                _hope(lambda tries: -200 / tries**0.5)
            ),
            "The margin divides by the square root of the tries.": _by(_hope(lambda n: 200 / n)),
            Idea.UNITS.mistake("The margin is per 100 bet, so the worth must be too."): _by(
                lambda tries, chips: chips / tries + 200 / tries**0.5
            ),
        },
    )
