"""A class's games on the same deals, beside its games on cards of their own."""

from collections import Counter
from contextlib import suppress
from functools import partial
from math import sqrt
from statistics import stdev

from blackjack_kit.content.lesson_09.shared_game import SharedGame, replay, robots_net, splits
from blackjack_kit.content.pooled_games import Game, nets, read_codes, read_game
from blackjack_kit.engine.chips import chips_text
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.exact import exact
from blackjack_kit.pooling.codes import DEALS, GAME, ROUNDS
from blackjack_kit.pooling.finding import find_codes
from blackjack_kit.pooling.reading import Reading
from blackjack_kit.store import Memory
from blackjack_kit.views.dots import heaps
from blackjack_kit.views.markup import counted, paragraph, table
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.views.plots import INK, Axes, plot
from blackjack_kit.views.words import hand_text
from blackjack_kit.widgets.journal import Journal
from blackjack_kit.widgets.kept import DAMAGE
from blackjack_kit.widgets.panel import Panel
from blackjack_kit.widgets.pool import Pool

_ANTE, _SPLITS_LISTED = 10, 3
_ENOUGH = 5  # Fewer games than this say too little about a spread.


def class_deals(text: str = "", *, beside: str | None = None, remember: str | None = None) -> Panel:
    """Pool the codes from `same_deals` beside any from a free game, which begin BJ1.

    beside: the name under which `class_results` remembers the free games, if the text has none.
    remember: a name to keep the codes under. The rest of the text is never kept.
    """
    return ClassDeals(text, Memory(beside, "class"), Memory(remember, "class deals"))


def read_games(text: str) -> Reading[SharedGame | Game]:
    """The class's word is the one that most codes were played with; among equals, the latest."""
    reading: Reading[SharedGame | Game]
    reading = find_codes(text, {DEALS: replay, GAME: partial(read_game, HOUSE)})
    shared = [game for game in reading.found if isinstance(game, SharedGame)]
    for seed, _ in Counter(game.seed for game in reversed(shared)).most_common(1):
        for stray in (game for game in shared if game.seed != seed):
            reading.found.remove(stray)
            reading.left_out.append((stray.code, "another class word"))
    return reading


class ClassDeals(Pool[SharedGame | Game]):
    def __init__(self, text: str, beside: Memory, memory: Memory) -> None:
        super().__init__(read_games, text, memory)
        self._earlier: list[Game] = []
        with suppress(*DAMAGE):
            self._earlier = read_codes("\n".join(Journal(beside, []).parts["codes"]), HOUSE).found
        self.show()

    @property
    def _shared(self) -> list[SharedGame]:
        return [game for game in self.found if isinstance(game, SharedGame)]

    def _nets(self) -> tuple[list[float], list[float]]:
        """In chips: on their own cards, and on the same."""
        free = [game for game in self.found if isinstance(game, dict)] or self._earlier
        own = [float(_ANTE * net) for net in nets(free, HOUSE)]
        return own, [float(game.net) for game in self._shared]

    def say(self) -> str:
        own, same = self._nets()
        if not same:
            return "No codes from the same deals yet."
        played = f"{counted(len(same), 'game')} on the same deals."
        if len(same) < _ENOUGH:
            best = chips_text(self._best_net(), signed=True)
            return f"{played} On these cards, the best chart nets {best} chips."
        if len(own) >= _ENOUGH:
            free, whose = stdev(own), f"in {len(own)} games on their own cards"
        else:
            free = _ANTE * sqrt(ROUNDS * exact(HOUSE).variance)
            whose = "for perfect players on their own cards"
        left = stdev(same)
        verdict = "Sharing the cards did not narrow the spread."
        if left < free:
            verdict = f"Sharing the cards took away {percent(1 - left / free, 0)} of the spread."
        return (
            f"{played} Their standard deviation is {left:.0f} chips, against {free:.0f} {whose}. "
            + verdict
        )

    def _best_net(self) -> int:
        return int(robots_net(self._shared[0].seed, best_strategy(HOUSE)))

    def picture(self) -> str:
        own, same = self._nets()
        if not same:
            return ""
        best = self._best_net()

        def draw(axes: Axes) -> None:
            rows = {"Own cards": own, "Same deals": same} if own else {"Same deals": same}
            heaps(axes, rows, min(-120, best, *own, *same), max(80, best, *own, *same))
            label = f"The best chart on the same deals ({signed(best, 0)})"
            axes.vlines(best, 1 - len(rows), 2 - len(rows), INK, "--", lw=1, label=label, zorder=1)

        unit = f"Net chips after {ROUNDS} rounds, at an ante of {_ANTE}"
        return plot(draw, self.say(), unit, "Games", height=2.8, left=0.18) + self._splits()

    def _splits(self) -> str:
        rows = [
            [
                f"Round {split.round}: {split.odds.hand} ({hand_text(split.odds.hand)}) "
                f"against {split.odds.upcard}",
                str(split.hit),
                str(split.stood),
                signed(100 * split.odds.hit, 1),
                signed(100 * split.odds.stand, 1),
                split.odds.best,
            ]
            for split in splits(self._shared, _SPLITS_LISTED)
        ]
        title = "Hands that split the class" if self._shared[1:] else "Your costliest choices"
        head = [title, "Hit", "Stood", "Hitting, per 100 bet", "Standing, per 100 bet", "Better"]
        return table(head, rows, "lrrrrl") if rows else paragraph("Every choice was the best one.")
