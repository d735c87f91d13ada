"""Paste the class's result codes, and see them against the exact distribution."""

from functools import partial

from blackjack_kit.content.lesson_01.dot_plot import dot_plot
from blackjack_kit.content.pooled_games import Game, nets, read_codes
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES, Rules
from blackjack_kit.engine.strategy import Strategy, strategy_name
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust
from blackjack_kit.pooling.codes import ROUNDS
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.widgets.panel import Panel
from blackjack_kit.widgets.pool import Pool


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
    if checked_rules(rules).own_rules:
        raise ValueError("Result codes do not show what a rule of your own paid. Leave it out.")
    return ClassResults(text, rules, strategy, Memory(remember, "class"))


class ClassResults(Pool[Game]):
    def __init__(self, text: str, rules: Rules, strategy: Strategy | None, memory: Memory) -> None:
        super().__init__(partial(read_codes, rules=rules), text, memory)
        self._paid_by = {
            f"{name} rules": rules.replace(**{rule: getattr(payer, rule) for rule in HOUSE_RULES})
            for name, payer in (("House", HOUSE), ("Casino", CASINO))
        }
        ways = {} if strategy is None else {strategy_name(strategy): Chart(strategy)}
        ways["the best chart"] = best_strategy(rules)
        ways |= {"copying the dealer": Chart(mimic_dealer), "never busting": Chart(never_bust)}
        self._ways, self._strategy = ways, self.menu("Compare with", {name: name for name in ways})
        self.show(strategy=self._strategy)

    def say(self) -> str:
        if not self.found:
            return "No codes yet. The grey bars show what to expect from a class of 30."
        house, casino = (sum(n > 0 for n in nets(self.found, r)) for r in self._paid_by.values())
        return (
            f"{counted(len(self.found), 'game')}: {house} ahead under house rules, and {casino} "
            "if a casino had paid the same cards."
        )

    def picture(self) -> str:
        name, shown = self._strategy.value, ""
        paid = {title: nets(self.found, rules) for title, rules in self._paid_by.items()}
        highest = max((net for each in paid.values() for net in each), default=0)
        for title, rules in self._paid_by.items():
            truth = exact(rules, self._ways[name]).bankroll(ROUNDS, ante=1)
            shown += dot_plot(title, paid[title], truth, name, highest)
        return shown
