"""What to say about a rule's function that cannot be used, with a hand that shows why."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from blackjack_kit.engine.chips import Chips, exact_number, tidy
from blackjack_kit.engine.errors import RuleError
from blackjack_kit.engine.inputs import is_bool, quoted
from blackjack_kit.engine.inputs.guard import TooSlow, own_line
from blackjack_kit.engine.inputs.watched_hand import FIELDS, Misspelt, WatchedHand
from blackjack_kit.engine.own_rules import MOST_ANTES, RuleFunction

_WHAT_TO_RETURN = (
    "Return what the hand wins, in antes: 1 wins the ante, 0 keeps it and -1 loses it. "
    "Return None, or nothing, to leave a hand as it was."
)
_HOLDS = {
    "outcome": "hand.outcome is one word, such as 'tie'.",
    "values": "hand.values is sorted, in round brackets, such as (5, 5, 11). 11 is an ace.",
    "upcard": "hand.upcard is a number from 2 to 11, where 11 is an ace.",
    "dealer_total": "hand.dealer_total is the number on which the dealer stands or busts.",
}


def name_of(function: RuleFunction) -> str:
    function = getattr(function, "func", function)  # What a `partial` holds.
    name = getattr(function, "__name__", type(function).__name__)
    return name if name.isidentifier() else "your_rule"


def _error(function: RuleFunction, hand: WatchedHand | None, what: str, *more: str) -> RuleError:
    shown = ", ".join(f"{name}={getattr(hand, name)!r}" for name in FIELDS if hand)
    lines = [f"{name_of(function)} {what}", *([f"The hand: {shown}."] if shown else []), *more]
    return RuleError("\n".join(lines))


def raised(function: RuleFunction, hand: WatchedHand | None, error: BaseException) -> RuleError:
    if isinstance(error, Misspelt):
        return _error(function, hand, str(error), *own_line(error))
    said = str(error).replace(f"'{WatchedHand.__name__}' object", "a hand")
    advice = ["Read a hand with a dot, as in hand.total."] if said != str(error) else []
    what = f"raised {type(error).__name__}: {said.replace(WatchedHand.__name__, 'hand')}"
    return _error(function, hand, what, *own_line(error), *advice)


def never_finished(function: RuleFunction, hand: WatchedHand | None, slow: TooSlow) -> RuleError:
    what = "was stopped, because it took too long. Does it have a loop that never ends?"
    return _error(function, hand, what, *own_line(slow))


def printed(function: RuleFunction, hand: WatchedHand) -> RuleError:
    what = "prints, but returns nothing. The table cannot see what is printed: use return."
    return _error(function, hand, what, _WHAT_TO_RETURN)


def changed_its_mind(
    function: RuleFunction, hand: WatchedHand | None, answers: Sequence[Chips | None]
) -> RuleError:
    what = f"returned {answers[0]}, and then {answers[1]} for the same hand."
    why = "A rule cannot be random, or remember earlier hands. The cards are the only luck."
    return _error(function, hand, what, why)


def never_applies(
    function: RuleFunction, hand: WatchedHand | None, read: Collection[str]
) -> RuleError:
    what = "never applies: it returned None for every hand that this table can deal, such as this."
    advice = "Is a return missing, or does it ask for something that cannot happen?"
    return _error(function, hand, what, advice, *(_HOLDS[name] for name in _HOLDS if name in read))


def checked_net(function: RuleFunction, hand: WatchedHand, answer: object) -> Chips:
    what = f"returned {quoted(answer)}"
    if is_bool(answer):
        raise _error(function, hand, f"{what}, which does not say how much.", _WHAT_TO_RETURN)
    try:
        net = exact_number("A rule's answer", answer, "a number")
    except (TypeError, ValueError):
        kind = "text, not" if isinstance(answer, str) else "not"
        raise _error(
            function, hand, f"{what}, which is {kind} a number.", _WHAT_TO_RETURN
        ) from None
    if not -MOST_ANTES <= net <= MOST_ANTES:
        limit = f"A rule can pay or take at most {MOST_ANTES:,} antes."
        raise _error(function, hand, f"{what}. {limit}")
    # Arithmetic on floats leaves crumbs, as in 0.1 + 0.2.
    simple = Fraction(net).limit_denominator(1000)
    return tidy(simple) if isinstance(answer, float) and abs(float(simple - net)) < 1e-12 else net
