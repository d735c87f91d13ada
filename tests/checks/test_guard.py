"""Endless code is stopped, slow code is told that it is slow, and errors are the learner's own."""

import random
import sys
from types import SimpleNamespace

import pytest

from blackjack_kit import Chart, best_strategy, check
from blackjack_kit.engine.inputs import guard
from blackjack_kit.odds import chart
from tests.helpers import run_cell

ENDLESS = [
    "while True:\n        pass",
    "while True:\n        print('hello' * 100)",
    "while True: pass",
    "while True: continue",
    "while arguments: n = 1",
    "for n in itertools.count(): pass",
    "return sum(1 for _ in itertools.count())",
    "return next(n for n in itertools.count() if n < 0)",
    "return [n for n in itertools.count() if n < 0]",
    "def numbers():\n        while True: yield 1\n    return sum(numbers())",
    "while True:\n        try:\n            while True: pass\n        except: pass",
    "while True:\n        try:\n            for _ in range(999):\n                pass\n"
    "        except BaseException:\n            pass",
]


def typed(code, **names):
    return run_cell(f"import itertools\ndef mine(*arguments):\n    {code}\nmine", names)


@pytest.mark.parametrize("task", ["02.2", "09.4"])
@pytest.mark.parametrize("code", ENDLESS)
def test_an_endless_loop_is_stopped(task, code, monkeypatch, capsys):
    monkeypatch.setattr(guard, "SECONDS", 0.02)
    tracer = sys.gettrace()
    feedback = check(task, typed(code))
    assert "took too long, and was stopped" in feedback.message
    assert ", line " in feedback.details[0]
    assert sys.gettrace() is tracer
    assert capsys.readouterr().out == f"{feedback!r}\n"


@pytest.fixture
def slowed(monkeypatch):
    """Makes a function take so many seconds a call, on a clock that only it moves."""
    clock = SimpleNamespace(now=0.0, calls=0, monotonic=lambda: clock.now)
    clock.process_time = lambda: clock.now * clock.share
    clock.share = 1  # Of the processor.
    for module in (guard, chart):
        monkeypatch.setattr(module, "time", clock)

    def slow(function, seconds, first=0, share=1):
        clock.share = share

        def mine(*arguments):
            clock.now += seconds + first * (clock.calls == 0)
            clock.calls += 1
            return function(*arguments)

        return mine

    return slow


def test_a_slow_strategy_is_asked_fewer_times_and_passes(slowed):
    assert check("09.4", slowed(best_strategy(), 0.15))


def test_a_slow_strategy_with_a_memory_is_still_caught(slowed):
    moves = iter([True, False] * 1000)
    with pytest.raises(chart.Inconsistent):
        Chart(slowed(lambda *_: next(moves), 10))


def test_one_long_wait_for_a_library_is_not_an_endless_loop(slowed):
    assert check("03.1", slowed(lambda total: total < 17, 0, first=20))


@pytest.mark.parametrize(("task", "right"), [("03.1", lambda t: t < 17), ("09.4", best_strategy())])
def test_what_is_too_slow_to_check_is_told_that_it_does_finish(task, right, slowed):
    message = check(task, slowed(right, 4.5)).message
    assert "after 13 answers. It does finish, but slowly" in message
    assert "loop" not in message


@pytest.mark.parametrize(("share", "state"), [(1, "not yet"), (0.25, "right")])
def test_only_the_processors_time_counts(share, state, slowed):
    assert check("03.1", slowed(lambda total: total < 17, 4.5, share=share)).state == state


def test_code_that_only_waits_is_stopped_by_the_wall_clock(slowed):
    assert "ran out of time" in check("03.1", slowed(lambda t: t < 17, 20, share=0)).message


def test_an_error_in_a_library_is_shown_at_the_learners_line_whatever_its_path(monkeypatch):
    code = random.Random.choice.__code__.replace(co_filename="/lib/python314.zip/random.py")
    monkeypatch.setattr(random.Random.choice, "__code__", code)
    feedback = check("02.2", typed("return random.choice([])", random=random))
    assert feedback.details == ("In mine, line 3:",)


def test_endless_recursion_is_shown_at_the_call():
    assert check("02.2", typed("return mine()")).details[0].startswith("In mine, line 3:")


def test_a_teachers_task_file_is_not_the_learners_code(course):
    (course / "tasks").mkdir()
    (course / "tasks" / "quiz.py").write_text(
        "from blackjack_kit.authoring import *\n"
        "def helper(n):\n    return 1 / n\n"
        "@task('quiz.1', 'Use it')\n"
        "def use_it():\n    return function('', lambda f: f(1), [helper])\n"
    )
    assert check("quiz.1", typed("return arguments[0](0)")).details == ("In mine, line 3:",)
