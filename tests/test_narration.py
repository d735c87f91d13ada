"""The narration's verbs agree with a seat that is named after the player."""

import re

import pytest

from blackjack_kit import CASINO, Table
from blackjack_kit.views.narration import narrate, question


@pytest.mark.parametrize(("name", "subject"), [("Me", "I"), ("i", "I"), ("You", "You")])
def test_a_seat_named_me_or_you_reads_as_english(name, subject):
    table, said = Table(CASINO, players=[name], seed=1), []
    for _ in range(100):
        game = table.deal()
        while not game.is_over:
            said.append(question(game))
            if "insure" in game.moves:
                game.insure(5)
            else:
                game.hit() if game.hands[0].total < 17 else game.stand()
        said += narrate(game, len(game.events))
    text = " ".join(said)
    assert f"{subject} stand on 19." in text
    assert f"{subject} hit and get " in text
    assert not re.search(r"\bMe\b|\b(I|[Yy]ou) \w+s\b|and (gets|wins|loses)|so You", text)
