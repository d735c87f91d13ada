"""The judge for strategies, which are marked exactly."""

from collections.abc import Mapping
from functools import wraps
from typing import Any

from blackjack_kit.checks.advice import PRINTS, misread_arguments, no_such_name, what_happened
from blackjack_kit.checks.example_hands import facing
from blackjack_kit.checks.function_judge import not_a_function
from blackjack_kit.checks.gaps import FILL_THE_GAP, gap_lines, uses_a_gap
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Problem, Verdict
from blackjack_kit.engine.errors import StrategyError
from blackjack_kit.engine.inputs.guard import TooSlow, guarded, own_line
from blackjack_kit.engine.inputs.parameters import STRATEGY_ARGUMENTS
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.strategy import situation
from blackjack_kit.odds.best import review
from blackjack_kit.odds.chart import CELLS, Chart, Inconsistent


def strategy(
    prompt: str,
    *,
    within: float,
    rules: Rules = HOUSE,
    milestones: Mapping[float, str] | None = None,
) -> Problem:
    """Ask for a strategy that loses at most `within` chips per 100 bet more than the best chart.

    milestones: {a cost on the way to the target: a phrase for what gets a strategy that far}.
    """
    checked_rules(rules)

    def judge(answer: Any) -> Verdict:
        if not callable(answer):
            return not_a_function(answer)
        answers = set[bool]()

        @wraps(answer, updated=())  # So that Chart sees its parameters.
        def watched(*cell: Any) -> object:
            move = guard.call(answer, *cell)
            answers.add(move is ...)
            return move

        watched.__name__ = getattr(answer, "__name__", "<unnamed>")
        try:
            with guarded() as guard:
                chart = Chart(watched)
        except TooSlow as error:
            words = f"Your strategy {what_happened(error)}"
            return Verdict("not yet", words, (), own_line(error), raised=TooSlow)
        except StrategyError as error:
            cause = error.__cause__
            if guard.printed and not cause and not isinstance(error, Inconsistent):
                return Verdict("not yet", f"{error} {PRINTS}")
            if answers == {True} or isinstance(cause, NotImplementedError):
                return NOT_ATTEMPTED
            if uses_a_gap(answer):
                words = f"Your strategy does not work yet. {FILL_THE_GAP}"
                return Verdict("not yet", words, (), gap_lines(answer), FILL_THE_GAP)
            if isinstance(cause, RecursionError):
                words = f"Your strategy {what_happened(cause)}"
                return Verdict("not yet", words, (), own_line(cause), raised=RecursionError)
            if cause:
                why = no_such_name(cause)
                words = f"{error}. {why}" if why else str(error)
                return Verdict("not yet", words, (), own_line(cause), why, type(cause))
            return Verdict("not yet", str(error))
        marked = review(rules, chart)
        cost = f"It loses {100 * marked.cost:.3f} chips per 100 bet more than the best chart."
        worst = tuple(
            f"It {mistake.move}s on {situation(*mistake.cell)}: cost {100 * mistake.cost:.3f}."
            for mistake in marked.mistakes[:3]
        )
        if 100 * marked.cost <= within:
            return Verdict("right", cost, (), worst)
        slip = marked.mistakes[0]
        misread = misread_arguments(answer, STRATEGY_ARGUMENTS, CELLS)
        why = misread or f"Its worst decision is to {slip.move} on {situation(*slip.cell)}."
        way = _on_the_way(100 * marked.cost, milestones or {})
        message = f"{cost} The target is {within:g}. {way}Its worst decisions:"
        return Verdict("not yet", f"{misread} {message}".strip(), facing(*slip.cell), worst, why)

    return Problem(prompt, judge, parameters=STRATEGY_ARGUMENTS)


def _on_the_way(cost: float, milestones: Mapping[float, str]) -> str:
    """The last milestone passed and the next one, as far as there are any."""
    passed = min((mark for mark in milestones if cost <= mark), default=None)
    ahead = max((mark for mark in milestones if cost > mark), default=None)
    return "".join(
        f"{label} {mark:g}: {milestones[mark].rstrip('.')}. "
        for label, mark in (
            ("You have passed the milestone at", passed),
            ("The next milestone is", ahead),
        )
        if mark is not None
    )
