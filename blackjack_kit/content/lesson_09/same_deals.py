"""The table at which a whole class plays the same twenty deals."""

import ipywidgets as w

from blackjack_kit.content.lesson_09.fixed_table import SameDealsTable
from blackjack_kit.content.lesson_09.shared_game import deals_code, seed_of
from blackjack_kit.engine.table import Table
from blackjack_kit.pooling.codes import ROUNDS
from blackjack_kit.store import Memory
from blackjack_kit.views.result_codes import code_to_send
from blackjack_kit.widgets.panel import Panel, set_shown
from blackjack_kit.widgets.setup import Setup
from blackjack_kit.widgets.table import TableWidget


def same_deals(word: str, *, remember: str | None = None) -> Panel:
    """Twenty rounds at the house's table. All who give the same word get the same starting cards,
    the same draws and the same dealer's hand in every round, whatever they choose.

    remember: a name to keep the game under, so that it is still there when the cell runs again.
    """
    return SameDeals(word, seed_of(word), Memory(remember, "same deals"))


class _Setup(Setup):
    def table(self) -> Table:
        return SameDealsTable(self.seed or 0)


class SameDeals(TableWidget):
    def __init__(self, word: str, seed: int, memory: Memory) -> None:
        self._word, self._seed, self._code = " ".join(word.split()), seed, w.HTML()
        table = SameDealsTable(seed)
        cell = _Setup(table.rules, table.names, table.ante, None, {}, seed)
        super().__init__(cell, step=False, coach=False, show="basics", memory=memory)
        self.children[1].children += (self._code,)  # On the stage, which is kept in view.

    @property
    def _finished(self) -> bool:
        return len(self._playback.past) >= ROUNDS

    def refresh(self) -> None:
        super().refresh()
        playback, self._code.value = self._playback, ""
        if self._finished:
            self.grey_out(self._deal, f"All {ROUNDS} rounds have been played.")
            code = deals_code(playback.setup.id, self._seed, playback.past)
            self._code.value = code_to_send(code)
        set_shown(self._code, self._finished)

    def _prompt(self) -> str:
        if self._finished:
            return f"That was round {ROUNDS}, the last. Your result code is below."
        if dealt := self.table.rounds_dealt:
            return f"Round {dealt} of {ROUNDS}. {super()._prompt()}"
        return f"The class word is “{self._word}”. {super()._prompt()}"
