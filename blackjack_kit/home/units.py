"""Reading the course's list, which is content/index/course.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from blackjack_kit.checks.course import PACKAGE
from blackjack_kit.engine.saved_text import text_of

COURSE_LIST = "content/index/course.toml"
_VERSION = 1


@dataclass(frozen=True)
class Listed:
    notebook: str  # Its file's name, such as "05_ties.ipynb".
    unit: str
    is_core: bool = True
    question: str = ""
    idea: str = ""
    assumes: str = ""


def course_list(folder: Path | None = None) -> list[Listed]:
    """A teacher's, if their course has one, or else the kit's. A fault raises ValueError."""
    path = (folder if folder and (folder / COURSE_LIST).is_file() else PACKAGE) / COURSE_LIST
    try:
        written = tomllib.loads(text_of(path.read_bytes()))
        _require(written, "The list", {"version": int, "unit": list}, "unit")
        if written.get("version", _VERSION) > _VERSION:
            raise ValueError("It was written for a newer blackjack-kit.")
        lessons = [lesson for unit in written["unit"] for lesson in _lessons_of(unit)]
        names = [lesson.notebook for lesson in lessons]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"{twice[0]} is listed twice.")
        if not any(lesson.is_core for lesson in lessons):
            raise ValueError("It needs at least one lesson that is not optional.")
    except (OSError, ValueError) as error:
        raise ValueError(f"{COURSE_LIST} has a fault. {error}") from None
    return lessons


def _lessons_of(unit: Any) -> list[Listed]:
    _require(unit, "A [[unit]]", {"title": str, "optional": bool, "lesson": list}, "title")
    lessons, words = [], ("question", "idea", "assumes")
    kinds: dict[str, type] = {"notebook": str, "optional": bool} | dict.fromkeys(words, str)
    for one in unit.get("lesson", []):
        _require(one, "A [[unit.lesson]]", kinds, "notebook")
        name = one["notebook"].removesuffix(".ipynb") + ".ipynb"
        is_core = not one.get("optional", unit.get("optional"))
        lessons.append(Listed(name, unit["title"], is_core, *(one.get(key, "") for key in words)))
    return lessons


def _require(table: Any, name: str, kinds: dict[str, type], needed: str) -> None:
    if not isinstance(table, dict) or needed not in table:
        raise ValueError(f"{name} needs its {needed}.")
    forms = {str: "text in quotes", bool: "true or false", int: "a number", list: "in [[ ]]"}
    for key, value in table.items():
        if key not in kinds:
            raise ValueError(f"{name} can have {', '.join(kinds)}, but not {key}.")
        if not isinstance(value, kinds[key]):
            raise ValueError(f"{name}'s {key} must be {forms[kinds[key]]}.")
