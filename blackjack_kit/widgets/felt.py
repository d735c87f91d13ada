"""The felt on screen."""

from itertools import zip_longest

import ipywidgets as w

from blackjack_kit.views.felt import felt_layers
from blackjack_kit.views.scene import Scene
from blackjack_kit.widgets.panel import styled


class Felt:
    def __init__(self) -> None:
        self.box = styled(w.Box(), "felt")

    def show(self, scene: Scene) -> None:
        drawings = felt_layers(scene)
        self.box.children += tuple(map(w.HTML, drawings[len(self.box.children) :]))
        for layer, drawing in zip_longest(self.box.children, drawings):
            layer.value = drawing or ""
