"""A learner's own data can make wrong working look right. With no ties, every bill comes to 0."""

from dataclasses import replace
from math import isclose

from blackjack_kit.checks.value_judges import as_number
from blackjack_kit.checks.verdict import Problem, Verdict, suspected


class Untested(Verdict):
    """The answer fits, but this data cannot show whether the working does. It earns nothing yet."""


def conclusive(own: Problem, way_on: str, spare: Problem | None = None) -> Problem:
    """A `number` that passes an answer only if none of its mistakes leads to that answer too.

    way_on: how to get data that can tell them apart.
    spare: the same question about other figures, which `way_on` gives. Its answer then passes.
    """
    is_zero = _equal(own.answer, 0)
    is_unclear = is_zero or any(own.judge(slip).state == "right" for slip in own.mistakes.values())

    def if_it_fits(given: float, passed: Verdict) -> Verdict:
        slips = [why for why, wrong in own.mistakes.items() if _equal(given, wrong)]
        if not (slips or is_zero):
            return passed
        if slips and not _equal(given, own.answer) and not _equal(given, round(given, 3)):
            words = f"{given:,.6g} is close, but not it. {suspected(slips[0])}"
            return Verdict("not yet", words, diagnosis=slips[0])  # Rounding did not land it there.
        words = f"{given:z,.6g} is correct here, but faulty working could give it too. {way_on}"
        return Untested("not attempted", words)

    def judge(answer: object) -> Verdict:
        verdict, given = own.judge(answer), as_number(answer)
        if given is None or not is_unclear:
            return verdict
        if verdict.state == "right":
            return if_it_fits(given, verdict)
        if spare:
            other = spare.judge(answer)
            if other.state == "right" or (other.diagnosis and not verdict.diagnosis):
                return other
        return verdict

    return replace(own, judge=judge)


def _equal(a: float, b: float) -> bool:
    return isclose(a, b, abs_tol=1e-12)
