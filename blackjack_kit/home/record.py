"""One reading of a progress file, for all that the home page asks of it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from blackjack_kit import store
from blackjack_kit.widgets.journal import Journal


@dataclass
class Record:
    right: set[str] = field(default_factory=set)
    missed: set[str] = field(default_factory=set)  # A wrong answer came before any right one.
    helped: set[str] = field(default_factory=set)  # So did a look at the solution.
    kept: dict[tuple[str, str], Any] = field(default_factory=dict)  # {(name, part): the latest}
    steps: set[tuple[str, str]] = field(default_factory=set)  # Every bookmark, by its name.
    # {a task's id or a Memory's name: its latest line}
    latest: dict[str, int] = field(default_factory=dict)


def read_record(path: Path | None) -> Record:
    record = Record()
    for line, entry in enumerate(store.entries(path)):
        match entry:
            case {"version": 1, "task": str(name), "state": "not yet" | "right" as state}:
                if name not in record.right:
                    (record.right if state == "right" else record.missed).add(name)
            case {"version": 2, "name": str(name), "part": str(part), "value": value}:
                record.kept[name, part] = value
                if part == "step" and isinstance(value, str):
                    record.steps.add((name, value))
            case {"version": 3, "task": str(name), "help": str()}:
                if name not in record.right:
                    record.helped.add(name)
            case {"version": 3, "opened": str(name)}:
                pass
            case _:
                continue
        record.latest[name] = line
    return record


def written_answers() -> dict[str, str]:
    """{an answer box's name: what it would show}, for this learner."""
    kept = read_record(store.progress_file()).latest
    names = [name.removeprefix("answer: ") for name in kept if name.startswith("answer: ")]
    usable = (name for name in names if 0 < len(name.strip()) <= store.LONGEST_NAME)
    texts = {name: Journal(store.Memory(name, "answer")).parts.get("text") for name in usable}
    return {name: text for name, text in texts.items() if isinstance(text, str) and text.strip()}
