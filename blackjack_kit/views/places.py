"""A seat and the dealer's place in SVG: cards, total, bet and name."""

from dataclasses import dataclass

from blackjack_kit.engine.chips import Chips, chips_text
from blackjack_kit.views.cards import HEIGHT, fan, fan_scale
from blackjack_kit.views.markup import moved, text
from blackjack_kit.views.narration import bank_text, payments
from blackjack_kit.views.scene import Place
from blackjack_kit.views.words import hand_text

GOLD, CREAM, _DARK = "#ffd873", "#f4f1e4", "#17130f"
Point = tuple[float, float]
_CARDS_UP = 82  # From a name plate to the foot of its cards.
_CARD_MARKS = "".join(
    f'<rect x="{x}" y="-45" width="64" height="90" rx="6" fill="none" stroke="#7fb377"/>'
    for x in (-67, 3)
)


@dataclass(frozen=True)
class Space:
    """What the felt leaves for one seat, measured from its name plate."""

    width: float
    spread: float  # How wide its cards may lie,
    headroom: float  # and how far up they may reach.
    shoe: Point


def seat_shape(place: Place, name: str, ante: Chips, space: Space, alone: bool) -> str:
    """A seat, with its name plate on the origin and its cards above."""
    room = space.width
    tight = room < 180
    insured = place.stake and not place.result
    status = f"insured {chips_text(place.stake)}" if insured else bank_text(place)
    shape = _plate(place, name, plate_width(room), status)
    shape += moved(
        (-37 if tight else -52) if place.cards else 0, -52, _betting_box(place, ante), 0.92
    )
    if not place.playing:
        return shape + moved(0, -100, _tag("sits out", 100, _DARK, CREAM))
    largest = 1.15 if room > 180 else 1 if room > 140 else 0.92
    scale = fan_scale(len(place.cards), space.spread, space.headroom - _CARDS_UP, largest)
    shape += _cards(place, (0, -_CARDS_UP - scale * HEIGHT / 2), space.spread, scale, space.shoe)
    shape += moved(25 if tight else 36, -52, _total(place, 74 if tight else 96))
    # The main bet's tag comes first. A side bet has one of its own.
    spots = [(167, -52), (167, -16)] if alone else [(0, 39), (0, -98)]
    width = 150 if alone else plate_width(room)
    for (words, net), spot in zip(payments(place.result), spots, strict=False):
        fill = "#8f1620" if net < 0 else "#17418f" if net > 0 else "#444444"
        shape += moved(*spot, _tag(words, width, fill, "#fff"))
    return shape


def dealer_shape(place: Place, shoe: Point) -> str:
    """The dealer's cards on the origin, between a name plate and the total."""
    room = 290 if len(place.cards) < 12 else 420
    waiting = len(place.cards) < 2  # The upcard does not move when the hole card joins it.
    reach = min(room, 70 * max(len(place.cards), 2)) * 1.1 / 2
    return (
        moved(-reach - 62, 0, _plate(place, place.name, 104))
        + (moved(0, 0, _CARD_MARKS, 1.1) if waiting else "")
        + _cards(place, (-38.5 if waiting else 0, 0), room * 1.1, 1.1, shoe)
        + moved(reach + 68, 0, _total(place, 116))
    )


def plate_width(room: float) -> float:
    return min(room - 8, 170)


def _cards(place: Place, at: Point, spread: float, scale: float, shoe: Point) -> str:
    """The widgets' style sheet slides a new card from the shoe, and turns the hole card."""

    def animate(number: int, x: float, y: float, shape: str) -> str:
        if place.dealt_from is not None and number >= place.dealt_from:
            across, down = (shoe[0] - at[0]) / scale - x, (shoe[1] - at[1]) / scale - y
            return f'<g class="bj-dealt" style="--x:{across:.0f}px;--y:{down:.0f}px">{shape}</g>'
        return f'<g class="bj-turned">{shape}</g>' if place.turning and number == 1 else shape

    return moved(*at, fan(place.cards, spread / scale, animate), scale)


def _plate(place: Place, name: str, width: float, below: str = "") -> str:
    fill, ink = (GOLD, _DARK) if place.active else (_DARK, CREAM)
    edge, thickness = ("#fff", 3) if place.active else ("#b58f45", 1)
    shape = (
        f'<rect x="{-width / 2:g}" y="-22" width="{width:g}" height="44" rx="9" fill="{fill}" '
        f'stroke="{edge}" stroke-width="{thickness}"/>'
    )
    if place.active:  # An arrow as well as a colour.
        shape += f'<path d="M{6 - width / 2:g} -10l13 10l-13 10Z" fill="{ink}"/>'
    shift, room = (8, width - 26) if place.active else (0, width - 10)
    shape += text(shift, -3 if below else 6, name, 18, ink, room)
    return shape + (text(shift, 15, below, 15, ink, room) if below else "")


def _total(place: Place, width: float) -> str:
    if not place.cards:
        return ""
    if all(place.cards) and len(place.cards) > 1:
        return _tag(hand_text(place.hand), width, CREAM, _DARK)
    if place.cards[0] is None:
        return _tag("hidden", width, _DARK, CREAM)
    showing = "ace" if place.hand.is_soft else place.hand.total
    return _tag(f"shows {showing}", width, CREAM, _DARK)


def _tag(words: str, width: float, fill: str, ink: str) -> str:
    return (
        f'<rect x="{-width / 2:g}" y="-15" width="{width:g}" height="30" rx="8" fill="{fill}" '
        f'stroke="{CREAM}"/>{text(0, 6, words, 19, ink, width - 4)}'
    )


def _betting_box(place: Place, ante: Chips) -> str:
    box = f'<rect x="-24" y="-24" width="48" height="48" rx="8" fill="none" stroke="{GOLD}"/>'
    bet_net = place.result.net - place.result.insurance if place.result else 0
    if not place.playing or bet_net < 0:
        return box
    chip = (
        '<circle cy="2" r="19" opacity=".4"/><circle r="19" fill="#b5202b"/>'
        '<circle r="16.5" fill="none" stroke="#fff" stroke-width="5" stroke-dasharray="6 11.28"/>'
        f'<circle r="12" fill="#fffefa"/>{text(0, 5, chips_text(ante), 15, _DARK, 23)}'
    )
    return box + (moved(-3, 3, chip) + moved(3, -4, chip) if bet_net > 0 else chip)
