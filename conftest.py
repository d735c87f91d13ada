import os

import pytest

from blackjack_kit.store import ELSEWHERE


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Under nbval, a lesson must not pick up the games of whoever played it in this checkout."""
    if item.path.suffix == ".ipynb":
        os.environ[ELSEWHERE] = os.devnull
    else:
        os.environ.pop(ELSEWHERE, None)
