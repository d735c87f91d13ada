"""Counting a hand."""

INTERACTIVES = ["hand_builder"]
