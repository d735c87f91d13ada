"""The process that runs a student's code, and judges whatever that code passes to check."""

import os
import pickle
import platform
import sys
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import blackjack_kit
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.feedback import Feedback
from blackjack_kit.checks.value_judges import RIGHT, as_number
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Verdict
from blackjack_kit.classroom.marking import run_log
from blackjack_kit.classroom.marking.confinement import audit_hook, landlock
from blackjack_kit.classroom.marking.confinement.access import Access
from blackjack_kit.classroom.marking.job import Attempt, Job, Run, Seen
from blackjack_kit.classroom.marking.marking_course import MarkingCourse
from blackjack_kit.classroom.marking.shell import Shell
from blackjack_kit.engine.inputs.guard import TooSlow

_MOST_REFUSALS = 5  # For each task. A loop could make millions.


def main(folder: str) -> None:
    job, course, seconds = pickle.loads(Path(folder, "job").read_bytes())
    with Path(folder, "run").open("ab") as results:  # Now, since it will be out of reach.
        marker = Marker(job, MarkingCourse(course, job.names), seconds, results)
        blackjack_kit.check = marker.check
        for name in ("hint", "practice", "progress", "solution"):  # They only show things.
            setattr(blackjack_kit, name, lambda *_, **__: None)
        _confine(Access.of(Path(folder, "home"), course), marker)
        sys.path.append("")  # For the student's own modules, which can then hide no library.
        marker.work_through()
    os._exit(0)  # Without waiting for the student's threads.


def _confine(access: Access, marker: "Marker") -> None:
    platform.uname()  # Libraries ask for this, and on Windows the first time starts a program.
    sys.path[:] = filter(access.may_read, sys.path)
    sys.dont_write_bytecode = True
    landlock.restrict(access)
    audit_hook.install(access, marker.note_refusal)


class Marker:
    def __init__(self, job: Job, course: Course, seconds: float, results: BinaryIO) -> None:
        self._job, self._course, self._results = job, course, results
        self._run, self._step, self._process = Run(), 0, os.getpid()
        self._shell = Shell(seconds, self._note_install, self.note_refusal)
        self._latest: dict[str, tuple[object, Verdict, int]] = {}  # With its step.

    def check(
        self, task_id: str, answer: object, *, using: object = None, revision: int = 1
    ) -> Feedback:
        task = self._course.task(task_id).id
        return Feedback(task, self._judge(task, answer, using, Seen.IN_A_CHECK))

    def note_refusal(self, action: str) -> None:
        step = self._job.steps[self._step]
        for task in (step.task, *step.checks, *step.looks):
            found = self._run.refusals.setdefault(task, [])
            if action[:200] not in found and len(found) < _MOST_REFUSALS:
                found.append(action[:200])

    def _note_install(self) -> None:
        self._run.skipped_an_install = True

    def work_through(self) -> None:
        """From the top. Then again wherever the student may have worked in another order."""
        steps = self._job.steps
        self._shell.start_the_clock()
        self._do([number for number, step in enumerate(steps) if not step.was_text])
        for task in self._missed():
            if self._latest.get(task, (...,))[0] is not self._value(task):
                saved_right = task in self._job.saved_right
                self._look(task, Seen.IN_ITS_TASK if saved_right else Seen.ELSEWHERE)
        before = None
        for _ in self._job.names:  # Each time round, one more task may get what it was waiting for.
            if before == (now := (self._missed(), set(self._run.failures))):
                break
            before = now
            self._try_again(self._missed())
        self._run.finished = True
        self._save()

    def _try_again(self, missed: list[str]) -> None:
        steps, failures = self._job.steps, self._run.failures
        early = {number for number, failure in failures.items() if failure.needs_a_name}
        hidden = {number for number, step in enumerate(steps) if step.was_text and missed}
        raised = [self._latest[task][1].raised for task in missed if task in self._latest]
        if early or hidden or NameError in raised or set(missed) & set(self._job.saved_right):
            own = {
                number
                for number, step in enumerate(steps)
                if set(missed) & {step.task, *step.checks, *step.looks}
            }
            slow = {number for number, failure in failures.items() if failure.out_of_time}
            self._do(sorted((early | hidden | own) - slow), missed)

    def _do(self, numbers: list[int], retried: list[str] | None = None) -> None:
        attempts = self._run.attempts
        first = {task: attempts.pop(task, []) for task in retried or ()}
        for self._step in numbers:
            step = self._job.steps[self._step]
            self._run.failures.pop(self._step, None)
            if failure := self._shell.run(step.source):
                self._run.failures[self._step] = failure
                # Landlock refuses without telling anyone, so its error is the only sign.
                if failure.kind == "PermissionError" and step.task not in self._run.refusals:
                    self.note_refusal(f"do what the system forbids ({failure.detail})")
            for task in step.looks:
                answer, _, when = self._latest.get(task, (..., None, None))
                if when != self._step or answer is not self._value(task):
                    self._look(task, Seen.IN_ITS_TASK)
            self._save()
        for task, earlier in first.items():
            strays = [attempt for attempt in earlier if attempt.seen is Seen.ELSEWHERE]
            tried = any(a.verdict.state != "not attempted" for a in attempts.get(task, ()))
            attempts[task] = attempts[task] + strays if tried else earlier or attempts.get(task, [])

    def _missed(self) -> list[str]:
        return [task for task in self._job.names if not self._run.is_right(task)]

    def _value(self, task: str) -> object:
        return self._shell.variables.get(self._job.names[task], ...)

    def _look(self, task: str, seen: Seen) -> None:
        answer, name = self._value(task), self._job.using.get(task)
        if not (callable(answer) and self._run.is_right(task)):
            self._judge(task, answer, self._shell.variables.get(name, ...) if name else None, seen)

    def _judge(self, task: str, answer: object, using: object, seen: Seen) -> Verdict:
        earlier, verdict, _ = self._latest.get(task, (..., NOT_ATTEMPTED, 0))
        try:
            if self._job.is_quiz:
                verdict = NOT_ATTEMPTED if answer is ... else RIGHT  # Meaning: there is an answer.
            elif answer is not earlier or verdict.raised is not TooSlow:  # Wait for it only once.
                with self._shell.clock_stopped():
                    verdict = self._course.judge(self._course.task(task), answer, using)
        except ValueError as fault:
            if isinstance(fault, TaskError) or task not in self._course.tasks:
                self._run.faults[task] = str(fault)
                return NOT_ATTEMPTED
            raise
        self._latest[task] = answer, verdict, self._step
        value = str(answer[:100]) if isinstance(answer, str) else as_number(answer)
        attempt = Attempt(replace(verdict, raised=None), seen, self._step, value, callable(answer))
        found = self._run.attempts.setdefault(task, [])
        if attempt in found:
            found.remove(attempt)
        found.append(attempt)
        return verdict

    def _save(self) -> None:
        """After every cell, so that a crash loses only that cell."""
        if os.getpid() != self._process:  # The student's code has forked.
            os._exit(0)
        self._results.write(run_log.line_for(self._run))
        self._results.flush()
