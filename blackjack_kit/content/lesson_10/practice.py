"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task
from blackjack_kit.content.common import WITH_REPLACEMENT
from blackjack_kit.content.lesson_10.counting import HIGH, LOW, MIDDLE


@task("10.left", "Count what is left", idea=Idea.CARDS_LEFT, practice=True)
def count_what_is_left(random: Random) -> Problem:
    decks, tens = random.choice([1, 2]), random.randint(2, 7)
    gone = tens + random.randint(3 * tens, 3 * tens + 8)
    top, bottom = 16 * decks - tens, 52 * decks - gone
    return number(
        f"A game starts with {52 * decks} cards, of which {16 * decks} are worth 10. So far {gone} "
        f"cards have gone, and {tens} of those were worth 10. What is the chance that the next "
        "card is worth 10? Give a fraction or a decimal.",
        top / bottom,
        {
            WITH_REPLACEMENT: 16 / 52,
            "Some of the tens have gone, so the top changes too.": 16 * decks / bottom,
            "The cards that have gone must come off the total as well.": top / (52 * decks),
        },
        working=f"Tens left: {16 * decks} − {tens} = {top}.\n"
        f"Cards left: {52 * decks} − {gone} = {bottom}.\n"
        f"{top} ÷ {bottom} = {top / bottom:.3f}.",
    )


@task("10.count", "A running count", idea=Idea.CARDS_LEFT, practice=True)
def a_running_count(random: Random) -> Problem:
    start, (low, high) = random.randint(4, 9), random.sample(range(2, 6), 2)
    cards = random.choices(LOW, k=low) + random.choices(HIGH, k=high) + random.choices(MIDDLE, k=2)
    random.shuffle(cards)
    shown = ", ".join("A" if card == max(HIGH) else str(card) for card in cards)
    return number(
        f"The running count is {start}. Each card from 2 to 6 adds 1, and each ten or ace takes 1 "
        f"off. What is the count after these cards: {shown}?",
        start + low - high,
        {
            "The signs are swapped. Low cards add, and high cards take off.": start - low + high,
            "That is these cards alone. Start from the count so far.": low - high,
            "A 7, 8 or 9 leaves the count as it was.": start + low - high - 2,
        },
        working=f"There are {low} low cards and {high} high ones. The other two change nothing.\n"
        f"{start} + {low} − {high} = {start + low - high}.",
    )


@task("10.waiting", "Price a counter's plan", idea=Idea.AVERAGES, practice=True)
def price_a_counters_plan(random: Random) -> Problem:
    played, right = 1000 * random.randint(2, 9), random.randint(3, 14)
    lost = played * right // 10
    return number(
        f"A counter watches 100,000 rounds, and bets 10 chips on only {played:,} of them. The "
        f"counter loses {lost:,} chips in all. How many chips is that lost per 100 bet?",
        right,
        {
            "That counts the rounds sat out, in which nothing was bet.": lost / 10_000,
            Idea.UNITS.mistake("That is per 100 rounds played. Each round bets 10 chips."): 10
            * right,
        },
        working=f"Only the rounds played count: {played:,} × 10 = {10 * played:,} chips bet.\n"
        f"That is {played // 10} hundreds.\n"
        f"{lost:,} ÷ {played // 10} = {right} chips lost per 100 bet.",
        per_100=True,
    )
