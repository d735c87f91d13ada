"""Practice questions."""

from random import Random
from typing import NamedTuple

from blackjack_kit.authoring import RIGHT, Idea, Problem, Verdict, choice, number, task
from blackjack_kit.content.common import WITH_REPLACEMENT
from blackjack_kit.content.lesson_10.counting import HIGH, LOW, MIDDLE


@task("10.left", "Count what is left", idea=Idea.CARDS_LEFT, practice=True)
def count_what_is_left(random: Random) -> Problem:
    decks = random.choice([1, 2])
    tens = random.randint(2, 11 * decks)
    # Out of step with the 36 other cards to every 16 tens, so that the chance really changes.
    others = random.choice([n for n in range(4, 24 * decks) if abs(n - tens * 36 / 16) > 3])
    gone = tens + others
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
    start, (low, high) = random.randint(4, 22), random.sample(range(2, 6), 2)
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
    played, right = 1000 * random.randint(2, 9), random.randint(4, 32) / 2
    lost = round(played * right / 10)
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
        f"{lost:,} ÷ {played // 10} = {right:g} chips lost per 100 bet.",
        per_100=True,
    )


class _Events(NamedTuple):
    things: str
    a: str
    b: str


_EVENTS = [
    _Events("parcels", "arrived late", "went by air"),
    _Events("pupils", "walk to school", "have a dog"),
    _Events("rounds of cards", "were won", "began with a red card"),
    _Events("shoppers", "bought tea", "saw an advert"),
]


def _described(events: _Events, total: int, in_a: int, in_b: int) -> str:
    return (
        f"Of {total:,} {events.things}, {in_a} {events.a} (event A) and {in_b} {events.b} "
        "(event B)."
    )


@task("10.independent", "If they were independent", idea=Idea.CHANCES, practice=True)
def if_they_were_independent(random: Random) -> Problem:
    events, total = random.choice(_EVENTS), random.choice([200, 400, 600, 800, 1000])
    a, b = random.randrange(15, 50, 5) / 100, random.randrange(20, 70, 10) / 100
    in_a, in_b, right = round(a * total), round(b * total), round(a * b * total)
    return number(
        f"{_described(events, total, in_a, in_b)} One of the {total:,} is picked at random. For A "
        "and B to be independent, how many of them must be in both events?",
        right,
        {
            "Independent does not mean that they cannot happen together.": 0,
            "That adds the two. For independent events, multiply the chances.": in_a + in_b,
            "That is P(A and B). Multiply by how many there are in all.": a * b,
            "That multiplies the counts. Turn each into a chance first.": in_a * in_b,
        },
        working=f"P(A) = {in_a} ÷ {total:,} = {a:g}, and P(B) = {in_b} ÷ {total:,} = {b:g}.\n"
        f"If they are independent, P(A and B) = {a:g} × {b:g} = {a * b:g}.\n"
        f"That is {a * b:g} × {total:,} = {right}. With any other count, they are dependent.",
    )


@task("10.given", "Test for independence", idea=Idea.CHANCES, practice=True)
def a_test_for_independence(random: Random) -> Problem:
    events, total = random.choice(_EVENTS), random.choice([400, 500, 1000])
    in_b, a = random.choice([100, 200]), random.randint(22, 48)
    given = a + random.choice([0, 0, -12, -8, -5, 5, 8, 12])
    in_a, both = a * total // 100, given * in_b // 100
    verdict = "is the same, so they are independent" if given == a else "differs, so they are not"
    mistakes = {
        "That is P(A and B). Given B, look only among those in B.": both / total,
        "That is P(B | A). Divide by the number in B, which is what you are given.": both / in_a,
        "That is P(A), among them all. Given B, look only among those in B.": a / 100,
    }
    return number(
        f"{_described(events, total, in_a, in_b)} There are {both} in both events. One of the "
        f"{total:,} is picked at random. To test whether A and B are independent, you compare "
        "P(A | B) with P(A). What is P(A | B)? Give a fraction or a decimal.",
        given / 100,
        {why: wrong for why, wrong in mistakes.items() if abs(wrong - given / 100) > 0.005},
        working=f"P(A) = {in_a} ÷ {total:,} = {a / 100:g}.\n"
        f"Given B, only those {in_b} count, and {both} of them are in A.\n"
        f"P(A | B) = {both} ÷ {in_b} = {given / 100:g}. That {verdict}.",
    )


