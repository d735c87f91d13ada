"""The class's tables, with each one's claimed price beside its true one."""

from statistics import median

from blackjack_kit.content.lesson_16.audit import is_true
from blackjack_kit.content.lesson_16.price_picture import table_words
from blackjack_kit.content.lesson_16.pricing import price_of
from blackjack_kit.content.lesson_16.table_codes import PassedTable, read_tables
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted, table
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, RED, Axes, plot
from blackjack_kit.widgets.panel import Panel
from blackjack_kit.widgets.pool import Pool

_WIDEST_PLAIN_SCALE = 30  # Chips per 100 bet. One price beyond it would flatten all the rest.
_MOST_NUMBERED = 30


def class_tables(text: str = "", *, remember: str | None = None) -> Panel:
    """Plot the claimed and true prices of the tables whose codes are in any text.

    remember: a name to keep the codes under. The rest of the text is never kept.
    """
    return ClassTables(text, Memory(remember, "class tables"))


def _worth(passed: PassedTable) -> float:
    return price_of(passed.rule).worth


def _claim(passed: PassedTable) -> str:
    return "none" if passed.claim is None else signed(passed.claim)


class ClassTables(Pool[PassedTable]):
    def __init__(self, text: str, memory: Memory) -> None:
        super().__init__(read_tables, text, memory)
        self._shows_rules = self.switch("Show the rules", False)
        self.show(rules=self._shows_rules)

    def say(self) -> str:
        if not self.found:
            return "No codes yet."
        gaps = [t.claim - _worth(t) for t in self.found if t.claim is not None and not is_true(t)]
        counts = {
            "the true price": sum(map(is_true, self.found)),
            "too much": sum(gap > 0 for gap in gaps),
            "too little": sum(gap < 0 for gap in gaps),
            "no price": sum(t.claim is None for t in self.found),
        }
        parts = ", ".join(f"{count} claimed {what}" for what, count in counts.items() if count)
        said = f"{counted(len(self.found), 'table')}: {parts}."
        if gaps:
            said += f" A wrong claim is typically {median(map(abs, gaps)):.2f} chips per 100 out."
        return said

    def picture(self) -> str:
        if not self.found:
            return ""
        return self._plot() + (self._list() if self._shows_rules.value else "")

    def _plot(self) -> str:
        """The tables stay in the order that they were pasted, so that this is no league table."""
        truths = {number: _worth(t) for number, t in enumerate(self.found, 1)}
        claims = {number: t.claim for number, t in enumerate(self.found, 1) if t.claim is not None}
        squeezed = max(map(abs, [*truths.values(), *claims.values()])) > _WIDEST_PLAIN_SCALE

        def draw(axes: Axes) -> None:
            axes.axhline(0, color=GREY, lw=0.8)
            if squeezed:
                axes.set_yscale("symlog", linthresh=1, linscale=0.5)
                axes.yaxis.set_major_formatter(lambda price, _: signed(price, 0))
            if claims:
                at, claimed = list(claims), list(claims.values())
                axes.vlines(at, claimed, [truths[number] for number in at], color=RED, lw=1.5)
                axes.plot(at, claimed, "o", mec=RED, mfc="white", ms=11, mew=1.8, label="Claimed")
            axes.plot(list(truths), list(truths.values()), "o", color=BLUE, ms=6, label="True")
            axes.set_xticks(list(truths)[:: 1 if len(truths) <= _MOST_NUMBERED else 2])
            axes.tick_params(axis="x", labelsize=11 if len(truths) <= 20 else 9)
            axes.set_xlim(0.3, len(truths) + 0.7)
            axes.margins(y=0.08)
            axes.grid(alpha=0.2)

        alt = "; ".join(
            f"Table {number}: claimed {_claim(t)}, true {signed(truths[number])}"
            for number, t in enumerate(self.found, 1)
        )
        x = "Table, in the order pasted"
        if squeezed:
            x += ". Beyond ±1, each step in price is ten times more"
        y, left = "Price (chips per 100 bet)", 0.16 if squeezed else 0.11
        return plot(draw, f"{alt}.", x, y, height=3.5, left=left, compact=(9, 2.9))

    def _list(self) -> str:
        rows = [
            [
                str(n),
                t.code.split("-")[1],
                t.rule.words,
                table_words(t.rule.base),
                _claim(t),
                signed(_worth(t)),
            ]
            for n, t in enumerate(self.found, 1)
        ]
        return table(
            ["Table", "Code's first group", "Rule", "At", "Claimed", "True"], rows, "llllrr"
        )
