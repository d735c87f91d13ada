"""The lesson and its worksheet on paper."""

from blackjack_kit.content.lesson_02.counting import countings
from blackjack_kit.content.lesson_02.tasks import lowers_one_ace
from blackjack_kit.content.printed import SEED, across, columns, play_to
from blackjack_kit.content.sheet import Back, Room, Sheet
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.table import Table
from blackjack_kit.views.words import hand_text


def _ways(cards: str) -> str:
    ways = countings(Hand(cards))
    sums = [" + ".join(map(str, way)) for way in ways]
    return columns({"Aces counting 11": range(len(ways)), "Sum": sums, "Total": map(sum, ways)})


def _after_a_hit(cards: str) -> str:
    hands = [Hand(cards).plus(rank) for rank in RANKS]
    return across({"Next card": RANKS, "New hand": map(hand_text, hands)})


def lesson(sheet: Sheet) -> None:
    sheet.put("cell-03", 0, "Here is every way to count A-A-9. Ring the total you would choose.")
    sheet.put("cell-04", _ways("A A 9"))
    sheet.put(
        "cell-05",
        0,
        """
        1. Add a **5** to A-A-9, and list the ways again. What happens to the total, and why?
        2. Make up a hand of exactly 21, from as many decks as you like. How many cards can you fit
           in?
        3. Try to make a hand in which two aces both count 11.""",
    )
    sheet.put(
        "builder-answer",
        Room(7),
        Back(
            """Adding a 5 takes the best total down from 21 to 16. You can fit in 21 cards. And two
            aces can never both count 11. The next section says why.""",
            _ways("A A 9 5"),
        ),
    )
    sheet.code_turn("turn-a", f"With three aces, it goes 33, 23, {Hand('A A A').total}.", lines=3)
    empty = across({"Next card": RANKS, "New total": []})
    busts = sum(Hand("9 5").plus(rank).is_bust for rank in RANKS)
    sheet.put(
        "turn-b-prompt",
        """**Your turn.** You hold 9-5. Fill in your total after each card. How many of the ranks
        bust you?""",
    )
    sheet.put(
        "turn-b", empty, Room(1), Back(_after_a_hit("9 5"), f"**{busts}** of the 13 ranks bust.")
    )
    sheet.put(
        "cell-13",
        """Now think about other hands. What is the highest hard total that no card can bust? And
        how many ranks bust A-6, which is also 17?""",
    )
    drops = sum(not Hand("A 6").plus(rank).is_soft for rank in RANKS)
    sheet.put(
        "turn-c-prompt",
        """**Your turn.** This is the question you made a prediction for. You hit A-6. Fill in each
        new total, and ring those that are no longer soft. What is the probability that the ace
        drops?""",
    )
    working = f"The ace drops for {drops} ranks, and {drops} ÷ 13 = **{drops / 13:.2f}**."
    sheet.put("turn-c", empty, Room(1), Back(_after_a_hit("A 6"), working))
    sheet.put(
        "cell-13b",
        0,
        """Multiply your probability by 100, and you have the number of times in 100. The computer
        answers in two ways. One is **exact**: it counts, as you did. The other is a **simulation**:
        it deals thousands of cards, and sees what happens.""",
    )
    sheet.put(
        "cell-15",
        Back(
            """The exact answer is a shade different from yours, because your own ace and 6 are no
            longer among the six decks waiting to be dealt. Another simulation would move a little,
            and the exact answer would stay put.""",
            1,
        ),
    )
    cards = play_to(Table(stack=sheet.stack("cell-16"), seed=SEED), 18).hands[0].cards
    hands = [Hand(cards[:count]) for count in range(2, len(cards) + 1)]
    sheet.put("cell-15b", 0, "In this prepared deal you hit twice. Count the hand after each card.")
    sheet.put(
        "cell-16",
        columns({"Your cards": hands, "Total": [], "Soft or hard?": []}),
        Back(f"It goes {', then '.join(map(hand_text, hands))}."),
    )


def worksheet(sheet: Sheet) -> None:
    tests = [[11, 11, 10], [11, 5, 10], [10, 10, 11], [11, 11, 9], [11, 11, 5, 10], [11, 11, 11]]
    sheet.task(
        "02.3",
        1,
        2,
        """It still has a bug. Here is what it gives for six more hands. Which does it get wrong?
        Make up another hand that would break it.""",
        across({"Hand": tests, "It gives": map(lowers_one_ace, tests)}),
        key=across(
            {
                "Hand": tests,
                "Really": [Hand([{11: "A"}.get(v, str(v)) for v in test]).total for test in tests],
            }
        ),
        lines=2,
    )
