"""For every task: a right answer written differently from the solution, then plausible wrong
answers, each with words that its diagnosis must contain."""

import statistics
from decimal import Decimal
from fractions import Fraction
from functools import reduce

import numpy as np

from blackjack_kit import CASINO, HOUSE, Hand, best_strategy, mimic_dealer


def hand(values):
    return Hand(["A" if value == 11 else value for value in values])


def paying(**nets):
    return lambda rounds: sum(nets.get(name, -10) for name in rounds)


def dealer(stands_on):
    return lambda cards: next(t for n in range(2, 16) if (t := Hand(cards[:n]).total) >= stands_on)


def settle(player, dealer, ties):
    player, dealer = (-1 if player > 21 else player), (0 if dealer > 21 else dealer)
    return np.sign(player - dealer) or -int(ties == "house")


def interval(errors, power):
    return lambda mean, n: [mean - errors / n**power, mean + errors / n**power]


def lowest(chips, nets):
    return chips + np.cumsum(nets).min()


ANSWERS = {
    "01.1": (np.int64(-10), (0, "paid as a push"), (10, "sign")),
    "01.2": (Fraction(60, 2), (50, "stake is being counted"), (20, "1:1")),
    "01.3": (
        paying(win=10, blackjack=10),
        (paying(win=10, blackjack=10, tie=0), "paid as a push"),
        (paying(win=10, blackjack=15), "3:2"),
        (paying(win=20, blackjack=20), "stake is being counted"),
        (paying(win=10, blackjack=15, tie=0), "a casino's payouts"),
        (lambda rounds: 10 * len(rounds), "needs its own =="),
        (lambda rounds: print(len(rounds)), "Use return"),
    ),
    "01.4": (" C ", ("a", "Identical robots"), ("b", "Nobody is due")),
    "01.5": (
        lambda rounds: sum({"tie": 10, "blackjack": 5}.get(name, 0) for name in rounds),
        (lambda rounds: 10 * rounds.count("tie"), "blackjack payout is missing"),
        (lambda r: 10 * r.count("tie") + 15 * r.count("blackjack"), "only the bonus"),
    ),
    "02.1": (17.0, (27, "Only one ace"), (37, "No ace")),
    "02.2": (
        lambda values: np.int64(hand(values).total),
        (lambda v: sum(v) - 10 if sum(v) > 21 and 11 in v else sum(v), "Only one ace"),
        (lambda values: sum(values), "always counting 11"),
        (lambda v: sum(v) - 10 * v.count(11) * (sum(v) > 21), "drop at once"),
        (lambda v: sum(v) if 11 not in v or sum(v) < 22 else 12 + (sum(v) - 12) % 10, "again and"),
        (lambda v: sum(v) - 10 * min(v.count(11), max(0, (sum(v) - 11) // 10)), "21 is not a bust"),
        (lambda v: reduce(lambda t, c: t + (1 if c == 11 and t > 10 else c), v), "as it arrives"),
        (hand, "should give a number"),
    ),
    "02.3": (
        (11, 9, 11, 2),
        ([10, 10, 5], "no ace"),
        ([11, 11], "Lowering one"),
        (["A", "A"], "values"),
    ),
    "02.4": (
        lambda values: np.bool_(sorted(values) == [10, 11]),
        (lambda values: hand(values).total == 21, "drawn 21 is being called blackjack"),
        (lambda values: 11 in values and 10 in values, "drawn 21 is being called blackjack"),
        (lambda values: values == [11, 10], "first or second"),
        (lambda values: values[0] + values[1] == 21, "first two cards"),
    ),
    "02.5": (
        lambda values: hand(values).is_soft,
        (lambda values: 11 in values, "not enough"),
        (lambda values: 11 in values and sum(values) < 22, "several aces"),
    ),
    "03.1": (
        lambda t: np.int64(t) <= 16,
        (lambda t: t < 18, "stands on 17"),
        (lambda t: t > 16, "mean hit"),
    ),
    "03.2": (
        1 - 5 / 13,
        (5 / 13, "does not happen"),
        (0.5, "not equally likely"),
        (61.5, "percentage"),
    ),
    "03.3": (dealer(17), (dealer(16), "standing on 16"), (lambda c: Hand(c).total, "every card")),
    "03.4": ("(b)", ("a", "commonest"), ("c", "does matter")),
    "03.5": (Fraction(99, 169), (7 / 13, "only the first card"), (8 / 13, "need not")),
    "04.1": (Decimal("-0.1"), (0, "equally likely"), (0.9, "stake is being counted")),
    "04.2": (
        lambda payouts: np.dot(list(payouts), list(payouts.values())),
        (lambda payouts: sum(payouts) / len(payouts), "equally likely"),
        (lambda p: sum(n * p[n] for n in p) / len(p), "no need to divide"),
    ),
    "04.3": (
        -0.29,
        (-2702, "the total"),
        (-2.61, "ante of 10"),
        (0.37, "share of wins"),
        (-0.177, "bold in the seat"),
        (-0.129, "bold in the seat"),
    ),
    "04.4": (
        interval(1.96, 0.5),
        (interval(1, 0.5), "one standard error"),
        (interval(1, 1), "root is missing"),
    ),
    "04.5": ((1.96 / 0.005) ** 2, (400, "square root"), (40_000, "not two")),
    "05.1": (70.0, (140, "as a win"), (0, "paid as a push")),
    "05.2": (
        settle,
        (lambda p, d, ties: settle(p, d, "push"), "tie is being paid as a push"),
        (
            lambda p, d, t: settle(20, 20, t) if p == d else settle(p, d, t),
            "double bust is being called a tie",
        ),
        (lambda p, d, t: 1 if d > 21 else settle(p, d, t), "already lost"),
    ),
    "05.3": (
        0.098,
        (0.1955, "not two"),
        (0.0828, "perfect player"),
        (9.78, "percentage"),
        (0.0794, "how often"),
    ),
    "05.4": ("C.", ("a", "never_bust"), ("b", "mimic_dealer")),
    "05.5": (0.018, (-0.0794, "paid as a push"), (0.509, "Take off the losses"), (0.019, "Close")),
    "06.1": (30, (55, "stake is being counted"), (20.83, "upside down")),
    "06.2": (
        0.048,
        (4.8, "percentage"),
        (2 * 4 / 52 * 16 / 52, "with replacement"),
        (64 / 2652, "one order"),
    ),
    "06.3": (
        lambda decks: 32 * decks / (13 * (52 * decks - 1)),
        (lambda d: 16 * d / (13 * (52 * d - 1)), "one order"),
        (lambda d: 2 * (16 * d - 1) / (13 * (52 * d - 1)), "does not use up a ten"),
        (lambda d: 2 * Fraction(4, 52) * Fraction(16 * d, 51 * d), "not one from each deck"),
    ),
    "06.4": (2.02, (0.517, "the increase"), (1.993, "leave those out")),
    "06.5": (564, (429, "with replacement"), (400, "the claim"), (0.00177, "That is the chance")),
    "07.1": (0.0, (5, "stake is being counted"), (-10, "hand alone")),
    "07.2": (
        lambda tens, unseen: Fraction(3 * tens, unseen) - 1,
        (lambda t, n: 3 * t / n - (n - t) / n, "stake is being counted"),
        (lambda t, n: t / n * 2, "is missing"),
    ),
    "07.3": (
        lambda pays: 1 - pays / (pays + 1),
        (lambda pays: pays / (1 + pays), "afford to lose"),
        (lambda pays: 1 / (pays + 2), "stake is being counted"),
    ),
    "07.4": (0.08 * 510 - 0.92 * 90, (48, "Take off"), (-34.8, "when it breaks"), (42, "sign")),
    "07.5": (Fraction(10), (15, "win alone"), (10.39, "without insurance")),
    "08.1": (0.0136, (0.0227, "cost of 1:1"), (0.037, "whole edge"), (0.3, "how often")),
    "08.2": (
        lambda before, after: np.mean(np.subtract(after, before)),
        (lambda before, after: np.mean(before) - np.mean(after), "wrong way round"),
        (lambda before, after: sum(after) - sum(before), "total gap"),
    ),
    "08.3": ("A", ("b", "gap that steadies"), ("c", "same number")),
    "08.4": (
        CASINO.replace(blackjack_pays="1:1", dealer_hits_soft_17=True),
        (HOUSE, "too high"),
        (CASINO.replace(blackjack_pays="1:1"), "too low"),
    ),
    "09.1": (1.461, (0.86, "also give up"), (0.601, "worse than nothing")),
    "09.2": ("B", ("a", "nobody could have known"), ("c", "different averages")),
    "09.3": (
        lambda total, soft, upcard: "Hit" if total <= 11 + 6 * soft else np.False_,
        (lambda total, soft, upcard: soft or total < 12, "never stands"),
        (lambda total, soft, upcard: total <= (17 if soft else 12), "Hard 12 can bust"),
    ),
    "09.4": (
        lambda *cell: "Hit" if best_strategy(HOUSE)(*cell) else "stand",
        (mimic_dealer, "loses 4.829 antes per 100 rounds"),
        (best_strategy(CASINO), "hits on hard 16 against 10"),
        (lambda *cell: print("hit"), "Use return"),
    ),
    "09.5": (-0.118, (-0.118 / 2, "has been doubled"), (-0.095, "must stand")),
    "10.1": (
        0.306,
        (Fraction(4, 13), "with replacement"),
        (15 / 52, "off the total"),
        (16 / 49, "top of"),
    ),
    "10.2": (
        lambda decks, gone: Fraction(
            4 * decks - sum(c == "A" for c in gone), 52 * decks - len(gone)
        ),
        (lambda decks, gone: 4 * decks / (52 * decks - len(gone)), "top of the fraction"),
        (lambda decks, gone: (4 - gone.count("A")) / (52 - len(gone)), "decks is being ignored"),
    ),
    "10.3": ("c ", ("a", "gambler's fallacy"), ("b", "no memory")),
    "10.4": (0.14, (0.192, "only breaks even"), (0.22, "with replacement")),
    "11.1": (
        10 * (2**6 - 1),
        (320, "sixth bet alone"),
        (60, "doubles each time"),
        (640, "next bet"),
        (1270, "seven bets"),
    ),
    "11.2": (
        lambda chips, nets: lowest(chips, nets) < 10,
        (lambda chips, nets: chips + sum(nets) < 10, "Only the end"),
        (lambda chips, nets: lowest(chips, nets) <= 0, "5 chips is ruined"),
    ),
    "11.3": (
        lambda chips: chips.sort() or chips[len(chips) // 2],
        (statistics.mean, "That is the mean"),
        (lambda chips: sorted(chips)[(len(chips) + 1) // 2], "after the middle"),
    ),
    "11.4": ("A", ("b", "at least half"), ("c", "as a whole lost")),
    "11.5": (0.77, (0.25, "does not happen"), (0.58, "only at the end")),
    "12.1": (3, (0.03, "gap itself"), (300, "root is missing")),
    "12.2": (
        lambda honest, observed: (np.array(honest) <= observed).mean(),
        (lambda honest, observed: (np.array(honest) < observed).mean(), "exactly as bad"),
        (lambda honest, observed: 100 * (np.array(honest) <= observed).mean(), "percentage"),
    ),
    "12.3": ("B", ("a", "assuming honesty"), ("c", "not how big")),
    "12.4": ("D", ("a", "above"), ("c", "below")),
    "12.5": (0.46, (0.6, "Adding"), (0.54, "does not happen")),
}
