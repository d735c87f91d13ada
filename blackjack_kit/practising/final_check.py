"""The final check: a question from each lesson, all marked at the end."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import partial
from random import Random
from typing import Any

import ipywidgets as w

from blackjack_kit.checks.slips import note_slip
from blackjack_kit.checks.task import Task, group_of
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.practising import final_pages
from blackjack_kit.practising.final_paper import Asked, draw_paper, read_paper
from blackjack_kit.practising.final_record import FinalResult, final_result
from blackjack_kit.practising.mastery import Mastery, Shown, Standing
from blackjack_kit.practising.question_box import QuestionBox, advice
from blackjack_kit.practising.questions import fingerprint
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import heading
from blackjack_kit.widgets.kept import PartlyRead, Parts
from blackjack_kit.widgets.panel import Panel, announcement, row, set_shown, stage, styled

_VERSION = 1


class Step(StrEnum):
    OPENING = "opening"
    ASKING = "asking"
    LOOKING_OVER = "looking over"
    MARKED = "marked"


class FinalCheck(Panel):
    """titles: {a lesson's id: its title}, in the course's order. kinds: those lessons' practice."""

    def __init__(self, titles: Mapping[str, str], kinds: Sequence[Task], random: Random) -> None:
        super().__init__(Memory("paper", "final check"))
        self._titles, self._kinds, self._random = titles, {k.id: k for k in kinds}, random
        self.paper: list[Asked] = []
        self.step, self._at, self._is_mending = Step.OPENING, 0, False
        self._page, self._below = w.HTML(), w.HTML()
        self._start = self._button("Start", self._draw, Step.OPENING, main=True)
        self._next = self._button("Next", self._go_on, Step.ASKING, main=True)
        self._back = self._button("Back", self._go_back, Step.ASKING)
        self._all = self._button("See all my answers", self._look_over, Step.ASKING)
        self._mark = self._button("Mark my answers", self._finish, Step.LOOKING_OVER, main=True)
        self._again = self._button("Take it again", self._draw, Step.MARKED)
        self._numbers = [
            self._button(
                str(n), partial(self._mend, n - 1), Step.LOOKING_OVER, f"Go to question {n}"
            )
            for n in range(1, len(titles) + 1)
        ]
        self._box = box = QuestionBox(self, self._next, self._only(Step.ASKING, self._go_on))
        self._rows = {
            Step.OPENING: row(self._start),
            Step.ASKING: row(box.letters, box.entry, self._next, self._back, self._all),
            Step.LOOKING_OVER: styled(row(w.HTML("Go to"), *self._numbers, self._mark), "tight"),
            Step.MARKED: row(self._again),
        }
        self.remember(self._write, self._read)
        styled(self, "drawer")
        self.lay_out(
            stage(self._page, box.prompt, *self._rows.values(), self.error_box), self._below
        )

    def _button(
        self,
        label: str,
        action: Callable[[], object],
        step: Step,
        tip: str = "",
        main: bool = False,
    ) -> Any:
        action = self._only(step, action)
        return self.button(label, action, tip, main, hand_on=True, once=True, needs_a_look=True)

    def _only(self, step: Step, action: Callable[[], object]) -> Callable[[], object]:
        """A key or a click can arrive after its button has been hidden."""
        return lambda: self.step is step and action()

    def _write(self) -> Parts:
        return {
            "version": _VERSION,
            "questions": [one.as_json() for one in self.paper],
            "answers": [one.typed for one in self.paper],
            "place": [self.step.value, self._at],
        }

    def _read(self, parts: Parts) -> None:
        whole_number("version", parts["version"], 1, _VERSION)
        self.paper, is_whole = read_paper(parts["questions"], parts["answers"], self._kinds)
        step, at = parts["place"]
        self.step, self._at = Step(step), 0
        if not self.paper or (self.step is Step.MARKED and not is_whole):
            self.step = Step.OPENING
        elif self.step is Step.ASKING:
            self._go_to(min(whole_number("place", at, 0, 1000), len(self.paper) - 1))
        if not is_whole and self.step is not Step.OPENING:
            raise PartlyRead

    def _draw(self) -> None:
        kinds = self._kinds.values()
        lessons = [[k for k in kinds if group_of(k.id) == lesson] for lesson in self._titles]
        self.paper = draw_paper(lessons, self._random, self.paper, Shown().today())
        self._is_mending = False
        self._go_to(0)

    def _go_to(self, index: int) -> None:
        self.step, self._at = Step.ASKING, index
        self._box.entry.value = self.paper[index].typed

    def _take_answer(self) -> Asked:
        self.paper[self._at].typed = self._box.entry.value.strip()
        return self.paper[self._at]

    def _go_on(self) -> None:
        """A blank may wait for later. What cannot be read is put right while it is fresh."""
        one = self._take_answer()
        if one.typed and one.slip:
            raise ValueError(one.slip)
        later = range(self._at + 1, len(self.paper))
        to_come = [n for n in later if not self._is_mending or self.paper[n].slip]
        if to_come:
            self._go_to(to_come[0])
        else:
            self._look_over()

    def _go_back(self) -> None:
        self._take_answer()
        self._is_mending = False
        self._go_to(max(self._at - 1, 0))

    def _look_over(self) -> None:
        self._take_answer()
        self.step, self._at = Step.LOOKING_OVER, 0

    def _mend(self, index: int) -> None:
        """From now on, Next passes over the questions that have their answers."""
        self._is_mending = True
        self._go_to(index)

    def _finish(self) -> None:
        mastery, shown = Mastery(), Shown()
        seen = shown.today()
        for one in self.paper:
            is_repeat = one.is_right and fingerprint(one.problem) in seen
            # Leaving out a question from a lesson that is yet to come is no weakness.
            is_unmet = not one.typed and mastery.standing(one.kind.id) is Standing.NEW
            if not (is_repeat or is_unmet):
                mastery.record(one.kind.id, one.is_right)
        for one in self.paper:
            note_slip(one.kind, one.verdict)
        shown.add(*(fingerprint(one.problem) for one in self.paper))
        self._result().keep()
        self.step = Step.MARKED

    def _result(self) -> FinalResult:
        missed = {one.lesson for one in self.paper if not one.is_right}
        revisit = tuple(lesson for lesson in self._titles if lesson in missed)
        return FinalResult(sum(one.is_right for one in self.paper), len(self.paper), revisit)

    def refresh(self) -> None:
        page = below = ""
        match self.step:
            case Step.OPENING:
                page = self.still() + final_pages.last_time(final_result())
            case Step.ASKING:
                problem = self.paper[self._at].problem
                self._box.show(heading(f"Question {self._at + 1} of {len(self.paper)}"), problem)
                self.grey_out(self._back, "" if self._at else "This is the first question.")
                below = advice(problem)
            case Step.LOOKING_OVER:
                page = final_pages.overview(self.paper)
                for index, button in enumerate(self._numbers):
                    set_shown(button, index < len(self.paper))
            case Step.MARKED:
                page = final_pages.outcome(self._result(), self._titles)
                below = final_pages.marked_questions(self.paper, self._titles)
        if self.step is not Step.ASKING:
            self._box.prompt.value = ""
        self._page.value, self._below.value = page and announcement(page, "page"), below
        for part in (self._page, self._box.prompt, self._below):
            set_shown(part, part.value)
        for step, controls in self._rows.items():
            set_shown(controls, step is self.step)

    def next_focus(self) -> Any:
        if self.step is Step.LOOKING_OVER:
            slips = (b for b, one in zip(self._numbers, self.paper, strict=False) if one.slip)
            return next(slips, self._mark)
        return {Step.OPENING: self._start, Step.MARKED: self._again}.get(self.step, self._box.entry)

    def still(self) -> str:
        return final_pages.opening(len(self._titles))
