"""Working a widget as a person would: only through the controls that are showing."""

import re
from html import unescape

import ipywidgets as w

from blackjack_kit.widgets.versions import open_widgets


def parts(widget, hidden_too=False):
    layout = widget.layout
    if hidden_too or (layout.display != "none" and layout.visibility != "hidden"):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from parts(child, hidden_too)


def control(widget, label):
    found = [part for part in parts(widget) if getattr(part, "description", "") == label]
    assert found, f"No control called {label!r} is showing"
    return found[0]


def enabled_buttons(widget):
    return {p.description for p in parts(widget) if isinstance(p, w.Button) and not p.disabled}


def click(widget, *labels):
    for label in labels:
        button = control(widget, label)
        assert not button.disabled, f"{label} is disabled"
        button.click()
    return widget


def html(widget):
    return " ".join(part.value for part in parts(widget) if isinstance(part, w.HTML))


def words(widget):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html(widget))).split())


def sent_to_browser(widget):
    states = [part.get_state() for part in parts(widget, hidden_too=True)]
    bundle = widget._repr_mimebundle_()
    return re.sub(r"IPY_MODEL_\w+", "", repr([states, bundle["text/html"], bundle["text/plain"]]))


def live_widgets():
    return len(open_widgets())
