"""The two errors that belong to the game."""

MISSING_MOVES = ("double", "split", "surrender")
ONLY_HIT_AND_STAND = "This game has only hit and stand: no double down, split or surrender."


class IllegalMove(Exception):
    """The move is not allowed right now. Nothing has changed."""


class StrategyError(ValueError):
    """A strategy function failed, or gave an answer that is neither hit nor stand."""
