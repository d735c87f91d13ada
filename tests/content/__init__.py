"""One test file to a lesson, found by the lesson's number. Beside its own tests, it holds:

ANSWERS             For every task, a right answer written differently from the solution, then
                    plausible wrong answers, each with words that its diagnosis must contain.
SECOND_METHODS      For every kind of practice question, a function that finds its answer by another
                    route, from the prompt alone. It is given the prompt's numbers, and its text.
                    For a choice, it gives words that only the right option has.
SHARES              The kinds whose answer is a share of 1.
WRONG_TURNS         For every "Your turn" cell, {wrong code: words that its feedback must contain}.
play_along(names)   Plays as a learner would, before a turn that needs their own data.

A prepared deal needs test_the_lessons_deals, or test_the_guides_deals if it is the projector's.
What the prose claims in words, such as "more than three times", is in test_the_claims_in_words.
"""

from importlib import import_module


def lesson_tests(name):
    """The test file for a task such as "05.2" or a page such as "05_ties"."""
    return import_module(f"{__name__}.test_lesson_{name[:2]}")
