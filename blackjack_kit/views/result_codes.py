"""The result code of a game at the table: one seat's first 20 rounds."""

from collections import Counter
from collections.abc import Sequence

from blackjack_kit.engine.hands import EVERY_TOTAL
from blackjack_kit.engine.inputs.rule_values import off_default
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import HOUSE, HOUSE_RULES, Rules
from blackjack_kit.pooling.codes import GAME, ROUNDS, digest, number_of, scrambled

COUNTED = ("blackjack", "win", "tie")
# Stored codes spell out these rules, in this order. Never add to them.
_FIRST_RULES = (
    "ties",
    "blackjack_pays",
    "insurance",
    "dealer_hits_soft_17",
    "decks",
    "hole_card",
    "shuffle",
)


def fingerprint(*played: Rules) -> str:
    return digest(" ".join(sorted(set(map(_described, played)))), 3)


def _described(rules: Rules) -> str:
    """A later rule is named only when it is off its default, so stored codes keep their text."""
    words = [str(getattr(rules, name)) for name in _FIRST_RULES]
    changed = sorted(off_default(rules).items())
    words += [f"{name}={value}" for name, value in changed if name not in _FIRST_RULES]
    # A subclass can change the dealer's play without adding a field.
    words += [str(h) for h in EVERY_TOTAL if rules.dealer_hits(*h) != Rules.dealer_hits(rules, *h)]
    return " ".join(words)


def can_be_pooled(played: Sequence[Rules], own: Rules) -> bool:
    """Whether the switches stayed all along as the table began, or as the house has them."""
    return any(
        all(getattr(rules, name) == getattr(pool, name) for rules in played for name in HOUSE_RULES)
        for pool in (own, HOUSE)
    )


def result_codes(games: Sequence[Round], game_id: str) -> dict[int, str]:
    """{seat: its code} for each seat that played all of the first 20 rounds."""
    games, codes = games[:ROUNDS], {}
    for seat in games[-1].playing if len(games) == ROUNDS else ():
        counts = Counter(r.outcome for game in games for r in game.results if r.seat == seat)
        rules = number_of(fingerprint(*{game.rules for game in games}))
        counted = [counts[name] for name in COUNTED]
        codes[seat] = GAME.write([scrambled((game_id, seat), 6), *counted, rules])
    return codes


def code_to_send(code: str) -> str:
    """One click selects the whole code."""
    return f'<p>Result code, to send to your teacher: <span class="bj-code">{code}</span></p>'
