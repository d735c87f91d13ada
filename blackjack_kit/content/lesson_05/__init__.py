"""Ties go to the house."""

INTERACTIVES = ["tie_grid"]
