"""The judge for answers that are functions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from blackjack_kit.checks.guard import TooSlow, guarded, own_line, what_happened
from blackjack_kit.checks.value_judges import as_number
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Problem, Verdict
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.inputs import is_bool, quoted

Function = Callable[..., Any]
Draw = Callable[..., tuple[tuple[str, Hand], ...]]

PRINTS = "It prints, but printing only shows a value. Use return to hand it back."
_WORK_IT_OUT = "Work that case out by hand, then follow your code line by line."
STILL_DOTS = Verdict(
    "not attempted", "The function returns ... so far. Put its result in place of the dots."
)
UNCHANGED = Verdict(
    "not attempted", "The function still does what it did. Find the bug and fix it."
)


def not_a_function(answer: object) -> Verdict:
    advice = "Give check the function itself: its name, with no brackets after it."
    return Verdict("not yet", f"{quoted(answer)} is not a function. {advice}")


def same(given: Any, wanted: Any, within: float) -> bool:
    if is_bool(wanted):
        return is_bool(given) and bool(given) == bool(wanted)
    if isinstance(wanted, tuple | list):
        return (
            (isinstance(given, tuple | list) or getattr(given, "ndim", 0) == 1)
            and len(given) == len(wanted)
            and all(same(a, b, within) for a, b in zip(given, wanted, strict=True))
        )
    value, target = as_number(given), as_number(wanted)
    if target is None:  # Text, a hand, a dictionary or the like.
        return isinstance(given, type(wanted)) and bool(given == wanted)
    return value is not None and abs(value - target) <= within


def function(
    prompt: str,
    right: Function,
    cases: Iterable[Any],
    mistakes: Mapping[str, Function] | None = None,
    *,
    starter: Function | None = None,
    draw: Draw = lambda *_: (),
    within: float = 1e-9,
    read: Callable[[Any], Any] = lambda value: value,
) -> Problem:
    """Ask for a function, which must give what `right` gives in every case.

    cases: the arguments to try, simplest first. A tuple holds several; anything else is one.
    mistakes: {what to tell the learner: a function that makes that mistake}.
    starter: the faulty function that a bug hunt hands out.
    draw: given a case, the (caption, Hand) pairs to show when it fails.
    read: turns another way of writing a result into the usual one.
    """
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    if not cases:
        raise ValueError("A function task needs at least one case.")

    def results(of: Function) -> list[Any]:
        return [of(*deepcopy(case)) for case in cases]

    wanted = results(right)

    def agree(given: Sequence[Any], other: Sequence[Any]) -> list[bool]:
        return [same(a, b, within) for a, b in zip(given, other, strict=True)]

    def diagnose(given: Sequence[Any], first: int) -> tuple[int, str]:
        """A case that fails, and why. A mistake is named only if the answer matches it in all the
        cases that the mistake gets wrong. Of several, the one that matches most cases is named."""
        if all(agree(given, [_percent(value) for value in wanted])):
            return first, "That looks like a percentage. Give it as a share: 25% is 0.25."
        found = []
        for why, mistake in (mistakes or {}).items():
            theirs = results(mistake)
            shows = [n for n, fine in enumerate(agree(theirs, wanted)) if not fine]
            if shows and all(same(given[n], theirs[n], within) for n in shows):
                found.append((sum(agree(given, theirs)), shows[0], why))
        constant = len(set(map(quoted, given))) == 1
        if found and (not constant or max(found)[0] == len(cases)):
            return max(found)[1:]
        if constant:
            return first, "It gives that for every input, so no argument reaches the result."
        if is_bool(wanted[first]) and not is_bool(given[first]):
            return first, "It should give True or False."
        if as_number(wanted[first]) is not None and as_number(given[first]) is None:
            return first, "It should give a number."
        return first, _WORK_IT_OUT

    def judge(answer: Any) -> Verdict:
        if not callable(answer):
            return not_a_function(answer)

        def failure(n: int, what: str, why: str = "", details: tuple[str, ...] = ()) -> Verdict:
            name = getattr(answer, "__name__", "").strip("<>") or "your function"
            call = f"{name}({', '.join(map(repr, cases[n]))})"
            message, diagnosis = f"{call} {what} {why}".strip(), "" if why == _WORK_IT_OUT else why
            return Verdict("not yet", message, draw(*cases[n]), details, diagnosis)

        given: list[Any] = []
        copies = list(map(deepcopy, cases))  # The learner's code may change a list it is given.
        try:
            with guarded() as printed:
                for case in copies:
                    given.append(read(answer(*case)))
        except NotImplementedError:
            return NOT_ATTEMPTED
        except (Exception, SystemExit, TooSlow) as error:
            failed = failure(len(given), what_happened(error), details=own_line(error))
            kind = "never ended" if isinstance(error, TooSlow) else f"raised {type(error).__name__}"
            return replace(failed, diagnosis=f"The function {kind}.", raised=type(error))
        if all(value is ... for value in given):
            return failure(0, "gave nothing.", PRINTS) if printed.anything else STILL_DOTS
        fine = agree(given, wanted)
        if all(fine):
            return Verdict("right", f"It passed all {len(cases):,} cases.")
        if starter and all(agree(given, results(starter))):
            return UNCHANGED
        first = fine.index(False)
        if given[first] is None or given[first] is ...:
            why = PRINTS if printed.anything else "Every path through it needs its own return."
            return failure(first, "gave nothing.", why)
        shown, why = diagnose(given, first)
        return failure(shown, f"gave {quoted(given[shown])}.", why)

    return Problem(prompt, judge)


def _percent(value: Any) -> Any:
    return value if as_number(value) is None else 100 * value
