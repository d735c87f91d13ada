"""Lessons and worksheets as printable HTML."""

import re
from pathlib import Path
from typing import Any

import nbformat
from nbconvert import HTMLExporter

from blackjack_kit.classroom.course import course_root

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


def _on_paper(notebook: Any, blank: bool) -> None:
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
    folders = ["lessons", "exercises", *(["solutions"] if solutions else [])]
    pages = {
        destination / folder / f"{path.stem}.html": path
        for folder in folders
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
        if source.parent.name != "lessons":
            _on_paper(notebook, blank=source.parent.name == "exercises")
        html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": source.stem}})
        html = re.sub(r'(href="[^":]*)\.ipynb"', r'\1.html"', html)
        html = re.sub(r"<p><em>This is a picture.*?</p>", "", html)
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(html.replace("</head>", f"{_MARK}{_PRINT_STYLE}</head>"), encoding="utf-8")
    return list(pages)
