"""What can be seen at one moment of a round. Pictures and sentences are made from this alone."""

from dataclasses import dataclass, field

from blackjack_kit.engine import events
from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import Result
from blackjack_kit.engine.table import Table
from blackjack_kit.views.names import told_apart

_MOVES = (events.Hit, events.Stood, events.Insured, events.Busted, events.OutOfMoves)


@dataclass
class Place:
    """A seat, or the dealer's side of the table."""

    name: str
    chips: Chips = 0
    limited: bool = False
    playing: bool = True
    cards: list[Card | None] = field(default_factory=list)  # None lies face down.
    stake: Chips = 0
    result: Result | None = None
    active: bool = False
    dealt_from: int | None = None  # Cards from this one on have only just arrived.
    turning: bool = False  # The hole card has only just been turned.

    @property
    def hand(self) -> Hand:
        """The face-up cards."""
        return Hand([card for card in self.cards if card])


@dataclass
class Scene:
    rules: Rules
    ante: Chips
    seats: list[Place]
    dealer: Place = field(default_factory=lambda: Place("Dealer"))

    def place(self, seat: int | None) -> Place:
        return self.dealer if seat is None else self.seats[seat]

    def set_moving(self, event: events.Event) -> None:
        match event:
            case events.Dealt() | events.Hit() | events.DealerDrew():
                place = self.place(getattr(event, "seat", None))
                if place.dealt_from is None:
                    place.dealt_from = len(place.cards)
            case events.HoleTurned():
                self.dealer.turning = True

    def apply(self, event: events.Event) -> None:
        match event:
            case events.Dealt(seat, card) | events.Hit(seat, card):
                self.place(seat).cards.append(card)
            case events.Insured(seat, stake):
                self.seats[seat].stake = stake
            case events.Busted(seat, hand):
                self.seats[seat].cards = list(hand)
                self.seats[seat].chips -= self.ante
                self.seats[seat].result = Result(seat, "bust", -self.ante)
            case events.HoleTurned(card):
                self.dealer.cards[1] = card
            case events.DealerDrew(card):
                self.dealer.cards.append(card)
            case events.Settled(seat, hand, result):
                place = self.seats[seat]
                place.chips += result.net - (place.result.net if place.result else 0)
                place.cards, place.result = list(hand), result


def empty_scene(source: Table | Round) -> Scene:
    """The table with its bets down and no cards."""
    named = zip(told_apart([seat.name for seat in source.seats]), source.seats, strict=True)
    seats = [Place(name, s.chips, s.limited, s.can_cover(source.ante)) for name, s in named]
    return Scene(source.rules, source.ante, seats)


def seen_events(game: Round, shown: int) -> list[events.Event]:
    """The first `shown` events, as seen by the person at the screen.

    In a hand-held game that person also knows their own two cards. When several people share
    the screen, it belongs to the one who is choosing.
    """
    people = [seat for seat in game.playing if game.seats[seat].strategy is None]
    viewer = people[0] if len(people) == 1 else _chooser(game, shown)
    seen = list(game.events[:shown])
    if viewer is not None and (viewer in people or viewer == game.turn):
        dealt = [n for n, event in enumerate(seen) if event == events.Dealt(viewer, None)]
        for n, card in zip(dealt, game.hands[viewer], strict=False):
            seen[n] = events.Dealt(viewer, card)
    return seen


def scene_at(game: Round, shown: int, since: int | None = None) -> Scene:
    """The round after its first `shown` events. The cards of those after `since` are moving."""
    scene = empty_scene(game)
    for number, event in enumerate(seen_events(game, shown)):
        if since is not None and number >= since:
            scene.set_moving(event)
        scene.apply(event)
    last = game.events[shown - 1] if shown else None
    if (seat := _chooser(game, shown)) is not None:
        scene.seats[seat].active = True
    elif isinstance(last, events.HoleTurned | events.DealerDrew | events.Peeked):
        scene.dealer.active = True
    return scene


def _chooser(game: Round, shown: int) -> int | None:
    """The seat whose turn it is. In mid-step, that is the seat that has just moved."""
    if shown == len(game.events):
        return game.turn
    last = game.events[shown - 1] if shown else None
    return last.seat if isinstance(last, _MOVES) else None
