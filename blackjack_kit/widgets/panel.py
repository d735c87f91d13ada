"""What every widget here shares: one look, errors that show, and a picture for saved notebooks."""

import logging
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import paragraph

# Jupyter swallows an exception in a callback. Each one is logged here, where tests listen.
log = logging.getLogger("blackjack_kit")
log.addHandler(logging.NullHandler())

_STYLE = f"<style>{files(__package__).joinpath('style.css').read_text(encoding='utf-8')}</style>"


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(f"bj-{name}")
    return widget


def row(*children: Any) -> Any:
    return styled(w.HBox(children), "row")


def columns(*children: Any) -> Any:
    return styled(w.HBox(children), "columns")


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
        self.add_class("bj")
        self.error_box = w.HTML()
        self._acting = True  # Until it is laid out, no change is a person's.
        set_shown(self.error_box, False)

    def lay_out(self, *children: Any) -> None:
        self.children = (w.HTML(_STYLE, layout={"display": "none"}), *children)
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

    def button(
        self,
        label: str,
        action: Callable[[], object],
        tip: str = "",
        main: bool = False,
        hand_on: bool = False,
    ) -> Any:
        button = w.Button(description=label, tooltip=tip or label)

        def clicked(_: object) -> None:
            # A click can arrive after its button was disabled, as the second of a double click.
            if button.disabled:
                return
            self.act(action)
            if (hand_on or button.disabled) and (successor := self.next_focus()):
                successor.focus()

        button.on_click(clicked)
        return styled(button, "main") if main else button

    def watch(self, control: Any, action: Callable[[Any], object] = lambda _: None) -> Any:
        """Run `action` with the control's new value whenever a person changes it."""
        control.observe(lambda change: self.act(lambda: action(change["new"])), "value")
        return control

    def switch(
        self, label: str, on: bool, action: Callable[[bool], object] = lambda _: None
    ) -> Any:
        return self.watch(w.Checkbox(on, description=label, indent=False), action)

    def act(self, action: Callable[[], object]) -> None:
        """Run an action and redraw. Whatever goes wrong is shown, and the widget stays usable."""
        if self._acting:  # Redrawing sets controls' values; that is nobody's action.
            return
        self._acting = True
        try:
            problems = [_attempt(action), _attempt(self.refresh), _attempt(self.keep)]
            problems.append(self.memory.warning)
        finally:
            self._acting = False
        message = "".join(paragraph(problem) for problem in dict.fromkeys(problems) if problem)
        self.error_box.value = message and announcement(message, "error")
        set_shown(self.error_box, message)

    def tell(self, note: str) -> None:
        """Show a note until the next action."""
        if note:
            self.error_box.value = announcement(paragraph(note), "notice")
            set_shown(self.error_box, True)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        note = paragraph("This is a picture. Run the cell to make it live.", "screen-only")
        return {**super()._repr_mimebundle_(**kwargs), "text/html": self.still() + note}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _attempt(step: Callable[[], object]) -> str:
    try:
        step()
    except Exception as error:
        log.exception("A widget's callback failed")
        expected = isinstance(error, IllegalMove | ValueError)
        return f"Problem: {error}" if expected else f"Problem: {type(error).__name__}: {error}"
    return ""
