"""One unfair blackjack table, and the tools to find out how unfair it is."""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack_kit import events
from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.errors import IllegalMove, StrategyError
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.settlement import Result
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust

if TYPE_CHECKING:
    from blackjack_kit.checks.learner import check, hint, progress, solution
    from blackjack_kit.checks.practising import practice
    from blackjack_kit.odds.best import best_strategy, review
    from blackjack_kit.odds.chart import Chart
    from blackjack_kit.odds.compare import compare
    from blackjack_kit.odds.exact import dealer_odds, exact, hand_odds
    from blackjack_kit.odds.results import Odds
    from blackjack_kit.odds.simulate import simulate
    from blackjack_kit.widgets.play import play

__version__ = "0.1.0"  # The build reads it from here.

__all__ = [
    "CASINO",
    "HOUSE",
    "Card",
    "Chart",
    "Hand",
    "IllegalMove",
    "Odds",
    "Result",
    "Round",
    "Rules",
    "StrategyError",
    "Table",
    "best_strategy",
    "check",
    "compare",
    "dealer_odds",
    "events",
    "exact",
    "hand_odds",
    "hint",
    "mimic_dealer",
    "never_bust",
    "play",
    "practice",
    "progress",
    "review",
    "simulate",
    "solution",
]

# These need heavy libraries, so each loads when it is first used.
_LAZY = {
    "Chart": "odds.chart",
    "Odds": "odds.results",
    "best_strategy": "odds.best",
    "check": "checks.learner",
    "compare": "odds.compare",
    "dealer_odds": "odds.exact",
    "exact": "odds.exact",
    "hand_odds": "odds.exact",
    "hint": "checks.learner",
    "play": "widgets.play",
    "practice": "checks.practising",
    "progress": "checks.learner",
    "review": "odds.best",
    "simulate": "odds.simulate",
    "solution": "checks.learner",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
