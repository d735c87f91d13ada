"""The felt on screen."""

from itertools import zip_longest

import ipywidgets as w

from blackjack_kit.views.felt import felt_layers
from blackjack_kit.views.scene import Scene
from blackjack_kit.widgets.panel import styled


class Felt:
    def __init__(self, most_seats: int) -> None:
        cloth_and_dealer = 2
        self.box = styled(w.Box([w.HTML() for _ in range(cloth_and_dealer + most_seats)]), "felt")

    def show(self, scene: Scene) -> None:
        for layer, drawing in zip_longest(self.box.children, felt_layers(scene)):
            layer.value = drawing or ""
