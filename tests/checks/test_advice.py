"""Advice says what was seen, and points at the learner's own line."""

import shutil

import pytest
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure

from blackjack_kit import check
from blackjack_kit.authoring import function, plotted
from blackjack_kit.checks import watching
from blackjack_kit.checks.course import TUCKED_AWAY
from blackjack_kit.checks.feedback import explanation
from blackjack_kit.checks.gaps import FILL_THE_GAP
from blackjack_kit.checks.verdict import suspected
from tests.helpers import ROOT, run_cell

DOUBLE = function("", lambda n: 2 * n, [1, 2, 3], {"That is three times.": lambda n: 3 * n})


def test_a_known_mistake_follows_what_was_seen_and_is_only_suggested():
    verdict = DOUBLE.judge(lambda n: n + n + n)
    assert verdict.message == f"lambda(1) gave 3. {suspected('That is three times.')}"
    assert verdict.diagnosis == "That is three times."
    bars = Figure().subplots().bar(["a", "b"], [1, 1])
    message = plotted("", "bar", [4, 2], {"All ones.": [1, 1]}).judge(bars).message
    assert message.endswith(f"It has 2 bars: 1, 1. {suspected('All ones.')}")


def test_a_return_inside_a_while_is_not_taken_for_an_if():
    def only_aces(how_many):
        points = 11 * how_many
        while points > 21:
            points = points - 10
            return points
        return points

    assert check("02.a", only_aces).message.endswith("Move it to after the loop.")


def assigned(n):
    half = ...
    return n + half


def in_a_comprehension(n):
    return sum([... for _ in range(n)])


def in_a_test(n):
    if ...:
        return n
    return 2 * n


def on_one_path(n):
    return 2 if n == 1 else ...


@pytest.mark.parametrize("answer", [assigned, in_a_comprehension, in_a_test, on_one_path])
def test_dots_anywhere_in_a_function_are_pointed_out(answer):
    verdict = DOUBLE.judge(answer)
    assert (verdict.state, verdict.diagnosis) == ("not yet", FILL_THE_GAP)
    assert ["..." in line for line in verdict.details] == [True]


def test_dots_are_found_with_no_source_and_in_a_strategy():
    assert FILL_THE_GAP in DOUBLE.judge(run_cell("lambda n: n * ...", {})).message
    assert FILL_THE_GAP in check("09.4", lambda total, soft, upcard: total < ...).message


def test_harmless_dots_are_not_blamed():
    def littered(n):
        ...  # Double it...
        return len("...") * n

    verdict = DOUBLE.judge(littered)
    assert (verdict.diagnosis, len(verdict.details)) == ("That is three times.", 1)
    assert DOUBLE.judge(lambda n: 2 * n if n else ...).state == "right"


def helper(n):
    return abs(abs(n))


def stuck(n):
    helper(n)
    return sum([stuck(n) for _ in "ab"])


def runaway(n):
    helper(n)
    return runaway(n + 1)


@pytest.mark.parametrize(
    ("answer", "words"),
    [(stuck, "the very same question, stuck(1)"), (runaway, "runaway(1), then runaway(2), then")],
)
def test_an_endless_recursion_is_explained_at_the_line_that_repeats(answer, words):
    verdict = DOUBLE.judge(answer)
    assert words in verdict.message
    (line,) = verdict.details
    assert line.startswith(f"In {answer.__name__}, line ")
    assert "return" in line


def test_an_error_in_a_helper_is_shown_first_at_the_line_that_called_it():
    def mine(n):
        return [helper(str(n)) for _ in "a"]

    first, second = DOUBLE.judge(mine).details
    assert (first[:8], second[:19]) == ("In mine,", "That led to helper,")


@pytest.fixture
def notebook(monkeypatch):
    """Runs a cell, and gives the notes that were put under it."""
    said, shell = [], InteractiveShell.instance()
    monkeypatch.setattr(watching, "show", lambda text, _: said.append(text))
    watching.watch_cells()

    def run(cell):
        said.clear()
        shell.run_cell(cell)
        return " ".join(said)

    yield run
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("\nbill = ...\nshare = ...\nshare = bill / 200", "uses bill, which is still ..."),
        ("share = 30 / ...", "Line 1 still has a ..."),
        ("gap = (3 - 0.5) ^ 2 / 4", "not a power"),
        ("nets = []\nmean = sum(nets) / len(nets)", "nets is empty"),
        ("nets = [1]\nmean = 1 / len(nets) / 0", ""),
        ("sum = 3\nsum([1])", "del sum"),
        ("def f(n):\n    return f(n)\nf(1)", "very same question, f(1)"),
        ("share = ...\nshare = 30 / 'a'", ""),
    ],
)
def test_a_cell_that_stops_before_its_check_gets_advice(notebook, cell, words):
    said = notebook(cell)
    assert words in said
    assert bool(said) == bool(words)


def test_a_pyplot_function_that_is_given_a_value_is_put_back(notebook):
    import matplotlib.pyplot as plt

    xlabel = plt.xlabel
    said = notebook('import matplotlib.pyplot as plt\nplt.xlabel = "Ending"')
    assert 'Write plt.xlabel("Ending")' in said
    assert plt.xlabel is xlabel
    assert notebook('# Not plt.xlabel = "Ending"\nplt.xlabel == 1') == ""


def test_a_worksheets_last_fold_shows_the_solution_but_no_written_answer():
    fold = check("05.1", 0)._repr_html_().partition("Show a solution")[2]
    assert "gap = 7 * 10" in fold
    assert "Each tie moves" in fold
    assert "SOLUTION" not in fold
    assert check("14.4", "a")._repr_html_().count("<p ") == 1


def test_an_explanation_is_escaped_and_keeps_its_sums():
    html = explanation("`a * b` is *not* 2 * 3 * 4 <b>")
    assert "<code>a * b</code> is <em>not</em> 2 * 3 * 4 &lt;b&gt;" in html


def test_nothing_that_nbgrader_saves_has_the_solution(monkeypatch):
    shown = []
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    monkeypatch.setattr("blackjack_kit.checks.learner.show", lambda *both: shown.extend(both))
    with pytest.raises(AssertionError):
        check("05.1", 0)
    assert "7 * 10" not in "".join(shown)


def test_a_teachers_solution_is_in_the_fold_only_if_it_was_handed_out(tmp_path, monkeypatch):
    for folder in (TUCKED_AWAY, "exercises"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "tasks/quiz.py").write_text(
        "from blackjack_kit.authoring import *\n"
        "@task('quiz.1', 'Ties')\ndef ties(): return number('How many?', 70)\n"
    )
    solved = (ROOT / "solutions/05_ties.ipynb").read_text(encoding="utf-8")
    (tmp_path / TUCKED_AWAY / "quiz.ipynb").write_text(
        solved.replace('"05.1"', '"quiz.1"'), encoding="utf-8"
    )
    monkeypatch.chdir(tmp_path / "exercises")
    assert "7 * 10" in check("quiz.1", 0)._repr_html_()
    shutil.rmtree(tmp_path / TUCKED_AWAY)
    withheld = check("quiz.1", 0)._repr_html_()
    assert ("7 * 10" in withheld, "Ask your teacher" in withheld) == (False, True)
