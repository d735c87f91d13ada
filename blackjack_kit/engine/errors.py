"""The errors that belong to the game."""

MISSING_MOVES = ("double", "split", "surrender")
ONLY_HIT_AND_STAND = "This game has only hit and stand: no double down, split or surrender."


class IllegalMove(Exception):
    """The move is not allowed right now. Nothing has changed."""


class StrategyError(ValueError):
    """A strategy function failed, or gave an answer that is neither hit nor stand."""


class RuleError(ValueError):
    """A function cannot be used as a rule. The message says why, and shows a hand."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows. The usual traceback would bury it under the kit's own code."""
        return [f"RuleError: {self}"]
