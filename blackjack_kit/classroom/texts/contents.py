"""The course's list, for a text to quote: as `lessons`, and as the links that end a lesson."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from blackjack_kit.checks.course import LESSON, PACKAGE, WORKSHEET, lesson_folders
from blackjack_kit.engine.saved_text import text_of
from blackjack_kit.home.units import COURSE_LIST, Listed, course_list


@dataclass(frozen=True)
class Entry:
    listed: Listed
    title: str
    folder: Path

    @property
    def link(self) -> str:
        return f"[{self.title}]({quote(self.listed.notebook)})"

    @property
    def guide(self) -> str:
        return f"{self.folder.name.removeprefix('lesson_')}.md"


class Contents:
    """It reads the texts, since a new lesson has no notebook until it is built."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._course = folder, folder.parent.parent

    @cached_property
    def lessons(self) -> list[Entry]:
        found = dict[str, tuple[str, Path]]()
        for folder in [*lesson_folders(PACKAGE), *lesson_folders(self._course)]:
            if (folder / LESSON).is_file():
                text = text_of((folder / LESSON).read_bytes())
                name = _first(r"^notebook: *[\"']?([\w -]+)", text) or folder.name
                found[f"{name}.ipynb"] = _first(r"^# +(.+)", text) or name, folder
        listed = course_list(self._course)
        for one in listed:
            is_solved = (self._course / "solutions" / one.notebook).exists()
            if one.notebook not in found and not is_solved:
                raise ValueError(f"{COURSE_LIST} lists {one.notebook}, which no lesson writes.")
        return [Entry(one, *found[one.notebook]) for one in listed if one.notebook in found]

    def onward(self) -> str:
        """The final check follows the last core lesson, and the capstone the very last."""
        here = [n for n, one in enumerate(self.lessons) if one.folder.name == self._folder.name]
        links = []
        for place in here:
            entry, later = self.lessons[place], self.lessons[place + 1 :]
            if (entry.folder / WORKSHEET).is_file():
                name = quote(entry.listed.notebook)
                links.append(f"**[Exercises for this lesson](../exercises/{name})**")
            if entry.listed.is_core:
                core = (one.link for one in later if one.listed.is_core)
                links.append(f"Next: {next(core, '[the final check](final_check.ipynb)')}")
                links += [f"Optional: {one.link}" for one in later[:1] if not one.listed.is_core]
            elif later:
                links.append(f"Next: {later[0].link}")
            else:
                links.append("A project: [the capstone](../exercises/capstone.ipynb)")
        return " · ".join([*links, "[All lessons](index.ipynb)", "[Glossary](glossary.ipynb)"])


def _first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.M)
    return found[1].strip() if found else ""
