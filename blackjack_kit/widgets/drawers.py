"""The drawers under the table. Each is built when it is first opened, and drawn only while open."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any, Generic, Protocol, TypeVar

import ipywidgets as w

from blackjack_kit.views.narration import narrate
from blackjack_kit.widgets.panel import Panel, row, set_shown, styled
from blackjack_kit.widgets.playback import Playback

Game = TypeVar("Game", contravariant=True)


class Drawer(Protocol[Game]):
    parts: list[Any]

    def refresh(self, game: Game, /) -> None: ...


class Drawers(Generic[Game]):
    def __init__(self, panel: Panel, makers: Mapping[str, Callable[[], Drawer[Game]]]) -> None:
        self._makers, self._open = makers, ""
        self._built: dict[str, tuple[Drawer[Game], Any]] = {}
        tabs = row(*(panel.button(name, partial(self._toggle, name)) for name in makers))
        self.box = w.VBox([tabs])

    def _toggle(self, name: str) -> None:
        self._open = "" if self._open == name else name
        if name not in self._built:
            drawer = self._makers[name]()
            self._built[name] = drawer, styled(w.VBox(drawer.parts), "drawer")
            self.box.children += (self._built[name][1],)

    def shut(self) -> None:
        self._open = ""

    def refresh(self, game: Game) -> None:
        for name, (drawer, box) in self._built.items():
            if name == self._open:
                drawer.refresh(game)
            set_shown(box, name == self._open)


class RoundInWords:
    def __init__(self) -> None:
        self.parts = [w.HTML()]

    def refresh(self, playback: Playback) -> None:
        cursor = playback.cursor
        lines = narrate(cursor.game, cursor.shown) if cursor else ["No round has been dealt."]
        self.parts[0].value = f"<ol>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ol>"


class PastRounds:
    def __init__(self, panel: Panel, replay: Callable[[int], None]) -> None:
        self._panel = panel
        self._number = w.BoundedIntText(1, min=1, description="Round", layout={"width": "180px"})
        self._replay = panel.button("Replay", lambda: replay(self._number.value), hand_on=True)
        self.parts = [row(self._number, self._replay)]

    def refresh(self, playback: Playback) -> None:
        self._panel.grey_out(self._replay, "" if playback.past else "No round has finished yet.")
        if self._number.max != max(len(playback.past), 1):
            self._number.max = max(len(playback.past), 1)
            self._number.value = self._number.max