@task("10.meaning", "What independence means", idea=Idea.CHANCES, practice=True)
def what_independence_means(random: Random) -> Problem:
    events = random.choice(_EVENTS)
    a, b = random.randint(22, 38), random.randrange(52, 62)
    given = random.choice([a, a, a, a - random.randint(8, 15), a + random.randint(6, 12), 0])
    chance, chance_given = f"{a / 100:g}", f"{given / 100:g}"
    same = "They are independent, because knowing B leaves the chance of A alone."
    changed = "They are dependent, because knowing B changes the chance of A."
    right, reverse = (same, changed) if given == a else (changed, same)
    compared = f"P(A | B) is {chance_given}, and P(A) is {chance}."
    options: dict[str, str | Verdict] = {
        right: RIGHT,
        reverse: f"Compare the chance of A with and without the news. {compared}",
        "They are dependent, because P(A) and P(B) are not equal.": (
            "Independent events can have any two chances. Compare P(A | B) with P(A)."
        ),
        "There is no telling, without knowing whether one of them causes the other.": (
            "Independence is about chances, and not causes. These figures are enough to test it."
        ),
    }
    if given:
        options["They are dependent, because they can both happen."] = (
            "Independent events do happen together, with a chance of P(A) × P(B)."
        )
    else:
        options["They are independent, because they cannot both happen."] = (
            "If they cannot both happen, B rules A out. That changes the chance of A a great deal."
        )
    return choice(
        f"In a list of {events.things}, some {events.a} (event A) and some {events.b} (event B). "
        f"For one picked at random, P(A) = {chance}, P(B) = {b / 100:g} and "
        f"P(A | B) = {chance_given}. Which is right about A and B?",
        options,
        working=f"The test for independence is whether P(A | B) = P(A).\n{compared}\n{right}",
        shuffle=random,
    )


# What is drawn from, what is hoped for, and what is drawn.
_DRAWS = [
    ("A pile of {total} cards has {wanted} tens", "a ten", "card"),
    ("A raffle's drum of {total} tickets has {wanted} winners", "a winner", "ticket"),
    ("A bag of {total} sweets has {wanted} toffees", "a toffee", "sweet"),
]


@task("10.due", "Is it due?", idea=Idea.CARDS_LEFT, practice=True)
def is_it_due(random: Random) -> Problem:
    scene, hope, thing = random.choice(_DRAWS)
    total, wanted, misses = random.randrange(30, 65, 5), random.randint(6, 12), random.randint(5, 9)
    goes_back = random.random() < 0.5
    same = "It is the same, as the draws are independent."
    higher = f"It is higher, as there are fewer other {thing}s left."
    if goes_back:
        fate, left, right, wrong = "is mixed back in", total, same, higher
        why = f"Each {thing} went back in, so all {total} are there again."
    else:
        fate, left, right, wrong = "stays out", total - misses, higher, same
        why = f"The {misses} {thing}s stayed out, so only {left} are left."
    return choice(
        f"{scene.format(total=total, wanted=wanted)}. You draw {misses} times at random, and each "
        f"{thing} {fate}. You do not get {hope}. How does the chance of {hope} on the next draw "
        "compare with the first?",
        {
            right: RIGHT,
            wrong: why,
            "It is higher, as luck has to even out after a bad run.": (
                "That is the gambler's fallacy. No force evens things out: count what is there."
            ),
            "It is lower, as a bad run tends to last.": (
                "A run of misses is no sign of more to come. Count what is there."
            ),
        },
        working=f"At first the chance was {wanted} in {total}.\n{why}\n"
        f"The chance is now {wanted} in {left}. {right}",
        shuffle=random,
    )
