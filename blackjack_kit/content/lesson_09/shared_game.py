"""Twenty rounds on a class word's cards: their result code, and the choices in them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from blackjack_kit.content.lesson_09.fixed_table import RULES, SameDealsTable
from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.exact import HandOdds, hand_odds
from blackjack_kit.pooling.codes import DEALS, ROUNDS, scrambled
from blackjack_kit.pooling.finding import DAMAGED, Unfit


def seed_of(word: str) -> int:
    """Capitals, spaces and punctuation make no difference, since a class copies it by eye."""
    allowed = 'a word in quotes, such as "otter"'
    if not isinstance(word, str):
        raise TypeError(refusal("The class word", allowed, word))
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold()))
    if not plain:
        raise ValueError(refusal("The class word", allowed, word))
    return scrambled(plain, 4)


def deals_code(game_id: str, seed: int, rounds: Sequence[Round]) -> str:
    hits = [len(game.hands[0]) - 2 for game in rounds[:ROUNDS]]
    return DEALS.write([scrambled(game_id, 4), seed, *hits])


class Spot(NamedTuple):
    """A moment at which a player had to choose."""

    round: int
    hand: Hand
    upcard: Card


@dataclass(frozen=True)
class SharedGame:
    code: str
    seed: int
    net: Chips
    moves: dict[Spot, str]


def replay(numbers: list[int]) -> SharedGame:
    """A code holds only how often its player hit. The table works out the rest again."""
    _, seed, *hits = numbers
    table, moves = SameDealsTable(seed), {}
    for number, count in enumerate(hits, 1):
        game = table.deal()
        try:
            for _ in range(count):
                moves[Spot(number, game.hands[0], game.dealer[0])] = "hit"
                game.hit()
        except IllegalMove:
            raise Unfit(DAMAGED) from None
        if not game.is_over:
            moves[Spot(number, game.hands[0], game.dealer[0])] = "stand"
            game.stand()
    return SharedGame(DEALS.write(numbers), seed, table.chips[0], moves)


def robots_net(seed: int, strategy: Strategy) -> Chips:
    table = SameDealsTable(seed)
    table.strategies = {0: strategy}
    for _ in range(ROUNDS):
        table.deal()
    return table.chips[0]


class Split(NamedTuple):
    round: int
    hit: int  # How many players.
    stood: int
    odds: HandOdds

    @property
    def given_away(self) -> float:
        """In antes, by all who chose the worse move."""
        gain = self.odds.hit - self.odds.stand
        return gain * self.stood if gain > 0 else -gain * self.hit


def splits(games: Iterable[SharedGame], most: int) -> list[Split]:
    """The choices with the largest minority first, and among equals the costliest. One on which
    everybody agreed is listed only if they were wrong."""
    counts = Counter(choice for game in games for choice in game.moves.items())
    found = [
        Split(spot.round, counts[spot, "hit"], counts[spot, "stand"], _odds(spot))
        for spot in dict.fromkeys(spot for spot, _ in counts)
    ]
    found.sort(key=lambda split: (-min(split.hit, split.stood), -split.given_away))
    return [split for split in found if split.given_away][:most]


@lru_cache(maxsize=256)
def _odds(spot: Spot) -> HandOdds:
    return hand_odds(RULES, spot.hand, spot.upcard)
