"""A place to answer in words, which is still there the next day."""

import asyncio

import ipywidgets as w

from blackjack_kit.store import Memory
from blackjack_kit.views.markup import paragraph
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.pacing import later
from blackjack_kit.widgets.panel import Panel, labelled, styled

LONGEST_ANSWER = 5000
_PAUSE = 0.5  # Seconds. Each save adds a line to the file, so it waits for a pause in the typing.


def answer_box(name: str) -> Panel:
    """A box for a written answer, which is kept under this name."""
    return AnswerBox(Memory(name, "answer"))


class AnswerBox(Panel):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        self._kept_text = ""
        self._timer: asyncio.TimerHandle | None = None
        self._text = labelled(w.Textarea, "Your answer", 720, rows=3)
        self.remember(self._written, self._read)
        self._note = w.HTML()
        self._text.observe(self._typed, "value")
        self.lay_out(styled(self._text, "writing"), self._note, self.error_box)

    def _typed(self, _: object) -> None:
        if self._timer:
            self._timer.cancel()
        self.refresh()
        self._timer = later(_PAUSE, lambda: self.act(self._accept))

    def _accept(self) -> None:
        if len(text := self._text.value) > LONGEST_ANSWER:
            raise ValueError(f"Only {LONGEST_ANSWER:,} characters can be kept, not {len(text):,}.")
        self._kept_text = text

    def _written(self) -> Parts:
        """What has just been typed counts already, so that catching up never replaces it."""
        text = self._text.value
        return {"text": text if len(text) <= LONGEST_ANSWER else self._kept_text}

    def _read(self, parts: Parts) -> None:
        if not isinstance(text := parts["text"], str):
            raise TypeError("An answer is text.")
        if len(self._text.value) <= LONGEST_ANSWER:
            self._text.value = text
        self._kept_text = text

    def refresh(self) -> None:
        saved = self._kept_text and self._kept_text == self._text.value and not self.memory.warning
        self._note.value = paragraph("Saved." if saved else "It is saved as you type.", "note")

    def still(self) -> str:
        return paragraph(f"Your answer: {self._kept_text or '…'}")
