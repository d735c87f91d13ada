"""The lesson's "Your turn" cells."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

from blackjack_kit.authoring import Idea, Problem, function, number, task
from blackjack_kit.content.lesson_14 import solver
from blackjack_kit.content.lesson_14.solver import CARDS, EMPTY, ENDINGS, average, final, plus
from blackjack_kit.content.lesson_14.steps import on_its_own

_Pick = Callable[..., Fraction]
_EXACTLY = 1e-9
_UPCARDS = [plus(EMPTY, card) for card in (6, 10, 11, 2)]
_MINE = [20, 16, 17, 18, 19, 21, 12, "blackjack", "bust"]


def busts_from(total: int) -> Fraction:
    return solver.chance("bust", (total, False, 2))


@task(
    "14.a",
    "One step further back",
    idea=Idea.CHANCES,
    hints=[
        "From 14, an ace leads to 15 and a 2 leads to 16. How many of the 13 ranks bust at once?",
        "Fill in the gap:\nfrom_14 = ... + Fraction(1, 13) * from_15 + Fraction(1, 13) * from_16",
    ],
)
def one_step_further_back() -> Problem:
    right, at_once = busts_from(14), Fraction(6, 13)
    return number(
        "",
        right,
        {
            "That is the first card alone. Two of the branches draw again.": at_once,
            "A 2 makes 16, so it draws again too.": right - busts_from(16) / 13,
            "An ace makes 15, so it draws again too.": right - busts_from(15) / 13,
            "An ace makes 15, but a 2 makes 16.": at_once + 2 * busts_from(15) / 13,
            "A 2 makes 16, but an ace makes 15.": at_once + 2 * busts_from(16) / 13,
            "That is the chance from 15 again. How many ranks bust 14 at once?": busts_from(15),
            Idea.HANDS.mistake("A 7 makes exactly 21, which is no bust."): right + Fraction(1, 13),
            "Multiply each branch by its chance, 1/13.": at_once + busts_from(15) + busts_from(16),
        },
        steps="Count the ranks that bust 14. Add 1/13 of the chance from 15, and 1/13 of the "
        "chance from 16.",
    )


@task(
    "14.b",
    "The dealer's endings",
    idea=Idea.CHANCES,
    hints=[
        "After a card, the dealer holds plus(dealer, card). Ask chance about that hand.",
        "Follow the last line of lands_on.\n"
        "return average([chance(ending, ...) for card in CARDS])",
    ],
)
def the_dealers_endings() -> Problem:
    def one_card(ending: solver.Ending, dealer: solver.Hand) -> Fraction:
        return average([final(plus(dealer, card)) == ending for card in CARDS])

    def drawing(cards: Sequence[int], combine: Callable[..., Any]) -> _Pick:
        @cache
        def chance(ending: solver.Ending, dealer: solver.Hand) -> Any:
            if dealer[0] >= 17:
                return int(final(dealer) == ending)
            return combine([chance(ending, plus(dealer, card)) for card in cards])

        return chance

    hands = [(16, False, 2), (15, False, 2), (16, True, 2), *_UPCARDS]
    return function(
        "",
        solver.chance,
        [(ending, hand) for hand in hands for ending in reversed(ENDINGS)],
        {
            "That looks only one card ahead. Call chance again on each new hand.": one_card,
            "That adds the branches up. Each has a chance of 1/13, so average.": drawing(
                CARDS, sum
            ),
            "That rolls a die. Draw from CARDS, not from DIE.": drawing(range(1, 7), average),
            "Four ranks are worth 10. CARDS lists all 13.": drawing(range(2, 12), average),
        },
        within=_EXACTLY,
    )


@task(
    "14.c",
    "What standing is worth",
    idea=Idea.AVERAGES,
    hints=[
        "For one ending, how often is chance(ending, dealer), and how much is pays(mine, ending).",
        "Add that up over every ending.\nreturn sum([... * ... for ending in ENDINGS])",
    ],
)
def what_standing_is_worth() -> Problem:
    def summing(term: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *case: sum(term(ending, *case) for ending in ENDINGS)

    problem = function(
        "",
        solver.stand,
        product(_MINE, _UPCARDS, (solver.ties_push, solver.ties_lose)),
        {
            "Add the products up. The chances already come to 1, so do not average.": (
                lambda *case: solver.stand(*case) / len(ENDINGS)
            ),
            "pays takes your ending first, then the dealer's.": summing(
                lambda ending, mine, dealer, pays: (
                    solver.chance(ending, dealer) * pays(ending, mine)
                )
            ),
            "Multiply each payout by its chance.": summing(lambda e, mine, _, pays: pays(mine, e)),
            "Use pays, whichever rule it holds, and not ties_push itself.": (
                lambda *case: solver.stand(*case[:2], solver.ties_push)
            ),
        },
        within=_EXACTLY,
    )
    return on_its_own("14.c", problem)


@task(
    "14.d",
    "Hit or stand",
    idea=Idea.AVERAGES,
    hints=[
        "After a hit you hold plus(hand, card), and then play that hand as well as you can.",
        "Average over the cards, then choose.\n"
        "hit = average([best(..., dealer, pays) for card in CARDS])\n"
        "return max(..., ...)",
    ],
)
def hit_or_stand() -> Problem:
    def playing(choose: _Pick, draw: _Pick = average) -> _Pick:
        @cache
        def value(hand: solver.Hand, dealer: solver.Hand, pays: solver.Pays) -> Fraction:
            if final(hand) == "bust":
                return Fraction(-1)
            hit = draw([value(plus(hand, card), dealer, pays) for card in CARDS])
            return choose(solver.stand(final(hand), dealer, pays), hit)

        return value

    def halfway(stay: Fraction, hit: Fraction) -> Fraction:
        return average([stay, hit])

    def hits_once(hand: solver.Hand, dealer: solver.Hand, pays: solver.Pays) -> Fraction:
        after = [solver.stand(final(plus(hand, card)), dealer, pays) for card in CARDS]
        return max(solver.stand(final(hand), dealer, pays), average(after))

    hands = [(20, False, 2), (16, False, 2), (12, False, 2), (21, True, 2), (17, True, 2)]
    problem = function(
        "",
        solver.best,
        product([*hands, (5, False, 2)], _UPCARDS[:2], (solver.ties_push, solver.ties_lose)),
        {
            "That stands after one hit. Call best, so that it may hit again.": hits_once,
            "That always hits. Return the better of stay and hit.": playing(lambda _, hit: hit),
            "That always stands. Return the better of stay and hit.": playing(lambda stay, _: stay),
            "That picks the worse move. You want the larger value.": playing(min),
            "You choose your move, so take the better one. Only cards are averaged.": playing(
                halfway
            ),
            "You do not pick your card, so average over the cards.": playing(max, max),
            "The two are swapped. Average over the cards, and take the better move.": playing(
                halfway, max
            ),
        },
        within=_EXACTLY,
    )
    return on_its_own("14.d", problem)


@task(
    "14.e",
    "The one line",
    idea=Idea.TIES,
    hints=["At the house a tie nets what any loss nets.", "Fill in the gap:\nreturn ..."],
)
def the_one_line() -> Problem:
    def to_the_player(mine: solver.Ending, theirs: solver.Ending) -> int:
        return 1 if mine == theirs else solver.ties_push(mine, theirs)

    inner = function(
        "",
        solver.ties_lose,
        product(_MINE, ENDINGS),
        {
            "That is still a push. At the house, a tie loses your chip.": solver.ties_push,
            "That gives ties to the player.": to_the_player,
            Idea.UNITS.mistake(
                "That is for an ante of 10. Here the bet is 1 chip."
            ): lambda mine, theirs: -10 if mine == theirs else solver.ties_push(mine, theirs),
        },
    )

    def judge(answer: Any) -> Any:
        """The gap is on one branch only, so it is looked for there."""
        blank = function("", solver.ties_lose, [(20, 20)]).judge(answer)
        return blank if blank.state == "not attempted" else inner.judge(answer)

    return Problem("", judge)
