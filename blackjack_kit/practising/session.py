"""Endless questions on one lesson or on several, with new numbers each time."""

from collections import Counter
from collections.abc import Mapping
from random import Random

import ipywidgets as w

from blackjack_kit import store
from blackjack_kit.checks.slips import note_slip
from blackjack_kit.checks.task import Task, group_of
from blackjack_kit.practising.history import History, subject
from blackjack_kit.practising.mastery import IN_A_ROW, Mastery, Shown, Standing
from blackjack_kit.practising.question_box import QuestionBox, advice, feedback, working
from blackjack_kit.practising.questions import fingerprint, fresh, lesson_name, verdict_on
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.widgets.panel import Panel, announcement, row, set_shown, stage, styled

_SEEN = "You saw this question's answer earlier today, so it does not count towards mastering it."


class Practice(Panel):
    """course_tasks: for a mixed review, which goes by how all of the learner's work has gone.
    note: why these are the kinds that it asks.
    """

    kind: Task

    def __init__(
        self,
        kinds: list[Task],
        random: Random,
        course_tasks: Mapping[str, Task] | None = None,
        note: str = "",
    ) -> None:
        self._mastery, self._shown, self._file = Mastery(), Shown(), store.progress_file()
        super().__init__(self._mastery.memory)
        self._kinds, self._random, self._tasks, self._note = kinds, random, course_tasks, note
        self._reply, self._standings = w.HTML(), w.HTML()
        self._check = self.button("Check", self._judge, main=True, hand_on=True, once=True)
        self._box = box = QuestionBox(self, self._check, self._judge)
        self._stuck = self.button("Show me how", self._give_up, hand_on=True, once=True)
        self._another = self.button(
            "Another question", self._ask, main=True, hand_on=True, once=True
        )
        self._ask(first=True)
        styled(self, "drawer")
        controls = row(box.letters, box.entry, self._check, self._stuck, self._another)
        self.lay_out(stage(box.prompt, controls, self.error_box, self._reply), self._standings)

    def _ask(self, first: bool = False) -> None:
        """A kind that has run out of new questions for today waits for the others."""
        seen, kinds = self._shown.today(), self._in_order(None if first else self.kind)
        for kind in [*kinds, kinds[0]]:
            self.kind, self.problem = kind, fresh(kind, self._random, seen)
            if fingerprint(self.problem) not in seen:
                break
        self._box.entry.value = self._said = ""

    def _in_order(self, last: Task | None) -> list[Task]:
        """The weakest kind comes first, but never the same kind twice running."""
        kinds = [kind for kind in self._kinds if kind is not last]
        self._random.shuffle(kinds)
        self._mastery.catch_up()
        ranks = {kind.id: list(Standing).index(self._mastery.standing(kind.id)) for kind in kinds}
        if self._tasks:
            history, just_now = History(self._tasks, self._file), last and subject(last)
            kinds.sort(
                key=lambda kind: (
                    subject(kind) == just_now,
                    ranks[kind.id] > 0,
                    subject(kind) not in history.weak,
                    self._mastery.standing(kind.id) is Standing.MASTERED,
                    history.age(kind),
                )
            )
        else:
            kinds.sort(key=lambda kind: ranks[kind.id])
        return [*kinds, last] if last else kinds

    def _judge(self) -> None:
        if not self._said:
            verdict = verdict_on(self.problem, self._box.entry.value)
            self._finish(verdict.state == "right", feedback(verdict))
            note_slip(self.kind, verdict)

    def _give_up(self) -> None:
        if not self._said:
            self._finish(False, paragraph("This kind will come back, with a new question.", "note"))

    def _finish(self, right: bool, reply: str) -> None:
        """There is one try at each question, so no answer is found by trying every letter."""
        if right and fingerprint(self.problem) in self._shown.today():
            reply += paragraph(_SEEN, "note")
        else:
            self._mastery.record(self.kind.id, right)
            self._shown.add(fingerprint(self.problem))
        self._said = reply + working(self.problem)
        if self._tasks:  # Said only now, since choosing the method is part of a mixed review.
            source = f"That was “{self.kind.title}”, from {lesson_name(group_of(self.kind.id))}."
            self._said += paragraph(source, "note")

    def refresh(self) -> None:
        title = "Mixed review" if self._tasks else self.kind.title
        self._box.show(heading(title), self.problem, is_open=not self._said)
        self._reply.value = announcement(self._said, "reply") if self._said else ""
        for button in (self._check, self._stuck):
            set_shown(button, not self._said)
        set_shown(self._another, self._said)
        rule = f"Get a kind right {IN_A_ROW} times running to master it."
        notes = filter(None, [self._note, f"{rule} {self._how_it_is_going()}."])
        how = "" if self._said else advice(self.problem)
        self._standings.value = how + "".join(paragraph(n, "note") for n in notes)

    def _how_it_is_going(self) -> str:
        standings = [self._mastery.standing(kind.id) for kind in self._kinds]
        if self._tasks:
            counts = Counter(standings)
            each = (f"{counts[one]} {one.value}" for one in reversed(Standing) if counts[one])
            return f"So far: {', '.join(each)}"
        pairs = zip(self._kinds, standings, strict=True)
        return " · ".join(f"{kind.title} ({standing.value})" for kind, standing in pairs)

    def next_focus(self) -> object:
        return self._another if self._said else self._box.entry

    def still(self) -> str:
        if self._tasks:
            return heading("Mixed review") + paragraph("The weakest and oldest ideas come first.")
        return heading("Practice") + paragraph("; ".join(kind.title for kind in self._kinds))
