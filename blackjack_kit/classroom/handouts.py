"""Lessons and worksheets as printable HTML."""

import re
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from nbconvert import HTMLExporter

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.learner import MARKERS
from blackjack_kit.classroom.copies import course_folders
from blackjack_kit.classroom.folds import unfold
from blackjack_kit.classroom.worksheets import CHECK, SCREEN_ONLY, WRITTEN, tags
from blackjack_kit.views.markup import svg_address

_MARK = '<meta name="generator" content="blackjack-kit">'
_PRINT_STYLE = """<style>
body { max-width: 52rem; margin: auto !important; }
.jp-OutputArea-output, .jp-InputArea-editor, table, img { break-inside: avoid; }
h1, h2 { break-after: avoid; }
pre { white-space: pre-wrap !important; }
td { print-color-adjust: exact; }
.bj-space { height: 5.5em; border: 1px solid #bbb; }
</style>"""
_FORMULA = re.compile(r"(?<!\\)(\$\$?)(\S(?:.*?\S)??)\1(?!\d)")  # Not "$5 or $10".
_SPACE = '<div class="bj-space"></div>'


def _formula(match: re.Match[str]) -> str:
    """As a picture, because nbconvert's pages would fetch MathJax to draw it."""
    dollars, tex = match.groups()
    drawing, font = BytesIO(), FontProperties(size=11.5, math_fontfamily="cm")
    try:
        math_to_image(f"${tex.replace('frac', 'dfrac')}$", drawing, font, format="svg")
    except ValueError:  # matplotlib knows only part of TeX. The rest stays as it was typed.
        return match[0]
    place = "display:block;margin:1em auto" if dollars == "$$" else "vertical-align:middle"
    source = svg_address(drawing.getvalue())
    return f'<img src="{source}" alt="{escape(tex)}" style="{place}">'


def _on_paper(cell: Any, blank: bool) -> list[Any]:
    """Without what needs a kernel. A blank worksheet gets room to write."""
    if SCREEN_ONLY in tags(cell) or (cell.cell_type == "code" and CHECK.match(cell.source)):
        return []
    unfold(cell)
    if cell.cell_type == "markdown":
        cell.source = _FORMULA.sub(_formula, cell.source) + "\n\nName:" * (
            blank and cell.get("id") == "title"
        )
    cell.source = MARKERS.sub("", cell.source)
    if not (blank and cell.metadata.get("nbgrader", {}).get("solution")):
        return [cell]
    return [cell] * (WRITTEN not in tags(cell)) + [nbformat.v4.new_markdown_cell(_SPACE)]


def write_handouts(
    destination: Path, solutions: bool = False, course: Course | None = None
) -> list[Path]:
    pages = {
        destination / folder / f"{path.stem}.html": path
        for folder in course_folders(solutions)
        for path in (course or Course()).notebooks(folder)
    }
    for page in pages:
        if page.exists() and _MARK.encode() not in page.read_bytes():
            raise ValueError(f"{page} is not one of the kit's handouts. Choose another folder.")
    exporter = HTMLExporter(
        exclude_input_prompt=True, exclude_output_prompt=True, exclude_anchor_links=True
    )
    for page, source in pages.items():
        notebook = nbformat.read(source, as_version=4)
        blank = source.parent.name == "exercises"
        notebook.cells = [part for cell in notebook.cells for part in _on_paper(cell, blank)]
        html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": source.stem}})
        html = re.sub(r'(href="[^":]*)\.ipynb"', r'\1.html"', html)
        tree = BeautifulSoup(html, "html.parser")
        for unwanted in tree.select("script, .bj-screen-only"):
            unwanted.decompose()
        html = str(tree).replace("</head>", f"{_MARK}{_PRINT_STYLE}</head>")
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(html, encoding="utf-8")
    return list(pages)
