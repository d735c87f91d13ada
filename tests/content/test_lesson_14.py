import math
import re
from fractions import Fraction
from functools import cache
from itertools import product
from statistics import fmean

import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, dealer_odds, exact, explore
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_14 import figures, solver
from tests.content.figures import house, points
from tests.content.pages import code, lesson, projector_deal
from tests.helpers import ROOT, run_cell, solution_of, sources
from tests.widgets.driving import click, control, enabled_buttons, words

ENDLESS = HOUSE.replace(decks=math.inf)
PUSHING = ENDLESS.replace(ties="push")


def rolls_by_landing(steps):
    """One roll is made from every square short of the goal that is landed on."""
    lands = [1.0]
    while len(lands) < steps:
        lands.append(sum(lands[-6:]) / 6)
    return sum(lands[: max(steps, 0)])


def casino_pays(mine, theirs):
    net = solver.ties_push(mine, theirs)
    return 1.5 * net if mine == "blackjack" else net


@cache
def worth(rolls):
    return 0 if rolls == 0 else fmean(max(face, worth(rolls - 1)) for face in [1, 2, 3, 4, 5, 6])


ANSWERS = {
    "14.1": (0.1, (0.2, "tie push"), (0.55, "chance of winning"), (-0.4, "dealer busts")),
    "14.2": (
        rolls_by_landing,
        (lambda steps: steps / 3.5, "overshoot"),
        (lambda steps: rolls_by_landing(steps + 1), "have arrived"),
    ),
    "14.3": (
        casino_pays,
        (solver.ties_push, "no blackjack gets"),
        (lambda a, b: 0 if a == b else casino_pays(a, b), "both bust"),
    ),
    "14.4": ("c", ("a", "four 4s"), ("b", "can be done")),
    "14.5": (
        worth,
        (lambda rolls: sum(1 - (face / 6) ** rolls for face in range(6)), "best of all"),
        (lambda rolls: 5 - 1.5 / 2 ** (rolls - 1), "fussier"),
    ),
}
SOME_HANDS = [(n, False, 2) for n in range(4, 21)] + [(n, True, 2) for n in range(12, 22)]
PAYS = [solver.ties_push, solver.ties_lose]
MINE = [*range(12, 22), "blackjack", "bust"]


def upcard(r):
    return solver.plus(solver.EMPTY, r.choice(solver.CARDS))


WIDER = {
    "14.b": lambda r: (r.choice(solver.ENDINGS), r.choice([upcard(r), *SOME_HANDS])),
    "14.c": lambda r: (r.choice(MINE), upcard(r), r.choice(PAYS)),
    "14.d": lambda r: (r.choice(SOME_HANDS), (r.choice([5, 9]), False, 1), r.choice(PAYS)),
    "14.e": lambda r: (r.choice(MINE), r.choice(solver.ENDINGS)),
    "14.2": lambda r: (r.randint(-5, 30),),
    "14.3": lambda r: (r.choice(MINE), r.choice(solver.ENDINGS)),
    "14.5": lambda r: (r.randint(1, 10),),
}


def busts_by_listing(n, _):
    _, at_once, again, later, *_ = n
    cards = ["bust"] * int(at_once) + ["again"] * int(again)
    return sum(card == "bust" or luck < later for card, luck in product(cards, range(100))) / 10


def standing_by_listing(n, _):
    _, lower, bust, equal, _ = map(int, n)
    dealers = [18] * lower + ["bust"] * bust + [19] * equal + [20] * (100 - lower - bust - equal)
    return sum(solver.ties_lose(19, dealer) for dealer in dealers)


def the_better_by_listing(n, _):
    stand, _, busts, cards, after, *_ = n
    return max(stand, fmean(-100 if card < busts else after for card in range(int(cards))))


def verdict_by_standard_errors(n, _):
    solved, simulated, _, margin = n[-4:]
    errors = abs(simulated - solved) / (margin / 2)
    assert not 1.5 < errors < 6, "Too close to call."
    return "could easily" if errors < 2 else "has a mistake"


SECOND_METHODS = {
    "14.tree": busts_by_listing,
    "14.stand": standing_by_listing,
    "14.best": the_better_by_listing,
    "14.meaning": verdict_by_standard_errors,
}


def changed(task, old, new):
    solution = solution_of(task)
    assert old in solution
    return solution.replace(old, new)


WRONG_TURNS = {
    "14.a": {
        "from_14 = Fraction(6, 13)": "first card alone",
        "from_14 = Fraction(6, 13) + from_15 / 13": "A 2 makes 16",
        "from_14 = Fraction(6, 13) + 2 * from_15 / 13": "but a 2 makes 16",
        "from_14 = Fraction(6, 13) + 2 * from_16 / 13": "but an ace makes 15",
    },
    "14.b": {
        changed("14.b", "plus(dealer, card)", "dealer"): "the very same question",
        changed(
            "14.b", "chance(ending, plus(dealer, card))", "final(plus(dealer, card)) == ending"
        ): "one card ahead",
    },
    "14.c": {
        changed("14.c", "sum(", "average("): "do not average",
        changed("14.c", "pays(mine, ending)", "ties_push(mine, ending)"): "whichever rule",
    },
    "14.d": {
        changed("14.d", "max(stay, hit)", "average([stay, hit])"): "take the better one",
        changed("14.d", "average(", "max("): "do not pick your card",
        changed("14.d", "max(stay, hit)", "stay"): "ties_push) gave about -0.",
        changed("14.d", "best(plus(hand, card),", "stand(final(plus(hand, card)),"): "one hit",
    },
    "14.e": {changed("14.e", "-1", "0"): "still a push"},
}


