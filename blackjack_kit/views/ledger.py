"""What the same cards pay at the house's table and at a casino's."""

from collections.abc import Mapping, Sequence

from blackjack_kit.engine.chips import Chips, chips_text, won_or_lost
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.settlement import RULE_BEHIND
from blackjack_kit.odds.tally import Tally
from blackjack_kit.views.markup import counted, heading, paragraph, table
from blackjack_kit.views.result_codes import ROUNDS
from blackjack_kit.views.words import rules_text


def _signed(amount: Chips) -> str:
    return chips_text(amount, signed=True)


def round_ledger(game: Round | None, number: int) -> str:
    """One finished round under both sets of rules, with the rule behind each difference."""
    if game is None:
        return heading("The same cards, paid two ways") + paragraph(
            "When the round ends, this shows what its cards pay under house rules and under "
            "casino rules. “Casino” here means casino payouts, with no doubling or splitting.",
            "note",
        )
    rows = []
    for house, casino in zip(game.results_under(HOUSE), game.results_under(CASINO), strict=True):
        rule = (
            rules_text(HOUSE)[RULE_BEHIND[house.outcome]]
            if house.net != casino.net
            else "no difference"
        )
        nets = [_signed(result.net - result.insurance) for result in (house, casino)]
        rows.append([game.seats[house.seat].name, house.outcome, *nets, rule])
    head = ["Seat", "Outcome", "House", "Casino", "Rule behind the gap"]
    shown = heading(f"Round {number:,}: the same cards, paid two ways") + table(head, rows, "llrrl")
    alone = Tally()
    alone.add(game)
    if alone.aces_shown:
        shown += paragraph(f"The dealer showed an ace. {_insurance(alone)}", "note")
    return shown


def tally_ledger(tally: Tally) -> str:
    words = rules_text(HOUSE)
    rows = [
        ["Under casino rules", _signed(tally.casino)],
        [f"{words['ties']} (×{tally.ties:,})", _signed(-tally.ties_cost)],
        [f"{words['blackjack_pays']} (×{tally.blackjacks:,})", _signed(-tally.blackjacks_cost)],
        ["Under house rules", _signed(tally.house)],
    ]
    aces = f"Insurance, counted apart: the dealer has shown {counted(tally.aces_shown, 'ace')}."
    return (
        heading(f"After {counted(tally.rounds, 'round')}")
        + f'<div class="bj-sum">{table(["Running total", "Chips"], rows, "lr")}</div>'
        + paragraph(f"{aces} {_insurance(tally)}" if tally.aces_shown else aces, "note")
    )


def codes_ledger(codes: Mapping[int, str], names: Sequence[str]) -> str:
    if not codes:
        return ""
    rows = [[names[seat], code] for seat, code in codes.items()]
    note = f"It holds the first {ROUNDS} rounds and no name. Copy it to pool results with a class."
    return table(["Seat", "Result code"], rows) + paragraph(note, "note")


def _insurance(tally: Tally) -> str:
    words = f"Full insurance would have {won_or_lost(tally.insurance_if_taken)}."
    if tally.insurance_taken:
        words += f" The stakes really placed {won_or_lost(tally.insurance_taken)}."
    return words
