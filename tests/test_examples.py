"""The examples that `help` shows are there, and are true."""

import doctest
import importlib

import pytest

import blackjack_kit
from blackjack_kit import explore
from tests.helpers import ROOT

TAUGHT = (
    "Card Hand Rules Table Round Result Odds exact simulate compare hand_odds dealer_odds "
    "best_strategy review Chart mimic_dealer never_bust events check"
)
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "blackjack_kit").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", [*TAUGHT.split(), "authoring"])
def test_help_shows_an_example(name):
    importlib.import_module("blackjack_kit.authoring")
    assert doctest.DocTestParser().get_examples(getattr(blackjack_kit, name).__doc__)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_are_true(name):
    """They run as a reader's would: on the public names, and not on the module's own."""
    module = importlib.import_module(name)
    names = {
        public: getattr(source, public)
        for source in (blackjack_kit, explore, module)
        for public in getattr(source, "__all__", ())
    }
    failed, tried = doctest.testmod(module, globs=names, verbose=False)
    assert tried
    assert not failed
