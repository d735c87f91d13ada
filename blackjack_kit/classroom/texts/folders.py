"""Finding lessons' folders, and reading their texts."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from blackjack_kit.checks.course import GUIDE, LESSON, PACKAGE, TEXTS, WORKSHEET, Course
from blackjack_kit.checks.faults import Place
from blackjack_kit.classroom.texts.drafts import Draft, lesson_draft, worksheet_draft
from blackjack_kit.classroom.texts.figures import Figures
from blackjack_kit.classroom.texts.passages import notebook_name, read_passages, read_text


class LessonFolder:
    """It may lack any of its three texts. A fault in one raises TaskError."""

    def __init__(self, path: Path, course: Course) -> None:
        self.path, self._course = path, course

    def has(self, text: str) -> bool:
        return (self.path / text).is_file()

    @cached_property
    def name(self) -> str:
        """Its lesson, worksheet and solutions are all called this."""
        kits = PACKAGE / "content" / self.path.name / LESSON
        texts = [path for path in (self.path / LESSON, self.path / WORKSHEET) if path.is_file()]
        if kits.is_file():  # Other lessons link to it by that name.
            return notebook_name(kits)
        return notebook_name(texts[0]) if texts else f"{self.path.name}.ipynb"

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.path, self._course.tasks)

    @cached_property
    def lesson(self) -> Draft:
        return lesson_draft(read_passages(self.path / LESSON, self.figures), self._course)

    @cached_property
    def worksheet(self) -> Draft:
        return worksheet_draft(read_passages(self.path / WORKSHEET, self.figures), self._course)

    @cached_property
    def guide(self) -> str:
        page = self.figures.fill_in(read_text(self.path / GUIDE), Place(self.path / GUIDE, 1))
        origin = f"content/{self.path.name}/{GUIDE}"
        return f"<!-- Written by blackjack-kit build. To change it, edit {origin}. -->\n\n{page}\n"

    @property
    def guide_name(self) -> str:
        name = "README" if self.path.name == "index" else self.path.name.removeprefix("lesson_")
        return f"docs/teaching/{name}.md"


def folders_in(paths: Sequence[Path], course: Course) -> list[LessonFolder]:
    found = (LessonFolder(path, course) for path in paths)
    return [folder for folder in found if any(map(folder.has, TEXTS))]
