"""The table itself in SVG: the felt, its printing and the dealer's things."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from textwrap import wrap

from blackjack_kit.engine.rules import HOUSE_RULES, Rules
from blackjack_kit.views.cards import card_shape
from blackjack_kit.views.markup import SERIF, image, moved, svg, text
from blackjack_kit.views.names import shortened
from blackjack_kit.views.narration import bank_text, describe, describe_place
from blackjack_kit.views.places import CREAM, GOLD, Space, dealer_shape, plate_width, seat_shape
from blackjack_kit.views.scene import Scene
from blackjack_kit.views.words import decks_text, rules_text

WIDTH, HEIGHT = 1000, 512
_SHOE_X, _SHOE_Y = 850, 74
_REACH = {220: 275, 246: 195}  # {the y of a printed line: how far it can run each way}
_KIDNEY = (
    "M110 16C280 16 340 30 500 30S720 16 890 16C960 16 984 70 984 160"
    "C984 370 790 456 500 456S16 370 16 160C16 70 40 16 110 16Z"
)
_CLOTH = (
    f'<path d="{_KIDNEY}" fill="#0d5c3b"/>'
    # Faint rings make a pool of light. A gradient would need an id, and browsers lose
    # gradients whose first copy is in a hidden notebook.
    + "".join(
        f'<ellipse cx="500" cy="225" rx="{460 - 28 * n}" ry="{200 - 12 * n}" fill="#5fe0a0" '
        'opacity=".014"/>'
        for n in range(12)
    )
    + f'<g fill="none"><path d="{_KIDNEY}" stroke="#b58f45" stroke-width="31"/>'
    f'<path d="{_KIDNEY}" stroke="#38210f" stroke-width="27"/>'
    f'<path d="{_KIDNEY}" stroke="#54341b" stroke-width="13"/></g>'
)


def seat_pitch(seats: int) -> float:
    """The distance from one seat to the next."""
    return min(280, 920 / seats)


def felt_layers(scene: Scene) -> list[str]:
    """The cloth, the dealer and each seat as SVGs to lay over one another. Each has its own
    words for a screen reader."""
    return [svg(WIDTH, HEIGHT, words, shape) for words, shape in _layers(scene)]


def felt_image(scene: Scene) -> str:
    whole = svg(WIDTH, HEIGHT, describe(scene), "".join(shape for _, shape in _layers(scene)))
    return image(whole, describe(scene), 760)


def small_felt(scene: Scene, title: str) -> str:
    """The middle of a one-seat table, for two to stand side by side."""
    cloth = '<rect x="196" y="6" width="608" height="486" rx="60" fill="#0e6a44" '
    cloth += 'stroke="#54341b" stroke-width="12"/>'
    players = "".join(shape for _, shape in list(_layers(scene))[1:])
    body = cloth + text(500, 39, title, 22, CREAM, 480) + _printing(scene.rules) + players
    return svg(620, 498, f"{title}. {describe(scene)}", moved(-190, 0, body))


@lru_cache(maxsize=16)
def _cloth(rules: Rules) -> tuple[str, str]:
    words = rules_text(rules)
    names = *HOUSE_RULES, "dealer_stands_on", "decks", *(rule.name for rule in rules.own_rules)
    printed = ". ".join(words[name] for name in names)
    return f"A blackjack table. {printed}.", _CLOTH + _printing(rules) + _rack() + _shoe(rules)


def _layers(scene: Scene) -> Iterator[tuple[str, str]]:
    yield _cloth(scene.rules)
    dealer = dealer_shape(scene.dealer, (_SHOE_X - 500, _SHOE_Y - 102))
    yield describe_place(scene.dealer), moved(500, 102, dealer)
    count = len(scene.seats)
    pitch = seat_pitch(count)
    # Seats out to the side sit higher, where a wide hand would cover the printing.
    spread = 420 if count == 1 else min(pitch - 24, 168)
    names = shortened([place.name for place in scene.seats], int(plate_width(pitch) // 9))
    for number, place in enumerate(scene.seats):
        # Play goes clockwise from the dealer, so the first seat is on the right.
        across = ((count - 1) / 2 - number) * pitch
        x, y = 500 + across, 455 - 0.00062 * across**2
        headroom = y - _foot_of_printing(max(abs(across) - spread / 2, 0))
        space = Space(pitch, spread, headroom, (_SHOE_X - x, _SHOE_Y - y))
        shape = moved(x, y, seat_shape(place, names[number], scene.ante, space, alone=count == 1))
        yield f"{describe_place(place)} {bank_text(place).capitalize()}.", shape


def _foot_of_printing(across: float) -> float:
    """How far down the felt is printed, at this distance from its middle."""
    arcs = [y + 6 - 62 * (across / 350) ** 2 for y, reach in _REACH.items() if across < reach]
    return max(arcs, default=_SHOE_Y + 56)


def _printing(rules: Rules) -> str:
    words = rules_text(rules)
    payouts = f"{words['blackjack_pays']}  •  {words['insurance']}"
    lines = [(190, 27, GOLD, words["ties"].upper()), (220, 20, GOLD, payouts.upper())]
    if rules.own_rules:  # They take the place of honour.
        own = " • ".join(rule.words for rule in rules.own_rules)
        lines = [*_own_lines(own), (220, 17, CREAM, f"{words['ties']}  •  {payouts}")]
    lines.append((246, 17, CREAM, f"{words['dealer_stands_on']}  •  Hit or stand only"))
    return "".join(
        f'<path id="bj-arc{y}" d="M150 {y - 62}Q500 {y + 62} 850 {y - 62}" fill="none"/>'
        f'<text font-family="{SERIF}" font-size="{size}" font-weight="700" fill="{colour}" '
        f'letter-spacing="1"><textPath href="#bj-arc{y}" startOffset="50%">{escape(line)}'
        "</textPath></text>"
        for y, size, colour, line in lines
    )


def _own_lines(words: str) -> list[tuple[int, int, str, str]]:
    if len(words) <= 44:
        return [(190, min(27, 860 // len(words)), GOLD, words)]
    width = min(len(words) // 2 + 8, 58)
    lines = wrap(words, width, max_lines=2, placeholder="…")
    return [(y, 16, GOLD, line) for y, line in zip((176, 196), lines, strict=False)]


def _rack() -> str:
    rolls = "".join(
        f'<path d="M{x} -20V22" stroke="{colour}" stroke-width="19" stroke-dasharray="4.3 1"/>'
        for x, colour in zip(
            range(-44, 45, 22), ("#efe9da", "#c8323c", "#3563bd", "#c8323c", "#efe9da"), strict=True
        )
    )
    return moved(
        150, 76, f'<rect x="-60" y="-26" width="120" height="54" rx="6" fill="#1c1713"/>{rolls}'
    )


def _shoe(rules: Rules) -> str:
    cards = "".join(
        moved(x, 0, f'<g transform="rotate(90)">{card_shape(None)}</g>', 0.66)
        for x in (12, 6, 0, -6, -12)
    )
    box = '<rect x="-20" y="-28" width="78" height="56" rx="6" fill="#1c1713"/>'
    dealt = "by hand" if rules.hand_held else "shoe"
    how = "machine" if rules.shuffle == "machine" else dealt
    label = text(0, 48, f"{decks_text(rules.decks)}, {how}", 16, CREAM)
    return moved(_SHOE_X, _SHOE_Y, ("" if rules.hand_held else box) + cards + label)
