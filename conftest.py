import os

import pytest

from blackjack_kit.classroom.folds import unfold
from blackjack_kit.store import ELSEWHERE


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share something slow to start go to one worker, and the slowest go first."""
    for item in items:
        in_site = item.path.parent.name == "site"
        item.add_marker(pytest.mark.xdist_group("site" if in_site else item.nodeid.split("::")[0]))
        needs = getattr(item, "fixturenames", ())
        runs_lessons = item.path.suffix == ".ipynb" or item.path.parent.name == "content"
        if runs_lessons or "browser" in needs or "installed" in needs:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: {"site": 0, "browser": 1}.get(item.path.parent.name, 2))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.path.suffix == ".ipynb":
        unfold(item.cell)  # nbval compares a new run with what is inside the fold.
        # A lesson must not pick up the games of whoever has played it in this checkout.
        os.environ[ELSEWHERE] = os.devnull
    else:
        os.environ.pop(ELSEWHERE, None)
