"""What a task may add to its judge's word on a right answer."""

from collections.abc import Callable
from dataclasses import replace

from blackjack_kit.authoring import Problem, Verdict, as_number


def telling(problem: Problem, found: str) -> Problem:
    """A turn prints nothing, so its feedback says what the learner has found."""

    def judge(answer: object) -> Verdict:
        verdict = problem.judge(answer)
        return replace(verdict, message=found) if verdict.state == "right" else verdict

    return replace(problem, judge=judge)


def backed_by(loose: Problem, fault: Callable[[float], str]) -> Problem:
    """Luck needs so much room that a guess would fit, so the work must bear the answer out.

    fault: why the work does not lead to this answer, or "" if it does.
    """

    def judge(answer: object) -> Verdict:
        verdict, given = loose.judge(answer), as_number(answer)
        why = verdict.state == "right" and given is not None and fault(given)
        return Verdict("not yet", why, diagnosis=why) if why else verdict

    return replace(loose, judge=judge)
