"""The shape that every lesson's interactive shares: controls, a sentence, then a picture."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as w

from blackjack_kit.views.markup import paragraph
from blackjack_kit.widgets.panel import Panel, announcement, labelled, stage


class Explorer(Panel):
    """A subclass keeps some state, and says and draws it."""

    stays_in_view = False  # Whether a press scrolls all of it into the window.

    def say(self) -> str:
        raise NotImplementedError

    def picture(self) -> str:
        raise NotImplementedError

    def show(self, *controls: Any) -> None:
        self._words, self._picture = w.HTML(), w.HTML()
        parts = *controls, self.error_box, self._words, self._picture
        self.lay_out(*[stage(*parts)] if self.stays_in_view else parts)

    def refresh(self) -> None:
        self._words.value = announcement(paragraph(self.say()))
        self._picture.value = self.picture()

    def still(self) -> str:
        return paragraph(self.say()) + str(self._picture.value)

    def menu(
        self,
        label: str,
        options: Mapping[str, object],
        value: object = None,
        action: Callable[[Any], object] = lambda _: None,
    ) -> Any:
        chosen = next(iter(options.values())) if value is None else value
        return self.watch(
            labelled(w.Dropdown, label, options=list(options.items()), value=chosen), action
        )
