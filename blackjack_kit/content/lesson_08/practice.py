"""Practice questions."""

from random import Random

from blackjack_kit.authoring import CASINO, HOUSE, OUTCOMES, Idea, Problem, number, payout, task
from blackjack_kit.content.common import figure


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
    rounds = [random.choice(["tie", "blackjack"]), *random.choices(OUTCOMES, k=4)]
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
        Idea.UNITS.mistake("Count the chips bet in all five rounds, and not just in one."): 100
        * change
        / ante,
    }

    def listed(nets: list[int]) -> str:
        return ", ".join(map(figure, nets))

    return number(
        f"You bet {ante} chips on each of five rounds. At the casino your nets are "
        f"{listed(before)}. On the same cards at the house, they are {listed(after)}. What change "
        "did the house's rules make, in chips per 100 bet? A change for the worse is negative.",
        right,
        {why: wrong for why, wrong in mistakes.items() if wrong != right},
        within=0.05,
        per_100=True,
        working=f"Round by round, the house's net minus the casino's is {listed(gaps)}.\n"
        f"Those add up to {figure(change)} chips, and you bet 5 × {ante} = {bet}.\n"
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
