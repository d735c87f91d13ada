"""The bell."""

INTERACTIVES = ["bell_bands", "bell_close_up", "the_bell"]
