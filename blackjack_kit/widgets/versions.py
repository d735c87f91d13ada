"""All that differs between ipywidgets 8 and ipywidgets 7, which Colab has."""

from typing import Any

import ipywidgets as w


def open_widgets() -> list[Any]:
    """The registry has moved twice, and a release warns about the places that it has left."""
    if hasattr(w.widgets.widget, "_instances"):
        return list(w.widgets.widget._instances.values())
    name = "_active_widgets" if hasattr(w.Widget, "_active_widgets") else "widgets"
    return list(getattr(w.Widget, name).values())


def focus(widget: Any) -> None:
    """ipywidgets 7 cannot move the focus."""
    if hasattr(widget, "focus"):
        widget.focus()


def live_view(widget: Any) -> dict[str, Any]:
    """The outputs that show a widget. ipywidgets 7 displays them, but will not hand them over."""
    view = widget.get_view_spec()
    return {"text/plain": repr(widget), "application/vnd.jupyter.widget-view+json": view}
