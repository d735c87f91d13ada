"""What every lesson's pages must have, beside their own tests."""

import re

import pytest

from tests.content import lesson_tests
from tests.content.pages import code, deals_by_hand, projected
from tests.helpers import NUMBERED, ROOT, sources


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_no_prepared_deal_goes_unplayed(path):
    pages = {"test_the_lessons_deals": code(path), "test_the_guides_deals": projected(path)}
    for test, cells in pages.items():
        assert hasattr(lesson_tests(path.name), test) == any(map(deals_by_hand, cells)), test


EXAM_WORDS = "sample space, complement, random variable, binomial, normal, central limit theorem"


@pytest.mark.parametrize("term", EXAM_WORDS.split(", "))
def test_the_glossary_leads_to_a_core_lesson_that_names_each_exam_word(term):
    glossary = "\n".join(sources(ROOT / "lessons/glossary.ipynb", "markdown")).lower()
    number, name = re.search(rf"\| \*\*{term}.*?\| \[(\d+)\]\((.*?)\)", glossary).groups()
    assert int(number) <= 12
    assert f"**{term}" in "\n".join(sources(ROOT / "lessons" / name, "markdown")).lower()
