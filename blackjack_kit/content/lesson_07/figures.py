"""What lesson.md, worksheet.md and guide.md quote by name."""

from blackjack_kit import Round
from blackjack_kit.authoring import CASINO, DECK, HOUSE, Table, compare, dealer_odds, exact
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.common import insurance_value
from blackjack_kit.content.lesson_07.tiles import unseen_image

from .tasks import BREAKS, PHONE, PRICE

_NOT_OFFERED = CASINO.replace(insurance=False)
ten = dealer_odds(CASINO, "A")["blackjack"]
phone_payout = round(BREAKS * PHONE)

# In 100 insurance bets, or in chips per 100 staked. The working goes on from its rounded wins.
wins = round(100 * ten, 2)
losses = 100 - wins
value = 100 * insurance_value(ten)
wins_needed = 100 / 3
value_at_3_to_1 = 3 * wins - losses
blackjacks_unmatched = 100 * (1 - dealer_odds(CASINO, "A", seen="A K")["blackjack"])

# In chips per 100 bet.
ana_loses, ben_loses = -100 * exact(CASINO, always_insure=True).ev, -100 * exact(CASINO).ev
loss_without = -100 * exact(_NOT_OFFERED).ev
ana_stakes, ana_gains = 100 / 13 / 2, ana_loses - loss_without
house_edge = -100 * exact(HOUSE).ev
costs = {rule: -100 * gap.change for rule, gap in compare().by_rule.items()}

# One deck, without the dealer's ace.
tens = sum(card.value == 10 for card in DECK)
others = len(DECK) - tens - 1
# After seeing up to three non-tens, and after seeing two tens.
_unseen = [(tens, tens + others - seen) for seen in range(4)] + [(tens - 2, tens + others - 2)]
unseen_chances = [f"{left}/{cards}" for left, cards in _unseen]
unseen_values = [100 * insurance_value(left / cards) for left, cards in _unseen]


def three_rounds(insured: bool) -> list[Round]:
    """The lesson's prepared deals."""
    stack = Cells(__file__).stack("cell-05")
    table = Table(CASINO if insured else _NOT_OFFERED, stack=stack, seed=printed.SEED)
    return [printed.play_to(table, insure=True) for _ in range(3)]
