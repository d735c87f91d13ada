"""Endless questions on one lesson, with new numbers each time."""

from random import Random

import ipywidgets as w

from blackjack_kit.checks.course import course_here
from blackjack_kit.checks.feedback import LOOKS, boxed
from blackjack_kit.checks.mastery import IN_A_ROW, Mastery, Standing
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.checks.typed import read_number
from blackjack_kit.engine.inputs import either, refusal, seed_or_none
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.widgets.panel import Panel, announcement, labelled, row, set_shown, styled

_FORMS = "You can type a fraction, a decimal or a percentage: 4/13, 0.31 or 31%."
_TRIES_FOR_NEW_NUMBERS = 20


def practice(lesson: str | int, *, seed: int | None = None) -> Panel:
    """A fresh question on a lesson, such as practice("05"), with a box for the answer."""
    kinds = [task for task in course_here().tasks.values() if task.practice]
    chosen = [task for task in kinds if group_of(task.id) == group_of(tidy_id(f"{lesson}.1"))]
    if not chosen:
        lessons = [f'"{group}"' for group in dict.fromkeys(group_of(task.id) for task in kinds)]
        raise ValueError(refusal("The lesson", either(lessons), lesson))
    return Practice(chosen, Random(seed_or_none(seed)))


class Practice(Panel):
    def __init__(self, kinds: list[Task], random: Random) -> None:
        self._mastery = Mastery()
        super().__init__(self._mastery.memory)
        self._kinds, self._random, self._asked = kinds, random, dict[str, Task]()
        self._prompt, self._reply, self._standings = w.HTML(), w.HTML(), w.HTML()
        self._entry = labelled(w.Text, "Your answer", 260, placeholder="a number")
        self._check = self.button("Check", self._judge, main=True, hand_on=True)
        self._entry.on_msg(lambda *_: self._check.click())  # Its one message is for Enter.
        self._stuck = self.button("Show me how", self._give_up, hand_on=True)
        self._another = self.button("Another question", self._ask, main=True, hand_on=True)
        self._ask()
        styled(self, "drawer")
        controls = row(self._entry, self._check, self._stuck, self._another)
        self.lay_out(self._prompt, controls, self.error_box, self._reply, self._standings)

    def _ask(self) -> None:
        """The weakest kind comes first, but never the same kind twice running."""
        last = list(self._asked.values())[-1:]
        kinds = [kind for kind in self._kinds if kind not in last] or self._kinds
        self._random.shuffle(kinds)
        order = list(Standing)
        self.kind = min(kinds, key=lambda kind: order.index(self._mastery.standing(kind.id)))
        for _ in range(_TRIES_FOR_NEW_NUMBERS):
            self.problem = self.kind.draw(self._random)
            if self.problem.prompt not in self._asked:
                break
        self._asked.pop(self.problem.prompt, None)
        self._asked[self.problem.prompt] = self.kind
        self._entry.value = self._said = ""

    def _judge(self) -> None:
        try:
            answer = read_number(self._entry.value, self.problem.per_100)
        except ValueError as error:
            raise ValueError(f"{error} {_FORMS}") from None
        verdict = self.problem.judge(answer)
        right = verdict.state == "right"
        symbol, colour = LOOKS[verdict.state]
        title = f"{symbol} {'Right' if right else 'Not this time'}."
        self._finish(right, boxed(title, verdict.diagnosis, colour))

    def _give_up(self) -> None:
        self._finish(False, "")

    def _finish(self, right: bool, feedback: str) -> None:
        if not self._said:
            self._mastery.record(self.kind.id, right)
            steps = "".join(map(paragraph, self.problem.working.splitlines()))
            self._said = feedback + heading("The working") + steps

    def refresh(self) -> None:
        words = "".join(map(paragraph, self.problem.prompt.splitlines()))
        self._prompt.value = announcement(heading(self.kind.title) + words, "question")
        self._reply.value = announcement(self._said, "reply") if self._said else ""
        for button in (self._check, self._stuck):
            set_shown(button, not self._said)
        set_shown(self._another, self._said)
        each = (f"{kind.title}: {self._mastery.standing(kind.id).value}" for kind in self._kinds)
        rule = f"Get a kind right {IN_A_ROW} times running to master it."
        self._standings.value = paragraph(_FORMS, "note") + paragraph(
            f"{rule} {'. '.join(each)}.", "note"
        )

    def next_focus(self) -> object:
        return self._another if self._said else self._entry

    def still(self) -> str:
        return heading("Practice") + paragraph("; ".join(kind.title for kind in self._kinds))
