"""Saying where a task file went wrong: its name, the line and the cause."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import NamedTuple


class TaskError(ValueError):
    """A fault in a task file. It is never the learner's doing."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows, in place of the kit's own frames."""
        return [str(self)]


class Place(NamedTuple):
    file: Path
    line: int

    @staticmethod
    def of(frame: FrameType) -> "Place":
        return Place(Path(frame.f_code.co_filename), frame.f_lineno)

    def __str__(self) -> str:
        return f"{self.file.parent.name}/{self.file.name}, line {self.line}"


@contextmanager
def blamed_on(place: Place) -> Iterator[None]:
    """Turn any error into a TaskError, at the last line that ran in that file's folder."""
    try:
        yield
    except TaskError:
        raise
    except (Exception, SystemExit) as error:
        steps = [(step.filename, step.lineno) for step in traceback.extract_tb(error.__traceback__)]
        cause = str(error)
        if isinstance(error, SyntaxError):
            steps.append((error.filename or "", error.lineno))
            cause = error.msg
        own = [Place(Path(f), n or 1) for f, n in steps if Path(f).parent == place.file.parent]
        raise TaskError(f"{[place, *own][-1]}: {type(error).__name__}: {cause}") from error
