"""A thousand bankrolls over time."""

from random import getrandbits

from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11 import betting
from blackjack_kit.content.lesson_11.plot import bankrolls_plot
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.estimates import share
from blackjack_kit.views.markup import paragraph, table
from blackjack_kit.views.numbers import percent, signed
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
        ruined = ends[ends < betting.ANTE]
        change = f", though {(ruined > 0).sum()} of them still hold a few chips" * any(ruined)
        return (
            f"After {self._rounds.value} rounds, {(ends > betting.CHIPS).sum()} of {_PLAYERS:,} "
            f"players are ahead. {len(ruined)} cannot pay the ante{change}."
        )

    def picture(self) -> str:
        ends = self.paths.chips[:, -1]
        shares = [
            share(int(n.sum()), _PLAYERS) for n in (ends > betting.CHIPS, ends < betting.ANTE)
        ]
        figures = [f"{percent(s.value)} ({100 * s.low:.1f} to {100 * s.high:.1f})" for s in shares]
        per_100 = self.paths.return_per_chip().times(100)
        figures += [f"{ends.mean():.0f}", f"{self.paths.wagered.mean():,.0f}"]
        figures.append(f"{signed(per_100.value, 1)} ± {per_100.margin:.1f}")
        head = ["Ahead", "Ruined", "Mean chips", "Mean total bet", "Return"]
        return (
            bankrolls_plot(self.paths.chips)
            + table(head, [figures], "lrrrr")
            + paragraph(
                "Return is in chips per 100 bet. Brackets and ± give 95% intervals.", "note"
            )
        )
