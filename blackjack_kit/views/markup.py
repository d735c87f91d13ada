"""Small pieces of HTML and SVG that the views share."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

SANS = "system-ui,'Segoe UI',Helvetica,Arial,sans-serif"
SERIF = "Georgia,'Times New Roman',serif"


def svg(width: float, height: float, label: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" role="img" '
        f'aria-label="{escape(label)}" font-family="{SANS}" text-anchor="middle">{body}</svg>'
    )


def moved(x: float, y: float, body: str, scale: float = 1) -> str:
    scaled = f" scale({scale:g})" if scale != 1 else ""
    return f'<g transform="translate({x:.1f} {y:.1f}){scaled}">{body}</g>'


def text(x: float, y: float, words: str, size: float, fill: str, room: float = 1000) -> str:
    """Bold SVG text, centred on x, and made smaller if it would not fit its room."""
    size = min(size, room / (0.62 * max(len(words), 1)))
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:.1f}" font-weight="700" fill="{fill}">'
        f"{escape(words)}</text>"
    )


def svg_address(drawing: bytes) -> str:
    return "data:image/svg+xml;base64," + b64encode(drawing).decode()


def image(drawing: str, alt: str, width: float) -> str:
    """An SVG as an <img>: the one form that survives in a notebook that is not yet trusted."""
    source = svg_address(drawing.encode())
    return f'<img src="{source}" alt="{escape(alt)}" width="{width:.0f}" style="max-width:100%">'


def table(head: Sequence[str], rows: Iterable[Sequence[str]], align: str = "") -> str:
    """A table of plain text. `align` has an "l" or "r" for each column; the first names the row."""
    sides = ["right" if side == "r" else "left" for side in align.ljust(len(head), "l")]

    def line(cells: Sequence[str], tag: str) -> str:
        tags = ["th" if cells[0] else "td"] + [tag] * (len(cells) - 1)
        return "<tr>{}</tr>".format(
            "".join(
                f'<{name} style="text-align:{side}">{escape(cell)}</{name}>'
                for name, side, cell in zip(tags, sides, cells, strict=True)
            )
        )

    body = "".join(line(row, "td") for row in rows)
    return (
        '<table style="margin-left:0;font-size:1em">'
        f"<thead>{line(head, 'th')}</thead><tbody>{body}</tbody></table>"
    )


def paragraph(words: str, kind: str = "") -> str:
    return f'<p class="bj-{kind}">{escape(words)}</p>' if kind else f"<p>{escape(words)}</p>"


def heading(words: str) -> str:
    return f'<p class="bj-heading"><strong>{escape(words)}</strong></p>'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
