"""An evening with no blackjack."""

INTERACTIVES = ["binomial_bars", "class_evenings"]
