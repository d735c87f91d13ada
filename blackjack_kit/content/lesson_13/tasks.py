"""The exercises."""

from collections.abc import Callable
from itertools import count, product

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, function, number, task

HONEST_TABLES, CROOKED_TABLES, FLAGS_HONEST, FLAGS_CROOKED = 900, 100, 0.05, 0.6
BELL_PRIOR, BELL_RINGS, SURE = 0.1, 0.045, 0.95
_WORDS = {"lost": (0.59, 0.49), "safe": (0.41, 0.51)}  # If ties lose, and if it is honest.


def _posterior(prior: float, if_crooked: float, if_honest: float) -> float:
    return prior * if_crooked / (prior * if_crooked + (1 - prior) * if_honest)


@task(
    "13.1",
    "Flagged tables",
    idea=Idea.EVIDENCE,
    hints=[
        "Count the honest tables that are flagged, and then the crooked ones.",
        "Only the flagged tables are left. What share of those are honest?",
    ],
    label="warm-up",
)
def flagged_tables() -> Problem:
    wrongly, rightly = HONEST_TABLES * FLAGS_HONEST, CROOKED_TABLES * FLAGS_CROOKED
    return number(
        "",
        wrongly / (wrongly + rightly),
        {
            "That is how often an honest table is flagged. The question is the other way round.": (
                FLAGS_HONEST
            ),
            "That is the chance that it is crooked.": rightly / (wrongly + rightly),
            "Divide by the flagged tables, and not by the whole town.": (
                wrongly / (HONEST_TABLES + CROOKED_TABLES)
            ),
            "The flagged tables include the honest ones. Divide by both kinds.": wrongly / rightly,
            "That would do if the two kinds were equally common.": (
                FLAGS_HONEST / (FLAGS_HONEST + FLAGS_CROOKED)
            ),
            "That is how many honest tables are flagged. Now make it a share.": wrongly,
        },
        within=0.002,
        steps="Count the flagged tables of each kind. Divide the honest ones by both together.",
    )


@task(
    "13.2",
    "Write posterior",
    idea=Idea.EVIDENCE,
    hints=[
        "There are two suspects. If crooked has the chance prior, honest has 1 - prior.",
        "Find each suspect's weight, and then the crooked share:\n"
        "def posterior(prior, if_crooked, if_honest):\n"
        "    crooked = prior * ...\n"
        "    honest = ...\n"
        "    return crooked / ...",
    ],
)
def write_posterior() -> Problem:
    return function(
        "",
        _posterior,
        [
            *product([0.2, 0.05, 0.5, 0.9], [0.6, 0.41, 1, 0], [0.3, 0.51, 0.02]),
            *[(0, 0.6, 0.3), (1, 0.6, 0.3), (0.2, 0.6, 0)],
        ],
        {
            "That is the crooked weight. Divide it by the total of both.": lambda p, c, h: p * c,
            "That is the chance that it is honest.": lambda p, c, h: 1 - _posterior(p, c, h),
            "The prior is being left out.": lambda p, c, h: c / (c + h),
            "The honest weight needs its own prior, which is 1 - prior.": lambda p, c, h: (
                p * c / (p * c + h)
            ),
        },
    )


@task(
    "13.3",
    "The forgetful inspector",
    idea=Idea.EVIDENCE,
    hints=[
        'Try follow(0.5, ["lost"]), then follow(0.5, ["lost", "lost"]). Should they agree?',
        "Each round's posterior is the next round's prior. Which variable holds it?",
        "Fill in the gaps, in both branches:\nties, honest = ... * 0.59, (1 - ...) * 0.49",
    ],
)
def the_forgetful_inspector() -> Problem:
    def follower(forgets: Callable[[str, int], bool]) -> Callable[[float, list[str]], float]:
        """forgets(word, suspect): whether that weight goes back to the first prior."""

        def follow(prior: float, heard: list[str]) -> float:
            belief = prior
            for word in heard:
                ties = (prior if forgets(word, 0) else belief) * _WORDS[word][0]
                honest = (1 - (prior if forgets(word, 1) else belief)) * _WORDS[word][1]
                belief = ties / (ties + honest)
            return belief

        return follow

    runs = [list(run) for length in (2, 1, 0, 3) for run in product(_WORDS, repeat=length)]
    branch = "One branch still starts from prior. Mend both."
    return function(
        "",
        follower(lambda *_: False),
        product([0.5, 0.05, 0.8], [*runs, ["lost", "lost", "safe"] * 7]),
        {
            f"{branch} Look at a safe round.": follower(lambda word, _: word == "safe"),
            f"{branch} Look at a lost round.": follower(lambda word, _: word == "lost"),
            "The honest weight still uses 1 - prior.": follower(lambda _, suspect: suspect == 1),
        },
        starter=follower(lambda *_: True),
    )


@task(
    "13.4",
    "What would you ask to see?",
    idea=Idea.EVIDENCE,
    hints=[
        "For each one, ask whether the two tables could differ in what you would see.",
        "A soft 17 holds an ace that counts 11. When does the rule come into play?",
    ],
)
def what_would_you_ask_to_see() -> Problem:
    return choice(
        "",
        {
            "The robot's net after 10,000 rounds.": (
                "Luck moves that by about 2 chips per 100 bet, so both tables could easily give it."
            ),
            "What the dealer does with a 10 and a 7.": (
                "That 17 is hard. Both dealers stand, so the likelihoods are equal."
            ),
            "What the dealer does with an ace and a 6.": RIGHT,
            "What the table pays for a blackjack.": (
                "Both tables pay 3:2. That clue is for another suspect."
            ),
        },
    )


def silent_rounds(prior: float) -> int:
    return next(n for n in count() if _posterior(prior, 1, (1 - BELL_RINGS) ** n) >= SURE)


@task(
    "13.5",
    "The bell that does not ring",
    idea=Idea.EVIDENCE,
    hints=[
        "Silence is evidence too. How likely is a silent round at each table?",
        "Update in a while loop, and count the rounds until the belief reaches 0.95.",
    ],
    label="stretch",
)
def the_bell_that_does_not_ring() -> Problem:
    right = silent_rounds(BELL_PRIOR)
    return number(
        "",
        right,
        {
            "One round too few: the chance is still just short.": right - 1,
            "One round too many. Count each round once, starting from 0.": right + 1,
            "That starts the two suspects level. Use the prior.": silent_rounds(0.5),
            "That is when the p-value falls to 0.05, which leaves out the prior.": next(
                n for n in count() if (1 - BELL_RINGS) ** n <= 1 - SURE
            ),
            "The two priors are swapped. It is 1:1 that starts at 0.1.": silent_rounds(
                1 - BELL_PRIOR
            ),
        },
        within=0.4,
        steps="Find the chance of a silent round at each table. Update once for each round, and "
        "count until the belief is high enough.",
    )
