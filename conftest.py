import os
import sys

import pytest

from blackjack_kit.classroom.folds import unfold
from blackjack_kit.store import ELSEWHERE
from tests.by_lesson import let_k_choose_lessons

# Containers often set this. Each of the tests' kernels would then compile IPython and NumPy anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def is_plain(config):
    """No test has been asked for, by its path, with -k or with -m."""
    chosen = config.option.keyword or config.option.markexpr
    return not chosen and config.args_source is not config.ArgsSource.ARGS


def pytest_report_header(config):
    return ["The sweeps are left out. Add -m sweep to run them."] if is_plain(config) else []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Tests that share something slow to start go to one worker, and the slowest go first."""
    for item in items:
        in_site = item.path.parent.name == "site"
        item.add_marker(pytest.mark.xdist_group("site" if in_site else item.nodeid.split("::")[0]))
        needs = getattr(item, "fixturenames", ())
        runs_lessons = item.path.suffix == ".ipynb" or item.path.parent.name == "content"
        starts_a_program = "browser" in needs or "installed" in needs
        if runs_lessons or starts_a_program or item.get_closest_marker("sweep"):
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: {"site": 0, "browser": 1}.get(item.path.parent.name, 2))
    if is_plain(config):
        config.option.markexpr = "not sweep"
    let_k_choose_lessons(config, items)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.path.suffix == ".ipynb":
        unfold(item.cell)  # nbval compares a new run with what is inside the fold.
        # A lesson must not pick up the games of whoever has played it in this checkout.
        os.environ[ELSEWHERE] = os.devnull
    else:
        os.environ.pop(ELSEWHERE, None)
