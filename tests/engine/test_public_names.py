import subprocess
import sys
from importlib.metadata import version
from typing import get_args

import blackjack_kit
from blackjack_kit import Odds, Result, Round, Table, exact, simulate
from blackjack_kit.engine import events


def test_the_types_of_what_comes_back_can_be_imported():
    game = Table(stack="A 9 K 9").deal()
    assert isinstance(game, Round)
    assert isinstance(game.results[0], Result)
    assert isinstance(exact(), Odds)
    assert isinstance(simulate(rounds=10), Odds)


def test_the_version_is_the_installed_one():
    assert blackjack_kit.__version__ == version("blackjack-kit")


def test_every_event_is_public():
    kinds = {kind.__name__: kind for kind in get_args(events.Event)} | {"Event": events.Event}
    public = blackjack_kit.events
    assert {name: getattr(public, name) for name in public.__all__} == kinds


def test_events_and_the_version_import_with_nothing_heavy():
    code = (
        "import sys, blackjack_kit.events\n"
        "from blackjack_kit.events import Hit\n"
        "from blackjack_kit import Result, Round, __version__\n"
        "print({'numpy', 'importlib.metadata'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
