"""The long run."""

INTERACTIVES = ["bankrolls"]
