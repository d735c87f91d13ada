"""Reading a table's `players` and `strategies`."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from blackjack_kit.engine.inputs import refusal, whole_number
from blackjack_kit.engine.seats import MOST_SEATS, default_names
from blackjack_kit.engine.strategy import Strategy, checked_strategy

LONGEST_NAME = 40


def read_names(players: int | Sequence[str]) -> tuple[str, ...]:
    allowed = f"a number from 1 to {MOST_SEATS}, or a list of 1 to {MOST_SEATS} names"
    if not isinstance(players, list | tuple):
        return default_names(whole_number("players", players, 1, MOST_SEATS, allowed))
    if not 1 <= len(players) <= MOST_SEATS:
        raise ValueError(f"players must be {allowed}, not a list of {len(players)}.")
    return tuple(map(_read_name, players))


def _read_name(typed: object) -> str:
    allowed = f"text of 1 to {LONGEST_NAME} printable characters"
    if not isinstance(typed, str):
        raise TypeError(refusal("A player's name", allowed, typed))
    name = " ".join(typed.split())
    if not 1 <= len(name) <= LONGEST_NAME or any(
        unicodedata.category(letter) in ("Cc", "Cs") for letter in name
    ):
        raise ValueError(refusal("A player's name", allowed, typed))
    return name


def read_strategies(
    strategies: Mapping[Any, Strategy] | None, names: Sequence[str]
) -> dict[int, Strategy]:
    """Strategies by seat number. A key may also be the name of one player."""
    if strategies is None:
        return {}
    if not isinstance(strategies, Mapping):
        raise TypeError(refusal("strategies", "a dict such as {0: my_strategy}", strategies))
    return {_find_seat(key, names): checked_strategy(value) for key, value in strategies.items()}


def _find_seat(key: object, names: Sequence[str]) -> int:
    what = "A seat in strategies"
    allowed = f"a seat number from 0 to {len(names) - 1}, or the name of one player"
    if not isinstance(key, str):
        return whole_number(what, key, 0, len(names) - 1, allowed)
    wanted = " ".join(key.casefold().split())
    matches = [seat for seat, name in enumerate(names) if name.casefold() == wanted]
    if len(matches) != 1:
        raise ValueError(refusal(what, allowed, key))
    return matches[0]
