"""The lesson and its worksheet on paper."""

from collections import Counter

from blackjack_kit.content.printed import (
    ONE_RUN,
    across,
    columns,
    differences,
    heap,
    twins_run,
)
from blackjack_kit.content.sheet import NEW_PAGE, OUTPUT, WHOLE, Back, Room, Sheet
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.compare import compare
from blackjack_kit.odds.exact import exact
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.waterfall import waterfall
from blackjack_kit.views.words import rules_text


def _loss(rules: Rules) -> float:
    return round(-100 * exact(rules).ev, 2)


def _losses(tables: dict[str, Rules]) -> str:
    losses = [f"{_loss(rules):.2f}" for rules in tables.values()]
    return columns({"The casino, with this change": tables, "Chips lost per 100 bet": losses})


def lesson(sheet: Sheet) -> None:
    twins = twins_run(CASINO, HOUSE, None, 200)
    sheet.put(
        "cell-03",
        0,
        """A robot played at the casino and at the house, with the same cards and the same moves. It
        plays well, so it turns insurance down. Here are the first ten rounds that paid differently.
        For each rule, how many times did it strike, and how many chips did it take each time?""",
    )
    sheet.put("cell-04", columns(differences(twins, 10)), ONE_RUN)
    ends = Counter(twins.tables[0].history[n - 1].outcome for n in twins.differing[:10])
    sheet.put(
        "bill-answer",
        Room(2),
        Back(f"""Ties: {ends["tie"]}, at 10 chips each. Blackjacks:
        {ends["blackjack"]}, at 5 each. Insurance: none."""),
    )
    alone = {
        rules_text(HOUSE)[rule]: CASINO.replace(**{rule: getattr(HOUSE, rule)})
        for rule in ("insurance", "blackjack_pays", "ties")
    }
    sheet.put("price-heading", NEW_PAGE, WHOLE)
    sheet.put("bill-prompt", "**Your turn.** Price our three rules in the same way, one at a time.")
    costs = "; ".join(
        f"{name}: **{_loss(rules) - _loss(CASINO):.2f}**" for name, rules in alone.items()
    )
    sheet.turn("turn-bill", f"{costs}.", _losses(alone), lines=3)
    sheet.to_back("cell-10")
    _rule_lab(sheet)
    _experiments(sheet)


def _rule_lab(sheet: Sheet) -> None:
    sheet.put(
        "cell-06b",
        NEW_PAGE,
        0,
        """Here is the bill as a chart. Read it from the top. The first bar is the casino, and
        further left means losing more. Each rule is an arrow that carries on from where the last
        one stopped, and the bottom bar is where you end up. This is called a **waterfall**.""",
        """
        1. This chart is for a player who always insures. Why does one arrow point the other
           way?
        2. Players argue fiercely about the number of decks. How far apart are the losses with 1 and
           8?
        3. Find a table at which the *player* wins on average. A loss below zero is a gain.""",
    )
    tables = {"1 deck": CASINO.replace(decks=1), "8 decks": CASINO.replace(decks=8)}
    tables |= {
        f"Blackjack pays {pays}": CASINO.replace(blackjack_pays=pays)
        for pays in ("6:5", "2:1", "3:1")
    }
    sheet.put(
        "cell-07",
        waterfall(compare({"Casino": CASINO, "House": HOUSE}, always_insure=True)),
        _losses(tables),
    )


def _experiments(sheet: Sheet) -> None:
    sheet.run("cell-12", "unpaired-gaps", "cell-14", "both-ranges")
    sheet.put(
        "histogram-words",
        "A histogram shows all 200 at once. Each bar counts the evenings with a loss in its range.",
    )
    sheet.put("histogram-casino", OUTPUT)
    label = "Gap on {} cards, in chips per 100 bet"
    apart = heap(
        sheet.names["unpaired"], range(-14, 15, 2), 15, label.format("different"), "Experiments"
    )
    sheet.put(
        "unpaired-prompt",
        "**Your turn.** Here are the 200 gaps, tallied. Draw their histogram.",
        apart.figures,
        ONE_RUN,
    )
    sheet.put("turn-unpaired", apart.empty, Back(apart.drawn))
    gaps = sheet.names["unpaired"]
    sheet.put(
        "unpaired-answer",
        Room(),
        Back(
            f"""They run from {signed(min(gaps), 0)} to {signed(max(gaps), 0)}. The
            {sum(gap < 0 for gap in gaps)} below zero suggest that being paid less is good for
            you."""
        ),
    )
    paired = heap(
        sheet.names["same_gaps"], range(-14, 15, 2), 15, label.format("the same"), "Experiments"
    )
    first = {
        name: [f"{loss:.2f}" for loss in sheet.names[key][:8]]
        for name, key in (("Stingy", "same_cards"), ("Casino", "casino"), ("Gap", "same_gaps"))
    }
    evenings = {"Evening": range(1, 9), **first}
    sheet.put(
        "paired-prompt",
        """**Your turn.** Work out the first eight gaps, from the losses at the two tables. Then
        draw the histogram of all 200, from their tally.""",
        across({**evenings, "Gap": []}),
        paired.figures,
    )
    sheet.put("turn-paired", paired.empty, Back(across(evenings), paired.drawn))
    sheet.to_back("both-ranges")
    sheet.drop("cell-13")


def worksheet(sheet: Sheet) -> None:
    six_five = CASINO.replace(blackjack_pays="6:5")
    before, after = _loss(CASINO), _loss(six_five)
    sheet.task(
        "08.1",
        1,
        _losses({"None": CASINO, "Blackjack pays 6:5": six_five}),
        key=f"({after:.2f} − {before:.2f}) ÷ 100 = **{(after - before) / 100:.4f}**.",
        lines=2,
    )
    changes = {
        "None": CASINO,
        "Ties go to the house": CASINO.replace(ties="house"),
        "Blackjack pays 1:1": CASINO.replace(blackjack_pays="1:1"),
        "Blackjack pays 2:1": CASINO.replace(blackjack_pays="2:1"),
        "Dealer hits soft 17": CASINO.replace(dealer_hits_soft_17=True),
        "1 deck": CASINO.replace(decks=1),
    }
    ties, step = (
        _loss(changes["Ties go to the house"]),
        before - _loss(changes["Blackjack pays 2:1"]),
    )
    sheet.task(
        "08.4",
        """Design a table with a house edge of **5%**, so that it takes 5 chips per 100 bet, give or
        take a quarter of a chip. Combine any of these changes, and take it that their costs add. A
        blackjack may pay any ratio: the loss changes in a straight line with it. There are many
        answers.""",
        _losses(changes),
        key=f"""Each extra half chip on a blackjack gives back {step:.2f}. With ties to the house
        and 11:4, which is 2.5 halves more, the edge is {ties:.2f} − 2.5 × {step:.2f}, or about
        **{ties - 2.5 * step:.1f}**.""",
    )
