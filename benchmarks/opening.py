"""Time lesson 1 from its page being asked for to a live Deal, beside a notebook of one button.

Each is started as soon as it can be: the lesson by its Start button, the other by running its cell.
"""

import statistics
import tempfile
import time
from pathlib import Path

import nbformat

from blackjack_kit.classroom.copies import first_lesson
from blackjack_kit.classroom.worksheets import KERNEL
from tests.browser.lab import close, command, running_lab

TURNS = 5
BARE_BUTTON = 'import ipywidgets\nipywidgets.Button(description="Deal")'


def seconds_to_deal(lab, lesson):
    folder = lab.course()
    cells = [nbformat.v4.new_code_cell(BARE_BUTTON)]
    bare = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    nbformat.write(bare, lab.folder / folder / "lessons/bare.ipynb")
    start = time.perf_counter()
    page = lab.visit(f"{folder}/{first_lesson() if lesson else 'lessons/bare.ipynb'}")
    opened = time.perf_counter()
    if lesson:
        page.get_by_role("button", name="Start the lesson").click()
    else:
        command(page, "notebook:run-all-cells")
    page.wait_for_function(
        "[...document.querySelectorAll('button:enabled')].some(b => b.textContent == 'Deal')"
    )
    live = time.perf_counter()
    close(page)
    return live - start, live - opened


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, running_lab(Path(home)) as lab:
        seconds_to_deal(lab, lesson=True)  # The server's first page is slow, whatever it holds.
        turns = [[seconds_to_deal(lab, lesson) for lesson in (False, True)] for _ in range(TURNS)]
    for name, times in zip(("a bare button", "lesson 1"), zip(*turns, strict=True), strict=True):
        whole, after_click = map(statistics.median, zip(*times, strict=True))
        print(f"{name}: {whole:.2f} s in all, of which {after_click:.2f} s after the click")
