"""Rule sets side by side, and the gap between them split by rule."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.inputs.rule_arguments import checked_rules, rules_are_not_options
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.changes import changes, partly
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.simulate import Run

MOST_RULE_SETS = 12
_VISIBLE = 0.00005  # In antes. Less than this does not show in chips per 100, to two places.


@dataclass(frozen=True, repr=False)
class Gap:
    """The change in return from one rule set to another, in antes. Exact gaps have no error."""

    before: Rules
    after: Rules
    change: float
    stderr: float = 0
    margin: float = 0  # Half the width of the 95% interval.
    # In `by_rule`: the tables before and after this change, if it were made first, and then last.
    _orders: tuple[Rules, ...] = field(default=(), compare=False)
    _play: Callable[[Rules], Odds] = field(default=exact, compare=False)

    @cached_property
    def first_and_last(self) -> tuple[float, float] | None:
        """The exact change when this rule goes first, and last. None if every order agrees."""
        if not self._orders:
            return None
        evs = [self._play(rules).ev for rules in (*self._orders, self.before, self.after)]
        changes = [after - before for before, after in zip(evs[::2], evs[1::2], strict=True)]
        return (changes[0], changes[1]) if max(changes) - min(changes) > _VISIBLE else None

    def __repr__(self) -> str:
        error = f", stderr={self.stderr:.5f}" if self.stderr else ""
        if self.first_and_last:
            error += "; order matters: {:+z.5f} if first, {:+z.5f} if last".format(
                *self.first_and_last
            )
        return f"<Gap: change={self.change:+z.5f}{error}>"


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Drawable, Mapping[Any, Odds]):
    """{name: result}, with the gaps between them."""

    results: dict[Any, Odds]
    gaps: dict[Any, Gap]  # From the first rule set to each of the others.
    by_rule: dict[str, Gap]  # From the first to the last, changing one rule at a time.

    @property
    def order_matters(self) -> bool:
        """Whether making the changes in another order would share the gap out differently."""
        return any(gap.first_and_last for gap in self.by_rule.values())

    def __getitem__(self, name: Any) -> Odds:
        return self.results[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.results)

    def __len__(self) -> int:
        return len(self.results)

    def __repr__(self) -> str:
        return f"<Comparison: {', '.join(f'{n} {odds.ev:+.5f}' for n, odds in self.items())}>"


@rules_are_not_options
def compare(
    rule_sets: Mapping[Any, Rules] | None = None,
    strategy: Strategy | None = None,
    *,
    rounds: float | None = None,
    players: int = 1,
    seed: int | None = None,
    always_insure: bool = False,
) -> Comparison:
    """Compare {name: rules} exactly, or with `rounds`, by simulating them on the same cards.

    With no strategy, each rule set gets its own best play. The default is casino against house.

    >>> both = compare({"casino": CASINO, "house": HOUSE})
    >>> both
    <Comparison: casino -0.02344, house -0.12887>
    >>> both.by_rule["ties"]  # Most of the gap comes from this one rule.
    <Gap: change=-0.08277>
    """
    named = _checked({"casino": CASINO, "house": HOUSE} if rule_sets is None else rule_sets)
    run = Run(1 if rounds is None else rounds, players, seed, always_insure)
    first, *_, last = named.values()
    changed = changes(first, last)
    path = [partly(first, last, changed[:made]) for made in range(len(changed))] + [last]
    chart = None if strategy is None else Chart(strategy)
    play = partial(exact, strategy=chart, always_insure=always_insure)
    needed = list(dict.fromkeys([*named.values(), *path]))

    if rounds is None:
        if run.seats != 1:
            raise ValueError("Exact odds are for one seat. Give rounds= to simulate more players.")
        odds = {rules: play(rules) for rules in needed}
    else:
        records = dict(zip(needed, run.play(needed, chart), strict=True))
        odds = {rules: record.result() for rules, record in records.items()}

    def gap(before: Rules, after: Rules) -> Gap:
        error = (
            () if rounds is None else run.margins(records[after].totals - records[before].totals)
        )
        return Gap(before, after, odds[after].ev - odds[before].ev, *error)

    by_rule = {
        rule: replace(gap(*step), _orders=_other_orders(first, last, rule, changed), _play=play)
        for rule, step in zip(changed, pairwise(path), strict=True)
    }
    return Comparison(
        results={name: odds[rules] for name, rules in named.items()},
        gaps={name: gap(first, rules) for name, rules in list(named.items())[1:]},
        by_rule=by_rule,
    )


def _other_orders(first: Rules, last: Rules, rule: str, changed: list[str]) -> tuple[Rules, ...]:
    if others := [name for name in changed if name != rule]:
        with suppress(ValueError):  # Some changes cannot be made in another order.
            return first, partly(first, last, [rule]), partly(first, last, others), last
    return ()


def _checked(rule_sets: object) -> dict[Any, Rules]:
    allowed = f'a dict of 2 to {MOST_RULE_SETS} rules, like {{"casino": CASINO, "house": HOUSE}}'
    if not isinstance(rule_sets, Mapping):
        raise TypeError(refusal("rule_sets", allowed, rule_sets))
    named = {name: checked_rules(rules) for name, rules in rule_sets.items()}
    if not 2 <= len(named) <= MOST_RULE_SETS:
        raise ValueError(refusal("rule_sets", allowed, list(rule_sets)))
    return named
