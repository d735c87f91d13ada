# The public names, for type checkers and for lazy_loader, which needs the imports to be relative.
from . import events as events
from .checks.learner import check as check
from .checks.learner import hint as hint
from .checks.learner import solution as solution
from .classroom.hand_in import hand_in as hand_in
from .engine.cards import Card as Card
from .engine.errors import IllegalMove as IllegalMove
from .engine.errors import RuleError as RuleError
from .engine.errors import StrategyError as StrategyError
from .engine.hands import Hand as Hand
from .engine.round import Round as Round
from .engine.rules import CASINO as CASINO
from .engine.rules import HOUSE as HOUSE
from .engine.rules import Rules as Rules
from .engine.settlement import Result as Result
from .engine.table import Table as Table
from .home.page import looking_back as looking_back
from .home.page import progress as progress
from .home.review import final_check as final_check
from .home.review import practice as practice
from .odds.best import best_strategy as best_strategy
from .odds.best import review as review
from .odds.chart import Chart as Chart
from .odds.compare import compare as compare
from .odds.exact import dealer_odds as dealer_odds
from .odds.exact import exact as exact
from .odds.exact import hand_odds as hand_odds
from .odds.results import Odds as Odds
from .odds.simple_play import mimic_dealer as mimic_dealer
from .odds.simple_play import never_bust as never_bust
from .odds.simulate import simulate as simulate
from .widgets.play import play as play

__version__: str
