"""Asking a strategy function for its move."""

from collections.abc import Callable

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.errors import MISSING_MOVES, ONLY_HIT_AND_STAND, StrategyError
from blackjack_kit.engine.hands import total_text
from blackjack_kit.engine.inputs import is_bool, quoted, refusal
from blackjack_kit.engine.inputs.parameters import (
    STRATEGY_ARGUMENTS,
    cannot_take,
    must_take,
    wrong_order,
)

# Called with (total, soft, upcard), where the upcard is 2 to 11.
Strategy = Callable[[int, bool, int], object]


def checked_strategy(strategy: object) -> Strategy:
    if not callable(strategy):
        allowed = "a function of (total, soft, upcard), given by its name with no brackets"
        raise TypeError(refusal("A strategy", allowed, strategy))
    if advice := wrong_order(strategy):
        raise StrategyError(
            f"The arguments of {strategy_name(strategy)} would be mixed up. {advice}"
        )
    return strategy


def strategy_name(strategy: Strategy) -> str:
    name = getattr(strategy, "__name__", "<unnamed>")
    return "your strategy" if name.startswith("<") else name


def situation(total: int, soft: bool, upcard: int) -> str:
    return f"{total_text(total, soft)} against {'an ace' if upcard == ACE else upcard}"


def read_move(answer: object) -> object:
    """True for "hit" and False for "stand", in any case. Anything else comes back as it is."""
    word = answer.strip().lower() if isinstance(answer, str) else ""
    return word == "hit" if word in ("hit", "stand") else answer


def wants_hit(strategy: Strategy, total: int, soft: bool, upcard: int) -> bool:
    """The strategy's answer as a bool. Any failure is reported with the hand that caused it."""

    def problem(what: str) -> StrategyError:
        hand = situation(total, soft, upcard)
        return StrategyError(f"On {hand}, {strategy_name(strategy)} {what}")

    try:
        answer = strategy(total, soft, upcard)
    except (Exception, SystemExit) as error:
        # With no deeper frame, the call itself failed before the function began.
        began = error.__traceback__ is not None and error.__traceback__.tb_next is not None
        fits = began and not cannot_take(strategy, 3)
        advice = "" if fits else f". {must_take(3, STRATEGY_ARGUMENTS)}"
        raise problem(f"raised {type(error).__name__}: {error}{advice}") from error
    if is_bool(move := read_move(answer)):
        return bool(move)
    if isinstance(answer, str) and answer.strip().lower().startswith(MISSING_MOVES):
        raise problem(f"answered {quoted(answer)}. {ONLY_HIT_AND_STAND}")
    advice = " Is a return missing?" if answer is None else ""
    raise problem(
        f'answered {quoted(answer)}. It must return True or "hit", or False or "stand".{advice}'
    )
