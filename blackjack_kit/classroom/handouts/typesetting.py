"""Cells and the parts of their paper forms, as HTML that needs no script and no network."""

import json
import re
from html import escape
from importlib.resources import files
from inspect import cleandoc
from io import BytesIO
from typing import Any

from bs4 import BeautifulSoup, Tag
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from nbconvert.filters import strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from blackjack_kit.checks.learner import MARKERS
from blackjack_kit.content.sheet import Back, Part, Room
from blackjack_kit.views.markup import paragraph, svg_address

MARK = '<meta name="generator" content="blackjack-kit">'
NAME = paragraph("Name:", "name")

_FORMULA = re.compile(r"(?<!\\)(\$\$?)(\S(?:.*?\S)??)\1(?!\d)")  # Not "$5 or $10".
_FENCED = re.compile(r"(```.*?```|`[^`\n]*`)", re.S)
_CHECK = re.compile(r"^check\(.*\)$", re.M)
_LINE_MM = 8  # Ruled paper's.
_MOST_LINES = 28  # A taller box could not be kept on one page.


def whole_page(title: str, body: str, key: bool = False) -> str:
    tree = BeautifulSoup(re.sub(r'(href="[^":]*)\.ipynb"', r'\1.html"', body), "html.parser")
    for unwanted in tree.select("script, .bj-screen-only"):
        unwanted.decompose()
    for fold in tree.select("details"):  # Paper cannot be clicked.
        fold["open"] = ""
    for choices in (ul for ul in tree.select("ul") if ul.get_text().split()[:1] == ["a."]):
        choices["class"] = "bj-choices"
    style = files(__package__).joinpath("print.css").read_text(encoding="utf-8")
    name = tree.h1.get_text() if tree.h1 else title
    foot = json.dumps("Answer key: " * key + name, ensure_ascii=False).replace("<", r"\3c ")
    style += f"@page {{ @bottom-left {{ content: {foot}; }} }}"
    return (
        f'<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">{MARK}'
        f"<title>{escape(name)}</title><style>{style}</style></head><body>{tree}</body></html>"
    )


def kept_together(html: str) -> str:
    """In blocks that each stay on one page. A heading begins one, and so does a paragraph, unless
    it is one of a heading's first two or is part way through a turn."""
    blocks, under_heading, in_turn = [""], 0, False
    for tag in BeautifulSoup(html, "html.parser").children:
        if not isinstance(tag, Tag):
            blocks[-1] += escape(tag.get_text())
            continue
        kinds, words = set(tag.get_attribute_list("class")) - {None}, tag.get_text()
        heads = tag.name in ("h1", "h2", "h3") or bool(kinds & {"bj-heading", "bj-new-page"})
        prose = tag.name == "p" and words and not kinds
        if (heads and under_heading) or (prose and under_heading > 1 and not in_turn):
            blocks.append("")
        blocks[-1] += str(tag)
        under_heading = 0 if heads else under_heading + 1
        over = heads or "bj-pointer" in kinds or tag.select_one(".bj-space")
        in_turn = words.startswith("Your turn.") or (in_turn and not over)
    return "".join(f'<div class="bj-together">{block}</div>' for block in blocks)


def paragraphs(cell: Any) -> list[str]:
    """A code cell has two: its code, and what it gave when it was saved."""
    source = MARKERS.sub("", cell.source).strip()
    if cell.cell_type == "code":
        return [_code(_CHECK.sub("", source).strip()), "".join(map(_output, cell.outputs))]
    return source.split("\n\n")


def typeset(cell: Any, *parts: Part) -> str:
    return "".join(_part(cell, part) for part in parts)


def room_for(solution: str, given: str = "") -> Room:
    """A student's code is often longer than the model. A function to fix need not be copied out."""
    lines = [line for line in solution.splitlines() if line.strip() and line.strip()[0] != "#"]
    fixing = bool(lines) and lines[0].startswith("def ") and lines[0] in given.splitlines()
    new = [line for line in lines if not (fixing and line in given.splitlines())]
    label = "Write the lines that change" * fixing
    return Room(min(max(3, len(new) + 2), _MOST_LINES) if lines else 6, label)


def _part(cell: Any, part: Part) -> str:
    assert not isinstance(part, Back)
    if isinstance(part, Room):
        height = _LINE_MM * part.lines + 3
        return f'<div class="bj-space" style="height:{height}mm">{escape(part.label)}</div>'
    if isinstance(part, str):
        return part if part.startswith("<") else _markdown(cleandoc(part))
    own = paragraphs(cell)
    chosen = own[part] if isinstance(part, slice) else [own[part]]
    if cell.cell_type == "code":
        return "".join(chosen)
    return _markdown("\n\n".join(chosen), cell.get("attachments", {}))


def _markdown(source: str, attachments: Any = None) -> str:
    pieces = _FENCED.split(source)
    pieces[::2] = [_FORMULA.sub(_formula, piece) for piece in pieces[::2]]
    renderer = IPythonRenderer(escape=False, exclude_anchor_links=True, attachments=attachments)
    return str(MarkdownWithMath(renderer=renderer).render("".join(pieces)))


def _code(source: str) -> str:
    close = escape(source).replace("\n\n\n", "\n\n")
    return f'<pre class="bj-code">{close}</pre>' if source else ""


def _output(output: Any) -> str:
    data = output.get("data", {})
    if "text/html" in data:
        return f'<div class="bj-output">{data["text/html"]}</div>'
    if "text/markdown" in data:
        return _markdown(data["text/markdown"])
    if "image/svg+xml" in data:
        return f'<img src="{svg_address(data["image/svg+xml"].encode())}" alt="A chart">'
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            return f'<img class="bj-chart" src="data:{kind};base64,{data[kind]}" alt="A chart">'
    words = output.get("text") or data.get("text/plain") or output.get("evalue", "")
    return f'<pre class="bj-output">{escape(strip_ansi(words))}</pre>'


def _formula(match: re.Match[str]) -> str:
    """As a picture, because MathJax would have to be fetched to draw it."""
    dollars, tex = match.groups()
    drawing, font = BytesIO(), FontProperties(size=11.5, math_fontfamily="cm")
    try:
        math_to_image(f"${tex.replace('frac', 'dfrac')}$", drawing, font, format="svg")
    except ValueError:  # matplotlib knows only part of TeX. The rest stays as it was typed.
        return match[0]
    place = "display:block;margin:.6em auto" if dollars == "$$" else "vertical-align:middle"
    source = svg_address(drawing.getvalue())
    return f'<img src="{source}" alt="{escape(tex)}" style="{place}">'
