"""What every widget here shares: one look, errors that show, and a picture for saved notebooks."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from html import escape
from importlib.resources import files
from itertools import pairwise
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import paragraph, svg_address
from blackjack_kit.widgets import lifetime
from blackjack_kit.widgets.cues import Cues
from blackjack_kit.widgets.kept import Keeper, Kept, Parts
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
_CAUGHT_UP = "This is also open somewhere else, so it has caught up with what was done there."
_VERSIONS = "This was worked on in two places, so more than one version is saved."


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
    layout = {"width": f"{width}px" if width else "max-content", "max_width": "100%"}
    return kind(description=label, style={"description_width": "initial"}, layout=layout, **options)


def set_shown(widget: Any, shown: object) -> None:
    """Not None for shown: the site's kernel sends that as undefined, which a layout ignores."""
    if bool(shown) == (widget.layout.display == "none"):
        widget.layout.display = "" if shown else "none"


def announcement(html: str, kind: str = "say") -> str:
    """Words for screen readers to speak. ipywidgets replaces these nodes on every update, which
    silences aria-live; an alert is spoken when it is inserted."""
    return f'<div class="bj-{kind}" role="alert">{html}</div>'


class Panel(w.VBox):  # type: ignore[misc]
    """Controls are built once. Each action changes some state, then `refresh` redraws from it."""

    cued = False  # Whether a click changes so many controls that they should share a message.
    usual_focus: Any = None  # A control that is never disabled.
    outer: "Panel | None" = None  # The panel that this one is inside, if any.
    # Settings that hold only for one cell. A panel goes on acting under those that it was made in.
    surroundings: Callable[[], AbstractContextManager[object]] = nullcontext

    def __init__(self, memory: Memory | None = None) -> None:
        super().__init__()
        self.memory = memory or Memory(None)
        self._surroundings = Panel.surroundings
        self.add_class("bj")
        self.error_box = w.HTML(layout={"display": "none"})
        self._beside: tuple[Any, Any] | None = None  # A row, and the error at its end.
        self._controls: dict[Any, str] = {}  # Each with its tooltip, laid out or not.
        self._acting = True  # Until it is laid out, no change is a person's.
        self._cues = Cues() if self.cued else None
        self.actions = 0  # How many there have been.
        self._keeper = Keeper(self.memory)
        self._versions: Any = None  # The row that offers another version, once there is one.
        lifetime.used_here(self)

    def lay_out(self, *children: Any) -> None:
        hidden = [self._cues.box] if self._cues else []
        self.children = (w.HTML(_HEAD, layout={"display": "none"}), *children, *hidden)
        self._acting = True
        self.refresh()
        self._acting = False
        self._offer_versions()
        self.tell(self._keeper.note)
        self._send_cues()

    def refresh(self) -> None:
        raise NotImplementedError

    def remember(
        self,
        write: Callable[[], Parts] = dict,
        read: Callable[[Parts], object] = lambda _: None,
        /,
        *arguments: object,
        **controls: Any,
    ) -> Kept:
        """Bring back the work in `memory` now, and keep it after every action.

        write: gives the work, in new lists and dicts each time.
        read: takes it in again. The file can be edited, so it must check what it is given.
        arguments: those of the cell that the work depends on.
        controls: switches, menus and sliders to keep with it, each under a name.
        """
        return self._keeper.add(write, read, arguments, controls)

    def keep(self) -> None:
        self._keeper.keep()
        if self.outer:  # It has no actions of its own while this one is in use.
            self.outer._keeper.put_back()

    def _offer_versions(self) -> None:
        if self._keeper.has_versions and not self._versions:
            label = "Show the other version"
            other = self.button(label, self._keeper.turn, once=True, needs_a_look=True)
            self._versions = row(w.HTML(paragraph(_VERSIONS, "note")), other)
            self.children += (self._versions,)

    def still(self) -> str:
        """The picture that stands in for the widget until its cell is run."""
        raise NotImplementedError

    def next_focus(self) -> Any:
        """Where the keyboard goes after a button that disables itself, or one made to `hand_on`."""
        return self.usual_focus

    def part(self, kind: Any, *classes: str, **options: Any) -> Any:
        """A widget that is often greyed out or hidden."""
        names = [f"bj-{name}" for name in classes]
        if self._cues:
            return self._cues.make(kind, names, **options)
        return kind(_dom_classes=names, **options)

    def button(
        self,
        label: str,
        action: Callable[[], object],
        tip: str = "",
        main: bool = False,
        hand_on: bool = False,
        once: bool = False,
        needs_a_look: bool = False,
    ) -> Any:
        """once: a double click counts as one click.
        needs_a_look: the click is dropped if another copy has moved on from what is on screen.
        """
        classes = [name for name, wanted in (("main", main), ("once", once)) if wanted]
        button = self.part(w.Button, *classes, description=label, tooltip=tip or label)
        self._controls[button] = tip

        def clicked(_: object) -> None:
            # A click can arrive after its button was disabled, as the second of a double click.
            if button.disabled:
                return
            done = self._perform(action, button, needs_a_look)
            if ((hand_on and done) or button.disabled) and (successor := self.next_focus()):
                (self._cues.focus if self._cues else focus)(successor)
            self._send_cues()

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

        def changed(value: object) -> None:
            control.value = value  # Catching up may have put it back.
            action(value)

        control.observe(lambda change: self.act(lambda: changed(change["new"]), control), "value")
        self._controls[control] = ""
        return control

    def switch(
        self, label: str, on: bool, action: Callable[[bool], object] = lambda _: None
    ) -> Any:
        return self.watch(self.part(w.Checkbox, value=on, description=label, indent=False), action)

    def act(
        self, action: Callable[[], object], control: Any = None, needs_a_look: bool = False
    ) -> bool:
        """Run an action, redraw, and say whether it worked. Whatever goes wrong is shown, and
        the widget stays usable."""
        done = self._perform(action, control, needs_a_look)
        self._send_cues()
        return done

    def _send_cues(self) -> None:
        if self._cues and not self._acting:
            self._cues.send()

    def _perform(self, action: Callable[[], object], control: Any, needs_a_look: bool) -> bool:
        if self._acting:  # Redrawing sets controls' values; that is nobody's action.
            return False
        self._acting, caught_up = True, False
        self.actions += 1

        def catch_up_and_act() -> None:
            nonlocal caught_up
            if caught_up := self._keeper.catch_up():
                self.refresh()
            if not (caught_up and (needs_a_look or getattr(control, "disabled", False))):
                action()

        try:
            with self._surroundings():
                refused = _attempt(catch_up_and_act)
                others = [_attempt(self.refresh), _attempt(self.keep), self.memory.warning]
        finally:
            self._acting = False
        if self._show_beside(control, refused):
            others = [problem for problem in others if problem != refused]
        else:
            others.insert(0, refused)
        message = "".join(paragraph(problem) for problem in dict.fromkeys(others) if problem)
        self.error_box.value = message and announcement(message, "error")
        set_shown(self.error_box, message)
        self._offer_versions()
        if caught_up and not message:
            self.tell(self._keeper.note or _CAUGHT_UP)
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
