"""The shape of a total, as the rounds go up."""

from blackjack_kit.content.lesson_18.games import INSURANCE, LONG_SHOT, blackjack
from blackjack_kit.content.lesson_18.plot import totals_plot
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row

ROUNDS = (1, 2, 5, 10, 20, 30, 100, 300, 1000, 5000)


def the_bell(*, remember: str | None = None) -> Panel:
    """The exact chance of every total, for three games with a bet of 10 chips.

    remember: a name to keep the settings under, for when the cell runs again.
    """
    return TheBell(Memory(remember, "the_bell"))


class TheBell(Explorer):
    stays_in_view = True

    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        games = {"blackjack": blackjack(), "long shot": LONG_SHOT, "insurance": INSURANCE}
        self._game = self.menu("Game", games)
        self._rounds = self.menu("Rounds", {f"{rounds:,}": rounds for rounds in ROUNDS})
        self._bell = self.switch("Draw the bell", False)
        self.remember(game=self._game, rounds=self._rounds, bell=self._bell)
        self._more = self.button("More rounds", self._add_rounds, main=True)
        self._again = self.button("Back to 1", self._start_again)
        self.show(row(self._game, self._rounds, self._bell), row(self._more, self._again))

    def _add_rounds(self) -> None:
        self._rounds.index += 1

    def _start_again(self) -> None:
        self._rounds.index = 0

    def next_focus(self) -> object:
        return self._again if self._more.disabled else self._more

    def refresh(self) -> None:
        super().refresh()
        rounds = self._rounds.value
        self.grey_out(self._more, "That is the most rounds." if rounds == ROUNDS[-1] else "")
        self.grey_out(self._again, "This is 1 round already." if rounds == 1 else "")

    def say(self) -> str:
        game, rounds = self._game.value, self._rounds.value
        return (
            f"{self._game.label.capitalize()}, after {counted(rounds, 'round')}: "
            f"{100 * game.below_the_mean(rounds):.0f} players in 100 are below the mean."
        )

    def picture(self) -> str:
        return totals_plot(self._game.value, self._rounds.value, self._bell.value)
