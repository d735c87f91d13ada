"""Another group's table, from its code: to play, or to audit and then reveal."""

from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.content.lesson_16.audit import KEEP, REJECT, ROUNDS, Audit
from blackjack_kit.content.lesson_16.audit_picture import (
    audit_picture,
    revealed_words,
    sealed_words,
)
from blackjack_kit.content.lesson_16.price_picture import price_picture, price_words, table_words
from blackjack_kit.content.lesson_16.seat import Seat
from blackjack_kit.content.lesson_16.table_codes import PassedTable, read_table
from blackjack_kit.engine.inputs import seed_or_none, true_or_false
from blackjack_kit.engine.rules import Rules
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import announcement, labelled, row, set_shown, stage

_NO_VISIT = "Send the robot first."


def open_table(
    code: str = "", *, sealed: bool = False, seed: int | None = None, remember: str | None = None
) -> "OpenTable":
    """Open a table from `rule_maker`. `.rules` is that table, unless it is still sealed.

    code: its code, or a message that holds it. With none, there is a box to paste one in.
    sealed: hide the rule until it has been audited. Otherwise the box offers both ways.
    seed: fixes your cards and the robot's.
    remember: a name to keep the audits and games under, for when the cell runs again.
    """
    table = read_table(code) if code != "" else None
    sealed, seed = true_or_false("sealed", sealed), seed_or_none(seed)
    return OpenTable(table, sealed, seed, Memory(remember, "opened table"))


class OpenTable(Explorer):
    def __init__(
        self, table: PassedTable | None, sealed: bool, seed: int | None, memory: Memory
    ) -> None:
        super().__init__(memory)
        self._audits = {table.code: Audit(table, sealed)} if table else {}  # All that were opened.
        self._code, self._seed = table.code if table else "", seed
        self._box = labelled(w.Text, "Code", 420, placeholder="Paste another group's BJT1 code")
        button = partial(self.button, hand_on=True, once=True)
        ways = [button("Open it sealed", partial(self._open, True), "To audit it", main=True)]
        if not sealed:
            ways.append(button("Open it to play", partial(self._open, False), "Show its rule"))
        self._rounds = self.menu("Rounds", {f"{rounds:,}": rounds for rounds in ROUNDS})
        self._robot = self.button("Send the robot", self._visit, main=True, once=True)
        self._verdicts = [
            self.button(label, partial(self._judge, verdict), needs_a_look=True)
            for label, verdict in (("Keep the claim", KEEP), ("Reject the claim", REJECT))
        ]
        self._reveal = button("Reveal the rule", self._unseal, needs_a_look=True)
        self._another = button("Open another table", self._shut, "Your work on this one is kept")
        self._seat = Seat(self, seed)
        kept = self.remember(self._written, self._read, self._code, sealed, rounds=self._rounds)
        kept.cell_changed = False  # Another table's audit is no news.
        self._form = row(self._box, *ways)
        self._opened = row(self._rounds, self._robot, self._seat.controls, self._another)
        self._judging = row(*self._verdicts, self._reveal)
        self._words, self._evidence, self._picture = w.HTML(), w.HTML(), w.HTML()
        controls = self._form, self._opened, self._judging, self.error_box
        self.lay_out(stage(*controls, self._words, self._evidence, self._seat.box), self._picture)

    @property
    def rules(self) -> Rules:
        """The table that is open."""
        if not self._code or self._audit.sealed:
            raise ValueError("Open a table, and reveal its rule if it is sealed.")
        return self._audit.table.rule.rules

    @property
    def _audit(self) -> Audit:
        return self._audits[self._code]

    def _written(self) -> Parts:
        audits = {code: audit.written() for code, audit in self._audits.items()}
        return {"tables": {"open": self._code, "audits": audits}, "seated": self._seat.taken}

    def _read(self, parts: Parts) -> None:
        tables = parts["tables"]
        self._audits = {code: Audit.read(code, entry) for code, entry in tables["audits"].items()}
        self._code = "" if tables["open"] == "" else self._audits[tables["open"]].table.code
        self._seat.taken = true_or_false("seated", parts["seated"])

    def _open(self, sealed: bool) -> None:
        table = read_table(self._box.value)
        self._audits.setdefault(table.code, Audit(table, sealed)).sealed = sealed
        self._code, self._box.value, self._seat.taken = table.code, "", not sealed

    def _shut(self) -> None:
        self._box.value, self._code = "", ""

    def _visit(self) -> None:
        if self._code and self._audit.sealed:
            self._audit.visit(self._rounds.value, self._seed)

    def _judge(self, verdict: str) -> None:
        self._audit.verdict = verdict

    def _unseal(self) -> None:
        self._audit.sealed = False

    def refresh(self) -> None:
        audit = self._audits.get(self._code)
        sealed, shown = bool(audit and audit.sealed), bool(audit and not audit.sealed)
        self._seat.refresh(self.rules if shown else None)
        seated, claimed = self._seat.taken, bool(audit and audit.table.claim is not None)
        waiting = "" if audit and sealed and audit.visits else _NO_VISIT
        for button in self._verdicts:
            self.grey_out(button, waiting)
            set_shown(button, claimed)
        unjudged = audit and claimed and not audit.verdict
        self.grey_out(self._reveal, waiting or ("Give your verdict first." if unjudged else ""))
        self._words.value = announcement(self._said())
        self._evidence.value = audit_picture(audit) if audit else ""
        self._picture.value = self.picture()
        set_shown(self._form, not audit)
        set_shown(self._opened, audit)
        set_shown(self._seat.controls, shown)
        for part in (self._rounds, self._robot, self._judging):
            set_shown(part, sealed)
        for part in (self._words, self._evidence, self._picture):
            set_shown(part, part.value and not seated)

    def _said(self) -> str:
        if not self._code or self._audit.sealed:
            return paragraph(self.say())
        rule = self._audit.table.rule
        return heading(f"At {table_words(rule.base)}: {rule.words}.") + paragraph(self.say())

    def say(self) -> str:
        if not self._code:
            return "Paste a table's code. If you open it sealed, its rule stays hidden for now."
        if self._audit.sealed:
            return sealed_words(self._audit)
        return f"{price_words(self._audit.table.rule)} {revealed_words(self._audit)}".strip()

    def picture(self) -> str:
        return (
            price_picture(self._audit.table.rule) if self._code and not self._audit.sealed else ""
        )

    def next_focus(self) -> Any:
        if not self._code:
            return self._box
        return self._rounds if self._audit.sealed else self._seat.button

    def still(self) -> str:
        return self._said() + str(self._evidence.value + self._picture.value)
