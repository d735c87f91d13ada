"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache

from blackjack_kit import CASINO, HOUSE, Round, Rules, Table, exact, mimic_dealer
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.pictures import narrate

from .tasks import BLACKJACK_BET
from .turns import MAYA_ROUNDS, MAYA_TIES, SAM_ROUNDS, SAM_TIES

cells = Cells(__file__)

maya_bill, maya_bet = 10 * MAYA_TIES, 10 * MAYA_ROUNDS

# A perfect player's chances, over 20 rounds unless it says otherwise.
_perfect = exact(HOUSE)
ahead_after = {rounds: _perfect.bankroll(rounds).ahead for rounds in (20, 100, 1000)}
no_ties = (1 - _perfect.tie) ** 20
_end = _perfect.bankroll(20)
average_loss, loss_per_100 = -_end.mean, -100 * _perfect.ev
somebody_gains_60 = 1 - _end.chances[_end.amounts < 60].sum() ** 30  # In a class of 30.

copier_ahead = exact(HOUSE, mimic_dealer).bankroll(20).ahead


@cache
def robot_nets() -> list[int]:
    return list(cells.run("cell-18")["nets"])


def robots_ahead() -> int:
    return sum(net > 0 for net in robot_nets())


# The rounds that paper has in place of the three tables.
def sams_round() -> Round:
    return printed.play_to(Table(players=["Sam"], stack=cells.stack("cell-02"), seed=printed.SEED))


def card_by_card(game: Round) -> str:
    return " ".join(narrate(game, len(game.events)))


def three_rounds(rules: Rules) -> list[Round]:
    table = Table(rules, stack=cells.stack("cell-06"), seed=printed.SEED)
    return [printed.play_to(table) for _ in range(3)]


@cache
def _played() -> tuple[Table, list[Round]]:
    table = Table(chips=200, seed=printed.SEED)
    return table, [printed.play_to(table) for _ in range(20)]


def twenty_rounds() -> list[Round]:
    return _played()[1]


def outcomes() -> list[str]:
    return [row.outcome for row in _played()[0].history]


def busts_counted() -> str:
    """What the lesson's cell prints for those twenty rounds."""
    return str(cells.run("count-busts", game=_played()[0])["printed"])
