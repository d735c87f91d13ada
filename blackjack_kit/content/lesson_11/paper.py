"""The lesson and its worksheet on paper."""

from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11.betting import ANTE, CHIPS, follow
from blackjack_kit.content.lesson_11.evenings import evenings
from blackjack_kit.content.lesson_11.plot import bankrolls_plot
from blackjack_kit.content.printed import ONE_RUN, SEED, across, columns, listed
from blackjack_kit.content.sheet import NEW_PAGE, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.exact import exact
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.views.plots import BLUE, INK, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def lesson(sheet: Sheet) -> None:
    sheet.code_turn("turn-a", "Check that yours adds nothing once the player is ruined.", lines=5)
    sheet.put(
        "draw-one",
        """From here on we use `walk` as the answer has it. `fifty` holds a list of nets for each of
        fifty people, who played their cards well for 100 rounds at the house's table.""",
    )
    sheet.drop("our-walk")
    sheet.run("our-walk", "doubler")
    paths = [sheet.names["walk"](CHIPS, nets) for nets in sheet.names["fifty"]]
    sheet.put(
        "draw-fifty",
        0,
        """One player's story could be luck. Every call of `plt.plot` adds a line to the same chart,
        so we can look at everybody.""",
        """**Your turn.** Write the lines that draw this chart: a `plt.plot(...)` for each `nets` in
        `fifty`, starting from 200 chips, and a label for each axis.""",
    )
    sheet.put("turn-b", _walks(paths), ONE_RUN, Room(4))
    ahead, ruined = sum(path[-1] > CHIPS for path in paths), sum(path[-1] < ANTE for path in paths)
    sheet.put(
        "fifty-answer",
        Room(3),
        Back(f"In this run, {ahead} finish above 200, and {ruined} are ruined."),
    )
    ends = sheet.names["ends"]
    ahead = sum(chips > CHIPS for chips in ends[:50])
    sheet.put(
        "count-ahead",
        """**Your turn.** Here are the chips that the first 50 doublers went home with. They all
        came with 200. How many in 100 finished ahead?""",
        listed(ends[:50]),
        ONE_RUN,
    )
    sheet.turn(
        "turn-c",
        f"""{ahead} of the 50, which is **{2 * ahead}** in 100. Among all 1,000 it is
        {sum(chips > CHIPS for chips in ends) / 10:g} in 100.""",
        lines=1,
    )
    _a_thousand(sheet)
    sheet.to_back("cell-07", "cell-08b")
    sheet.put("cell-10", WHOLE)
    rounds = (20, 100, 500)
    ruin = [percent(exact(HOUSE).bankroll(n, chips=CHIPS).ruin, 3) for n in rounds]
    sheet.put(
        "ruin-question",
        """Here is the same calculation for a shorter evening and a longer one. What happens to the
        chance of ruin? Could it ever go down as the rounds go up?""",
        across({"Rounds": rounds, "Ruined": ruin}),
    )


def _walks(paths: list[list[int]]) -> str:
    def draw(axes: "Axes") -> None:
        axes.plot(np.transpose(paths), color=BLUE, lw=0.7, alpha=0.7)
        axes.axhline(CHIPS, color=INK, ls="--", lw=1)

    return plot(draw, "Fifty players' chips, round by round.", "Rounds played", "Chips")


def _a_thousand(sheet: Sheet) -> None:
    nets = played_rounds(HOUSE, 1000, 300, SEED)
    runs = {
        f"{name}, {rounds} rounds": follow(nets[:, :rounds], doubling)
        for name, doubling in (("Always 10", False), ("Doubling", True))
        for rounds in (20, 100, 300)
    }
    returns = [run.return_per_chip().times(100) for run in runs.values()]
    sheet.put(
        "cell-03",
        NEW_PAGE,
        0,
        """Is that better than betting steadily? And what became of everyone else? Here are 1,000
        new players. Each faint line is one doubler's walk, and the table follows them further.""",
        """
        1. After 20 rounds, what does doubling do to "Ahead" and to "Ruined"?
        2. Give the doublers 100 rounds, and then 300. How many are still ahead?
        3. Through all of this, what happens to **Return**: the chips won or lost per 100 bet?""",
    )
    sheet.put(
        "cell-04",
        bankrolls_plot(runs["Doubling, 20 rounds"].chips),
        columns(
            {
                "Players": runs,
                "Ahead": [percent((run.chips[:, -1] > CHIPS).mean()) for run in runs.values()],
                "Ruined": [percent((run.chips[:, -1] < ANTE).mean()) for run in runs.values()],
                "Return, with its 95% margin": [
                    f"{signed(r.value, 1)} ± {r.margin:.1f}" for r in returns
                ],
            }
        ),
        ONE_RUN,
    )


def worksheet(sheet: Sheet) -> None:
    lowest = [min(accumulate(nets, initial=50)) for nets in evenings(40, rounds=50, seed=SEED)]
    ruined = sum(chips < ANTE for chips in lowest)
    sheet.task(
        "11.5",
        """A perfect player brings 50 chips to the house's table, where the ante is 10. In one
        simulation, 40 such players were allowed to play 50 rounds, on credit if need be. Here is
        the lowest that each one's chips fell. Without credit, about what is the chance of ruin
        within 50 rounds?""",
        listed(lowest),
        lines=2,
        key=f"""{ruined} of the 40 fell below 10 chips, so this run gives **{ruined / 40:g}**. The
        exact chance is {exact(HOUSE).bankroll(50, chips=50).ruin:.3f}.""",
    )
