"""A seat and the dealer's place in SVG: cards, total, bet and name."""

from blackjack_kit.engine.chips import Chips, chips_text
from blackjack_kit.views.cards import HEIGHT, fan
from blackjack_kit.views.markup import moved, text
from blackjack_kit.views.narration import bank_text, result_text
from blackjack_kit.views.scene import Place
from blackjack_kit.views.words import hand_text

GOLD, CREAM, _DARK = "#ffd873", "#f4f1e4", "#17130f"
_CARD_MARKS = "".join(
    f'<rect x="{x}" y="-45" width="64" height="90" rx="6" fill="none" stroke="#7fb377"/>'
    for x in (-67, 3)
)


def seat_shape(place: Place, ante: Chips, room: float, alone: bool) -> str:
    """A seat, with its name plate on the origin and its cards above."""
    scale = 1.15 if room > 180 else 1 if room > 140 else 0.92
    tight = room < 180
    insured = place.stake and not place.result
    status = f"insured {chips_text(place.stake)}" if insured else bank_text(place)
    shape = _plate(place, min(room - 8, 170), status)
    shape += moved(
        (-37 if tight else -52) if place.cards else 0, -52, _betting_box(place, ante), 0.92
    )
    if not place.playing:
        return shape + moved(0, -100, _tag("sits out", 100, _DARK, CREAM))
    # Seats out to the side sit higher, where a wide hand would cover the printing.
    spread = 420 if alone else min(room - 24, 180)
    shape += moved(0, -82 - scale * HEIGHT / 2, fan(place.cards, spread / scale), scale)
    shape += moved(25 if tight else 36, -52, _total(place, 74 if tight else 96))
    if place.result:
        net = place.result.net
        fill = "#8f1620" if net < 0 else "#17418f" if net > 0 else "#444444"
        tag = _tag(result_text(place.result), min(room - 8, 150 if alone else 170), fill, "#fff")
        shape += moved(167, -52, tag) if alone else moved(0, 39, tag)
    return shape


def dealer_shape(place: Place) -> str:
    """The dealer's cards on the origin, between a name plate and the total."""
    room = 290 if len(place.cards) < 12 else 420
    cards = fan(place.cards, room)
    if len(place.cards) < 2:  # The upcard does not move when the hole card joins it.
        cards = _CARD_MARKS + moved(-35, 0, cards)
    reach = min(room, 70 * max(len(place.cards), 2)) * 1.1 / 2
    return (
        moved(-reach - 62, 0, _plate(place, 104))
        + moved(0, 0, cards, 1.1)
        + moved(reach + 68, 0, _total(place, 116))
    )


def _plate(place: Place, width: float, below: str = "") -> str:
    fill, ink = (GOLD, _DARK) if place.active else (_DARK, CREAM)
    longest = int(width // 9)
    name = place.name if len(place.name) <= longest else place.name[: longest - 1] + "…"
    shape = (
        f'<rect x="{-width / 2:g}" y="-22" width="{width:g}" height="44" rx="9" fill="{fill}" '
        f'stroke="{"#fff" if place.active else "#b58f45"}" stroke-width="{1 + 2 * place.active}"/>'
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
