"""All that a task file needs. The kit's own lessons use nothing else.

>>> @task("quiz.1", "Seven ties", hints=["What does one tie cost?"])
... def seven_ties():
...     ties, ante = 7, 10
...     prompt = f"You tie {ties} times, with an ante of {ante}. How many chips does that cost?"
...     return number(prompt, ties * ante, {"That is in antes. Give it in chips.": ties})
>>> seven_ties().judge(7).diagnosis
'That is in antes. Give it in chips.'
"""

from blackjack_kit.checks.example_hands import facing, hand_of, hand_worth
from blackjack_kit.checks.function_judge import function
from blackjack_kit.checks.ideas import Idea
from blackjack_kit.checks.own_data import conclusive
from blackjack_kit.checks.plot_judge import plotted
from blackjack_kit.checks.rubric import rubric_row
from blackjack_kit.checks.rule_judge import rule
from blackjack_kit.checks.strategy_judge import strategy
from blackjack_kit.checks.task import task
from blackjack_kit.checks.value_judges import RIGHT, as_list, as_number, choice, number, simulated
from blackjack_kit.checks.verdict import Problem, Verdict, not_ready
from blackjack_kit.engine.cards import DECK, RANKS, Card
from blackjack_kit.engine.finished import FinishedHand
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.settlement import OUTCOMES, outcome, payout
from blackjack_kit.engine.strategy import read_move
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.best import best_strategy, review
from blackjack_kit.odds.compare import compare
from blackjack_kit.odds.estimates import Estimate, give_or_take, share
from blackjack_kit.odds.exact import dealer_odds, exact, hand_odds
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.predictions.questions import Experiment, Question, Ranking, how_often

__all__ = [
    "CASINO",
    "DECK",
    "HOUSE",
    "OUTCOMES",
    "RANKS",
    "RIGHT",
    "Card",
    "Estimate",
    "Experiment",
    "FinishedHand",
    "Hand",
    "Idea",
    "Problem",
    "Question",
    "Ranking",
    "Rules",
    "Table",
    "Verdict",
    "as_list",
    "as_number",
    "best_strategy",
    "choice",
    "compare",
    "conclusive",
    "dealer_odds",
    "exact",
    "facing",
    "function",
    "give_or_take",
    "hand_odds",
    "hand_of",
    "hand_worth",
    "how_often",
    "mimic_dealer",
    "never_bust",
    "not_ready",
    "number",
    "outcome",
    "payout",
    "plotted",
    "read_move",
    "review",
    "rubric_row",
    "rule",
    "share",
    "simulate",
    "simulated",
    "strategy",
    "task",
]
