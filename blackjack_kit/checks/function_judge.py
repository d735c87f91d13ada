"""The judge for answers that are functions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from blackjack_kit.checks.advice import (
    PRINTS,
    early_return,
    misread_arguments,
    no_such_name,
    what_happened,
)
from blackjack_kit.checks.comparing import rounding_error, same
from blackjack_kit.checks.gaps import FILL_THE_GAP, gap_lines, uses_a_gap
from blackjack_kit.checks.starters import UNCHANGED
from blackjack_kit.checks.value_judges import PER_100, as_list, as_number
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Problem, Verdict, suspected
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.inputs import is_bool, quoted
from blackjack_kit.engine.inputs.guard import TooSlow, guarded, own_line
from blackjack_kit.engine.inputs.parameters import cannot_take, must_take, parameter_names

Function = Callable[..., Any]
Draw = Callable[..., tuple[tuple[str, Hand], ...]]

_WORK_IT_OUT = "Work that case out by hand, then follow your code line by line."
_NO_RETURN = "Every path through it needs its own return."
_ROUNDED = "That is rounded too far to check. Return the result without rounding it."
STILL_DOTS = Verdict(
    "not attempted", "The function returns ... so far. Put its result in place of the dots."
)
_PRINTS_FOR_DOTS = Verdict(
    "not yet", f"The function returns ... so far. {PRINTS}", diagnosis=PRINTS
)


def not_a_function(answer: object) -> Verdict:
    advice = "Give check the function itself: its name, with no brackets after it."
    return Verdict("not yet", f"{quoted(answer)} is not a function. {advice}")


def function(
    prompt: str,
    right: Function,
    cases: Iterable[Any],
    mistakes: Mapping[str, Function] | None = None,
    *,
    starter: Function | None = None,
    draw: Draw = lambda *_: (),
    within: float | None = None,
    read: Callable[[Any], Any] = lambda value: value,
    verb: str = "gave",
) -> Problem:
    """Ask for a function, which must give what `right` gives in every case.

    cases: the arguments to try, simplest first. A tuple holds several; anything else is one.
    mistakes: {what to tell the learner: a function that makes that mistake}.
    starter: the faulty function that a bug hunt hands out.
    draw: given a case, the (caption, Hand) pairs to show when it fails.
    within: how far out a result may be. Without it, results are exact, or rounded to three places.
    read: turns another way of writing a result into the usual one.
    verb: the feedback's words between a call and its wrong result, as in "worth(4, 2) gave 0.5."
    """
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    if not cases:
        raise ValueError("A function task needs at least one case.")

    names = parameter_names(right)
    close = 1e-9 if within is None else within

    @cache
    def results(of: Function) -> list[Any]:
        return [of(*deepcopy(case)) for case in cases]

    wanted = results(right)

    def gave(value: Any) -> str:
        return f"{verb} {_result(value)}."

    def agree(given: Sequence[Any], other: Sequence[Any], slack: float = 0) -> list[bool]:
        return [same(a, b, close + slack) for a, b in zip(given, other, strict=True)]

    def hides_a_mistake(given: Sequence[Any], slack: float) -> bool:
        """Whether a known wrong function would round to the same results."""
        known = map(results, filter(None, [starter, *(mistakes or {}).values()]))
        return any(all(agree(given, r, slack)) and not all(agree(r, wanted)) for r in known)

    def diagnose(given: Sequence[Any], first: int, slack: float) -> tuple[int, str]:
        """A case that fails, and why. A mistake is named only if the answer matches it in all the
        cases that the mistake gets wrong. Of several, the one that matches most cases is named."""
        if all(agree(given, [_percent(value) for value in wanted], slack)):
            return first, PER_100
        if callable(given[first]) and not callable(wanted[first]):
            return first, "That is a function itself. To get its result, call it, with brackets."
        found = []
        for why, mistake in (mistakes or {}).items():
            theirs = results(mistake)
            shows = [n for n, fine in enumerate(agree(theirs, wanted, slack)) if not fine]
            if shows and all(same(given[n], theirs[n], close + slack) for n in shows):
                found.append((sum(agree(given, theirs, slack)), shows[0], why))
        constant = len(set(map(quoted, given))) == 1
        if found and (not constant or max(found)[0] == len(cases)):
            return max(found)[1:]
        if constant:
            return first, "It gives that whatever it is given. Does the result use its inputs?"
        if all(agree(given, wanted, rounding_error(given, wanted, fewest_places=1))):
            return first, _ROUNDED
        if is_bool(wanted[first]) and not is_bool(given[first]):
            return first, "It should give True or False."
        if as_number(wanted[first]) is not None and as_number(given[first]) is None:
            return first, "It should give a number."
        if isinstance(wanted[first], Mapping) and not isinstance(given[first], Mapping):
            return first, "It should give a dictionary."
        if as_list(wanted[first]) is not None and as_list(given[first]) is None:
            return first, "It should give a list."
        return first, _WORK_IT_OUT

    def judge(answer: Any) -> Verdict:
        if not callable(answer):
            return not_a_function(answer)

        def failure(n: int, what: str, why: str = "", details: tuple[str, ...] = ()) -> Verdict:
            name = getattr(answer, "__name__", "").strip("<>") or "your function"
            call = f"{name}({', '.join(map(_argument, cases[n]))})"
            if uses_a_gap(answer):  # Until it is filled, no other advice means much.
                words = f"{call} does not work yet. {FILL_THE_GAP}"
                return Verdict("not yet", words, (), gap_lines(answer), FILL_THE_GAP)
            advice = suspected(why) if why == PER_100 or why in (mistakes or ()) else why
            message, diagnosis = f"{call} {what} {advice}", "" if why == _WORK_IT_OUT else why
            details += gap_lines(answer)
            return Verdict("not yet", message.strip(), draw(*cases[n]), details, diagnosis)

        def stopped(n: int, error: BaseException) -> Verdict:
            if cannot_take(answer, len(cases[n])):
                why = must_take(len(cases[n]), names)
            else:
                why = no_such_name(error) or misread_arguments(answer, names, cases)
            kind = (
                "was too slow" if isinstance(error, TooSlow) else f"raised {type(error).__name__}"
            )
            failed = failure(n, what_happened(error), why, own_line(error))
            diagnosis = failed.diagnosis or f"The function {kind}."
            return replace(failed, diagnosis=diagnosis, raised=type(error))

        given: list[Any] = []
        copies = list(map(deepcopy, cases))  # The learner's code may change a list it is given.
        try:
            with guarded() as guard:
                for case in copies:
                    given.append(read(guard.call(answer, *case)))
        except NotImplementedError:
            return NOT_ATTEMPTED
        except (ArithmeticError, IndexError, ValueError) as error:
            # A wrong formula may also divide by 0, and guarding against that would not mend it.
            so_far = wanted[: len(given)]
            fine = agree(given, so_far, rounding_error(given, so_far))
            for n, value in enumerate(given):
                if not fine[n] and value is not ...:
                    why = misread_arguments(answer, names, cases) or _WORK_IT_OUT
                    return failure(n, gave(value), why)
            return stopped(len(given), error)
        except (Exception, SystemExit, TooSlow) as error:
            return stopped(len(given), error)
        if all(value is ... for value in given):
            return _PRINTS_FOR_DOTS if guard.printed else STILL_DOTS
        passed = Verdict("right", f"It passed all {len(cases):,} cases.")
        if all(exactly := agree(given, wanted)):
            return passed
        slack = rounding_error(given, wanted) if within is None else 0
        if all(fine := agree(given, wanted, slack)):
            first = exactly.index(False)
            vague = failure(first, gave(given[first]), _ROUNDED)
            return vague if hides_a_mistake(given, slack) else passed
        first = fine.index(False)
        if why := misread_arguments(answer, names, cases):
            return failure(first, gave(given[first]), why)
        if starter and all(agree(given, results(starter), slack)):
            return UNCHANGED
        if given[first] is None or given[first] is ...:
            why = PRINTS if guard.printed else early_return(answer) or _NO_RETURN
            return failure(first, "gave nothing.", why)
        if why := early_return(answer):  # What is seen in the code comes before any guess.
            return failure(first, gave(given[first]), why)
        shown, why = diagnose(given, first, slack)
        return failure(shown, gave(given[shown]), why)

    return Problem(prompt, judge, mistakes=mistakes or {}, parameters=names)


def _argument(value: Any) -> str:
    return getattr(value, "__name__", repr(value))


def _result(value: Any) -> str:
    if isinstance(value, Fraction) and value.denominator > 1000 and as_number(value) is not None:
        return f"about {float(value):.6g}"
    return quoted(value)


def _percent(value: Any) -> Any:
    return value if as_number(value) is None else 100 * value
