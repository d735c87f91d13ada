"""The judge for a rule of one's own. It compares what hands are paid, however the code says it."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from blackjack_kit.checks.advice import no_such_name
from blackjack_kit.checks.example_hands import hand_of
from blackjack_kit.checks.function_judge import not_a_function
from blackjack_kit.checks.gaps import FILL_THE_GAP, gap_lines, uses_a_gap
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Problem, Verdict, suspected
from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.chips import Chips, chips_text
from blackjack_kit.engine.errors import RuleError
from blackjack_kit.engine.finished import FinishedHand, Values, players_hands
from blackjack_kit.engine.hands import final
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.inputs.watched_hand import FIELDS
from blackjack_kit.engine.own_rules import RuleFunction
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.settlement import decided, outcome, payout

_UNUSABLE = "The function cannot be used as a rule."
_FOLLOW_IT = "Follow your code line by line with that hand."
_ORDINARY_TOTAL = 19
_QUOTING_CODE = ("The hand:", "In ", "That led to")  # How such lines of a RuleError begin.


def rule(
    prompt: str,
    right: RuleFunction,
    mistakes: Mapping[str, RuleFunction] | None = None,
    *,
    rules: Rules = HOUSE,
) -> Problem:
    """Ask for a function for `rules.with_rule`, which must pay every hand what `right` does there.

    mistakes: {what to tell the learner: a rule that makes that mistake}.
    """
    table_for = cache(checked_rules(rules).with_rule)

    def judge(answer: Any) -> Verdict:
        if not callable(answer):
            return not_a_function(answer)
        if gap_lines(answer) and not _names_anything(answer):
            return NOT_ATTEMPTED
        if uses_a_gap(answer):  # `if ...:` is always true, so such a rule might even be accepted.
            words = f"Your rule does not work yet. {FILL_THE_GAP} Or delete a spare line."
            return Verdict("not yet", words, (), gap_lines(answer), FILL_THE_GAP)
        try:
            theirs, model = rules.with_rule(answer), table_for(right)
        except RuleError as error:
            return _refused(error)
        if (hand := _paid_differently(theirs, model)) is None:
            return Verdict("right", "It pays the right amount on every hand that can be dealt.")
        slips = ((why, table_for(slip)) for why, slip in (mistakes or {}).items())
        why = next((why for why, slip in slips if not _paid_differently(theirs, slip)), "")
        paid, due = (chips_text(_net(table, hand), signed=True) for table in (theirs, model))
        words = f"{_story(hand)} With your rule, a bet of 1 nets {paid}. It should net {due}."
        advice = suspected(why) if why else _FOLLOW_IT
        cards = (("You", hand_of(list(hand.values))),)
        return Verdict("not yet", f"{words} {advice}", cards, (), why)

    return Problem(prompt, judge, mistakes=mistakes or {}, parameters=["hand"])


def _names_anything(function: Callable[..., Any]) -> bool:
    """An outline that is still all dots does not so much as name a field of the hand."""
    return bool(getattr(getattr(function, "__code__", None), "co_names", True))


def _refused(error: RuleError) -> Verdict:
    cause = error.__cause__
    if isinstance(cause, NotImplementedError):
        return NOT_ATTEMPTED
    lines = str(error).splitlines()
    code = tuple(line for line in lines if line.startswith(_QUOTING_CODE))
    why = ""
    if isinstance(cause, NameError):
        is_field = cause.name in FIELDS
        why = f"Write hand.{cause.name}." if is_field else no_such_name(cause)
    sentences = [line for line in (*lines, why) if line and line not in code]
    words = " ".join(line if line[-1] in ".?" else f"{line}." for line in sentences)
    return Verdict("not yet", words, (), code, why or _UNUSABLE, type(cause) if cause else None)


@cache
def _plainest_first() -> list[tuple[int, Values]]:
    """Every total and cards that a player can finish with."""
    hands = [
        (total, each) for (total, _), all_ in players_hands(every=True).items() for each in all_
    ]
    return sorted(hands, key=lambda h: (len(h[1]), ACE in h[1], abs(h[0] - _ORDINARY_TOTAL)))


def _kinds_of_hand(*tables: Rules) -> Iterator[FinishedHand]:
    """One of each kind that these tables can tell apart. They have the same dealer."""
    answers, seen = [own.answers for table in tables for own in table.own_rules], set()
    for total, values in _plainest_first():
        count = len(values)
        kind = final(total, count), count > 2, *(each.row_of(total, values) for each in answers)
        if kind in seen:
            continue
        seen.add(kind)
        for end in tables[0].dealer_ends:
            if not (end.is_blackjack and count > 2 and tables[0].hole_card == "peek"):
                ending = outcome(final(total, count), end.final)
                yield FinishedHand(ending, total, count, values, end.upcard, end.total)


def _paid_differently(one: Rules, other: Rules) -> FinishedHand | None:
    hands = _kinds_of_hand(one, other)
    return next((hand for hand in hands if _net(one, hand) != _net(other, hand)), None)


def _net(table: Rules, hand: FinishedHand) -> Chips:
    answers = {own.name: own.pays(hand) for own in table.own_rules}
    return decided(table.own_rules, answers, payout(table, hand.outcome))[0]


def _story(hand: FinishedHand) -> str:
    upcard = {8: "an 8", ACE: "an ace"}.get(hand.upcard, f"a {hand.upcard}")
    return (
        f"You have {hand.total} with {hand.card_count} cards. The dealer shows {upcard} and ends "
        f'on {hand.dealer_total}, and the outcome is "{hand.outcome}".'
    )
