"""A whole web page that needs nothing else, and reads on a phone or on paper."""

from html import escape

from blackjack_kit.views.markup import SANS

_STYLE = f"""
body {{ font-family: {SANS}; max-width: 56rem; margin: 1.5rem auto; padding: 0 1rem;
  line-height: 1.45; overflow-wrap: break-word; }}
h1 {{ font-size: 1.6rem; }}
h2 {{ font-size: 1.2rem; margin: 1.8rem 0 0.5rem; }}
table {{ border-collapse: collapse; display: block; overflow-x: auto; }}
td, th {{ padding: 4px 14px 4px 0; border-bottom: 1px solid #ccc; vertical-align: top;
  white-space: pre-wrap; }}
tbody th {{ font-weight: 400; }}
blockquote {{ margin: 0 0 0.8rem; padding: 2px 12px; border-left: 3px solid #bbb;
  white-space: pre-wrap; }}
"""


def page(title: str, body: str, style: str = "") -> bytes:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}{style}</style>{body}</html>"
    ).encode(errors="replace")


def tag(name: str, words: str) -> str:
    return f"<{name}>{escape(words)}</{name}>"
