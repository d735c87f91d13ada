"""A class's games at the table, from their result codes."""

from collections.abc import Iterable
from functools import partial

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import payout
from blackjack_kit.pooling.codes import GAME, ROUNDS, number_of
from blackjack_kit.pooling.finding import DAMAGED, Unfit, find_codes
from blackjack_kit.pooling.reading import Reading
from blackjack_kit.views.result_codes import COUNTED, fingerprint

Game = dict[str, int]  # {outcome: rounds}


def read_game(rules: Rules, numbers: list[int]) -> Game:
    _, *counts, played_under = numbers
    if sum(counts) > ROUNDS:
        raise Unfit(DAMAGED)
    if played_under != number_of(fingerprint(rules)):
        raise Unfit("played under other rules")
    return dict(zip(COUNTED, counts, strict=True), loss=ROUNDS - sum(counts))


def read_codes(text: str, rules: Rules) -> Reading[Game]:
    return find_codes(text, {GAME: partial(read_game, rules)})


def nets(games: Iterable[Game], rules: Rules) -> list[Chips]:
    """Each game's net in antes, as these rules would have paid it."""
    return [sum(n * payout(rules, end) for end, n in game.items()) for game in games]
