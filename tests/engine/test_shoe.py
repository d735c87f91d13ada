from itertools import pairwise

from blackjack_kit import HOUSE, Table
from blackjack_kit.engine.events import Shuffled


def cards_in(game):
    return [card for hand in (*game.hands, game.dealer) for card in hand]


def test_the_whole_deck_is_shuffled_after_it_runs_dry_or_reaches_the_cut_and_never_otherwise():
    greedy = dict.fromkeys(range(7), lambda total, soft, upcard: True)
    table = Table(HOUSE.replace(decks=1), players=7, strategies=greedy, seed=1)
    dealt, ran_dry = [], 0
    for game, following in pairwise(table.deal() for _ in range(60)):
        dealt += cards_in(game)
        ran_dry += len(dealt) > 52
        assert (Shuffled(discards_only=True) in game.events) == (len(dealt) > 52)
        assert (Shuffled(discards_only=False) in following.events) == (len(dealt) >= 39)
        dealt = [] if len(dealt) >= 39 else dealt
        assert sorted(map(str, following.discards)) == sorted(map(str, dealt))
    assert ran_dry > 10
