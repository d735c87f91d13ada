"""A rule from menus, with its exact price, a seat at its table, and a code to pass it on."""

from dataclasses import replace
from typing import Any

import ipywidgets as w

from blackjack_kit.content.lesson_16.condition_menus import ConditionMenus
from blackjack_kit.content.lesson_16.made_rule import Conditions, MadeRule, payout_text
from blackjack_kit.content.lesson_16.price_picture import price_picture, price_words, table_words
from blackjack_kit.content.lesson_16.pricing import UNSEEN, fair_payout, price_of
from blackjack_kit.content.lesson_16.seat import Seat
from blackjack_kit.content.lesson_16.table_codes import code_of, read_table, why_no_code
from blackjack_kit.engine.chips import tidy
from blackjack_kit.engine.inputs import seed_or_none, true_or_false
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.own_rules import MOST_ANTES
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.store import Memory
from blackjack_kit.typed.numbers import Unit, read_number
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.views.numbers import signed
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts, choose
from blackjack_kit.widgets.panel import announcement, labelled, row, set_shown, stage, styled
from blackjack_kit.widgets.setup import fresh_id
from blackjack_kit.widgets.undo import Undo

_EXAMPLE = "your total is 21", "you hold 3 cards"
_PAYS_HINT = "times the bet. 1 wins it, 0 keeps it and −1 loses it."
_NEVER = "No hand can end like that, so the rule would never apply. Change a condition."


def rule_maker(
    rules: Rules = HOUSE, *, seed: int | None = None, remember: str | None = None
) -> "RuleMaker":
    """Build a rule from menus, price it, play it and pass it on. `.rules` is the table on screen.

    rules: the table to add the rule to.
    seed: fixes the cards, for when you sit down.
    remember: a name to keep the rule and its games under, for when the cell runs again.
    """
    example = MadeRule.when(*_EXAMPLE, pays=2, at=checked_rules(rules))
    _ = example.rules  # A table with no room for another rule is refused before any widget is made.
    return RuleMaker(example, seed_or_none(seed), Memory(remember, "rule maker"))


