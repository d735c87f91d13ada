"""Where a teacher pastes what the class has sent. It is made to be used on a projector."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import ipywidgets as w

from blackjack_kit.pooling.reading import Reading
from blackjack_kit.views.markup import paragraph, table
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, labelled, row, set_shown, styled

_MOST_LISTED, _LONGEST_LISTED = 200, 120
_R = TypeVar("_R", bound=Reading[Any])


class PasteBox(Generic[_R]):
    """Once read, the box folds away and holds only what was found in it, which is all that is
    remembered. What was left out is counted, and listed on request."""

    def __init__(
        self,
        panel: Panel,
        part: str,
        read: Callable[[str, str], _R],
        text: str = "",
        *,
        plot: str = "Plot the class",
        folded: bool = False,
    ) -> None:
        """part: what is pasted, such as "codes". The progress file holds it under that name.
        read: takes the text, and the form's column that the teacher chose, if any."""
        self._reader, self._part, self._pasted = read, part, text
        self.reading = read(text, "")
        self.given = self.reading.nameless
        hint = "Paste a chat or a form's responses, or type one to a line"
        self._text = labelled(w.Textarea, part.capitalize(), 640, rows=3, placeholder=hint)
        self._editing, self._listing = not (folded or text), False
        self._settle()
        self.kept = panel.remember(self._written, self._restore, self.given)
        self.kept.is_typing = lambda: self._text.value != self._as_read()
        self._plot = panel.button(plot, self._read, main=True, hand_on=True)
        self._edit = panel.button("", self._open, "Paste, add or remove some", hand_on=True)
        self._column = panel.watch(labelled(w.Dropdown, "Column"), self._choose)
        self._list = panel.button("", self._toggle, "List what was left out")
        self._tally, self._listed = w.HTML(), styled(w.HTML(), "left-out")
        self._form = row(self._text, self._plot)
        self.row = row(self._edit, self._column, self._tally, self._list)
        self.box = w.VBox([self._form, self.row, self._listed])

    def _written(self) -> Parts:
        return {self._part: list(self.reading.nameless)}

    def _restore(self, parts: Parts) -> None:
        if (lines := parts[self._part]) != self.reading.nameless:
            self._take("\n".join(lines))
            self._editing &= not lines
            self._settle()

    def _take(self, text: str, column: str = "") -> None:
        self.reading, self._pasted = self._reader(text, column), text

    def _read(self) -> None:
        self._take(self._text.value)
        self._editing, self._column.options = False, []
        self._settle()

    def _choose(self, column: str | None) -> None:
        self._take(self._pasted, column or "")
        self._settle()

    def _settle(self) -> None:
        self._text.value = self._as_read()

    def _as_read(self) -> str:
        return "".join(f"{line}\n" for line in self.reading.nameless)

    def _open(self) -> None:
        self._editing, self._listing = True, False

    def _toggle(self) -> None:
        self._listing = not self._listing

    def refresh(self) -> None:
        reading, editing = self.reading, self._editing
        if reading.columns and not self._column.options:
            self._column.options = [("Choose…", ""), *((c[:45], c) for c in reading.columns)]
            self._column.index = 0
        reasons = Counter(why for _, why in reading.left_out)
        tally = ", ".join(f"{why} ({count:,})" for why, count in reasons.items())
        note = f"Left out: {tally}." if tally else ""
        if reading.columns and not self._column.value:
            note = "More than one column could hold the answers. Choose it from the list."
        self._tally.value = note and paragraph(note, "note")
        self._edit.description = f"{'Change' if reading.nameless else 'Add'} the {self._part}"
        self._list.description = "Hide them" if self._listing else "Show them"
        listed = [(what[:_LONGEST_LISTED], why) for what, why in reading.left_out[:_MOST_LISTED]]
        self._listed.value = table(["Left out", "Why"], listed) if self._listing and listed else ""
        set_shown(self._form, editing)
        set_shown(self._edit, not editing)
        set_shown(self._column, reading.columns)
        set_shown(self._list, reasons)
        set_shown(self._listed, self._listed.value)

    @property
    def is_open(self) -> bool:
        return self._editing

    def focus(self) -> Any:
        """Where the keyboard goes once the box has opened or folded."""
        return self._text if self._editing else self._edit
