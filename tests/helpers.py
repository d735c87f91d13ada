import json
from pathlib import Path

ROOT = Path(__file__).parent.parent


def reference(name):
    return json.loads((ROOT / "tests" / "reference" / f"{name}.json").read_text(encoding="utf-8"))


def finish(game):
    """Decline insurance and stand until the round is over."""
    while not game.is_over:
        game.insure(0) if "insure" in game.moves else game.stand()
    return game
