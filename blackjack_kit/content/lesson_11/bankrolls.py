"""A thousand bankrolls over time."""

from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11 import betting
from blackjack_kit.content.lesson_11.plot import bankrolls_plot
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.estimates import share
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import paragraph, table
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row
from blackjack_kit.widgets.undo import Undo

_PLAYERS = 1000
_ROUNDS = (20, 50, 100, 300)


def bankrolls(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """A thousand players on the best chart, each with 200 chips. A system re-bets their results.

    remember: a name to keep the players and the settings under, for when the cell runs again.
    """
    return Bankrolls(seed_or_none(seed), Memory(remember, "bankrolls"))


class Bankrolls(Explorer):
    def __init__(self, seed: int | None, memory: Memory) -> None:
        super().__init__(memory)
        self._random = Dice(seed)
        self._seed = self._random.getrandbits(64) if seed is None else seed
        self._doubling = self.menu("Bet", {"always 10": False, "double after a loss": True})
        self._rounds = self.menu("Rounds", {str(rounds): rounds for rounds in _ROUNDS})
        self._rules = self.menu("Table", {"house": HOUSE, "casino": CASINO})
        menus = {"doubling": self._doubling, "rounds": self._rounds, "table": self._rules}
        self.remember(self._written, self._read, seed, **menus)
        self._undo = Undo(self, "Bring back the last players", lambda: self._seed, self._seat)
        again = self.usual_focus = self.button("New players", self._new_players, main=True)
        self.show(row(*menus.values(), again, *self._undo.buttons))

    def _written(self) -> Parts:
        return {"players": self._seed, "dice": self._random.written()}

    def _read(self, parts: Parts) -> None:
        self._seat(abs(int(parts["players"])))
        self._random.read(parts["dice"])

    def _seat(self, seed: int) -> None:
        self._seed = seed

    def _new_players(self) -> None:
        self._undo.offer()
        self._seat(self._random.getrandbits(64))

    def refresh(self) -> None:
        nets = played_rounds(self._rules.value, _PLAYERS, max(_ROUNDS), self._seed)
        self.paths = betting.follow(nets[:, : self._rounds.value], self._doubling.value)
        super().refresh()

    def say(self) -> str:
        ends = self.paths.chips[:, -1]
        ruined = ends[ends < betting.ANTE]
        holding = (ruined > 0).sum()
        change = f", though {holding} of them still hold a few chips" if holding else ""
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
