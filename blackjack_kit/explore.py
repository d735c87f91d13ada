"""The lessons' interactives. Each function returns a widget for a notebook to show."""

from blackjack_kit.widgets.bankrolls import bankrolls
from blackjack_kit.widgets.blackjacks import deal_grid, payout_slider
from blackjack_kit.widgets.chart_editor import chart_editor
from blackjack_kit.widgets.class_results import class_results
from blackjack_kit.widgets.dealer_lab import dealer_lab
from blackjack_kit.widgets.hand_builder import hand_builder
from blackjack_kit.widgets.long_run import long_run
from blackjack_kit.widgets.mystery_table import mystery_table
from blackjack_kit.widgets.predict import predict, reveal
from blackjack_kit.widgets.rule_lab import rule_lab
from blackjack_kit.widgets.shoe_memory import shoe_memory
from blackjack_kit.widgets.tie_grid import tie_grid
from blackjack_kit.widgets.two_tables import two_tables
from blackjack_kit.widgets.unseen_tens import unseen_tens

__all__ = [
    "bankrolls",
    "chart_editor",
    "class_results",
    "deal_grid",
    "dealer_lab",
    "hand_builder",
    "long_run",
    "mystery_table",
    "payout_slider",
    "predict",
    "reveal",
    "rule_lab",
    "shoe_memory",
    "tie_grid",
    "two_tables",
    "unseen_tens",
]
