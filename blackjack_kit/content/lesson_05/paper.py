"""The lesson and its worksheet on paper."""

from blackjack_kit.content.printed import (
    ONE_RUN,
    across,
    bars,
    columns,
    differences,
    listed,
    tally,
    twins_run,
    two_lines,
)
from blackjack_kit.content.sheet import NEW_PAGE, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust
from blackjack_kit.views.numbers import signed

_CASINO = CASINO.replace(insurance=False)
_HARSH = _CASINO.replace(ties="house")


def lesson(sheet: Sheet) -> None:
    twins = twins_run(_CASINO, _HARSH, sheet.stack("cell-04"))
    habits, adapted = best_strategy(_CASINO), best_strategy(_HARSH)
    sheet.put(
        "cell-03",
        0,
        """To find out what one rule does, change that rule and nothing else. One table is a casino.
        The other is the same, except that ties go to the house. (The code calls them `casino` and
        `harsh`.) A robot played 1,000 rounds for you, with the same cards and moves at both. Here
        are the first rounds that paid differently, and then the whole run.""",
    )
    sheet.put("cell-04", columns(differences(twins, 7)), two_lines(twins), ONE_RUN)
    sheet.put(
        "own-ties", 0, "A hand can end on plenty of totals, so why do two hands match so often?"
    )
    sheet.drop("bars-shown")
    tied_on, totals = (
        [r.total for r in twins.tables[1].history if r.outcome == "tie"],
        range(15, 22),
    )
    chart = bars(
        totals, [tied_on.count(total) for total in totals], "The total you both had", "Ties"
    )
    sheet.put(
        "bars-prompt",
        """**Your turn.** Here is your total in each of the rounds that tied. Tally them, and draw a
        bar for each total from 15 to 21.""",
        listed(tied_on, 20),
        tally("Total", totals, "Ties"),
    )
    sheet.put("turn-bars", chart.empty, Back(chart.figures, chart.drawn))
    sheet.put(
        "diagonal-prompt",
        """**Your turn.** How many rounds in 100 are ties? Should the corner where you both bust be
        counted?""",
    )
    odds = exact(_CASINO, habits)
    cells = [100 * odds.finals[hand, hand] for hand in (17, 18, 19, 20, 21, "blackjack")]
    ties = round(sum(cells), 1)
    sheet.turn(
        "turn-diagonal", f"{' + '.join(f'{cell:.2f}' for cell in cells)} is about **{ties}**."
    )
    for cell in ("cell-05b", "cell-09"):
        sheet.split(cell, 1)
    sheet.turn(
        "turn-price",
        f"1,000 × {ties} ÷ 100 = {10 * ties:g} ties, at 10 chips each: **{100 * ties:g}** chips.",
        "You played 1,000 rounds.",
    )
    left, right = map(float, twins.nets[-1])
    sheet.put(
        "record-prompt",
        Back(1),
        0,
        """**Your turn.** Find the gap: how many more chips you have where ties push. Then find how
        many chips you bet in all at one table, and turn the gap into a cost **per 100 chips
        bet**.""",
    )
    nets = {
        "After 1,000 rounds": ["Ties push", "Ties go to the house"],
        "Net": [signed(left, 0), signed(right, 0)],
    }
    sheet.turn(
        "turn-record",
        f"""The gap is {left - right:g} chips, out of 1,000 × 10 = 10,000 bet. That is
        **{(left - right) / 100:g}** per 100.""",
        across(nets),
    )
    sheet.put(
        "record-question",
        f"""What is the theory's cost per 100 bet? Is your record close enough to agree with it?
        Luck could move your figure by ± {100 * twins.gap_per_chip("ties").margin:.1f}.""",
    )
    sheet.put("record-answer", Room(2))
    sheet.to_back("cell-10")
    baseline, after = -100 * odds.ev, -100 * exact(_HARSH, adapted).ev
    sheet.put(
        "dodge-prompt",
        Back(0),
        1,
        2,
        f"""**Your turn.** A player who adapts perfectly loses {after:.1f} chips per 100 bet at the
        harsh table. The baseline is the casino, which takes {baseline:.1f}. What does the rule cost
        that player?""",
    )
    sheet.turn(
        "turn-dodge",
        f"{after:.1f} − {baseline:.1f} = **{after - baseline:.1f}** chips per 100 bet.",
        lines=1,
    )
    sheet.put("other-ways", NEW_PAGE, WHOLE)
    _ways_to_play(sheet)
    sheet.reword("cell-15b", "Without running anything, estimate", "Estimate")


def _ways_to_play(sheet: Sheet) -> None:
    ways: dict[str, Strategy] = {
        "Best for a casino": best_strategy(_CASINO),
        "Best when ties lose": best_strategy(_HARSH),
        "Copy the dealer": mimic_dealer,
        "Never risk a bust": never_bust,
    }
    sheet.put(
        "grid-question",
        0,
        """
        1. When ties go to the house and you play as before, which numbers in the grid of final
           hands would change?
        2. Here are four ways of playing. Does the one that ties least also lose least?""",
    )
    sheet.put(
        "cell-06",
        columns(
            {
                "How you play": ways,
                "Ties in 100 rounds": [
                    f"{100 * exact(_HARSH, way).tie:.1f}" for way in ways.values()
                ],
                **{
                    f"Loss per 100 bet: ties {name}": [
                        f"{-100 * exact(rules, way).ev:.1f}" for way in ways.values()
                    ]
                    for name, rules in (("push", _CASINO), ("lose", _HARSH))
                },
            }
        ),
    )
    sheet.put(
        "cell-07",
        Back(
            """None would change. The cards decide *where* a round ends; the rules only decide *what
            each cell pays*.""",
            1,
        ),
    )
    sheet.to_back("cell-15")


def _chances(ways: dict[str, Odds]) -> str:
    shares = {
        end: [f"{getattr(o, end.lower()):.4f}" for o in ways.values()]
        for end in ("Win", "Tie", "Loss")
    }
    return columns({"Chances in one round": ways, **shares})


def worksheet(sheet: Sheet) -> None:
    odds = exact(HOUSE, mimic_dealer)
    copying = {"Copy the dealer": odds}
    sheet.task(
        "05.3",
        """A player copies the dealer, and will not change. What does the tie rule cost that player
        per round, on a bet of 1 chip? Give it as a positive number.""",
        _chances(copying),
        key=f"{odds.tie:.4f} × 1 chip = **{odds.tie:.4f}**.",
        lines=2,
    )
    others = {
        "Never risk a bust (never_bust)": exact(HOUSE, never_bust),
        "Perfect play": exact(HOUSE),
    }
    sheet.choice(
        "05.4",
        'People say that "one hand in ten ties". Test that on these three ways of playing.',
        _chances(copying | others),
        2,
    )
    sheet.task(
        "05.5",
        1,
        _chances(copying),
        lines=2,
        key=f"""{odds.win:.4f} + {odds.tie:.4f} − {odds.loss:.4f} is about
        **{signed(odds.win + odds.tie - odds.loss, 3)}**.""",
    )
