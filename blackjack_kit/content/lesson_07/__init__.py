"""No insurance."""

INTERACTIVES = ["unseen_tens"]
