"""Questions with new numbers each time."""

from random import Random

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
from blackjack_kit.content.common import STAKE_AS_WINNINGS, TIE_AS_PUSH


@task("01.evening", "Add up an evening", idea=Idea.PAYOUTS, practice=True)
def add_up_an_evening(random: Random) -> Problem:
    ante = random.choice([2, 4, 6, 10, 20, 30, 50])
    wins, losses = random.randint(4, 10), random.randint(7, 14)
    blackjacks, ties = random.randint(2, 3), random.randint(2, 4)
    rounds = {"win": wins, "blackjack": blackjacks, "tie": ties, "loss": losses}
    net = int(ante * sum(count * payout(HOUSE, end) for end, count in rounds.items()))
    won, lost = ante * (wins + blackjacks), ante * (ties + losses)
    return number(
        f"At the house's table, with an ante of {ante}, you have {wins} ordinary wins, "
        f"{blackjacks} winning blackjacks, {ties} ties and {losses} losses. What is your net, in "
        "chips? Use a minus sign if you are behind.",
        net,
        {
            TIE_AS_PUSH: net + ante * ties,
            "A blackjack is being paid 3:2. The house pays 1:1.": net + ante * blackjacks / 2,
            "The blackjacks are missing. Each one wins the ante.": net - ante * blackjacks,
        },
        steps="Add up the chips won, then the chips lost, and subtract.",
        working=f"Here a blackjack pays like any win: ({wins} + {blackjacks}) × {ante} = {won} won."
        f"\nA tie loses like any loss: ({ties} + {losses}) × {ante} = {lost} lost."
        f"\nYour net is {won} − {lost} = {str(net).replace('-', '−')} chips.",
    )


@task("01.blackjack", "Pay a blackjack", idea=Idea.PAYOUTS, practice=True)
def pay_a_blackjack(random: Random) -> Problem:
    bet = 2 * random.randint(6, 45)
    net = int(bet * payout(CASINO, "blackjack"))
    return number(
        f"At a casino, where blackjack pays 3:2, you bet {bet} chips and win with a blackjack. "
        "What is your net, in chips?",
        net,
        {
            STAKE_AS_WINNINGS: net + bet,
            "That is the house's 1:1. This is a casino.": bet,
            "That is 3 chips for every 1 bet. It is 3 for every 2.": 3 * bet,
            "That is only the extra that a casino pays. Give the whole win.": net - bet,
        },
        steps="Find how many lots of 2 you bet. Each of them wins 3.",
        working="3:2 means 3 chips won for every 2 bet."
        f"\nYou bet {bet} ÷ 2 = {bet // 2} lots of 2."
        f"\nSo you win {bet // 2} × 3 = {net} chips.",
    )


@task("01.bill", "The tie rule's bill", idea=Idea.UNITS, practice=True)
def the_tie_rules_bill(random: Random) -> Problem:
    rounds = random.choice([40, 80, 125, 200, 250, 400])
    ties = random.randint(rounds // 20, rounds // 6)
    ante = random.choice([5, 10, 20, 30])
    bill, bet = ties * ante, rounds * ante
    return number(
        f"You play {rounds} rounds with an ante of {ante}, and tie {ties} of them. The house takes "
        "ties, which a casino would not. What did that rule cost you, in chips per 100 bet?",
        100 * bill / bet,
        {
            Idea.UNITS.mistake(
                "That is the whole bill. Divide it by the chips bet, then multiply by 100."
            ): bill,
            Idea.UNITS.mistake("Divide by the chips that you bet, not by the rounds."): 100
            * bill
            / rounds,
            Idea.TIES.mistake(
                "A casino would push a tie, not pay it. Each tie costs one ante."
            ): 200 * bill / bet,
        },
        steps="Find the bill and the chips bet. Divide one by the other, and multiply by 100.",
        working=f"The bill is {ties} × {ante} = {bill} chips."
        f"\nYou bet {rounds} × {ante} = {bet:,} chips in all."
        f"\n{bill} ÷ {bet:,} × 100 = {100 * bill / bet:g} chips per 100 bet.",
        per_100=True,
    )


# What is sold, what its users managed, and whether it could possibly help.
_ADVERTISED = [
    ("our lucky bracelet", "were ahead after 20 rounds of blackjack", False),
    ("our lucky pen", "won a prize in a raffle", False),
    ("our bait", "caught a fish within an hour", True),
    ("our letter-writing app", "got an interview at the first try", True),
    ("our cough syrup", "were well again in two days", True),
]


@task("01.meaning", "What the winners show", idea=Idea.LUCK, practice=True)
def what_the_winners_show(random: Random) -> Problem:
    product, success, could_help = random.choice(_ADVERTISED)
    usual, users = random.randint(14, 22), 100 * random.randint(4, 9)
    truth = random.choice(["same", "untold", "better"] if could_help else ["same", "untold"])
    expected = usual * users // 100
    winners = (2 * expected if truth == "better" else expected) + random.randint(-4, 4)
    if truth == "untold":
        told = "It does not say how many people used it."
        facts = f"{winners} successes would be a lot among 200 users, and very few among 20,000."
    else:
        told = f"In all, {users} people used it."
        facts = f"Without it, about {usual} × {users // 100} = {expected} of {users} would succeed."
    conclusions = {
        "same": "Its users did about as well as other people do.",
        "better": "Its users did better than luck alone can explain.",
        "untold": "We cannot judge it until we know how many failed.",
    }
    reasons = {
        "same": f"{winners} is close to that, so these winners are no sign that it helps.",
        "better": f"{winners} is about twice that: too big a gap for luck, whatever its cause.",
        "untold": "An advertisement that quotes only its winners shows nothing.",
    }
    options: dict[str, str | Verdict] = {
        conclusions["same"]: f"Look at how many tried, before you call it luck. {facts}",
        conclusions["better"]: f"Some succeed anyway, so winners alone prove nothing. {facts}",
        conclusions["untold"]: f"That is the right thing to ask, and you can tell: {users} − "
        f"{winners} = {users - winners} failed. Now compare with people who did not use it.",
        "It does harm, because most of its users did not succeed.": Idea.BASELINE.mistake(
            "Most people fail without it too. What matters is whether its users fail more often."
        ),
        "Those who succeeded are now due for a failure.": (
            "Luck keeps no accounts. A success does not have to be paid back."
        ),
    }
    options[conclusions[truth]] = RIGHT
    return choice(
        f'An advertisement says, truthfully, "{winners} people who used {product} {success}." '
        f"Without it, about {usual} people in 100 do that. {told} What should you conclude?",
        options,
        working=f"Ask how many tried, and how many would have succeeded anyway.\n{facts}"
        f"\n{reasons[truth]}",
        shuffle=random,
    )
