"""The primer on paper."""

from statistics import mean

from blackjack_kit.content.sheet import WHOLE, Back, Room, Sheet
from blackjack_kit.views.numbers import signed


def lesson(sheet: Sheet) -> None:
    sheet.put(
        "cell-01",
        0,
        """*25 minutes. You will meet the Python that the lessons build on. You need not memorise
        it: come back whenever you want an example to copy.*""",
        """Python runs its lines in order, and a variable keeps its value from one grey box to the
        next.""",
    )
    sheet.put(
        "cell-03",
        """A box also shows the value of its last line, even without `print`.""",
        slice(2, None),
    )
    sheet.run("cell-04", "cell-12")
    nets = sheet.names["nets"]
    sheet.put(
        "try-lists",
        """**Try it.** Three dots, `...`, mark a gap for you to fill. Write code for it that works
        out the average net: the sum, divided by how many there are. What does it come to?""",
    )
    sheet.code_turn(
        "gap-lists",
        f"`average_net = sum(nets) / len(nets)`, which is {signed(mean(nets), 0)}.",
        lines=2,
    )
    sheet.put("choices", 0, 1)
    sheet.put(
        "cell-06",
        WHOLE,
        "**Try it.** Give a `total` that prints each of the other two messages.",
        Room(1),
        Back('Anything over 21 prints "too many". From 17 to 21, it prints "stop".'),
    )
    sheet.put(
        "try-loops",
        """**Try it.** A running total can also count. Fill the gap so that `losses` goes up by 1 at
        each loss. What does it come to?""",
    )
    sheet.code_turn(
        "gap-loops",
        f"`losses = losses + 1`, which comes to {sum(net < 0 for net in nets)}.",
        lines=2,
    )
    sheet.put(
        "try-functions",
        """**Try it.** Finish this function, so that it returns the biggest number minus the
        smallest. What does it give for `nets`?""",
    )
    sheet.code_turn(
        "gap-functions",
        f"`return max(numbers) - min(numbers)`, which gives {max(nets) - min(nets)}.",
        lines=2,
    )
    sheet.put(
        "cell-17",
        "**Try it.** Write a `Hand` of three cards that total 21. You can leave the suits out.",
        Room(1),
        Back('One is `Hand("K 7 4")`.'),
    )