class RuleMaker(Explorer):
    def __init__(self, rule: MadeRule, seed: int | None, memory: Memory) -> None:
        super().__init__(memory)
        self._rule, self._group, self._code = rule, fresh_id(), ""
        self._remark = (-1, "")  # What an action found, with that action's number.
        tables = {table_words(base): base for base in (HOUSE, CASINO, rule.base)}
        self._base = self.menu("Start from", tables, rule.base, lambda base: self._edit(base=base))
        self._conditions = ConditionMenus(self, lambda chosen: self._edit(conditions=chosen))
        self._pays = self._box("the hand pays", 210, payout_text(rule.pays), "")
        self._claim = self._box("Claimed price", 196, "", "optional")
        self._seat = Seat(self, seed)
        self.usual_focus = self._seat.button
        self._fair = self.button("Make it fair", self._make_fair, "Find the payout with no edge")
        self._pass = self.button("Get the code", self._make_code, "To pass this table on")
        self._undo = Undo(self, "Bring back your payout", self._rule_written, self._read_rule)
        self.remember(self._written, self._read, repr(rule.base))
        self._words, self._picture, self._passed = w.HTML(), w.HTML(), w.HTML()
        self._menus = w.VBox(
            [row(self._base), *self._conditions.rows, row(self._pays, w.HTML(_PAYS_HINT))]
        )
        self._editing = row(self._fair, *self._undo.buttons, self._claim, self._pass)
        buttons = row(self._seat.controls, self._editing)
        parts = self._menus, buttons, self._passed, self.error_box, self._words, self._seat.box
        self.lay_out(stage(*parts), self._picture)

    def _box(self, label: str, width: int, value: str, hint: str) -> Any:
        box = labelled(w.Text, label, width, value=value, placeholder=hint)
        return self.watch(styled(box, "sent-on-leaving"), lambda _: self._edit())

    @property
    def rules(self) -> Rules:
        """The table with the rule that is on screen."""
        if problem := self._problem():
            raise ValueError(f"The maker has no rule yet. {problem}")
        return self._made().rules

    def _made(self) -> MadeRule:
        """The payout is kept as it was typed, so that a slip stays in its box to be put right."""
        typed = read_number(self._pays.value, Unit.PAYOUT, lambda pays: abs(pays) <= MOST_ANTES)
        return replace(self._rule, pays=tidy(typed.exact))

    def _problem(self) -> str:
        try:
            return "" if self._made().can_happen else _NEVER
        except ValueError as error:
            return f"What does the hand pay? {error} Type a number, such as 2, −0.5 or 3:2."

    # Keeping

    def _rule_written(self) -> Parts:
        when = [condition.words for condition in self._rule.conditions]
        return {"table": self._base.index, "when": when, "pays": self._pays.value}

    def _read_rule(self, entry: Parts) -> None:
        choose(self._base, entry["table"])
        self._rule = MadeRule.when(*entry["when"], pays=0, at=self._base.value)
        self._pays.value, self._code = _text(entry["pays"]), ""

    def _written(self) -> Parts:
        passed = {"group": self._group, "claim": self._claim.value, "code": self._code}
        return {"rule": self._rule_written(), "passed": passed, "seated": self._seat.taken}

    def _read(self, parts: Parts) -> None:
        self._read_rule(parts["rule"])
        self._group, self._claim.value = (_text(parts["passed"][n]) for n in ("group", "claim"))
        self._seat.taken = true_or_false("seated", parts["seated"])
        if _text(parts["passed"]["code"]):
            self._make_code()

    # Actions

    def _edit(self, **changes: Rules | Conditions) -> None:
        self._rule, self._code = replace(self._rule, **changes), ""  # type: ignore[arg-type]

    def _make_fair(self) -> None:
        rule = self._made()
        if (pays := fair_payout(rule)) is None:
            self._remark = self.actions, _why_never_fair(rule)
            return
        if pays != rule.pays:
            self._undo.offer()
            self._pays.value, self._code = payout_text(pays), ""
        left = price_of(self._made()).after
        found = f"A payout of {payout_text(pays).replace('-', '−')} is"
        found += " fair." if abs(left) < UNSEEN else " the nearest to fair in three decimal places."
        self._remark = self.actions, f"{found} It leaves {signed(left, 4)} chips per 100 bet."

    def _make_code(self) -> None:
        typed = self._claim.value.strip()
        try:
            claim = read_number(typed, Unit.PER_100).exact if typed else None
        except ValueError as error:
            raise ValueError(f"Claimed price, in chips per 100 bet: {error}") from None
        self._code = code_of(self._made(), claim, self._group)

    # Drawing

    def refresh(self) -> None:
        problem = self._problem()
        self._conditions.refresh(self._rule.conditions)
        self._seat.refresh(None if problem else self._made().rules)
        seated = self._seat.taken
        for button in (self._seat.button, self._fair):
            self.grey_out(button, problem)
        self.grey_out(self._pass, problem or why_no_code(self._made()))
        action, remark = self._remark
        remark = paragraph(remark) if action == self.actions else ""
        self._words.value = announcement(self._said() + remark)
        self._picture.value = self.picture()
        self._passed.value = "" if problem else self._passed_html()
        for part in (self._menus, self._editing, self._words, self._picture):
            set_shown(part, not seated)
        set_shown(self._passed, self._passed.value and not seated)

    def _passed_html(self) -> str:
        if not self._code:
            why = why_no_code(self._made())
            return why and paragraph(why, "note")
        claim = read_table(self._code).claim
        claims = "no price" if claim is None else f"{signed(claim)} chips per 100 bet"
        code = f'<span class="bj-code">{self._code}</span>'
        return announcement(f"<p>Your table's code, claiming {claims}: {code}</p>", "notice")

    def _said(self) -> str:
        words = "" if self._problem() else heading(f"{self._made().words}.")
        return words + paragraph(self.say())

    def say(self) -> str:
        return self._problem() or price_words(self._made())

    def picture(self) -> str:
        return "" if self._problem() else price_picture(self._made())

    def still(self) -> str:
        start = paragraph(f"A rule for {table_words(self._rule.base)}:")
        return start + self._said() + str(self._picture.value)


def _why_never_fair(rule: MadeRule) -> str:
    best, worst = (price_of(replace(rule, pays=pays)).after for pays in (MOST_ANTES, -MOST_ANTES))
    even = f"winning {MOST_ANTES:,}:1" if best < 0 else f"losing {MOST_ANTES:,} times the bet"
    return (
        f"No payout within the limit makes this table fair. Even with that hand {even}, "
        f"it returns {signed(best if best < 0 else worst)}."
    )


def _text(saved: object) -> str:
    if not isinstance(saved, str):
        raise TypeError("What was saved is not text.")
    return saved
