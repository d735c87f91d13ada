"""The lesson and its worksheet on paper."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from math import comb

from blackjack_kit.content.lesson_13.plot import figures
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
    chance_lost,
    chance_of_run,
    update,
    weigh,
)
from blackjack_kit.content.lesson_13.three_priors import INSPECTORS
from blackjack_kit.content.lesson_13.two_watchers import TwoWatchers
from blackjack_kit.content.lesson_13.watching import Inspector, Visit
from blackjack_kit.content.printed import ONE_RUN, SEED, across, columns
from blackjack_kit.content.sheet import Back, Room, Sheet

Columns = Mapping[str, Iterable[object]]


def _fill_in(sheet: Sheet, cell: str, given: Columns, worked: Columns) -> None:
    """A turn as a table, with the worked columns empty on the page and filled at the back."""
    blank = columns({**given, **{step: [] for step in worked}})
    sheet.put(cell, blank, Back(columns({**given, **worked})))


def _run(secret: str, stops: Sequence[int]) -> list[Visit]:
    """One visit, as it stood after each of these rounds."""
    visit, stages = Visit(secret, SEED), []
    for rounds in stops:
        visit.play(rounds - visit.rounds)
        stages.append(copy(visit))
        stages[-1].seen = visit.seen.copy()
    return stages


def _chances(inspector: Inspector, suspect: str, stages: Sequence[Visit]) -> list[str]:
    return [figures(inspector.belief(v))[list(inspector.prior).index(suspect)] for v in stages]


def _heard(stages: Sequence[Visit]) -> dict[str, list[str]]:
    return {"Rounds": [f"{v.rounds:,}" for v in stages], "Lost": [f"{v.lost:,}" for v in stages]}


def lesson(sheet: Sheet) -> None:
    _by_hand(sheet)
    sheet.code_turn("turn-update", "Multiply, add up, divide.")
    _bars(sheet)
    _priors(sheet)
    _town(sheet)
    sheet.put(
        "step-inside",
        slice(3),
        """**Your turn.** For each suspect, what is the chance that it would pay 10 for that hand?
        Fill in the table.""",
    )
    start: Columns = {"Suspect": list(EVEN), "Prior": list(EVEN.values())}
    paid = {name: int(name == PAYOUT) for name in EVEN}
    steps: dict[str, Chances] = {
        "Likelihood": paid,
        "Weight": weigh(EVEN, paid),
        "Posterior": update(EVEN, paid),
    }
    worked: Columns = {step: [f"{n:g}" for n in found.values()] for step, found in steps.items()}
    _fill_in(sheet, "turn-blackjack", start, worked)
    _watchers(sheet)


def _by_hand(sheet: Sheet) -> None:
    start: Columns = {
        "Suspect": list(PRIOR),
        "Tables": [round(1000 * prior) for prior in PRIOR.values()],
        "Chance of “lost”": [f"{chance_lost(name):.2f}" for name in PRIOR],
    }
    left = [round(1000 * PRIOR[name] * round(chance_lost(name), 2)) for name in PRIOR]
    worked: Columns = {
        "Tables left": left,
        "Share of those left": [f"{n / sum(left):.2f}" for n in left],
    }
    _fill_in(sheet, "turn-by-hand", start, worked)


def _bars(sheet: Sheet) -> None:
    stages, you = _run(HONEST, (1, 2, 3, 4, 10, 100, 500)), Inspector("You", PRIOR)
    sheet.put(
        "bars-prompt",
        "## Watch the chances move",
        """Now the robot really plays, and the same rule moves each suspect's chance. Which chances
        rise after a lost round, and which fall? Where do you think the robot is?""",
    )
    chances = {name: _chances(you, name, stages) for name in PRIOR}
    sheet.put("bars", across({**_heard(stages), **chances}), ONE_RUN)
    sheet.put(
        "bars-question",
        "Which suspect can you catch or clear? Which two can you never tell apart, and why?",
    )
    sheet.put("bars-answer", Room(), Back(f"This table was prepared: it is **{HONEST}**."))


def _priors(sheet: Sheet) -> None:
    stages = _run(TIES, (10, 50, 100, 200, 300, 400, 600, 1000))
    sheet.put(
        "priors-prompt",
        slice(2),
        """This table is prepared: ties do lose. All three hear the same rounds. Here is each one's
        chance for "ties lose". Circle where it first passes 0.95.""",
    )
    chances = {who.name: _chances(who, TIES, stages) for who in INSPECTORS}
    sheet.put("priors", across({**_heard(stages), **chances}), ONE_RUN)


def _town(sheet: Sheet) -> None:
    exactly = {
        name: float(f"{comb(LOST + SAFE, LOST) * chance_of_run(name, LOST, SAFE):.2g}")
        for name in TOWN
    }
    sheet.put(
        "town-prompt",
        slice(2),
        f"""**Your turn.** What is the chance that this table is honest? Take all the rounds as one
        piece of evidence. Each likelihood here is the chance of losing exactly {LOST}.""",
    )
    start: Columns = {
        "Suspect": list(TOWN),
        "Prior": list(TOWN.values()),
        "Likelihood": exactly.values(),
    }
    worked: Columns = {
        "Weight": [f"{weight:.3g}" for weight in weigh(TOWN, exactly).values()],
        "Posterior": figures(update(TOWN, exactly)),
    }
    _fill_in(sheet, "turn-town", start, worked)
    sheet.to_back("to-the-reveal")


def _watchers(sheet: Sheet) -> None:
    stages = _run(PAYOUT, (1, 10, 30, 100, 1000, 5000, 10_000, 20_000))
    chips, cards = TwoWatchers.inspectors
    sheet.put(
        "watchers-prompt",
        0,
        """This table is prepared: it pays 1:1. One inspector watches the cards. The other, much as
        in lesson 12, learns only the robot's net, to the nearest 100 chips. Circle where each
        one's chance for "pays 1:1" first passes 0.95, if it does.""",
    )
    tables = (
        across(
            {f"{who.name}, after rounds": _heard(stages)["Rounds"]}
            | {name: _chances(who, name, stages) for name in EVEN}
        )
        for who in (cards, chips)
    )
    first = f"A blackjack was first paid in round {stages[-1].first_blackjack}."
    sheet.put("watchers", *tables, first, ONE_RUN)
    sheet.put(
        "watchers-question",
        "How soon was each sure? Which two of the chip counter's rows agree, and why?",
    )
    sheet.to_back("three-rules")


def worksheet(sheet: Sheet) -> None:
    sheet.task(
        "13.5",
        1,
        "On a calculator, the chance of n silent rounds at an honest table is 0.955ⁿ. Try some n.",
    )
