"""Paste the class's result codes, and see them against the exact distribution."""

import ipywidgets as w

from blackjack_kit.classroom.dot_plot import dot_plot
from blackjack_kit.classroom.pooling import only_codes, read_codes
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES, Rules
from blackjack_kit.engine.strategy import Strategy, strategy_name
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted, table
from blackjack_kit.views.result_codes import ROUNDS
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Kept
from blackjack_kit.widgets.panel import Panel, labelled, row

_MOST_LISTED = 100


def class_results(
    text: str = "",
    *,
    rules: Rules = HOUSE,
    strategy: Strategy | None = None,
    remember: str | None = None,
) -> Panel:
    """Pool the result codes in any text, for games played under `rules`.

    remember: a name to keep the codes under. The rest of the text is never kept.
    """
    return ClassResults(text, checked_rules(rules), strategy, Memory(remember, "class"))


class ClassResults(Explorer):
    def __init__(self, text: str, rules: Rules, strategy: Strategy | None, memory: Memory) -> None:
        self._rules, self.pooled = rules, read_codes(text, rules)
        super().__init__(memory)
        self._given = only_codes(text)
        self._kept = Kept(memory, self._given)
        if (codes := self._kept.restore("codes", self._restore)) is not None:
            text = codes
        self._paid_by = {
            f"{name} rules": rules.replace(**{rule: getattr(payer, rule) for rule in HOUSE_RULES})
            for name, payer in (("House", HOUSE), ("Casino", CASINO))
        }
        ways = {} if strategy is None else {strategy_name(strategy): Chart(strategy)}
        ways["the best chart"] = best_strategy(rules)
        ways |= {"copying the dealer": Chart(mimic_dealer), "never busting": Chart(never_bust)}
        self._ways, self._strategy = ways, self.menu("Compare with", {name: name for name in ways})
        self._text = labelled(
            w.Textarea,
            "Codes",
            640,
            value=text,
            rows=3,
            placeholder="Paste a chat, or any text with codes in it",
        )
        self.show(
            self._text, row(self.button("Plot the class", self._read, main=True), self._strategy)
        )
        self._text.observe(lambda _: self._keep_codes(even_none=False), "value")
        self.tell(self._kept.note)

    def _restore(self, codes: list[str]) -> str:
        text = "\n".join(codes)
        self.pooled = read_codes(text, self._rules)
        return text

    def _keep_codes(self, even_none: bool) -> None:
        """Pasting keeps them. An emptied box counts only once it is plotted."""
        if self._kept and ((codes := only_codes(self._text.value)) or even_none):
            self._kept.keep("codes", codes, unless=self._given)

    def _read(self) -> None:
        self.pooled = read_codes(self._text.value, self._rules)
        self._keep_codes(even_none=True)

    def say(self) -> str:
        pooled = self.pooled
        if not (pooled.games or pooled.refused):
            return "No codes yet. The grey bars show what to expect from a class of 30."
        house, casino = (sum(net > 0 for net in pooled.nets(r)) for r in self._paid_by.values())
        return (
            f"{counted(len(pooled.games), 'game')}: {house} ahead under house rules, and {casino} "
            f"if a casino had paid the same cards. {counted(pooled.duplicates, 'duplicate')} "
            f"ignored; {counted(len(pooled.refused), 'code')} left out."
        )

    def picture(self) -> str:
        name, shown = self._strategy.value, ""
        for title, rules in self._paid_by.items():
            truth = exact(rules, self._ways[name]).bankroll(ROUNDS, ante=1)
            shown += dot_plot(title, self.pooled.nets(rules), truth, name)
        refused = list(self.pooled.refused.items())[:_MOST_LISTED]
        return shown + (table(["Left out", "Why"], refused) if refused else "")
