"""Which round is on screen, and how much of it has been shown."""

from collections import deque
from dataclasses import dataclass

from blackjack_kit.engine import events
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.tally import Tally
from blackjack_kit.views.narration import narrate
from blackjack_kit.views.scene import Scene, empty_scene, scene_at
from blackjack_kit.widgets.setup import Setup


@dataclass
class Cursor:
    """A place in one round's events. The engine runs ahead; the screen follows this."""

    game: Round
    number: int
    shown: int = 0
    told: int = 0  # How many events had been shown before the last click.

    @property
    def behind(self) -> bool:
        return self.shown < len(self.game.events)

    @property
    def finished(self) -> bool:
        return self.game.is_over and not self.behind

    def advance(self, one_step: bool) -> None:
        if self.behind:
            self.told = self.shown
            self.shown = self.shown + 1 if one_step else len(self.game.events)

    def hold_ending(self, *tables: Table) -> None:
        """Keep this round out of the tables' histories until its ending has been shown."""
        for table in tables:
            table._hold_history(self.game.is_over and self.behind)

    def resume(self, shown: object) -> None:
        """Stand just before the last event that had been shown. None means all of them."""
        last = len(self.game.events)
        self.shown = (last if shown is None else whole_number("shown", shown, 1, last)) - 1

    def scene(self, moving: bool) -> Scene:
        return scene_at(self.game, self.shown, self.told if moving else None)

    def news(self, room: int = 400) -> list[str]:
        """The sentences since the last click, less what the picture says better: a whole deal
        at once, or the results of a crowded table. The oldest go if they pass `room` characters."""
        sentences = narrate(self.game, self.shown)[self.told :]
        if len(sentences) == 1:
            return sentences
        pictured = (events.Dealt, events.Settled) if len(self.game.playing) > 2 else events.Dealt
        told = zip(self.game.events[self.told :], sentences, strict=False)
        news = [words for event, words in told if not isinstance(event, pictured) or _ruled(event)]
        while len(news) > 1 and sum(map(len, news)) > room:
            del news[0]
        return news


def _ruled(event: events.Event) -> bool:
    """The picture cannot say what a rule of one's own has changed."""
    return isinstance(event, events.Settled) and bool(event.result.rule)


def why_no_move(cursor: Cursor | None) -> str:
    if cursor is None or cursor.finished:
        return "Press Deal first."
    return "Press Next first." if cursor.behind else "Answer the insurance offer first."


def why_no_deal(cursor: Cursor | None) -> str:
    return "Finish this round first." if cursor and not cursor.finished else ""


def why_no_next(cursor: Cursor | None) -> str:
    if cursor is None or cursor.finished:
        return "There is nothing more to show."
    return "" if cursor.behind else "Choose a move first."


class Playback:
    """The rounds of one game, the live one and the one being replayed."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.table = setup, setup.table()
        self.past: list[Round] = []
        self.tally = Tally()
        self.live: Cursor | None = None
        self.replay: Cursor | None = None
        self._unseen: deque[Round] = deque()  # Code can deal many rounds between two clicks.
        self.table.on_deal(self._unseen.append)

    @property
    def cursor(self) -> Cursor | None:
        return self.replay or self.live

    @property
    def turn(self) -> int | None:
        """The seat that may move now. Nobody moves on cards that are not yet on screen."""
        return self.live.game.turn if self.live and not (self.replay or self.live.behind) else None

    @property
    def between_rounds(self) -> bool:
        return not self.replay and (self.live is None or self.live.finished)

    @property
    def why_no_move(self) -> str:
        if self.replay:
            return "This is a replay. Press Back to the game."
        return why_no_move(self.live)

    @property
    def why_not_between_rounds(self) -> str:
        """Empty between rounds."""
        return self.why_no_move if self.replay else why_no_deal(self.live)

    def unfinished(self) -> list[Cursor]:
        """The rounds that are not yet in `past`: the live one, and any that code has dealt."""
        games = [self.live.game] if self.live and not self.live.finished else []
        numbered = enumerate([*games, *self._unseen], len(self.past) + 1)
        cursors = [Cursor(game, number, len(game.events)) for number, game in numbered]
        return [self.live] if self.live and games and not self._unseen else cursors

    def follow(self, one_step: bool) -> None:
        """Show what the table has done since the last look: its next event, or all of it."""
        self._catch_up()
        self._show(one_step)

    def resume(self, shown: object) -> None:
        """Show the latest round as far as it had been shown before."""
        self._catch_up()
        if self.live:
            self.live.resume(shown)
        self._show(one_step=True)

    def start_replay(self, number: int) -> None:
        number = whole_number("The round", number, 1, len(self.past))
        self.replay = Cursor(self.past[number - 1], number, shown=1)

    def end_replay(self) -> None:
        self.replay = None

    def scene(self, moving: bool = False) -> Scene:
        return self.cursor.scene(moving) if self.cursor else empty_scene(self.table)

    def _catch_up(self) -> None:
        while self._unseen:
            self._show(one_step=False)
            self.live = Cursor(self._unseen.popleft(), len(self.past) + 1)

    def _show(self, one_step: bool) -> None:
        if self.live and self.live.behind:
            self.live.advance(one_step)
            self.live.hold_ending(self.table)
            if self.live.finished:  # Counted only now, or the tally would spoil the ending.
                self.past.append(self.live.game)
                self.tally.add(self.live.game)
