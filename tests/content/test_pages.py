"""What every lesson's pages must have, beside their own tests."""

import pytest

from tests.content import lesson_tests
from tests.content.pages import code, deals_by_hand, projected
from tests.helpers import NUMBERED


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_no_prepared_deal_goes_unplayed(path):
    pages = {"test_the_lessons_deals": code(path), "test_the_guides_deals": projected(path)}
    for test, cells in pages.items():
        assert hasattr(lesson_tests(path.name), test) == any(map(deals_by_hand, cells)), test
