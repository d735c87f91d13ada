"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache

from blackjack_kit.authoring import (
    HOUSE,
    FinishedHand,
    best_strategy,
    exact,
    hand_odds,
    mimic_dealer,
)
from blackjack_kit.content import printed

from .question import Gift, five_cards_win, half_ties, three_sevens
from .tasks import (
    FAIR_WITHIN,
    MOST_CHANGED,
    SEVENS_ONE_IN,
    bonus_on_21,
    changes_in_100,
    dealer_22_pushes,
)
from .turns import RANKS, SAFE_RANKS, five_card_hands


def loss(gift: Gift | None = None) -> float:
    """At the house with this gift. It is rounded, so that the sums on the page add up."""
    return round(-100 * exact(HOUSE.with_rule(gift) if gift else HOUSE).ev, 3)


# In 100 rounds, or in chips per 100 bet.
baseline = loss()
sevens_loss, five_loss, half_loss = map(loss, (three_sevens, five_cards_win, half_ties))
sevens_worth, five_worth, half_worth = (baseline - n for n in (sevens_loss, five_loss, half_loss))
ties, wins_on_21 = changes_in_100(half_ties), changes_in_100(bonus_on_21)
cost_of_22 = loss(dealer_22_pushes) - baseline
worth_of_ties = baseline - loss(lambda hand: 1 if hand.outcome == "tie" else None)

# In 10,000 rounds, and then per 100 bet.
five_hands, five_winners = five_card_hands()
rescued = five_hands - five_winners
by_hand = rescued * 2 / 100
_FIVE = HOUSE.with_rule(five_cards_win)
chased = round(10_000 * exact(_FIVE).effects["five_cards_win"].applies)

# Four cards that make 14, against a 6.
standing = 100 * hand_odds(HOUSE, "2 3 4 5", 6).stand
hitting = 100 * (2 * SAFE_RANKS - RANKS) / RANKS

no_sevens = (1 - 1 / SEVENS_ONE_IN) ** 1000

# A class's 300 rounds with real cards.
_real = exact(
    HOUSE.replace(decks=1).with_rule(half_ties).with_rule(five_cards_win).with_rule(three_sevens),
    mimic_dealer,
).effects
real_fives = 300 * _real["five_cards_win"].applies
real_ties = 300 * exact(HOUSE.replace(decks=1), mimic_dealer).tie
real_sevens_one_in = round(1 / _real["three_sevens"].applies, -2)


def losses(tables: dict[str, float]) -> str:
    figures = [f"{chips:.3f}" for chips in tables.values()]
    return printed.columns({"The house, with this gift": tables, "Chips lost per 100 bet": figures})


@cache
def run() -> printed.TwinsRun:
    """The rounds that paper has in place of the two tables."""
    return printed.TwinsRun(HOUSE, _FIVE, None)


def _in_100(picks: Gift) -> float:
    """How many rounds have the hands that a rule picks out. What it pays them does not matter."""
    (effect,) = exact(HOUSE.with_rule(picks), best_strategy(HOUSE)).effects.values()
    return 100 * effect.applies


def _loss_with_20(hand: FinishedHand) -> float | None:
    return 9 if hand.outcome == "loss" and hand.total == 20 else None


losses_with_20 = _in_100(_loss_with_20)


def menu() -> str:
    """What paper has in place of the rule maker."""
    hands: dict[str, tuple[str, Gift]] = {
        "You win with 20": ("+1", lambda h: 9 if h.outcome == "win" and h.total == 20 else None),
        "You bust with 22": ("−1", lambda h: 9 if h.total == 22 else None),
        "You both bust": ("−1", lambda h: 9 if min(h.total, h.dealer_total) > 21 else None),
        "You lose with 20": ("−1", _loss_with_20),
        "You tie on 21": ("−1", lambda h: 9 if h.outcome == "tie" and h.total == 21 else None),
        "You win with six cards or more": (
            "+1",
            lambda h: 9 if h.outcome == "win" and h.card_count >= 6 else None,
        ),
    }
    often = [f"{_in_100(picks):.2f}" for _, picks in hands.values()]
    usual = [net for net, _ in hands.values()]
    return printed.columns({"The hand": hands, "Rounds in 100": often, "Usual net on 1": usual})
