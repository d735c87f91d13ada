"""What every widget here shares: one look, errors that show, and a picture for saved notebooks."""

import logging
from collections.abc import Callable
from functools import partial
from html import escape
from importlib.resources import files
from itertools import pairwise
from typing import Any

import ipywidgets as w

from blackjack_kit import store
from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import paragraph, svg_address
from blackjack_kit.widgets import lifetime
from blackjack_kit.widgets.pacing import Pacer
from blackjack_kit.widgets.versions import focus, live_view

# Jupyter swallows an exception in a callback. Each one is logged here, where tests listen.
log = logging.getLogger("blackjack_kit")
log.addHandler(logging.NullHandler())

_CSS, _SCRIPT = (
    files(__package__).joinpath(name).read_text(encoding="utf-8")
    for name in ("style.css", "behaviour.js")
)
# ipywidgets runs no <script>. An image's load handler does run.
_BLANK = svg_address(b'<svg xmlns="http://www.w3.org/2000/svg"/>')
_HEAD = f'<style>{_CSS}</style><img alt="" src="{_BLANK}" onload="{escape(_SCRIPT)}">'


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(f"bj-{name}")
    return widget


def row(*children: Any) -> Any:
    return styled(w.HBox(children), "row")


def stage(*children: Any) -> Any:
    """Parts that are kept in view together while their buttons are in use."""
    return styled(w.VBox(children), "stage")


def labelled(kind: Any, label: str, width: int | None = None, **options: Any) -> Any:
    layout = {"width": f"{width}px" if width else "max-content"}
    return kind(description=label, style={"description_width": "initial"}, layout=layout, **options)


def set_shown(widget: Any, shown: object) -> None:
    widget.layout.display = None if shown else "none"


def announcement(html: str, kind: str = "say") -> str:
    """Words for screen readers to speak. ipywidgets replaces these nodes on every update, which
    silences aria-live; an alert is spoken when it is inserted."""
    return f'<div class="bj-{kind}" role="alert">{html}</div>'


