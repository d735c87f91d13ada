"""The lesson and its worksheet on paper."""

from collections.abc import Iterable

from blackjack_kit.content.printed import (
    ONE_RUN,
    SEED,
    across,
    both_hands,
    columns,
    hands_of,
    listed,
    nets_of,
    play_to,
)
from blackjack_kit.content.sheet import CODE, Back, Room, Sheet
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.table import Table
from blackjack_kit.views.narration import narrate


def lesson(sheet: Sheet) -> None:
    first = play_to(Table(players=["Sam"], stack=sheet.stack("cell-02"), seed=SEED))
    sheet.put(
        "opening",
        0,
        1,
        """Here is one prepared round, card by card, with Sam in your seat. The dealer's face-up
        card is the upcard, and the face-down one is the hole card. A hand is "hard" when no ace in
        it counts 11.""",
    )
    sheet.reword("cell-03", "The table does the counting, and says", "A hand is called")
    sheet.put("cell-02", " ".join(narrate(first, len(first.events))), both_hands(first))
    _three_rules(sheet)
    _twenty_rounds(sheet)
    sheet.drop("cell-11b", "cell-12", "pool-question", "pool-answer")
    sheet.run("cell-18")
    nets = sheet.names["nets"]
    sheet.put(
        "turn-c-prompt",
        """**Your turn.** Here is `nets`. How many robots finished ahead, above 0? Count them. Then
        fill the gap, so that `ahead` goes up by one for each.""",
        listed(nets, 20),
        ONE_RUN,
    )
    sheet.code_turn(
        "turn-c", f"{sum(net > 0 for net in nets)} of the 100 robots finished ahead.", lines=2
    )
    sheet.put(
        "cell-22",
        Back(
            0,
            """So in a class of thirty, several people would probably beat this table, even if
            everyone played alike. A win says very little about how well someone played, and nothing
            about their next 20 rounds.""",
        ),
    )


def _three_rules(sheet: Sheet) -> None:
    tables = [Table(rules, stack=sheet.stack("cell-06"), seed=SEED) for rules in (HOUSE, CASINO)]
    house, casino = ([play_to(table) for _ in range(3)] for table in tables)
    sheet.put(
        "cell-05b",
        slice(4),
        """Here are three prepared rounds, with an ante of 10. Fill in your net at each table. What
        did the rules cost you, and did they cost you when you won?""",
    )
    sheet.put(
        "cell-06", columns({**hands_of(house), "Net at this table": [], "Net at a casino": []})
    )
    nets: dict[str, Iterable[object]] = {
        "Round": [1, 2, 3],
        "This table": nets_of(house),
        "A casino": nets_of(casino),
    }
    sheet.put("rules-answer", Room(2))
    sheet.put(
        "rules-explained",
        Back(
            across(nets),
            """The tie rule costs you 10 chips at every tie. Your blackjack won 10 where a casino
            pays 15, so that rule cost you 5 chips.""",
        ),
    )


def _twenty_rounds(sheet: Sheet) -> None:
    table = Table(chips=200, seed=SEED)
    games = [play_to(table) for _ in range(20)]
    outcomes = [row.outcome for row in table.history]
    sheet.put(
        "cell-09",
        """Here are 20 rounds at this table, starting with 200 chips. The player hits on 16 or less.
        Treat them as yours.""",
    )
    record = {"Outcome": outcomes, "Net": nets_of(games)}
    sheet.put("cell-10", columns(hands_of(games) | record), ONE_RUN)
    sheet.put(
        "your-rounds", 0, "Python keeps that record as `game.history`, with a row for each round."
    )
    sheet.drop("history")
    sheet.put("history-columns", 1)
    sheet.put("count-busts", CODE, sheet.run("count-busts", game=table))
    sheet.put(
        "turn-a-prompt",
        """**Your turn.** Finish a function that counts the ties. What does it give for these 20
        rounds?""",
    )
    ties = outcomes.count("tie")
    sheet.code_turn("turn-a", f"Ties in these rounds: {ties}.", lines=2)
    sheet.put("the-bill", slice(4), "**Your turn.** Take the same three steps for the 20 rounds.")
    sheet.turn(
        "turn-b",
        f"""The bill is {ties} × 10 = {10 * ties} chips, and you bet 20 × 10 = 200. That is
        {10 * ties} ÷ 200 × 100 = **{5 * ties}** chips per 100 bet.""",
        lines=3,
    )
    sheet.put(
        "bill-explained",
        Back("""Another 20 rounds would probably give a different figure. A
        single extra tie adds 5 chips per 100 bet, and some games have no ties at all. Twenty rounds
        are too few to put a price on a rule. Lesson 5 finds the true one."""),
    )
