"""Working a widget as a person would: only through the controls that are showing."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from types import SimpleNamespace
from unittest.mock import patch

import ipywidgets as w

from blackjack_kit.widgets import pacing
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


def in_a_kernel(steps):
    """Awaits the steps where widgets can put work off, as in a notebook. They get a thread of their
    own, since Playwright leaves its loop running in this one after any browser test."""
    kernel = patch.object(pacing, "get_ipython", lambda: SimpleNamespace(kernel=None))
    with kernel, ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, asyncio.wait_for(steps, 60)).result()
