"""Every computed figure in the lessons' prose, in its own words, worked out by the package.

A phrase here must appear in its lesson, and every percentage or decimal in a lesson must be inside
one of its phrases. After changing a rule or a sentence, make the two agree.
"""

from math import sqrt

from blackjack_kit import (
    CASINO,
    HOUSE,
    Hand,
    best_strategy,
    compare,
    dealer_odds,
    exact,
    hand_odds,
    mimic_dealer,
    review,
)
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.content.lesson_11.betting import exact_ending
from blackjack_kit.content.lesson_12.mystery import SUSPECTS
from blackjack_kit.engine.cards import DECK
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.views.numbers import percent as pct


def answer(topic):
    return Course().questions[topic].exact() / 100


def busts(upcard):
    return dealer_odds(HOUSE, upcard)["bust"]


def points(share, digits=1):
    return f"{100 * abs(share):.{digits}f}"


def mean_ending(doubling):
    return sum(chips * chance for chips, chance in exact_ending(house, 20, doubling).items())


def ruined(doubling):
    return exact_ending(house, 20, doubling)[0]


house, casino, copying = exact(HOUSE), exact(CASINO), exact(EVEN, mimic_dealer)
habits = exact(CASINO, best_strategy(CASINO))
claim = exact(CASINO, mimic_dealer)
ties, payout = (compare().by_rule[rule].change for rule in ("ties", "blackjack_pays"))
insuring = exact(CASINO, always_insure=True).ev - casino.ev
paid = casino.outcomes["blackjack"]
dealt = paid + casino.finals["blackjack", "blackjack"]
tens = sum(card.value == 10 for card in DECK)
sixteen, pushed_sixteen = hand_odds(HOUSE, "10 6", 9), hand_odds(EVEN, "10 6", 9)
low_cards = "2 3 4 5 6 " * 12
soft_17 = exact(SUSPECTS["Dealer hits soft 17"], mimic_dealer).ev - claim.ev

FIGURES = {
    "01_take_a_seat": [
        f"about {pct(house.bankroll(20).ahead, 0)} of players are ahead after 20 rounds",
        f"After 100 rounds it is {pct(house.bankroll(100).ahead, 0)}",
        f"after 1,000 rounds it is {pct(house.bankroll(1000).ahead, 3)}",
    ],
    "02_counting_hands": [
        f"A-A-9 is soft {Hand('A A 9').total}",
        f"A-A-9-5 is hard {Hand('A A 9 5').total}",
        f"9/13 is {pct(9 / 13)}",
        f"The exact answer, {pct(answer('ace'))}",
    ],
    "03_the_dealer": [
        f"only {pct(answer('hole card'), 0)} of the time",
        f"the dealer busts {pct(busts(None), 0)} of the time",
        f"is {pct(busts(6), 0)}",
        f"it is {pct(busts('A'), 0)}",
        f"survives {pct(1 - busts(6), 0)} of the time",
    ],
    "04_how_many_rounds": [
        "your return is −5%",
        f"20 | ± {pct(2 / sqrt(20), 0)}",
        f"100 | ± {pct(2 / sqrt(100), 0)}",
        f"10,000 | ± {pct(2 / sqrt(10_000), 0)}",
        f"1,000,000 | ± {pct(2 / sqrt(1_000_000))}",
        f"returns {pct(copying.ev)}",
        f"happens in {pct(copying.finals['bust', 'bust'])} of rounds",
    ],
    "05_ties": [
        f"20 against 20, is {pct(habits.finals[20, 20])} of rounds",
        f"applies in {pct(habits.tie)} of rounds",
        f"it costs {points(habits.tie)} chips in every 100",
        f"the cost falls from {points(habits.tie)} to {points(ties)}",
        f"a perfect player loses {points(casino.ev)} chips per 100",
        f"The tie rule adds {points(ties)}",
        f"{ties / casino.ev:.1f} times as much",
    ],
    "06_blackjack_pays": [
        f"about once in {1 / dealt:.0f} rounds",
        f"takes {pct(dealt, 2)} down to {pct(paid, 2)}",
        f"So the rule costs {points(payout)} chips per 100",
        f"was {pct(-casino.ev)}",
        f"Now it is {pct(-casino.ev - payout)}",
        f"you lose {pct(casino.loss)} of rounds and win {pct(casino.win)}",
        f"which is {6 / 5:g} to 1",
        f"which is {3 / 2:g} to 1",
        f"adds the same {points(paid)} chips per 100",
    ],
    "07_insurance": [
        f"or {pct(1 / 3)}",
        f"It gets {pct(dealer_odds(CASINO, 'A')['blackjack'])}",
        f"of 100 chips staked, {points(answer('insurance'))} come back",
        f"insurance loses {pct(-insurance_value(96 / 311))} of every chip",
        f"the {pct(-casino.ev)} you lose on your main bet",
        f"by {points(insuring, 2)} chips per 100",
    ],
    "08_three_rules": [
        f"about 1 round in {1 / casino.tie:.0f}",
        f"bet | {points(ties)}",
        f"about 1 round in {1 / paid:.0f}",
        f"bet | {points(payout)}",
        f"about 1 round in {len(DECK) // 4}",
        f"The casino's edge is {pct(-casino.ev, 2)}",
        f"Add {points(ties, 2)} for ties and {points(payout, 2)} for the payout",
        f"the house's edge is {pct(-house.ev, 2)}",
        "bring its edge down to about 0.4%",
        f"The true change is {pct(payout)}",
        f"the exact {pct(payout)}",
    ],
    "09_strategy": [
        f"It loses {pct(answer('sixteen'), 0)} of the time",
        f"There are {len(best_strategy(HOUSE).differences(best_strategy(CASINO)))}",
        f"**−{-pushed_sixteen.hit:.3f}** | −{-pushed_sixteen.stand:.3f}",
        f"−{-sixteen.hit:.3f} | **−{-sixteen.stand:.3f}**",
        f"saves {points(review(HOUSE, mimic_dealer).cost)} chips per 100",
        f"The best chart still loses {points(exact(HOUSE, best_strategy(HOUSE)).ev)}",
    ],
    "10_the_shoe": [
        f"The chance has crept from {pct(tens / 52)} to {pct(answer('due'))}",
        f"the player has an edge of {pct(exact(CASINO, seen=low_cards).ev)}",
        f"loses {pct(-exact(HOUSE, seen=low_cards).ev)}",
        f"which lifts the chance of a tie from {pct(house.tie)} to "
        f"{pct(exact(HOUSE, seen=low_cards).tie)}",
    ],
    "11_the_long_run": [
        f"{pct(answer('doubling'), 0)} of doublers are ahead",
        f"against {pct(answer('ahead'), 0)} of steady players",
        f"{pct(ruined(True), 0)} of the doublers have lost everything",
        f"happens to {pct(ruined(False), 3)} of steady players",
        f"you lose {pct(1 - house.win, 0)} of rounds",
        f"all losses {pct((1 - house.win) ** 4, 0)} of the time",
        f"loses {pct(-house.ev)} of itself",
        f"the average steady player has {mean_ending(False):.0f} chips left",
        f"the average doubler has {mean_ending(True):.0f}",
        f"It has caught {pct(house.bankroll(100, chips=200).ruin, 0)} of players by round 100",
        f"{pct(house.bankroll(500, chips=200).ruin)} by round 500",
    ],
    "12_mystery_table": [
        f"{pct(claim.ev, 2)}",
        f"About {pct(answer('gap'), 0)} of honest sessions",
        f"costs the robot {points(soft_17)} chips per 100",
    ],
}