class Panel(w.VBox):  # type: ignore[misc]
    """Controls are built once. Each action changes some state, then `refresh` redraws from it."""

    def __init__(self, memory: Memory | None = None) -> None:
        super().__init__()
        self.memory = memory or Memory(None)
        self.presented = store.presenting  # On a slide, as is anything that it goes on to make.
        self.add_class("bj")
        self.error_box = w.HTML(layout={"display": "none"})
        self._beside: tuple[Any, Any] | None = None  # A row, and the error at its end.
        self._controls: dict[Any, str] = {}  # Each with its tooltip, laid out or not.
        self._acting = True  # Until it is laid out, no change is a person's.
        self._pacer = Pacer()
        lifetime.used_here(self)

    def lay_out(self, *children: Any) -> None:
        self.children = (w.HTML(_HEAD, layout={"display": "none"}), *children)
        self._acting = True
        self.refresh()
        self._acting = False

    def refresh(self) -> None:
        raise NotImplementedError

    def keep(self) -> None:
        """Write what has changed to `memory`. It is called after every action."""

    def still(self) -> str:
        """The picture that stands in for the widget until its cell is run."""
        raise NotImplementedError

    def next_focus(self) -> Any:
        """Where the keyboard goes after a button that disables itself, or one made to `hand_on`."""
        return None

    def can_wait(self) -> list[Any]:
        """The parts that the browser may hear about a frame after a click's picture."""
        return []

    def button(
        self,
        label: str,
        action: Callable[[], object],
        tip: str = "",
        main: bool = False,
        hand_on: bool = False,
        once: bool = False,
    ) -> Any:
        """once: a double click counts as one click."""
        classes = ["bj-main"] * main + ["bj-once"] * once
        button = w.Button(description=label, tooltip=tip or label, _dom_classes=classes)
        self._controls[button] = tip

        def clicked(_: object) -> None:
            # A click can arrive after its button was disabled, as the second of a double click.
            if button.disabled:
                return
            with self._pacer.holding(self.can_wait()):
                done = self.act(action, button)
                if ((hand_on and done) or button.disabled) and (successor := self.next_focus()):
                    self._pacer.then = partial(focus, successor)

        button.on_click(clicked)
        return button

    def grey_out(self, button: Any, why: str) -> None:
        """Disable a button, which then gives this reason. No reason enables it."""
        tip = "\n".join(filter(None, [why, self._controls[button]])) or button.description
        if (button.disabled, button.tooltip) != (bool(why), tip):
            with button.hold_sync():
                button.disabled, button.tooltip = bool(why), tip

    def watch(self, control: Any, action: Callable[[Any], object] = lambda _: None) -> Any:
        """Run `action` with the control's new value whenever a person changes it."""
        control.observe(lambda change: self.act(lambda: action(change["new"]), control), "value")
        self._controls[control] = ""
        return control

    def switch(
        self, label: str, on: bool, action: Callable[[bool], object] = lambda _: None
    ) -> Any:
        return self.watch(w.Checkbox(on, description=label, indent=False), action)

    def act(self, action: Callable[[], object], control: Any = None) -> bool:
        """Run an action, redraw, and say whether it worked. Whatever goes wrong is shown, and
        the widget stays usable."""
        if self._acting:  # Redrawing sets controls' values; that is nobody's action.
            return False
        self._acting = True
        was_presenting, store.presenting = store.presenting, self.presented
        try:
            refused = _attempt(action)
            others = [_attempt(self.refresh), _attempt(self.keep), self.memory.warning]
        finally:
            self._acting, store.presenting = False, was_presenting
        if self._show_beside(control, refused):
            others = [problem for problem in others if problem != refused]
        else:
            others.insert(0, refused)
        message = "".join(paragraph(problem) for problem in dict.fromkeys(others) if problem)
        self.error_box.value = message and announcement(message, "error")
        set_shown(self.error_box, message)
        return not refused

    def _show_beside(self, control: Any, problem: str) -> bool:
        """Put a problem at the end of its control's row, unless `error_box` is as near."""
        if self._beside:
            line, error = self._beside
            line.children, self._beside = line.children[:-1], None
            _close(error)
        for box in lifetime.family(self) if problem else ():
            for line, after in pairwise((*getattr(box, "children", ()), box)):
                is_its_row = "bj-row" in line._dom_classes and control in line.children
                if is_its_row and after is not self.error_box:
                    error = styled(w.HTML(announcement(paragraph(problem), "error")), "beside")
                    line.children, self._beside = (*line.children, error), (line, error)
                    return True
        return False

    def tell(self, note: str) -> None:
        """Show a note until the next action."""
        if note:
            self.error_box.value = announcement(paragraph(note), "notice")
            set_shown(self.error_box, True)

    def close(self) -> None:
        """Free the panel and everything in it."""
        if getattr(self, "comm", None) is None:  # Closed already, or never opened.
            return
        self._pacer.release()
        parts = [*lifetime.family(self), self.error_box, *self._controls]
        super().close()
        lifetime.forget(self)
        for part in parts:
            _close(part)

    _ipython_display_ = None  # ipywidgets 7 has one, which would leave out the picture.

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        lifetime.used_here(self)
        note = paragraph("This is a picture. Run the cell to make it live.", "screen-only")
        return {**live_view(self), "text/html": self.still() + note}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _close(widget: Any) -> None:
    """ipywidgets would leave its layout and its style behind."""
    for part in (widget, widget.layout, getattr(widget, "style", None)):
        if part is not None:
            part.close()


def _attempt(step: Callable[[], object]) -> str:
    try:
        step()
    except Exception as error:
        log.exception("A widget's callback failed")
        expected = isinstance(error, IllegalMove | ValueError)
        return f"Problem: {error}" if expected else f"Problem: {type(error).__name__}: {error}"
    return ""
