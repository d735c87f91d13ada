"""The dealer has no choice."""

INTERACTIVES = ["dealer_lab"]
