"""When each idea was last worked on, and which have given trouble. Time is counted in lines of the
progress file, which is only ever added to."""

from collections.abc import Mapping
from pathlib import Path

from blackjack_kit import store
from blackjack_kit.checks.task import Task, group_of


def subject(task: Task) -> str:
    """Its idea. A teacher's tasks that have none go by their lesson."""
    return task.idea or f"lesson {group_of(task.id)}"


class History:
    def __init__(self, tasks: Mapping[str, Task], progress_file: Path | None) -> None:
        self.latest: dict[str, int] = {}  # By a task's id, and by a subject.
        # {what went wrong: its subject}. Getting a task right unaided clears that task, and a right
        # answer in practice clears all of its subject.
        trouble: dict[str, str] = {}
        helped = set()
        for line, entry in enumerate(store.entries(progress_file)):
            match entry:
                case {"version": 3, "task": str(name), "help": str()} if name in tasks:
                    helped.add(name)
                    trouble[name] = subject(tasks[name])
                case {"version": 1, "task": str(name), "state": state} if name in tasks:
                    if state == "right" and name not in helped:
                        trouble.pop(name, None)
                    else:
                        trouble[name] = subject(tasks[name])
                case {"name": "practice: runs", "part": str(name), "value": run} if name in tasks:
                    if run:
                        trouble = {k: s for k, s in trouble.items() if s != subject(tasks[name])}
                case {"name": "practice: slips", "part": str(idea)}:
                    trouble[idea] = idea
                    continue
                case _:
                    continue
            self.latest[name] = self.latest[subject(tasks[name])] = line
        self.weak = set(trouble.values())

    def age(self, kind: Task) -> tuple[int, int]:
        """A key for sorting, which puts the idea that has waited longest first."""
        return self.latest.get(subject(kind), -1), self.latest.get(kind.id, -1)
