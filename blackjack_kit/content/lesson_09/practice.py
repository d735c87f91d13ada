"""Practice questions."""

from random import Random
from typing import NamedTuple

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task
from blackjack_kit.content.common import TIE_AS_PUSH, figure


@task("09.move", "What a move is worth", idea=Idea.AVERAGES, practice=True)
def what_a_move_is_worth(random: Random) -> Problem:
    wins, ties = random.choice([*range(18, 46), *range(54, 72)]), random.randint(5, 16)
    losses = 100 - wins - ties
    value = wins - ties - losses
    return number(
        f"At the house's table, out of 100 hands, a certain move wins {wins}, ties {ties} and is "
        "beaten in the rest. What is its expected value, in chips per 100 bet?",
        value,
        {
            TIE_AS_PUSH: wins - losses,
            "That is what the wins bring. Take off the chips that are lost.": wins,
            "That is what is lost. Add the wins.": -ties - losses,
        },
        within=0.05,
        per_100=True,
        working=f"Bet 1 chip on each hand. You are beaten in 100 − {wins} − {ties} = {losses}.\n"
        f"Ties go to the house, so you lose {losses} + {ties} = {losses + ties} chips.\n"
        f"The move is worth {wins} − {losses + ties} = {figure(value)} chips per 100 bet.",
    )


@task("09.mistake", "The cost of a mistake", idea=Idea.PRICING, practice=True)
def the_cost_of_a_mistake(random: Random) -> Problem:
    often, better, gap = random.randint(4, 30), random.randint(12, 45), random.randrange(10, 35, 5)
    worse, cost = better + gap, often * gap / 1000
    return number(
        f"A situation comes up in {often} rounds of every 1,000. In it, standing loses {better} "
        f"chips per 100 bet, and hitting loses {worse}. A player always hits. Over all their "
        "rounds, how many chips per 100 bet does that mistake cost?",
        cost,
        {
            "That is what it gives away when it comes up. Multiply by how often.": gap,
            Idea.BASELINE.mistake("Standing loses too. Only the difference is the mistake."): often
            * worse
            / 1000,
            Idea.UNITS.mistake("It comes up that often in 1,000 rounds, and not in 100."): 10
            * cost,
        },
        within=0.001,
        per_100=True,
        working=f"When it comes up, hitting gives away {worse} − {better} = {gap} per 100 bet.\n"
        f"It comes up in {often} ÷ 1,000 = {often / 1000:g} of all rounds.\n"
        f"How often times how much is {often / 1000:g} × {gap} = {cost:g} chips per 100 bet.",
    )


@task("09.luck", "Skill and luck", idea=Idea.LUCK, practice=True)
def skill_and_luck(random: Random) -> Problem:
    loses, rounds, ante = random.randint(13, 19), random.choice([20, 40, 50]), 10
    net = 2 * ante * random.choice([-9, -8, -7, -6, -5, -1, 1, 2, 3])
    bet = rounds * ante
    result = 100 * net / bet
    luck = result + loses
    return number(
        f"On average, a strategy loses {loses} chips per 100 bet. It plays {rounds} rounds at "
        f"{ante} chips each, and ends {abs(net)} chips {'ahead' if net > 0 else 'behind'}. What "
        "was its luck, in chips per 100 bet? Luck is the result minus what was expected.",
        luck,
        {
            "That is the whole result. Subtract what was expected.": result,
            "A loss was expected, so you are subtracting a negative number.": result - loses,
            Idea.UNITS.mistake("Turn the chips into chips per 100 bet first."): net + loses,
        },
        within=0.05,
        per_100=True,
        working=f"It bet {rounds} × {ante} = {bet} chips.\n"
        f"Its result is {figure(net)} ÷ {bet} × 100 = {figure(result)} per 100 bet.\n"
        f"Its luck is {figure(result)} − (−{loses}) = {figure(luck)}.",
    )


class _Move(NamedTuple):
    name: str
    chance: int  # In 100.
    prize: int

    @property
    def value(self) -> float:
        return self.chance * self.prize / 100


# The scene, the unit, and the safer and the bolder move with what each can bring.
_DECISIONS = [
    ("Mia plays basketball", "points", ("a close shot", 2), ("a long shot", 3)),
    ("Omar plays a card game", "chips", ("standing", 10), ("hitting", 20)),
    ("Priya is in a weekly quiz", "points", ("an easy question", 4), ("a hard question", 10)),
    ("Tom sells bicycles", "orders", ("a call to a shop", 5), ("a call to a chain", 15)),
]


@task("09.meaning", "A good decision, or a good result?", idea=Idea.LUCK, practice=True)
def decision_or_result(random: Random) -> Problem:
    scene, unit, (safe_name, small), (bold_name, big) = random.choice(_DECISIONS)
    safe = _Move(safe_name, random.randrange(55, 75, 5), small)
    level = round(safe.chance * small / big)  # The bold move's chance, if the two were as good.
    bold = _Move(bold_name, level + random.choice([-1, 1]) * random.randint(5, 9), big)
    chosen, other = random.sample([safe, bold], 2)
    is_better = chosen.value > other.value
    # The result usually points the wrong way, but not always, or it would give the answer away.
    worked = is_better if random.random() < 0.4 else not is_better
    values = (
        f"On average, {chosen.name} brings {figure(chosen.value)} {unit}, and {other.name} "
        f"brings {figure(other.value)}."
    )
    better = "It was the better choice, as its expected value is higher."
    worse = "It was the worse choice, as its expected value is lower."
    right, reverse = (better, worse) if is_better else (worse, better)
    by_result = "better choice, as it worked" if worked else "worse choice, as it failed"
    by_chance = "better" if chosen is safe else "worse"
    return choice(
        f"{scene}, and wants the most {unit} in the long run. One choice keeps coming up. "
        + " ".join(
            f"{move.name.capitalize()} works {move.chance} times in 100, for {move.prize} {unit}."
            for move in (safe, bold)
        )
        + f" A failure brings nothing. Today's choice was {chosen.name}, and it "
        f"{'worked' if worked else 'failed'}. How should you judge that choice?",
        {
            right: RIGHT,
            reverse: Idea.AVERAGES.mistake(f"Multiply each prize by its chance. {values}"),
            f"It was the {by_result} on the day.": (
                "One result is the decision plus luck. Judge by what was known beforehand."
            ),
            f"It was the {by_chance} choice, as the move that works more often is always best.": (
                Idea.PRICING.mistake("How often is half of the story. Multiply by how much.")
            ),
            "Neither choice is better, as luck decides every try.": (
                "Luck decides one try. Over many tries, the two moves have different averages."
            ),
        },
        working="".join(
            f"For {move.name}, E(X) = {move.prize} × {move.chance / 100:g} = "
            f"{figure(move.value)} {unit}.\n"
            for move in (chosen, other)
        )
        + f"So it was the {'better' if is_better else 'worse'} choice, whatever happened today.",
        shuffle=random,
    )
