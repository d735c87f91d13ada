"""The lesson's "Your turn" cells."""

from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import (
    RIGHT,
    Idea,
    Problem,
    Verdict,
    as_list,
    as_number,
    conclusive,
    number,
    task,
)
from blackjack_kit.content.lesson_19.chi_square import (
    CRITICAL,
    against_even,
    against_independence,
    cells,
    chi_square,
    column_totals,
    evenly,
    freedom,
)
from blackjack_kit.content.lesson_19.slips import expected_slips, statistic_slips
from blackjack_kit.content.verdicts import telling

_HAIR = 1e-9


@task(
    "19.a",
    "Your shoe's chi-square",
    idea=Idea.EVIDENCE,
    hints=[
        "An honest shoe shares the 1,300 cards equally among the 13 ranks.",
        "Each part is a gap, squared, and then divided by the expected count.\n"
        "parts = [(count - ...) ** 2 / ... for count in observed]\nstatistic = sum(...)",
    ],
)
def your_chi_square(using: Any) -> Problem:
    statistic = against_even(using)
    slips = statistic_slips(using, evenly(using))
    for expected in (10, sum(using)):  # The suits' expected count, and all the cards.
        why = f"That expects {expected:,} of each rank. Share your cards among the 13 ranks."
        slips[why] = chi_square(using, [expected] * len(using))
    problem = number(
        "",
        statistic,
        slips,
        within=0.005,
        steps="Take the expected count from each count, square, divide by the expected count, "
        "and add up all 13.",
    )
    way_on = "Add a letter to your name, then run the cells from there down to this one again."
    return conclusive(telling(problem, f"Your shoe's χ² is {statistic:.2f}."), way_on)


@task(
    "19.b",
    "Your shoe's p-value",
    idea=Idea.EVIDENCE,
    hints=[
        "Keep a value if it is at least as big as ours. In Python, at least is >=.",
        "Then count what you kept.\np = len(...) / len(...)",
    ],
)
def your_p_value(using: Any) -> Problem:
    honest, ours = using
    own = _p_value(honest, ours)
    as_big = round(own.answer * len(honest))
    found = f"{as_big:,} of {len(honest):,} honest inspections matched as badly as yours, or worse"
    found += f": p is {own.answer:g}." if as_big else ": p is tiny, though never truly 0."
    other = round(sorted(honest)[3 * len(honest) // 4])
    way_on = (
        f"To test your code, put {other} in place of ours, in the as_big line only. "
        "Then run this cell again."
    )
    spare = telling(_p_value(honest, other), f"Your code works. Back to your own shoe: {found}")
    return conclusive(telling(own, found), way_on, spare)


def _p_value(honest: list[float], seen: float) -> Problem:
    as_big = sum(value >= seen for value in honest)
    # Rounding puts an equal value on either side of ours, so counting it or not is no slip.
    level = sum(abs(value - seen) < _HAIR for value in honest)
    slips = {
        "That is a count. Divide by the number of honest inspections.": as_big,
        "That keeps every value. Keep only those that are as big as ours, or bigger.": 1,
        "That is the share that matched better. Big is bad here.": 1 - as_big / len(honest),
    }
    return number(
        "",
        as_big / len(honest),
        slips,
        within=(level + 0.4) / len(honest),
        steps="Count the honest values that are as big as ours or bigger, and divide by them all.",
    )


@task(
    "19.c",
    "An expected count",
    idea=Idea.CHANCES,
    hints=[
        "The row total is at the end of the row 2 to 6. The column total is at the foot of Won.",
        "Multiply them, and divide by all the rounds in the table.",
    ],
)
def an_expected_count(using: Any) -> Problem:
    table = using.counts
    row, column, total = sum(table[0]), column_totals(table)[0], sum(cells(table))
    expected = row * column / total
    slips = expected_slips(table, 0, 0)
    slips["That is the expected count of losses. Use the total of the column Won."] = row - expected
    if column != 0.4 * total:
        slips["The 40% was only an example. Use the share that your robot won."] = 0.4 * row
    problem = number(
        "",
        expected,
        slips,
        within=0.051,
        steps="Multiply the total of the row 2 to 6 by the total of the column Won, and divide "
        "by all the rounds.",
    )
    found = f"H₀ expects {expected:.1f} wins against 2 to 6, and your robot had {table[0][0]}."
    return telling(problem, found)


@task(
    "19.d",
    "Two verdicts",
    idea=Idea.EVIDENCE,
    hints=[
        "Leave out the totals. The first table has 3 rows and 2 columns, and the second has 2 of "
        "each.",
        "Look up (rows - 1) * (columns - 1). Reject if the table's chi-square is above that value.",
    ],
)
def two_verdicts(using: Any) -> Problem:
    tables = {"By upcard": using.by_upcard.counts, "By last round": using.by_last_result.counts}

    def judge(answer: object) -> Verdict:
        given = as_list(answer) or []
        if len(given) != 2 * len(tables):
            return Verdict("not yet", "Give a list of four: a critical value and a verdict, twice.")
        if all(part is ... for part in given):
            return Verdict("not attempted", "Replace each ... with your answer, and run this cell.")
        for name, critical, reject in zip(tables, given[::2], given[1::2], strict=True):
            if why := _fault(tables[name], critical, reject):
                return Verdict("not yet", f"{name}: {why}", diagnosis=why)
        found = (f"{name}, {_finding(table)}" for name, table in tables.items())
        return replace(RIGHT, message=" ".join(found))

    return Problem("", judge)


def _fault(table: list[list[int]], critical: object, reject: object) -> str:
    value, degrees = as_number(critical), freedom(table)
    looked_up = [n for n in CRITICAL if value is not None and abs(value - CRITICAL[n]) < 0.05]
    if critical is ... or reject is ...:
        return "Replace each ... with your answer."
    if value == degrees:
        return "That is the degrees of freedom. Now look up its critical value."
    if looked_up == [len(cells(table)) - 1]:
        return "One less than the cells is for goodness of fit. Use (rows − 1) × (columns − 1)."
    if looked_up != [degrees]:
        return "Count the rows and columns without the totals. Look up (rows − 1) × (columns − 1)."
    if not isinstance(reject, bool):
        return "Your critical value is right. Give the verdict as True or False, with no quotes."
    if reject != (against_independence(table) > CRITICAL[degrees]):
        return "Your critical value is right. Reject H₀ when χ² is above it, and only then."
    return ""


def _finding(table: list[list[int]]) -> str:
    statistic, critical = against_independence(table), CRITICAL[freedom(table)]
    if statistic > critical:
        return f"{statistic:.2f} is above {critical}: there is evidence of a link."
    return f"{statistic:.2f} is not above {critical}: there is not enough evidence of a link."
