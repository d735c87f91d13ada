"""Two tables side by side, and what set them apart."""

from blackjack_kit.engine import events
from blackjack_kit.engine.chips import chips_text
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES
from blackjack_kit.odds.twins import Twins
from blackjack_kit.views.felt import small_felt
from blackjack_kit.views.markup import counted, heading, image, paragraph, table
from blackjack_kit.views.narration import describe, narrate
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.scene import empty_scene, scene_at
from blackjack_kit.views.words import change_text, rules_text

_ENOUGH_CASES = 10
_INSURANCE_EVENTS = (events.InsuranceOpened, events.Insured, events.InsuranceClosed)


def table_names(twins: Twins) -> list[str]:
    both = [table.rules for table in twins.tables]
    if set(both) == {CASINO, HOUSE}:
        return ["Casino" if rules == CASINO else "House" for rules in both]
    if len(twins.changed) > 1:
        return ["Left table", "Right table"]
    (rule,) = twins.changed
    if rule in HOUSE_RULES:
        return [rules_text(rules)[rule] for rules in both]
    has_it = [rule in rules_text(rules) for rules in both]
    if has_it[0] == has_it[1]:
        return ["Left table", "Right table"]
    return ["With the rule" if has else "Without the rule" for has in has_it]


def _labels(twins: Twins) -> dict[str, str]:
    left, right = (table.rules for table in twins.tables)
    return {rule: change_text(rule, left, right) for rule in twins.changed}


def both_felts(twins: Twins, shown: int, since: int | None = None, as_images: bool = False) -> str:
    """Both tables after the first `shown` events of the lead round."""

    def in_step(game: Round, count: int) -> int:
        skipped = () if game.rules.insurance else _INSURANCE_EVENTS
        return sum(not isinstance(event, skipped) for event in twins.lead.events[:count])

    scenes = [
        scene_at(game, in_step(game, shown), since and in_step(game, since)) for game in twins.games
    ]
    halves = []
    for name, scene in zip(
        table_names(twins), scenes or map(empty_scene, twins.tables), strict=True
    ):
        drawing = small_felt(scene, name)
        halves.append(image(drawing, f"{name}. {describe(scene)}", 370) if as_images else drawing)
    return f'<div class="bj-pair">{" ".join(halves)}</div>'


def verdict(twins: Twins) -> str:
    """How the round just finished ended, and the rule responsible for any difference."""
    number, gaps = twins.tables[0].rounds_dealt, twins.round_gaps()
    endings = [narrate(game, len(game.events))[-1] for game in twins.games]
    if not gaps:
        ending = endings[1] if twins.games[1].results[0].rule else endings[0]
        return paragraph(ending) + heading(f"Round {number:,}: both tables paid the same.")
    rules = _labels(twins)
    blame = "; ".join(
        f"“{rules[rule]}”: {chips_text(gap, signed=True)} chips" for rule, gap in gaps.items()
    )
    told = [
        paragraph(f"{side}: {ending}")
        for side, ending in zip(("Left", "Right"), endings, strict=True)
    ]
    if not twins.paid_differently:
        return "".join(told) + heading(f"Round {number:,}: two rules cancelled out. {blame}.")
    return "".join(told) + heading(f"≠ Round {number:,} paid differently. {blame}.")


def totals(twins: Twins) -> str:
    rounds, rules = len(twins.nets) - 1, _labels(twins)

    def rate(rule: str) -> str:
        gaps = twins.gaps[rule]
        if len(gaps) < _ENOUGH_CASES:
            return "too few to say" if gaps else "nothing so far"
        gap = twins.gap_per_chip(rule)
        return f"{signed(100 * gap.value, 1)} ± {100 * gap.margin:.1f}"

    rows = [
        [rules[rule], f"{len(gaps):,}", chips_text(sum(gaps), signed=True), rate(rule)]
        for rule, gaps in twins.gaps.items()
    ]
    head = [f"After {counted(rounds, 'round')}", "Rounds changed", "Chips", "Per 100 chips bet"]
    key = "Chips are the right table's, less the left table's. ± gives a 95% interval."
    return table(head, rows, "lrrr") + paragraph(key, "note")
