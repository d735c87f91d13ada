"""How a run gets back to marking: as lines of JSON, of which the last whole one counts.

The student's code could write them, so they are plain data. Reading a pickle would run it.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from blackjack_kit.checks.ideas import stored_idea
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking.job import Attempt, Failure, Run, Seen
from blackjack_kit.engine.hands import Hand
from blackjack_kit.store import State

_LONGEST = 50_000_000


def line_for(run: Run) -> bytes:
    """Text that no file could hold, such as half an emoji, becomes a question mark."""
    return b"\n" + json.dumps(run, default=_plain, ensure_ascii=False).encode(errors="replace")


def _plain(thing: object) -> object:
    if isinstance(thing, Run | Attempt | Failure | Verdict):
        return vars(thing)
    if isinstance(thing, Hand):
        return [str(card) for card in thing.cards]
    return thing.name if isinstance(thing, Seen) else str(thing)


def read(path: Path) -> Run:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _LONGEST))
        lines = file.read(_LONGEST).splitlines()
    for line in reversed(lines):
        with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return _run(json.loads(line))
    return Run()


def _run(saved: Any) -> Run:
    return Run(
        attempts={task: list(map(_attempt, found)) for task, found in saved["attempts"].items()},
        failures={int(step): Failure(**failure) for step, failure in saved["failures"].items()},
        faults={task: str(fault) for task, fault in saved["faults"].items()},
        refusals={task: list(map(str, found)) for task, found in saved["refusals"].items()},
        skipped_an_install=bool(saved["skipped_an_install"]),
        finished=bool(saved["finished"]),
    )


def _attempt(saved: Any) -> Attempt:
    found = saved["verdict"]
    if found["state"] not in get_args(State):
        raise ValueError(f"No verdict has the state {found['state']!r}.")
    verdict = Verdict(
        found["state"],
        str(found["message"]),
        tuple((str(caption), Hand(cards)) for caption, cards in found["hands"]),
        tuple(map(str, found["details"])),
        str(found["diagnosis"]),
        idea=stored_idea(found.get("idea")),
    )
    return Attempt(**saved | {"verdict": verdict, "seen": Seen[saved["seen"]]})
