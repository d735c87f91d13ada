"""Practice questions."""

from random import Random
from typing import NamedTuple

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    RIGHT,
    Idea,
    Problem,
    Verdict,
    choice,
    number,
    payout,
    task,
)
from blackjack_kit.content.common import figure

# (Rounds, half bets that the house's rules take), with one pair for each possible answer.
_EVENINGS = {
    halves / rounds: (rounds, halves)
    for rounds in (10, 8, 5)
    for halves in range(2, rounds * 3 // 2)
}


@task("08.bill", "Add up a bill", idea=Idea.PRICING, practice=True)
def add_up_a_bill(random: Random) -> Problem:
    base, ante = random.randint(11, 39) / 10, 10
    often, rare = random.randint(6, 12), random.randint(2, 5)
    takes, also_takes = random.sample([2, 3, 4, 5, 6, 8], 2)
    first, second = often * takes / ante, rare * also_takes / ante
    total = base + first + second
    return number(
        f"A table takes {figure(base)} chips per 100 bet, and then adds two rules. You bet "
        f"{ante} a round. The first rule takes {takes} chips in {often} rounds of every 100. The "
        f"second takes {also_takes} chips in {rare} other rounds. How many chips per 100 bet does "
        "the table take now?",
        total,
        {
            Idea.BASELINE.mistake(
                "That is the two rules alone. Add what the table took already."
            ): first + second,
            Idea.UNITS.mistake(
                "100 rounds bet 1,000 chips, so divide the rules' chips by 10."
            ): base + ante * (first + second),
            "Neither rule takes the whole bet. Multiply how often by how much.": base
            + often
            + rare,
        },
        within=0.02,
        per_100=True,
        working=f"In 100 rounds you bet 1,000 chips, so divide by {ante} for chips per 100 bet.\n"
        f"The first rule costs {often} × {takes} ÷ {ante} = {figure(first)}.\n"
        f"The second costs {rare} × {also_takes} ÷ {ante} = {figure(second)}.\n"
        "They strike in different rounds, so the costs add: "
        f"{figure(base)} + {figure(first)} + {figure(second)} = {figure(total)}.",
    )


@task("08.paired", "A paired comparison", idea=Idea.BASELINE, practice=True)
def a_paired_comparison(random: Random) -> Problem:
    ante = random.choice([2, 4, 10, 50])
    count, halves = random.choice(list(_EVENINGS.values()))
    rounds = ["tie"] * (halves // 2) + ["blackjack"] * (halves % 2)
    rounds += random.choices(["win", "loss"], k=count - len(rounds))
    random.shuffle(rounds)
    before, after = (
        [int(ante * payout(rules, end)) for end in rounds] for rules in (CASINO, HOUSE)
    )
    gaps = [new - old for old, new in zip(before, after, strict=True)]
    bet, change = ante * len(rounds), sum(gaps)
    right = 100 * change / bet
    mistakes = {
        Idea.UNITS.mistake(
            "That is the change in chips. Compare it with all the chips bet."
        ): change,
        "That is the house's own result. Subtract the casino's.": 100 * sum(after) / bet,
        Idea.UNITS.mistake("Count the chips bet in all the rounds, and not just in one."): 100
        * change
        / ante,
    }

    def listed(nets: list[int]) -> str:
        return ", ".join(map(figure, nets))

    return number(
        f"You bet {ante} chips on each of {count} rounds. At the casino your nets are "
        f"{listed(before)}. On the same cards at the house, they are {listed(after)}. What change "
        "did the house's rules make, in chips per 100 bet? A change for the worse is negative.",
        right,
        {why: wrong for why, wrong in mistakes.items() if wrong != right},
        within=0.05,
        per_100=True,
        working=f"Round by round, the house's net minus the casino's is {listed(gaps)}.\n"
        f"Those add up to {figure(change)} chips, and you bet {count} × {ante} = {bet}.\n"
        f"Per 100 bet, that is {figure(change)} ÷ {bet} × 100 = {figure(right)}.",
    )


@task("08.missing", "The missing arrow", idea=Idea.BASELINE, practice=True)
def the_missing_arrow(random: Random) -> Problem:
    start, cost, gain, missing = (
        random.randint(*tenths) / 10 for tenths in [(15, 35), (40, 85), (3, 14), (11, 49)]
    )
    so_far = start + cost - gain
    end = so_far + missing
    return number(
        f"At one table you lose {figure(start)} chips per 100 bet. Three rules change, and their "
        f"effects add. The first costs you {figure(cost)}, and the second gains you "
        f"{figure(gain)}. With all three, you lose {figure(end)}. How many chips per 100 bet does "
        "the third rule cost?",
        missing,
        {
            "The second rule is a gain, so it makes the loss smaller.": missing - 2 * gain,
            "Part of the loss was there before any rule changed.": missing + start,
            "That is all three rules together. Take out the first two.": end - start,
        },
        within=0.02,
        per_100=True,
        working=f"After the first rule you lose {figure(start)} + {figure(cost)} = "
        f"{figure(start + cost)}.\n"
        f"After the second you lose {figure(start + cost)} − {figure(gain)} = {figure(so_far)}.\n"
        f"The third costs the rest: {figure(end)} − {figure(so_far)} = {figure(missing)}.",
    )


class _Trial(NamedTuple):
    rivals: tuple[str, str]
    unit: str
    spread: str
    matched: str
    unmatched: str


_TRIALS = [
    _Trial(
        ("the red table", "the blue table"),
        "chips",
        "A robot ends an evening of cards with anything from {low} to {high} chips.",
        "It plays {pairs} evenings at both a red and a blue table, with the same cards at each.",
        "It plays one evening at a red table, and one at a blue table with different cards.",
    ),
    _Trial(
        ("the flat keyboard", "the curved keyboard"),
        "words",
        "An office's typists manage anything from {low} to {high} words in two minutes.",
        "Each of {pairs} typists tries a flat and a curved keyboard, in a random order.",
        "One typist, picked at random, tries a flat keyboard. Another tries a curved one.",
    ),
    _Trial(
        ("the new seed", "the old seed"),
        "sacks",
        "An acre of a farm's land gives anything from {low} to {high} sacks of potatoes.",
        "In {pairs} pairs of neighbouring acres, a coin decides which gets new seed and which old.",
        "One acre, picked at random, gets new seed. Another, far away, gets old seed.",
    ),
]


@task("08.meaning", "What a comparison shows", idea=Idea.BASELINE, practice=True)
def what_a_comparison_shows(random: Random) -> Problem:
    trial, is_matched = random.choice(_TRIALS), random.random() < 0.5
    winner, loser = random.sample(trial.rivals, 2)
    low, high = random.randrange(50, 90, 10), random.randrange(150, 210, 10)
    gap, pairs, unit = random.randint(4, 9), random.randint(12, 30), trial.unit
    real = f"On average, {winner} really is better, by roughly {gap} {unit}."
    unsettled = "Luck could easily make a gap of that size, so it settles nothing."
    options: dict[str, str | Verdict] = {
        f"The gap is small beside the spread, which shows that {winner} and {loser} are equally "
        "good.": Idea.EVIDENCE.mistake(
            "A small effect can be real. A wide spread may hide one, but cannot show that there "
            "is none."
        ),
        f"Any result with {winner} will beat any result with {loser}.": (
            f"Results run from {low} to {high}. A lucky one with {loser} would easily beat an "
            f"unlucky one with {winner}."
        ),
    }
    if is_matched:
        test = (
            f"{trial.matched.format(pairs=pairs)} Every time, {winner} comes out ahead, by between "
            f"{gap - 2} and {gap + 2} {unit}."
        )
        options[real] = RIGHT
        options[unsettled] = (
            "That would be so for one unmatched try. Here the two halves of a pair share their "
            f"luck, and all {pairs} gaps agree."
        )
        options["Matching took the luck out of each single result."] = (
            "Each result is as lucky or unlucky as ever. It is the gap within a pair that steadies."
        )
        working = (
            "These are matched pairs, so the luck that a pair shares cancels when you subtract.\n"
            f"Judge by the gaps, and not by the spread from {low} to {high}.\n"
            f"All {pairs} gaps favour {winner}, by about {gap} {unit}."
        )
    else:
        test = f"{trial.unmatched} This time, {winner} comes out ahead by {gap} {unit}."
        options[unsettled] = RIGHT
        options[real] = Idea.LUCK.mistake(
            "The two results had different luck, and luck alone often makes a far bigger gap."
        )
        options["A second test like it would give much the same gap."] = (
            "A second test would have new luck on both sides. Its gap could well go the other way."
        )
        working = (
            "The two results are not matched, so their luck does not cancel.\n"
            f"Results run from {low} to {high} anyway, so a gap of {gap} tells you very little.\n"
            "Matched pairs would show whether there is a real difference."
        )
    prompt = f"{trial.spread.format(low=low, high=high)} {test} What can you conclude?"
    return choice(prompt, options, working=working, shuffle=random)
