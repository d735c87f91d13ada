"""A thousand bankrolls over time."""

from random import getrandbits

from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11 import betting
from blackjack_kit.content.lesson_11.plot import bankrolls_plot
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.estimates import share
from blackjack_kit.views.markup import paragraph, table
from blackjack_kit.views.numbers import percent, signed_percent
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row

_PLAYERS = 1000
_ROUNDS = (20, 50, 100, 300)


def bankrolls(*, seed: int | None = None) -> Panel:
    """A thousand players on the best chart, each with 200 chips. A system re-bets their results."""
    return Bankrolls(seed_or_none(seed))


class Bankrolls(Explorer):
    def __init__(self, seed: int | None) -> None:
        super().__init__()
        self._seed = getrandbits(64) if seed is None else seed
        self._doubling = self.menu("Bet", {"always 10": False, "double after a loss": True})
        self._rounds = self.menu("Rounds", {str(rounds): rounds for rounds in _ROUNDS})
        self._rules = self.menu("Table", {"house": HOUSE, "casino": CASINO})
        again = self.button(
            "New players", lambda: setattr(self, "_seed", getrandbits(64)), main=True
        )
        self.show(row(self._doubling, self._rounds, self._rules, again))

    def refresh(self) -> None:
        nets = played_rounds(self._rules.value, _PLAYERS, max(_ROUNDS), self._seed)
        self.paths = betting.follow(nets[:, : self._rounds.value], self._doubling.value)
        super().refresh()

    def say(self) -> str:
        ends = self.paths.chips[:, -1]
        return (
            f"After {self._rounds.value} rounds, {(ends > betting.CHIPS).sum()} of {_PLAYERS:,} "
            f"players are ahead and {(ends < betting.ANTE).sum()} have lost everything."
        )

    def picture(self) -> str:
        ends = self.paths.chips[:, -1]
        shares = [
            share(int(n.sum()), _PLAYERS) for n in (ends > betting.CHIPS, ends < betting.ANTE)
        ]
        figures = [f"{percent(s.value)} ({100 * s.low:.1f} to {100 * s.high:.1f})" for s in shares]
        per_chip = self.paths.return_per_chip()
        figures += [f"{ends.mean():.0f}", f"{self.paths.wagered.mean():,.0f}"]
        figures.append(signed_percent(per_chip.value, per_chip.margin, 1))
        head = ["Ahead", "Ruined", "Mean chips", "Mean total bet", "Return"]
        return (
            bankrolls_plot(self.paths.chips)
            + table(head, [figures], "lrrrr")
            + paragraph("Brackets and ± give 95% intervals.", "note")
        )
