"""The lesson and its worksheet on paper."""

from random import Random

from blackjack_kit.content.lesson_15 import learner
from blackjack_kit.content.lesson_15.pictures import learned_grid, notes_on
from blackjack_kit.content.lesson_15.robot import Notes, Robot
from blackjack_kit.content.printed import ONE_RUN, SEED, across
from blackjack_kit.content.sheet import Sheet
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.best import review
from blackjack_kit.odds.exact import exact
from blackjack_kit.views.numbers import signed

_GOALS = (100, 1000, 10_000, 100_000)


def _train(robot: Robot, rules: Rules) -> tuple[Notes, str]:
    """Its notes at the end, and a table of how it got on."""
    notes, random, losses = Notes(), Random(SEED), []
    for goal in _GOALS:
        notes = robot.practise(notes, goal - notes.rounds, rules, random)
        losses.append(-100 * exact(rules, robot.chart(notes)).ev)
    best = -100 * exact(rules).ev
    return notes, across(
        {
            "Rounds of training": [f"{goal:,}" for goal in _GOALS],
            "Its chart loses, per 100 bet": [f"{loss:.1f}" for loss in losses],
            "Behind the best chart": [f"{loss - best:.1f}" for loss in losses],
        }
    )


def lesson(sheet: Sheet) -> None:
    sheet.code_turn("turn-worth", "Deal with no tries first, as nothing can be divided by 0.")
    sheet.code_turn("turn-learn", "Add to what is there already.", lines=2)
    sheet.code_turn("turn-choose", "It needs one more `if`.", 3)

    stubborn = Robot(choose=learner.never_explore)
    notes, record = _train(stubborn, HOUSE)
    worst = review(HOUSE, stubborn.chart(notes)).mistakes[0].cell
    sheet.put(
        "first-robot",
        0,
        1,
        "Its favourites make a chart. We can price that exactly, but the robot is never told.",
    )
    sheet.put("greedy", record, f"Costliest mistake: {notes_on(notes, worst)}", ONE_RUN)

    robot = Robot()
    notes, record = _train(robot, HOUSE)
    chart = robot.chart(notes)
    wrong = [mistake.cell for mistake in review(HOUSE, chart).mistakes]
    sheet.put(
        "second-robot",
        0,
        """Those three functions are a whole learner, and there is not one rule of blackjack in
        them. Here is how it got on, and how often it met each hand in 100,000 rounds.""",
    )
    sheet.put("robot", record, learned_grid(notes, chart, wrong, meetings=True), ONE_RUN)
    tries = notes.tries["stand on soft 17 against 3"]
    sheet.put(
        "margin-prompt",
        0,
        1,
        f"**Your turn.** Standing on soft 17 against a 3 had only {tries} tries. Find its margin.",
    )
    sheet.turn("turn-margin", f"200 ÷ √{tries} = **{200 / tries**0.5:.0f}** chips per 100 bet.")
    sheet.drop("seat-words", "seat")

    abroad, record = _train(robot, CASINO)
    sheet.put(
        "casino-words",
        0,
        """Perhaps the robot only needs a kinder table. Here are the same three functions with
        empty notes, at the casino. Nobody tells it that the rules have changed.""",
    )
    sheet.put("visitor", record, ONE_RUN)
    moves = [f"stand on hard {total} against 10" for total in (16, 20)]
    worths = {
        table: [signed(learner.worth(book.tries[m], book.chips[m]), 0) for m in moves]
        for table, book in (("Worth at the house", notes), ("Worth at the casino", abroad))
    }
    sheet.put("compare", across({"Move": moves, **worths}))


def worksheet(sheet: Sheet) -> None:
    working = "100 × −120 ÷ 250 = −48, and 100 × −22 ÷ 40 = −55. The gap is −48 − (−55) = **7**."
    sheet.task("15.1", key=working, lines=2)
