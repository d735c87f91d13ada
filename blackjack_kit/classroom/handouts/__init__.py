"""Lessons, worksheets and keys as HTML to print, and to do with a pencil."""

from pathlib import Path

import nbformat

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.copies import course_folders
from blackjack_kit.classroom.handouts.lesson import lesson_html
from blackjack_kit.classroom.handouts.typesetting import MARK, whole_page
from blackjack_kit.classroom.handouts.worksheet import key_html, worksheet_html


def write_handouts(
    destination: Path, solutions: bool = False, course: Course | None = None
) -> list[Path]:
    course = course or Course()
    pages = {
        destination / folder / f"{path.stem}.html": path
        for folder in course_folders(solutions)
        for path in course.notebooks(folder)
    }
    for page in pages:
        if page.exists() and MARK.encode() not in page.read_bytes():
            raise ValueError(f"{page} is not one of the kit's handouts. Choose another folder.")
    for page in pages:  # Before the slow part, so that a bad folder is refused at once.
        page.parent.mkdir(parents=True, exist_ok=True)
    layouts = {"lessons": lesson_html, "exercises": worksheet_html, "solutions": key_html}
    for page, source in pages.items():
        body = layouts[page.parent.name](source.name, nbformat.read(source, as_version=4), course)
        html = whole_page(source.stem, body, key=page.parent.name == "solutions")
        page.write_text(html, encoding="utf-8")
    return list(pages)
