"""Every rule is a control."""

import math
from functools import partial

from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.inputs.rule_values import DEALER_STANDS, HOLE_CARDS, MOST_DECKS
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.compare import compare
from blackjack_kit.store import Memory
from blackjack_kit.views.grids import chart_grid
from blackjack_kit.views.markup import heading, paragraph, table
from blackjack_kit.views.numbers import percent
from blackjack_kit.views.waterfall import waterfall
from blackjack_kit.views.words import OUTCOME_HEADINGS
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row, styled
from blackjack_kit.widgets.setup import read_rules, written_rules
from blackjack_kit.widgets.undo import Undo

_DEALER = ("dealer_hits_soft_17", "dealer_stands_on")


def rule_lab(rules: Rules = HOUSE, *, remember: str | None = None) -> Panel:
    """Change any rule, and see the exact edge, the outcomes, the bill and the best chart.

    remember: a name to keep the rules under, for when the cell runs again.
    """
    return RuleLab(checked_rules(rules), Memory(remember, "rules"))


def _average(ev: float) -> str:
    return f"{'win' if ev > 0 else 'lose'} {100 * abs(ev):.2f}"


class RuleLab(Explorer):
    def __init__(self, rules: Rules, memory: Memory) -> None:
        super().__init__(memory)
        self.rules = self._given = rules
        payouts = dict.fromkeys(["1:1", "6:5", "7:5", "3:2", "2:1", "3:1", rules.blackjack_pays])
        decks = {**{str(n): n for n in range(1, MOST_DECKS + 1)}, "endless": math.inf}
        menus = {
            "ties": ("Ties", {"go to the house": "house", "push": "push"}),
            "blackjack_pays": ("Blackjack pays", {pays: pays for pays in payouts}),
            "insurance": ("Insurance", {"not offered": False, "offered": True}),
            "dealer_hits_soft_17": ("On soft 17 the dealer", {"stands": False, "hits": True}),
            "dealer_stands_on": ("Dealer stands on", {str(n): n for n in DEALER_STANDS}),
            "decks": ("Decks", decks),
            "hole_card": ("Hole card", {style: style for style in HOLE_CARDS}),
            "shuffle": ("Shuffle", {"at the cut card": "cut", "by machine": "machine"}),
        }
        self._menus = {
            rule: self.menu(label, options, getattr(rules, rule), partial(self._change, rule))  # type: ignore[arg-type]
            for rule, (label, options) in menus.items()
        }
        self._insures = self.switch("Player always insures", False)
        self.remember(self._written, self._read, repr(rules), insures=self._insures)
        self._undo = Undo(self, "Bring back the rules you had chosen", self._written, self._read)
        presets = [
            self.button(f"{name} rules", partial(self._preset, preset))
            for name, preset in (("Casino", CASINO), ("House", HOUSE))
        ]
        self.usual_focus = presets[0]
        self.show(
            styled(row(*self._menus.values()), "switches"),
            row(*presets, self._insures, *self._undo.buttons),
        )

    def _written(self) -> Parts:
        return {"rules": written_rules(self.rules, self._given)}

    def _read(self, parts: Parts) -> None:
        self.rules = read_rules(parts["rules"], self._given)
        if self.rules.blackjack_pays not in dict(self._menus["blackjack_pays"].options):
            raise ValueError("The menu has no such payout.")

    def _preset(self, rules: Rules) -> None:
        if self.rules not in (CASINO, HOUSE):
            self._undo.offer()
        self.rules = rules.replace(own_rules=self.rules.own_rules)

    def _change(self, rule: str, value: object) -> None:
        # Only a dealer who stands on 17 can hit a soft one, so either choice undoes the other.
        usual = {name: getattr(HOUSE, name) for name in _DEALER if rule in _DEALER}
        self.rules = self.rules.replace(**usual | {rule: value})

    def refresh(self) -> None:
        for rule, menu in self._menus.items():
            menu.value = getattr(self.rules, rule)
        tables = {"Casino": CASINO, "This table": self.rules}
        self._both = compare(tables, always_insure=self._insures.value)
        super().refresh()

    def say(self) -> str:
        here, casino = (_average(self._both[name].ev) for name in ("This table", "Casino"))
        return f"At this table you {here} chips per 100 bet. At the casino you {casino}."

    def picture(self) -> str:
        shares = [
            [name, *map(percent, odds.outcomes.values())] for name, odds in self._both.items()
        ]
        chart = best_strategy(self.rules)
        play = "otherwise perfect play" if self._insures.value else "perfect play"
        note = f"Exact, for {play} off a fresh shoe. No table here has doubling or splitting."
        if self.rules.shuffle != CASINO.shuffle:
            note += " Off a fresh shoe the shuffle makes no difference; lesson 10 looks deeper."
        return (
            waterfall(self._both)
            + paragraph(note, "note")
            + table(["Outcomes", *OUTCOME_HEADINGS], shares, "lrrrrr")
            + heading("The best move for each hand at this table")
            + chart_grid(
                chart, chart.differences(best_strategy(CASINO)), "differ from the casino's chart"
            )
        )
