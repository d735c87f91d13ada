"""A made rule's price in words and figures, the moves that it changes, and its Python."""

from html import escape
from itertools import groupby

from blackjack_kit.content.lesson_16.made_rule import MadeRule
from blackjack_kit.content.lesson_16.pricing import UNSEEN, Price, price_of
from blackjack_kit.engine.finished import VALUES
from blackjack_kit.engine.inputs import either
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.views.grids import chart_grid, shortfall_note, upcard_text
from blackjack_kit.views.markup import counted, heading, paragraph, table
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.words import change_text

_MOST_LISTED = 4  # Rows of the chart whose changes are also put in words.
# A slide shrinks until all of it fits, so it has only the sum, or else an audit's plot.
_NOT_ON_A_SLIDE = (
    "<style>.bj-live :is(.bj-close-by, .bj:has(.bj-chart) .bj-price-sum) { display: none }</style>"
)


def table_words(base: Rules) -> str:
    """The nearer of the two usual tables, and what differs from it."""
    usual = min(HOUSE, CASINO, key=lambda rules: len(base.differences(rules)))
    changes = [change_text(n, usual, base) for n in base.differences(usual) if n != "own_rules"]
    changes += [rule.words for rule in base.own_rules]
    name = "the house's table" if usual is HOUSE else "the casino's table"
    return f"{name} ({'; '.join(changes).lower()})" if changes else name


def price_text(worth: float) -> str:
    """A rare prize can be worth too little for two decimal places."""
    return signed(worth, 2 if abs(worth) >= UNSEEN or not round(worth, 4) else 4)


def price_words(rule: MadeRule) -> str:
    price = price_of(rule)
    if price.changes_nothing:
        return (
            "That changes nothing: such a hand pays this already, or the best play never ends "
            f"with one. The table still returns {signed(price.after)} chips per 100 bet."
        )
    side = "the player has the edge" if price.after > 0 else "the house has the edge"
    return (
        f"Its price is {price_text(price.worth)} chips per 100 bet. The table now returns "
        f"{signed(price.after)}, so {'it is fair' if abs(price.after) < UNSEEN else side}."
    )


def price_picture(rule: MadeRule) -> str:
    code = (
        '<pre style="margin:0;padding:6px 10px;font-size:13px;line-height:1.35;user-select:all;'
        'white-space:pre-wrap;word-break:normal;background:rgb(128 128 128 / 10%)">'
        f"{escape(rule.python)}</pre>"
    )
    half = 'style="flex:1 1 380px;min-width:0"'
    sides = (
        f'<div {half} class="bj-price-sum">{_sum(price_of(rule))}</div>'
        f'<div {half} class="bj-close-by">{heading("The same rule in Python")}{code}</div>'
    )
    look = "display:flex;flex-wrap:wrap;gap:8px 20px;margin-bottom:8px"
    moves = f'<div class="bj-close-by">{_moves(rule)}</div>'
    return f'{_NOT_ON_A_SLIDE}<div style="{look}">{sides}</div>{moves}'


def _sum(price: Price) -> str:
    # Adapting takes up the rounding, so that the first two lines add up to the third.
    direct, worth = round(price.unadapted - price.before, 2), round(price.worth, 2)
    lines = [
        (f"How often × how much: {_product(price, direct)}", direct),
        ("Adapting your play adds", worth - direct),
        ("The rule's price", worth),
        ("The return without the rule", price.before),
        ("The return with it", price.after),
    ]
    note = (
        "How often and how much are for the old best play, and count only hands whose payout "
        "changes. All is exact, off a fresh shoe, with no doubling or splitting."
    )
    if signed(round(price.before, 2) + worth) != signed(price.after):
        note += " Rounding puts the last line 0.01 out."
    rows = [(words, signed(figure)) for words, figure in lines]
    return table(["Where the price comes from", "Per\u00a0100\u00a0bet"], rows, "lr") + paragraph(
        note, "note"
    )


def _product(price: Price, shown: float) -> str:
    """With enough digits for a calculator to give the figure beside it."""
    for digits in range(3, 12):
        often, much = (float(f"{x:.{digits}g}") for x in (price.how_often, price.how_much))
        if round(often * much, 2) == shown:
            break
    factors = (signed(factor, 9).rstrip("0").rstrip(".") for factor in (often, much))
    return "{} hands in 100 × {} bets".format(*factors).removeprefix("+")


def _moves(rule: MadeRule) -> str:
    chart = best_strategy(rule.rules)
    cells = chart.differences(best_strategy(rule.base))
    rows = groupby(
        sorted(cells, key=lambda c: (c.soft, c.total, chart(*c))),
        key=lambda c: ("Hit" if chart(*c) else "Stand on", "soft" if c.soft else "hard", c.total),
    )
    moves = [
        f"{m} {kind} {n} against {_upcards(*(c.upcard for c in row))}."
        for (m, kind, n), row in rows
    ]
    said = f"The best chart changes in {counted(len(cells), 'cell')}."
    if not cells:
        said = "The best chart stays as it was."
    elif len(moves) <= _MOST_LISTED:
        said = " ".join([said, *moves])
    by_cards = [
        f"{move.move} {'-'.join(map(upcard_text, move.values))} against {_upcards(*move.upcards)}"
        for move in price_of(rule).card_moves
    ]
    shown = heading("The moves that change") + paragraph(said)
    if by_cards:
        shown += paragraph(f"Some changes depend on the very cards: {'; '.join(by_cards)}.")
    if cells:
        return shown + chart_grid(chart, cells, "are the moves that this rule changes")
    return shown + shortfall_note(chart.shortfall)


def _upcards(*values: int) -> str:
    """Such as "2 to 6 and 10"."""
    if values == VALUES:
        return "any upcard"
    named = []
    for _, pairs in groupby(enumerate(values), key=lambda pair: pair[1] - pair[0]):
        run = [upcard_text(value) for _, value in pairs]
        named += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return either(named, "and")
