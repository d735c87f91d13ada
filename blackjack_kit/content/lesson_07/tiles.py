"""Unseen cards as tiles."""

from blackjack_kit.views.cards import CARD_BLUE
from blackjack_kit.views.markup import image, moved, svg, text


def unseen_image(tens: int, others: int) -> str:
    """Unseen cards as small tiles: the tens marked, the rest blank."""
    tiles = [
        f'<rect width="26" height="36" rx="4" stroke="#8b8b85" '
        f'fill="{CARD_BLUE if ten else "#fffefa"}"/>'
        + (text(13, 23, "10", 15, "#fff") if ten else "")
        for ten in [True] * tens + [False] * others
    ]
    body = "".join(
        moved(1 + 29 * (n % 26), 1 + 40 * (n // 26), tile) for n, tile in enumerate(tiles)
    )
    words = f"{tens} unseen tens and {others} other unseen cards"
    return image(svg(756, 80, words, body), words, 756)
