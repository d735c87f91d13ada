"""A learner's slips with an idea, which the mixed review comes back to."""

from blackjack_kit import store
from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Verdict


def note_slip(task: Task, verdict: Verdict) -> None:
    """Only one with another idea than the task's own, since a wrong answer says that already."""
    if not verdict.idea or verdict.idea is task.idea:
        return
    if store.load(store.progress_file()).get(task.id) == "right":
        return  # Trying other answers afterwards is curiosity.
    slips = store.Memory("slips", "practice")
    if slips.recall().get(verdict.idea) != task.id or task.practice:
        slips.keep(verdict.idea, task.id)
