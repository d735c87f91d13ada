"""Which tests each of the documented commands runs."""

import subprocess
import sys

import pytest

from tests.helpers import LESSONS, NUMBERED, ROOT, SOLUTIONS, sources

pytestmark = pytest.mark.sweep
WALK = "tests/browser/test_lessons.py::test_a_lesson_unfolds_to_its_end"


def chosen(*options):
    command = [sys.executable, "-m", "pytest", "--collect-only", "--quiet", "-n0", *options]
    printed = subprocess.check_output(command, cwd=ROOT, text=True, errors="replace")
    return [line for line in printed.splitlines() if "::" in line]


def test_the_plain_command_runs_every_notebook_and_leaves_the_sweeps_to_whoever_names_them():
    plain, walks = chosen(), chosen(WALK)
    notebooks = [*LESSONS, *SOLUTIONS, *ROOT.glob("exercises/*.ipynb")]
    files = {ROOT / test.partition("::")[0] for test in plain}
    assert {path for path in notebooks if sources(path, "code")} <= files
    assert 0 < len(set(walks) & set(plain)) < len(walks) == len(NUMBERED)


def test_a_lessons_number_chooses_its_tests_and_no_other_lessons():
    tests = chosen("-k", "10 and not test_choosing")
    found = "\n".join(tests)
    for folder in ("lessons", "exercises", "solutions"):
        assert f"{folder}/10_the_shoe.ipynb::" in found
    for part in ("test_lesson_10.py::", "[10.2]", "[10.left]", "[due]", "[shoe_memory]"):
        assert part in found
    for name in ("test_turns.py", "test_handouts.py", "test_mutants.py", "browser/test_gallery.py"):
        assert f"{name}::" in found
    assert [test for test in tests if test.startswith(WALK)] == [f"{WALK}[10_the_shoe]"]
    for other in ("05_ties", "[11.2]", "[ties]", "[tie_grid]", "tests/engine/", "tests/odds/"):
        assert other not in found