def test_the_claims_in_words():
    assert figures.endless_loss == approx(figures.six_deck_loss, rel=0.01)
    insured = [2 if card == 10 else -1 for card in solver.CARDS]
    assert figures.insurance_worth == solver.average(insured) < 0


def test_the_question_quotes_the_six_deck_loss():
    assert f"loses {points(house().ev, 2)} chips" in Course().questions["endless"].text


@pytest.mark.parametrize("written_in", ["the solutions", "the closing listing"])
def test_the_learners_solver_agrees_with_exact(written_in):
    """A second, independent method: only the notebook's own code is run."""
    names = {"Fraction": Fraction, "cache": cache}
    for source in code(lesson("14")):
        if re.search(r"^def (average|plus|ties_push)", source, re.M):
            run_cell(source, names)
    steps = [solution_of(f"14.{step}") for step in "bcde"]
    (listing,) = re.findall(r"(?s)```python\n(.*?)```", "".join(sources(lesson("14"), "markdown")))
    exec("\n".join(steps + [listing] * (written_in == "the closing listing")), names)
    (whole,) = [source for source in code(lesson("14")) if "def game" in source]
    names["yours_or_ours"] = lambda _, yours: yours
    run_cell(whole, names)
    tables = {
        PUSHING: names["ties_push"],
        ENDLESS: names["ties_lose"],
        CASINO.replace(decks=math.inf): lambda a, b: Fraction(casino_pays(a, b)),
    }
    for rules, pays in tables.items():
        assert float(names["game"](pays)) == approx(exact(rules).ev, abs=1e-13)
    for card in range(2, 12):
        hand = names["plus"](names["EMPTY"], card)
        found = {ending: float(names["chance"](ending, hand)) for ending in names["ENDINGS"]}
        assert found == approx(dealer_odds(ENDLESS, card), abs=1e-13)


def test_a_step_goes_on_with_the_learners_function_only_if_it_passes(capsys):
    def mine(*endings):
        return solver.ties_lose(*endings)

    assert explore.yours_or_ours("14.e", mine) is mine
    assert explore.yours_or_ours("14.e", solver.ties_push) is solver.ties_lose
    assert ["your function" in line for line in capsys.readouterr().out.splitlines()] == [1, 0]


@pytest.mark.parametrize("folder", ["lessons", "exercises"])
def test_the_supplied_average_takes_decimals_and_keeps_fractions_exact(folder):
    written = "\n".join(sources(ROOT / folder / "14_the_exact_answer.ipynb", "code"))
    run_cell(re.search(r"def average.*\n.*", written)[0], names := {"Fraction": Fraction})
    assert (names["average"]([3.5, 4]), names["average"]([1, 0, 0])) == (3.75, Fraction(1, 3))


def test_the_tree_has_eight_ways_from_12_to_16():
    tree = explore.dealer_tree()
    control(tree, "The dealer has").value = 12

    def ways():
        if "From 16" in words(tree):
            return 1
        found = 0
        for label in sorted(enabled_buttons(tree) - {"Fold back"}):
            click(tree, label)
            found += ways()
            click(tree, "Fold back")
        return found

    assert ways() == 8


def test_the_guides_deals():
    deal = projector_deal("14")
    step = (
        "**Deal**, **Hit**, **Stand**. You take 13 to 18, and the dealer goes from 15 to 16 to 19."
    )
    assert deal.follow(step) == (18, 19, -10)
    assert (deal.hands[0].total, [card.rank for card in deal.games[0].dealer][:3]) == (
        13,
        ["10", "5", "A"],
    )


def test_retrying_an_earlier_step_spoils_no_later_one(capsys):
    names = {}
    for source in code(lesson("14"))[:-2]:
        if "def game" not in source and "for ties" not in source:
            run_cell(source, names)
    retry = "@cache\ndef chance(ending, dealer):\n    return 1"
    run_cell(f"{retry}\n{solution_of('14.c')}\nstand(20, (6, False, 1), ties_push)", names)
    retried = names["chance"]
    assert run_cell('check("14.c", stand)', names)
    assert names["chance"] is retried
    run_cell("@cache\ndef stand(mine, dealer, pays):\n    return 0", names)
    assert run_cell(f'{solution_of("14.d")}\ncheck("14.d", best)', names)
    run_cell('best = yours_or_ours("14.d", best)', names)
    assert "Your stand does not pass 14.c" in capsys.readouterr().out
    case = (13, False, 2), (9, False, 1), solver.ties_lose
    assert names["best"] is not solver.best
    assert names["best"](*case) == solver.best(*case)
