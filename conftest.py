import os

import pytest

from blackjack_kit.classroom.folds import unfold
from blackjack_kit.store import ELSEWHERE


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.path.suffix == ".ipynb":
        unfold(item.cell)  # nbval compares a new run with what is inside the fold.
        # A lesson must not pick up the games of whoever has played it in this checkout.
        os.environ[ELSEWHERE] = os.devnull
    else:
        os.environ.pop(ELSEWHERE, None)
