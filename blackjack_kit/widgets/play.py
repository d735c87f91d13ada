"""`play`: checks its arguments and makes the table."""

from collections.abc import Mapping, Sequence
from typing import Any

from blackjack_kit.engine.cards import Cards, read_cards
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.inputs import one_of, seed_or_none, true_or_false
from blackjack_kit.engine.inputs.rule_arguments import rules_are_not_options
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.engine.table import Table
from blackjack_kit.store import Memory
from blackjack_kit.widgets.panel import styled
from blackjack_kit.widgets.setup import Setup
from blackjack_kit.widgets.table import TableWidget


@rules_are_not_options
def play(
    rules: Rules = HOUSE,
    *,
    players: int | Sequence[str] = 1,
    ante: Chips | float = 10,
    chips: Chips | float | None = None,
    seed: int | None = None,
    stack: Cards | None = None,
    strategies: Mapping[Any, Strategy] | None = None,
    step: bool = False,
    coach: bool = False,
    large: bool = False,
    show: str = "all",
    remember: str | None = None,
) -> TableWidget:
    """A table with buttons. It takes the same arguments as `Table`, and:

    step: show one card at a time, with a Next button.
    coach: give the odds at each decision, and a verdict after the round.
    large: fill the window, with bigger words, for a projector.
    show: "basics" is the felt, its buttons and a sentence. "rules" adds the three rule switches
        and the ledger. "all" adds the coach, past rounds and New game.
    remember: a name to keep the game under, so that it is still there when the cell runs again.

    >>> widget = play(players=["Ana"], stack="K 10 9 9")
    >>> widget.table.deal().stand()  # The same as pressing Deal, then Stand.
    >>> widget.table.chips
    (-10,)
    >>> play(show="cards")
    Traceback (most recent call last):
    ValueError: show must be "basics", "rules" or "all", not 'cards'.
    """
    stack = () if stack is None else read_cards(stack, "stack")
    table = Table(
        rules,
        players=players,
        ante=ante,
        chips=chips,
        seed=seed,
        stack=stack,
        strategies=strategies,
    )
    cell = Setup(
        rules,
        table.names,
        table.ante,
        table.starting_chips,
        table.strategies,
        seed_or_none(seed),
        stack,
    )
    large = true_or_false("large", large)
    widget = TableWidget(
        cell,
        true_or_false("step", step),
        true_or_false("coach", coach),
        one_of("show", show, ("basics", "rules", "all")),
        Memory(remember, "table"),
    )
    if large:
        styled(widget, "large")
    return widget
