"""Students' feedback, the zip of it that Canvas or Moodle takes, and how to upload that."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell, new_notebook

from blackjack_kit.checks.feedback import Feedback, boxed, explanation
from blackjack_kit.classroom.hand_in import as_stored, work_file
from blackjack_kit.classroom.marking.downloads import is_zip
from blackjack_kit.classroom.marking.marks import Marked, Part, figure
from blackjack_kit.classroom.pages import page
from blackjack_kit.classroom.rosters import Platform, Roster


def feedback(files: Sequence[Marked], template: str = "marking/feedback.html") -> bytes:
    helpers = {each.__name__: each for each in (Feedback, Part, boxed, explanation, figure)}
    return page(template, files=files, **helpers)


def feedback_zip(marked: Sequence[Marked], platform: Platform) -> bytes | None:
    """Each platform finds the student by the numbers in the name that it gave the download."""
    uploads = defaultdict(list)
    for one in marked:
        if one.sender.platform is platform and one.counts:
            uploads[one.sender.return_as].append(one)
    files = {name: _file(name, work, platform) for name, work in uploads.items()}
    return _zipped(files) if files else None


def _file(name: str, work: Sequence[Marked], platform: Platform) -> bytes:
    if platform is Platform.MOODLE:
        return feedback(work)
    # Canvas renames feedback to what the student uploaded, so it must be that type of file.
    if is_zip(name):
        return _zipped({"feedback.html": feedback(work)})
    return _as_saved_work(work) if work[0].is_from_saved_work else _notebook(work)


def _as_saved_work(work: Sequence[Marked]) -> bytes:
    """Bring back my work opens it. Its words come first, for whoever opens it as text."""
    body = BeautifulSoup(feedback(work, "marking/feedback_body.html"), "html.parser")
    lines = [line.strip() for line in body.get_text(" ").splitlines() if line.strip()]
    advice = "To read this as a page, press Bring back my work in the course, and choose this file."
    notebook = as_stored(f"feedback {date.today()}.ipynb", json.loads(_notebook(work)))
    return work_file([notebook], feedback=[advice, *lines])


def _notebook(work: Sequence[Marked]) -> bytes:
    """HTML on a single line, with nothing in it that Jupyter takes for Markdown or mathematics."""
    body = feedback(work, "marking/feedback_body.html").decode().strip()
    body = re.sub(r">\s*\n\s*<", "><", body)  # The template's own line breaks.
    html = re.sub(r"[$\\`@]", lambda sign: f"&#{ord(sign[0])};", "<br>".join(body.splitlines()))
    cell = new_markdown_cell(f'<div class="tex2jax_ignore mathjax_ignore">{html}</div>')
    # Without a kernel's name, Jupyter opens with a question about which to use.
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = new_notebook(cells=[cell], metadata={"kernelspec": kernel})
    return str(nbformat.writes(notebook)).encode(errors="replace")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def upload_advice(marked: Sequence[Marked], roster: Roster | None) -> list[str]:
    """Moodle hides both uploads in a new assignment, and can pass over marks."""
    advice = []
    is_from_moodle = any(one.sender.platform is Platform.MOODLE for one in marked)
    if roster and roster.platform is Platform.MOODLE:
        advice.append(
            "Upload gradebook.csv to Moodle before any feedback. Moodle skips each student whose "
            "mark or feedback has changed since you downloaded the worksheet, unless you tick "
            "“Allow updating records that have been modified more recently in Moodle than in the "
            "spreadsheet”. That also overwrites marks typed in Moodle since then."
        )
    elif is_from_moodle:
        advice.append(
            "To put the marks in Moodle, tick “Offline grading worksheet” in the assignment's "
            "settings, download that worksheet, and mark again with it as --gradebook."
        )
    if is_from_moodle:
        advice.append(
            "Moodle takes feedback-moodle.zip only if “Feedback files” is ticked in the "
            "assignment's settings."
        )
    return advice
