"""The mystery table."""

INTERACTIVES = ["mystery_table"]
