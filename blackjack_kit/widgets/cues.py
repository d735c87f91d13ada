"""Many controls' changes in one message.

ipywidgets sends a message for each widget that changes, and a browser works through them all
before it draws. A click at a table greys out or hides a dozen controls, and moves the focus. So
these controls keep such changes to themselves, and one hidden widget lists them all, for
behaviour.js to carry out. In Python, they are like any others.
"""

import json
from html import escape
from typing import Any

import ipywidgets as w
from traitlets import Bool, Unicode


# A trait that is declared again without `sync=True` is never sent.
class _Button(w.Button):  # type: ignore[misc]
    disabled, tooltip = Bool(), Unicode()


class _Checkbox(w.Checkbox):  # type: ignore[misc]
    disabled = Bool()


class _Layout(w.Layout):  # type: ignore[misc]
    display = Unicode(None, allow_none=True)
    visibility = Unicode(None, allow_none=True)


_CUED = {w.Button: _Button, w.Checkbox: _Checkbox}


class Cues:
    """Lay out its `box`."""

    def __init__(self) -> None:
        self.box = w.HTML(layout={"display": "none"})
        self._names: dict[Any, str] = {}  # Each part's class on the page.
        self._focus: tuple[str, int] = "", 0  # A part, and a count that tells a new request.

    def make(self, kind: Any, classes: list[str], **options: Any) -> Any:
        name, kind = f"bj-cue-{len(self._names)}", _CUED.get(kind, kind)
        part = kind(layout=_Layout(), _dom_classes=[*classes, name], **options)
        self._names[part] = name
        return part

    def focus(self, part: Any) -> None:
        self._focus = self._names[part], self._focus[1] + 1

    def send(self) -> None:
        parts = {name: _cue(part) for part, name in self._names.items()}
        cues = json.dumps({"parts": parts, "focus": self._focus})
        self.box.value = f'<bj-cues data-cues="{escape(cues)}"></bj-cues>'


def _cue(part: Any) -> dict[str, Any]:
    cue = {
        "disabled": getattr(part, "disabled", False),
        "title": getattr(part, "tooltip", None),
        "display": part.layout.display,
        "visibility": part.layout.visibility,
    }
    return {name: value for name, value in cue.items() if value}
