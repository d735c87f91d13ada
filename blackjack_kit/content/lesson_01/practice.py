"""Questions with new numbers each time."""

from random import Random

from blackjack_kit.authoring import CASINO, HOUSE, Idea, Problem, number, payout, task
from blackjack_kit.content.common import STAKE_AS_WINNINGS, TIE_AS_PUSH


@task("01.evening", "Add up an evening", idea=Idea.PAYOUTS, practice=True)
def add_up_an_evening(random: Random) -> Problem:
    ante = random.choice([2, 4, 10, 20])
    wins, losses = random.randint(4, 9), random.randint(7, 12)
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
    rounds, ties = random.choice([(25, 2), (25, 3), (40, 2), (40, 3), (40, 5), (50, 3), (50, 6)])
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
