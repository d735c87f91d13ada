"""Prose, code and outputs as HTML that needs no script and no network."""

import json
import re
from html import escape
from importlib.resources import files
from io import BytesIO
from typing import Any

from bs4 import BeautifulSoup, Tag
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from nbconvert.filters import strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from blackjack_kit.content.printed import box
from blackjack_kit.views.markup import paragraph, svg_address

MARK = '<meta name="generator" content="blackjack-kit">'
NAME = paragraph("Name:", "name")

_FORMULA = re.compile(r"(?<!\\)(\$\$?)(\S(?:.*?\S)??)\1(?!\d)")  # Not "$5 or $10".
_FENCED = re.compile(r"(```.*?```|`[^`\n]*`)", re.S)
_MOST_LINES = 28  # A taller box could not be kept on one page.


def whole_page(title: str, body: str, key: bool = False) -> str:
    tree = BeautifulSoup(re.sub(r'(href="[^":]*)\.ipynb"', r'\1.html"', body), "html.parser")
    for unwanted in tree.select("script, .bj-screen-only, .bj-cell-by-cell"):
        unwanted.decompose()
    for fold in tree.select("details"):  # Paper cannot be clicked.
        fold["open"] = ""
    for choices in (ul for ul in tree.select("ul") if ul.get_text().split()[:1] == ["a."]):
        choices["class"] = "bj-choices"
    style = files(__package__).joinpath("print.css").read_text(encoding="utf-8")
    name = tree.h1.get_text() if tree.h1 else title
    foot = json.dumps(f"Answer key: {name}" if key else name, ensure_ascii=False).replace(
        "<", r"\3c "
    )
    style += f"@page {{ @bottom-left {{ content: {foot}; }} }}"
    return (
        f'<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">{MARK}'
        f"<title>{escape(name)}</title><style>{style}</style></head><body>{tree}</body></html>"
    )


def kept_together(html: str) -> str:
    """In blocks that each stay on one page. A heading begins one, and so does a paragraph, unless
    it is one of a heading's first two."""
    blocks, under_heading = [""], 0
    for tag in BeautifulSoup(html, "html.parser").children:
        if not isinstance(tag, Tag):
            blocks[-1] += escape(tag.get_text())
            continue
        kinds = set(tag.get_attribute_list("class")) - {None}
        heads = tag.name in ("h1", "h2", "h3") or bool(kinds & {"bj-heading", "bj-new-page"})
        heads = heads or bool(tag.select_one(":scope > .bj-heading:first-child"))
        is_prose = tag.name == "p" and tag.get_text() and not kinds
        if (heads and under_heading) or (is_prose and under_heading > 1):
            blocks.append("")
        blocks[-1] += str(tag)
        under_heading = 0 if heads else under_heading + 1
    return "".join(f'<div class="bj-together">{block}</div>' for block in blocks)


def room_for(solution: str, given: str = "") -> str:
    """A student's code is often longer than the model. What is given need not be copied out."""
    lines = [line for line in solution.splitlines() if line.strip() and line.strip()[0] != "#"]
    new = [line for line in lines if line not in given.splitlines()]
    is_a_repair = "..." not in given and len(new) < len(lines)
    label = "Write the lines that change" if is_a_repair else ""
    return box(min(max(3, len(new) + 2), _MOST_LINES) if lines else 6, label)


def prose(source: str, attachments: Any = None) -> str:
    pieces = _FENCED.split(source)
    pieces[::2] = [_FORMULA.sub(_formula, piece) for piece in pieces[::2]]
    renderer = IPythonRenderer(escape=False, exclude_anchor_links=True, attachments=attachments)
    return str(MarkdownWithMath(renderer=renderer).render("".join(pieces)))


def code_html(source: str) -> str:
    close = escape(source).replace("\n\n\n", "\n\n")
    return f'<pre class="bj-code">{close}</pre>' if source else ""


def outputs_html(cell: Any) -> str:
    return "".join(map(_output, cell.outputs))


def _output(output: Any) -> str:
    data = output.get("data", {})
    if "text/html" in data:
        return f'<div class="bj-output">{data["text/html"]}</div>'
    if "text/markdown" in data:
        return prose(data["text/markdown"])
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
        depth = math_to_image(f"${tex.replace('frac', 'dfrac')}$", drawing, font, format="svg")
    except ValueError:  # matplotlib knows only part of TeX. The rest stays as it was typed.
        return match[0]
    place = "display:block;margin:.6em auto" if dollars == "$$" else f"vertical-align:{-depth:g}pt"
    source = svg_address(drawing.getvalue())
    return f'<img src="{source}" alt="{escape(tex)}" style="{place}">'
