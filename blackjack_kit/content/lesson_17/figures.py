"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache
from itertools import count
from math import comb, sqrt

from blackjack_kit.authoring import HOUSE, Table, best_strategy, exact, mimic_dealer
from blackjack_kit.content import printed
from blackjack_kit.content.lesson_17.binomial import at_least_one, at_most, exactly
from blackjack_kit.content.lesson_17.evening import (
    CLASS,
    ROUNDS,
    chance_of,
    chance_of_blackjack,
    made_up_class,
    no_blackjack_from_one_shoe,
)
from blackjack_kit.content.lesson_17.plots import bars_plot, race_plot

from .tasks import ACE_UP, FEW_TIES, LATE, LONG_VISIT, PARCELS, SHORT_VISIT, TOO_MANY
from .turns import SAM_TIES, THREE_ROUNDS, WINS

# The chances for one round.
p, p_paid, p_tie = chance_of_blackjack(), chance_of("blackjack"), chance_of("tie")
p_win, copier_ties = chance_of(*WINS), exact(HOUSE, mimic_dealer).tie

# The chances for an evening.
some, no_blackjack = at_least_one(ROUNDS, p), exactly(0, ROUNDS, p)
no_tie, none_paid = exactly(0, ROUNDS, p_tie), exactly(0, ROUNDS, p_paid)
neither = exactly(0, ROUNDS, p_paid + p_tie)
some_from_one_shoe = 1 - no_blackjack_from_one_shoe(ROUNDS, decks=6)
rounds_for_95 = next(n for n in count(1) if at_least_one(n, p) >= 0.95)
rounds_past_certain = next(n for n in count(1) if n * p > 1)

# One deck, dealt right out into two-card hands.
HANDS, p_one_deck = 26, 1 - no_blackjack_from_one_shoe(1, decks=1)
dealt_out = no_blackjack_from_one_shoe(HANDS, decks=1)
dealt_out_binomial = exactly(0, HANDS, p_one_deck)

# Where a class's number of evenings with no paid blackjack falls, at least 9 times in 10.
class_low, class_high = (
    next(k for k in count() if at_most(k, CLASS, none_paid) > share) for share in (0.05, 0.95)
)

long_mean, long_sd = LONG_VISIT * p_tie, sqrt(LONG_VISIT * p_tie * (1 - p_tie))
few_late = [exactly(k, PARCELS, LATE) for k in range(TOO_MANY)]


def with_blackjacks(k: int) -> list[str]:
    return [outcome for outcome in THREE_ROUNDS if outcome.count("B") == k]


@cache
def _papers_table() -> Table:
    """The evening that paper has in place of the learner's."""
    table = Table(seed=printed.SEED, strategies={0: best_strategy(HOUSE)})
    for _ in range(ROUNDS):
        table.deal()
    return table


def outcomes() -> list[str]:
    return [row.outcome for row in _papers_table().history]


def wins_table() -> dict[str, list[object]]:
    """The chances that paper's last turn adds up, and a few more. Fewer wins round to 0."""
    counts = range(1, 13)
    return {"Wins": [*counts], "Chance": [f"{exactly(k, ROUNDS, p_win):.3f}" for k in counts]}


@cache
def papers_class() -> list[int]:
    return [evening["blackjack"] for evening in made_up_class(printed.SEED)]


def class_table(counted: bool = False) -> dict[str, list[object]]:
    counts = range(max(papers_class()) + 2)
    return {
        "Paid blackjacks": [*counts],
        "Evenings expected": [f"{CLASS * exactly(k, ROUNDS, p_paid):.1f}" for k in counts],
        "Evenings seen": [papers_class().count(k) for k in counts if counted],
    }
