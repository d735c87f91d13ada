"""What the same cards pay at the house's table and at a casino's."""

from collections.abc import Iterator, Sequence

from blackjack_kit.engine.chips import Chips, chips_text, won_or_lost
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.settlement import RULE_BEHIND
from blackjack_kit.odds.tally import Tally, own_change
from blackjack_kit.pooling.codes import ROUNDS
from blackjack_kit.views.markup import counted, heading, paragraph, table
from blackjack_kit.views.names import seat_names
from blackjack_kit.views.result_codes import can_be_pooled, result_codes
from blackjack_kit.views.words import decks_text, rules_text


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
    bets = list(_bets(game))
    # What was really paid needs a column only when neither of the other two shows it.
    house, casino, paid = zip(*(nets for _, _, nets, _ in bets), strict=True)
    ways = ["House", "Casino"] if paid in (house, casino) else ["House", "Casino", "Paid"]
    rows = [[name, bet, *map(_signed, nets[: len(ways)]), why] for name, bet, nets, why in bets]
    shown = heading(f"Round {number:,}: the same cards, paid two ways") + table(
        ["Seat", "Outcome", *ways, "Rule behind the gap"], rows, "ll" + "r" * len(ways)
    )
    alone = Tally()
    alone.add(game)
    if alone.aces_shown:
        shown += paragraph(f"The dealer showed an ace. {_insurance(alone)}", "note")
    return shown


def _bets(game: Round) -> Iterator[tuple[str, str, list[Chips], str]]:
    """Each bet's seat, its outcome, its net (house, casino, really) and the rule behind a gap."""
    names, rules = seat_names(game), rules_text(HOUSE)
    ways = game.results_under(HOUSE), game.results_under(CASINO), game.results
    for house, casino, paid in zip(*ways, strict=True):
        nets = [result.net - result.insurance for result in (house, casino, paid)]
        why = rules[RULE_BEHIND[paid.outcome]] if house.net != casino.net else "no difference"
        if change := own_change(game, paid):
            own = rules_text(game.rules)[paid.rule]
            why = f"{own}: {_signed(nets[2])} in place of {_signed(nets[2] - change)}"
        yield names[paid.seat], paid.outcome, nets, why
        if side := paid.insurance:  # The house would not have taken this bet.
            yield names[paid.seat], "insurance", [0, side, side], rules["insurance"]


def tally_ledger(tally: Tally) -> str:
    words = rules_text(HOUSE)
    costs = [
        [f"{words[rule]} (×{tally.hands[outcome]:,})", _signed(-tally.cost[outcome])]
        for outcome, rule in RULE_BEHIND.items()
    ]
    rows = [["Under casino rules", _signed(tally.casino)], *costs]
    rows.append(["Under house rules", _signed(tally.house)])
    if not tally.only_house:
        paid = "Really paid, with insurance" if tally.insurance_taken else "Really paid"
        rows.append([paid, _signed(tally.paid)])
    own = (
        f"“{rule}” has changed {counted(len(changes), 'hand')}, by {_signed(sum(changes))} in all."
        for rule, changes in tally.own.items()
    )
    aces = f"Insurance, counted apart: the dealer has shown {counted(tally.aces_shown, 'ace')}."
    return (
        heading(f"After {counted(tally.rounds, 'round')}")
        + f'<div class="bj-sum">{table(["Running total", "Chips"], rows, "lr")}</div>'
        + "".join(map(paragraph, own))
        + paragraph(f"{aces} {_insurance(tally)}" if tally.aces_shown else aces, "note")
    )


def codes_ledger(
    games: Sequence[Round], game_id: str, own: Rules, coming: Rules, warn_early: bool
) -> str:
    """The result codes, or why there will be none. `own` are the rules that the table began
    with, and `coming` those of the next round."""
    games = games[:ROUNDS]
    played, early = [game.rules for game in games], len(games) < ROUNDS
    # A code counts outcomes, which do not show what a rule of one's own paid.
    if (early and not warn_early) or any(rules.own_rules for rules in (*played, coming)):
        return ""
    if not can_be_pooled(played, own):
        why = (
            f"A switch was flipped during the first {ROUNDS} rounds, so this game gets no result "
            "code: a class could not pool it. For a code, put the switches back and start anew."
        )
        return paragraph(why, "note")
    if early:
        warning = f"Rounds with a flipped switch cannot count towards a {ROUNDS}-round result code."
        return "" if can_be_pooled([*played, coming], own) else paragraph(warning, "note")
    names = seat_names(games[0])
    rows = [[names[seat], code] for seat, code in result_codes(games, game_id).items()]
    note = f"It holds the first {ROUNDS} rounds and no name. Copy it to pool results with a class."
    if played[0].decks != own.decks:
        note += f" It counts only in a class that also played with {decks_text(played[0].decks)}."
    return table(["Seat", "Result code"], rows) + paragraph(note, "note")


def _insurance(tally: Tally) -> str:
    words = f"Full insurance would have {won_or_lost(tally.insurance_if_taken)}."
    if tally.insurance_taken:
        words += f" The stakes really placed {won_or_lost(tally.insurance_taken)}."
    return words
