"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache
from random import Random

from blackjack_kit.authoring import CASINO, HOUSE, Rules, best_strategy, exact, hand_odds, review
from blackjack_kit.content import printed
from blackjack_kit.content.lesson_15.learner import EXPLORING, never_explore, worth
from blackjack_kit.content.lesson_15.pictures import learned_grid, notes_on
from blackjack_kit.content.lesson_15.robot import Notes, Robot

from .tasks import HIT_CHIPS, HIT_TRIES, STAND_CHIPS, STAND_TRIES, updated

# In chips per 100 bet.
_TABLES = {"casino": CASINO, "house": HOUSE}
_UNTAUGHT = Robot().chart(Notes())
best_loss = {name: -100 * exact(rules).ev for name, rules in _TABLES.items()}
first_loss = {name: -100 * exact(rules, _UNTAUGHT).ev for name, rules in _TABLES.items()}
# The lesson shows this subtraction, so it is done on the figures as they are printed.
saved = {name: round(first_loss[name], 1) - round(best_loss[name], 1) for name in _TABLES}
chips_left = 100 - best_loss["casino"]
cells_that_differ = len(best_strategy(HOUSE).differences(best_strategy(CASINO)))

# Task 15.1.
hit_worth = round(worth(HIT_TRIES, HIT_CHIPS))
stand_worth = round(worth(STAND_TRIES, STAND_CHIPS))


def hitting(table: str, hand: str, upcard: int | str) -> float:
    return 100 * hand_odds(_TABLES[table], hand, upcard).hit


def standing(table: str, hand: str, upcard: int | str) -> float:
    return 100 * hand_odds(_TABLES[table], hand, upcard).stand


GOALS = 100, 1000, 10_000, 100_000


class Training:
    """A robot that paper has in place of a trainer, with its chart's loss at each goal."""

    def __init__(self, robot: Robot, rules: Rules) -> None:
        self.notes, self.losses, random = Notes(), list[float](), Random(printed.SEED)
        for goal in GOALS:
            self.notes = robot.practise(self.notes, goal - self.notes.rounds, rules, random)
            self.chart = robot.chart(self.notes)
            self.losses.append(-100 * exact(rules, self.chart).ev)
        self.behind = [loss + 100 * exact(rules).ev for loss in self.losses]
        self.mistakes = [mistake.cell for mistake in review(rules, self.chart).mistakes]

    def costliest(self) -> str:
        return notes_on(self.notes, self.mistakes[0])

    def times_met(self) -> str:
        return learned_grid(self.notes, self.chart, self.mistakes, meetings=True)

    def worths(self, moves: list[str]) -> list[float]:
        return [worth(self.notes.tries[move], self.notes.chips[move]) for move in moves]


@cache
def trained(table: str, explores: bool = True) -> Training:
    return Training(Robot() if explores else Robot(choose=never_explore), _TABLES[table])


def rare_tries() -> int:
    return trained("house").notes.tries["stand on soft 17 against 3"]
