"""Invent a house rule."""

INTERACTIVES = ["class_tables", "open_table", "rule_maker"]
