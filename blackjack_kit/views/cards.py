"""Playing cards in SVG. Suits are paths, so no font can turn them into emoji."""

from collections.abc import Callable, Sequence
from functools import cache

from blackjack_kit.engine.cards import Card
from blackjack_kit.views.markup import SERIF, image, moved, svg, text
from blackjack_kit.views.words import cards_text

WIDTH, HEIGHT = 66, 92
_RISE = 34  # How much of a row of cards shows above the next.
_RED, _BLACK, _GOLD, CARD_BLUE = "#c21f2c", "#1b1d22", "#e0ac35", "#24478f"

# Each suit fills a square from -10 to 10.
_SUITS = {
    "♠": "M0-10C3-5 9-2 9 3C9 7 4 8.5 1.2 5Q1.5 8 3.5 10H-3.5Q-1.5 8-1.2 5"
    "C-4 8.5-9 7-9 3C-9-2-3-5 0-10Z",
    "♥": "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10Z",
    "♦": "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    "♣": "M-2.5-1.7A4.6 4.6 0 1 1 2.5-1.7A4.6 4.6 0 1 1 1.1 4Q1.5 8 3.5 10"
    "H-3.5Q-1.5 8-1.1 4A4.6 4.6 0 1 1-2.5-1.7Z",
}

# How far down the pips sit, from -1 to 1: in the two side columns, then in the middle one.
_PIPS: dict[str, tuple[Sequence[float], Sequence[float]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "10": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_HATS = {
    "K": "M-7-22L-8-31L-4-26L0-32L4-26L8-31L7-22Z",
    "Q": "M-6-22L-8-28Q-3-25 0-31Q3-25 8-28L6-22Z",
    "J": "M-8-21Q-7-29 2-28L9-31L7-21Z",
}
_BLANK = (
    '<rect x="-35" y="-44" width="68" height="92" rx="7" opacity=".25"/>'
    '<rect x="-33" y="-46" width="66" height="92" rx="6" fill="#fffefa" stroke="#8b8b85"/>'
)
_BACK = (
    f'<rect x="-28" y="-41" width="56" height="82" rx="3" fill="{CARD_BLUE}"/>'
    '<g fill="none" stroke="#c9d6f2"><rect x="-24" y="-37" width="48" height="74" rx="2"/>'
    '<path d="M0-37L24 0L0 37L-24 0ZM0-26L17 0L0 26L-17 0ZM-24-19L-12-37M24-19L12-37'
    'M-24 19L-12 37M24 19L12 37"/></g><path d="M0-14L9 0L0 14L-9 0Z" fill="#c9d6f2"/>'
)


@cache
def card_shape(card: Card | None) -> str:
    """One card, centred on the origin. None is a card lying face down."""
    if card is None:
        return _BLANK + _BACK
    ink = _RED if card.suit in ("♥", "♦") else _BLACK
    squeeze = ' textLength="19" lengthAdjust="spacingAndGlyphs"' if card.rank == "10" else ""
    corner = f'<text x="-22" y="-27" font-size="20" font-weight="700"{squeeze}>{card.rank}</text>'
    if card.suit:
        corner += _pip(card.suit, -23, -16, 0.62)
    return f'{_BLANK}<g fill="{ink}">{_both_ways_up(corner)}{_middle(card, ink)}</g>'


def _middle(card: Card, ink: str) -> str:
    if not card.suit:
        return f'<g font-family="{SERIF}">{text(0, 10, card.rank, 30, ink)}</g>'
    if card.rank == "A":
        return _pip(card.suit, 0, 0, 1.5)
    if card.rank in _HATS:
        return _court(card.rank, ink)
    sides, middle = _PIPS[card.rank]
    places = [(x, y) for y in sides for x in (-8, 8)] + [(0, y) for y in middle]
    return "".join(_pip(card.suit, x, 22 * y, -0.5 if y > 0 else 0.5) for x, y in places)


def _court(rank: str, ink: str) -> str:
    beard = '<path d="M-5-15Q0-4 5-15Q0-12-5-15Z" fill="#8d8d8d"/>' if rank == "K" else ""
    figure = (
        f'<path d="M-8-22H8L{9 if rank == "Q" else 7}-{8 if rank == "Q" else 14}'
        f'H-{9 if rank == "Q" else 7}Z" fill="#7a4a1d"/>'
        f'<path d="M-12 0Q-12-10 0-11Q12-10 12 0Z"/><path d="M-5-10L0 0L5-10Z" fill="{_GOLD}"/>'
        f'<circle cy="-17" r="5.5" fill="#f6d7b0"/>{beard}'
        f'<path d="M-3-18h1.5M1.5-18H3" stroke="{_BLACK}" stroke-width="1.3"/>'
        f'<path d="{_HATS[rank]}" fill="{CARD_BLUE if rank == "J" else _GOLD}"/>'
    )
    frame = f'<rect x="-12" y="-34" width="24" height="68" fill="#fdf3d7" stroke="{ink}"/>'
    return frame + _both_ways_up(figure)


def _pip(suit: str, x: float, y: float, size: float) -> str:
    return f'<path d="{_SUITS[suit]}" transform="translate({x:g} {y:.1f}) scale({size:g})"/>'


def _both_ways_up(shape: str) -> str:
    return f'{shape}<g transform="rotate(180)">{shape}</g>'


def fan_scale(count: int, width: float, height: float, largest: float) -> float:
    """The largest size at which so many cards fit a space, with every rank showing."""
    scale = largest
    while scale * (HEIGHT + _RISE * ((count - 1) // _per_row(width / scale))) > height:
        scale *= 0.97
    return scale


def fan(
    cards: Sequence[Card | None], room: float, animate: Callable[[int, float, float, str], str]
) -> str:
    """Cards side by side, centred on the origin. Rows stack up when one would hide the ranks.
    `animate` is given each card's number, place and shape, and may wrap that shape."""
    per_row = _per_row(room)
    across, last_row = min(len(cards), per_row) - 1, (len(cards) - 1) // per_row
    step, shapes = min(WIDTH + 4, (room - WIDTH) / max(across, 1)), []
    for number, card in enumerate(cards):
        row, place = divmod(number, per_row)
        x, y = (place - across / 2) * step, (row - last_row) * _RISE
        shapes.append(moved(x, y, animate(number, x, y, card_shape(card))))
    return "".join(shapes)


def _per_row(room: float) -> int:
    return int((room - WIDTH) // 22) + 1


def cards_image(cards: Sequence[Card]) -> str:
    """Cards in one row, as an image."""
    step = WIDTH + 6 if len(cards) <= 8 else 26
    width = WIDTH + 6 + step * (len(cards) - 1)
    body = "".join(moved(36 + n * step, 48, card_shape(card)) for n, card in enumerate(cards))
    words = cards_text(cards)
    return image(svg(width, HEIGHT + 6, words, body), words, width * 1.15)
