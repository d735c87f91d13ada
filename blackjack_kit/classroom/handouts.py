"""Lessons and worksheets as printable HTML."""

import re
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

import nbformat
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from nbconvert import HTMLExporter

from blackjack_kit.classroom.course import course_folders, course_root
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
_SPACE = '<div class="bj-space"></div>'
_ONLY_ON_SCREEN = ("imports", "ending", "progress", "-check", "-seat", "-play")


def _formula(match: re.Match[str]) -> str:
    """As a picture, because nbconvert's pages would fetch MathJax to draw it."""
    dollars, tex = match.groups()
    drawing, font = BytesIO(), FontProperties(size=11.5, math_fontfamily="cm")
    math_to_image(f"${tex.replace('frac', 'dfrac')}$", drawing, font, format="svg")
    place = "display:block;margin:1em auto" if dollars == "$$" else "vertical-align:middle"
    source = svg_address(drawing.getvalue())
    return f'<img src="{source}" alt="{escape(tex)}" style="{place}">'


def _lesson_on_paper(notebook: Any) -> None:
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"(\$\$?)(.+?)\1", _formula, cell.source)
            cell.source = re.sub(
                r"(?m)^.*Run All Cells.*(back up here|to the top).*", "", cell.source
            )


def _tasks_on_paper(notebook: Any, blank: bool) -> None:
    """Drop what needs a kernel. A blank worksheet gets room to write."""
    cells = []
    for cell in notebook.cells:
        if cell.id == "title":
            cell.source = cell.source.partition("\n")[0] + "\n\nName:" * blank
        cell.source = re.sub(r" \(`solution\(.*| *### (BEGIN|END) SOLUTION\n?", "", cell.source)
        if not cell.id.endswith(_ONLY_ON_SCREEN) and not (blank and cell.id.endswith("-written")):
            cells.append(cell)
        if blank and cell.id.endswith(("-answer", "-written")):
            cells.append(nbformat.v4.new_markdown_cell(_SPACE))
    notebook.cells = cells


def write_handouts(destination: Path, solutions: bool = False) -> list[Path]:
    pages = {
        destination / folder / f"{path.stem}.html": path
        for folder in course_folders(solutions)
        for path in sorted((course_root() / folder).glob("*.ipynb"))
    }
    for page in pages:
        if page.exists() and _MARK.encode() not in page.read_bytes():
            raise ValueError(f"{page} is not one of the kit's handouts. Choose another folder.")
    exporter = HTMLExporter(
        exclude_input_prompt=True, exclude_output_prompt=True, exclude_anchor_links=True
    )
    for page, source in pages.items():
        notebook = nbformat.read(source, as_version=4)
        if source.parent.name == "lessons":
            _lesson_on_paper(notebook)
        else:
            _tasks_on_paper(notebook, blank=source.parent.name == "exercises")
        html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": source.stem}})
        html = re.sub(r'(href="[^":]*)\.ipynb"', r'\1.html"', html)
        html = re.sub(r"(?s)<p><em>This is a picture.*?</p>|<script.*?</script>", "", html)
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(html.replace("</head>", f"{_MARK}{_PRINT_STYLE}</head>"), encoding="utf-8")
    return list(pages)
