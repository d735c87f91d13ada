"""The lesson and its worksheet on paper."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from blackjack_kit.content.lesson_12.honest_visits import honest_visits
from blackjack_kit.content.lesson_12.mystery import HONEST, Mystery, true_returns
from blackjack_kit.content.lesson_12.plot import evidence_plot
from blackjack_kit.content.lesson_12.send_robot import send_robot
from blackjack_kit.content.printed import ONE_RUN, across, columns
from blackjack_kit.content.sheet import WHOLE, Back, Room, Sheet
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import INK, SKY, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_TEAM, _ROUNDS = "Paper", 2500
_SLOT = 400  # Chips.


def _returns() -> str:
    returns = true_returns()
    return across({"Table": returns, "True return": map(signed, returns.values())})


def lesson(sheet: Sheet) -> None:
    returns = true_returns()
    gaps = {
        name: round(returns[HONEST], 2) - round(true, 2)
        for name, true in returns.items()
        if name != HONEST
    }
    sheet.put(
        "plan",
        slice(5),
        """**Your turn.** Look at the suspects, and choose the smallest gap that you want to be able
        to see. How many rounds do you need?""",
    )
    needed = {
        "Gap": [f"{gap:.2f}" for gap in gaps.values()],
        "(200 ÷ gap)²": [f"{(200 / gap) ** 2:,.0f}" for gap in gaps.values()],
    }
    sheet.turn("turn-a", across(needed))
    sheet.put(
        "commit", f"For the rest of this lesson, say that your team settles on {_ROUNDS:,} rounds."
    )
    sheet.drop("our-plan")
    sheet.reword("evidence", "Here it comes.", "Here is its report.")
    visit = send_robot(_TEAM, _ROUNDS)
    sheet.put(
        "visit",
        f"""**{visit.rounds:,} rounds, {visit.bet:,} chips bet, and a net of
        {signed(visit.net, 0)}.**""",
        ONE_RUN,
    )
    sheet.put(
        "interval",
        0,
        1,
        "**Your turn.** Work out your measured return, your margin and your interval.",
    )
    measured, margin = 100 * visit.net / visit.bet, 200 / visit.rounds**0.5
    sheet.turn(
        "turn-b",
        f"""You measured {signed(measured)}, with a margin of {margin:g}. The interval is
        **{signed(measured - margin)} to {signed(measured + margin)}**.""",
        lines=3,
    )
    inside = [name.lower() for name, true in returns.items() if abs(true - measured) <= margin]
    sheet.put("interval-question", WHOLE, _returns())
    sheet.put(
        "interval-answer", Room(2), Back(f"Inside the interval: {'; '.join(inside) or 'none'}.")
    )
    _test(sheet, visit.net)
    _name_the_change(sheet)


def _test(sheet: Sheet, net: int) -> None:
    honest = honest_visits(_ROUNDS, seed=1)  # As in the cell that is printed above its chart.
    as_bad = sum(other <= net for other in honest)

    def draw(axes: "Axes") -> None:
        axes.hist(honest, bins=25, color=SKY, label="Honest tables")
        axes.axvline(net, color=INK, ls="--", label="Your robot")

    sheet.put(
        "honest-histogram", plot(draw, "1,000 honest visits, and yours.", "Net, in chips", "Visits")
    )
    slots = Counter(-((net - other) // _SLOT) for other in honest)  # One of them ends at your net.
    tops = {slot: net + _SLOT * slot for slot in range(min(slots), max(slots) + 1)}
    tally: dict[str, Iterable[object]] = {
        "Net above": [signed(top - _SLOT, 0) for top in tops.values()],
        "Up to": [signed(top, 0) for top in tops.values()],
        "Visits": [slots[slot] for slot in tops],
    }
    sheet.put(
        "cell-09",
        0,
        f"""**Your turn.** Here are the 1,000 honest nets, tallied. How many are as low as your
        {signed(net, 0)}, or lower? What share of all the honest visits is that?""",
        across(tally),
        ONE_RUN,
    )
    sheet.turn("turn-c", f"{as_bad} ÷ 1,000 = **{as_bad / 1000:g}**.", lines=1)
    sheet.put("cell-11", Back(f"No: {as_bad} honest visits in 1,000 did as badly.", 0, 2))


def _name_the_change(sheet: Sheet) -> None:
    mystery = Mystery(_TEAM)
    for rounds in (1000, 30_000, 300_000, 300_000):
        mystery.visit(rounds)
    found = [visit.estimates()[0] for visit in mystery.visits]
    visits = {
        "Rounds": [f"{visit.rounds:,}" for visit in mystery.visits],
        "Return": [signed(e.value) for e in found],
        "95% interval": [f"{signed(e.low)} to {signed(e.high)}" for e in found],
    }
    sheet.put(
        "cell-03",
        0,
        """If a rule has been changed, naming it takes an interval so narrow that only one suspect
        fits. Here are four more visits to your table, each with fresh rounds. The chart shows the
        first, beside a visit to an honest table. Fill in which explanations fit each. Do you accuse
        the table, and of what? Does the last visit confirm it?""",
    )
    sheet.put(
        "cell-04",
        evidence_plot(mystery.visits[0].estimates()),
        columns({**visits, "Which explanations fit this interval?": []}),
        ONE_RUN,
    )
    sheet.put(
        "teams-question",
        """How many rounds did it take? Why might a team with another table need far more, or far
        fewer?""",
    )
    fits = ["; ".join(visit.fits()) or "None" for visit in mystery.visits]
    sheet.put(
        "teams-answer",
        Room(3),
        Back(
            columns({"Rounds": visits["Rounds"], "What fits": fits}),
            f"The change was: **{mystery.secret.lower()}**.",
        ),
    )
    sheet.put("cell-11b", Back(WHOLE))


def worksheet(sheet: Sheet) -> None:
    error = 100 / 2500**0.5
    sheet.task("12.1", key=f"(11.7 − 5.7) ÷ {error:g} = **{(11.7 - 5.7) / error:.1f}**.", lines=3)
    sheet.choice("12.4", 1, 2, _returns(), "The margin after n rounds is 200 ÷ √n.", lines=3)
