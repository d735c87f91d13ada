"""How results draw themselves in a notebook."""

from functools import singledispatch

import numpy as np

from blackjack_kit.engine.strategy import situation
from blackjack_kit.odds.bankroll import Bankroll
from blackjack_kit.odds.best import Review
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.compare import Comparison
from blackjack_kit.odds.exact import HandOdds
from blackjack_kit.odds.results import Finals, Odds, Simulation
from blackjack_kit.views.grids import chart_grid, finals_grid, shortfall_note
from blackjack_kit.views.markup import counted, heading, paragraph, table
from blackjack_kit.views.numbers import percent, signed, signed_percent
from blackjack_kit.views.plots import BLUE, INK, RED, Axes, plot
from blackjack_kit.views.waterfall import margin_of, waterfall
from blackjack_kit.views.words import (
    OUTCOME_HEADINGS,
    card_text,
    change_text,
    hand_text,
    rules_text,
)

_INTERVALS = "± gives a 95% interval, in percentage points."
_WORST_SHOWN = 5


@singledispatch
def result_picture(thing: object) -> str:
    raise TypeError(f"There is no picture for {type(thing).__name__}.")


result_picture.register(Chart, chart_grid)
result_picture.register(Finals, finals_grid)


@result_picture.register
def _odds(odds: Odds) -> str:
    how = f"Simulated, {counted(odds.rounds, 'round')}" if isinstance(odds, Simulation) else "Exact"
    shares = [percent(share) for share in odds.outcomes.values()]
    head = ["Method", "Return", *OUTCOME_HEADINGS]
    shown = table(head, [[how, signed_percent(odds.ev, margin_of(odds)), *shares]], "lrrrrrr")
    return shown + (paragraph(_INTERVALS, "note") if margin_of(odds) else "") + _effects(odds)


def _effects(odds: Odds) -> str:
    if not odds.effects:
        return ""
    rows = [
        [
            rules_text(odds.rules)[name],
            *(_share(chance) for chance in (effect.applies, effect.how_often)),
            signed(effect.how_much),
            signed(100 * effect.worth),
        ]
        for name, effect in odds.effects.items()
    ]
    head = ["Your rule", "Applies", "Changes the payout", "× by, in antes", "= chips per 100 bet"]
    note = (
        "That is against the same moves at a table without your rules. Moves that chase a rule "
        "cost something too, so with the best play at both, its price from compare can be lower."
    )
    return table(head, rows, "lrrrr") + paragraph(note, "note")


def _share(chance: float) -> str:
    """A rare rule needs more places."""
    return percent(chance, 2 if chance >= 0.001 or not chance else 4)


@result_picture.register
def _comparison(comparison: Comparison) -> str:
    gaps = {name: signed_percent(gap.change, gap.margin) for name, gap in comparison.gaps.items()}
    rows = [
        [
            str(name),
            *map(percent, (odds.win, odds.tie, odds.loss)),
            signed_percent(odds.ev, margin_of(odds)),
            gaps.get(name, ""),
        ]
        for name, odds in comparison.items()
    ]
    shown = table(["Rules", "Win", "Tie", "Loss", "Return", "Change"], rows, "lrrrrr")
    if any(map(margin_of, comparison.values())):
        shown += paragraph(f"Simulated. {_INTERVALS}", "note")
    return shown + waterfall(comparison) + _other_orders(comparison)


def _other_orders(comparison: Comparison) -> str:
    rows = [
        [change_text(rule, gap.before, gap.after), *(signed(100 * c) for c in gap.first_and_last)]
        for rule, gap in comparison.by_rule.items()
        if gap.first_and_last
    ]
    if not rows:
        return ""
    return paragraph(
        "The order matters: these rules affect one another, so a rule's price depends on which "
        "changes were made before it. The total is the same in any order."
    ) + table(["Chips per 100 bet", "If changed first", "If changed last"], rows, "lrr")


@result_picture.register
def _hand_odds(odds: HandOdds) -> str:
    title = f"{hand_text(odds.hand).capitalize()} against {card_text(odds.upcard)}: {odds.best}"
    rows = [["Hit", signed(odds.hit, 3), percent(odds.bust)], ["Stand", signed(odds.stand, 3), ""]]
    return heading(title) + table(["Move", "Average net (antes)", "Next card busts"], rows, "lrr")


@result_picture.register
def _review(review: Review) -> str:
    note = shortfall_note(review.shortfall)
    if not review.mistakes:
        return heading("This strategy does as well as the best chart.") + note
    rows = [
        [situation(*mistake.cell), mistake.move, f"{100 * mistake.cost:.3f}"]
        for mistake in review.mistakes[:_WORST_SHOWN]
    ]
    summary = heading(
        f"This strategy loses {100 * review.cost:.2f} chips per 100 bet more than the best chart. "
        f"It goes wrong in {counted(len(review.mistakes), 'cell')}."
    )
    head = ["Costliest hands", "It chooses", "Cost, in chips per 100 bet"]
    return summary + table(head, rows, "llr") + note


@result_picture.register
def _bankroll(bankroll: Bankroll) -> str:
    row = [f"{bankroll.rounds:,}", f"{bankroll.mean:,.1f}", f"{bankroll.median:,.12g}"]
    row += [percent(bankroll.ahead), percent(bankroll.ruin)]
    head = ["Rounds", "Mean chips", "Median chips", "Ahead", "Ruined"]
    return table(head, [[cell.replace("-", "−") for cell in row]], "rrrrr") + bankroll_plot(
        bankroll
    )


def bankroll_plot(bankroll: Bankroll) -> str:
    alt = (
        f"Chips after {bankroll.rounds:,} rounds: mean {bankroll.mean:,.0f}, median "
        f"{bankroll.median:,.0f}. {percent(bankroll.ahead)} of players are ahead."
    )
    shown = bankroll.chances > bankroll.chances.max() / 10_000
    amounts, chances = bankroll.amounts[shown], 100 * bankroll.chances[shown]
    ahead, width = amounts > bankroll.start, np.clip(250 / len(amounts), 1, 10)

    def draw(axes: Axes) -> None:
        axes.vlines(amounts[~ahead], 0, chances[~ahead], RED, lw=width)
        axes.vlines(amounts[ahead], 0, chances[ahead], BLUE, lw=width)
        label = f"Start. To its right: {percent(bankroll.ahead)} of players"
        axes.axvline(bankroll.start, color=INK, ls="--", label=label)
        axes.set_ylim(bottom=0)

    return plot(draw, alt, f"Chips after {bankroll.rounds:,} rounds", "Chance (%)")
