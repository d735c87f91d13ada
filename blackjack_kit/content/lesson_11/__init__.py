"""The long run."""

INTERACTIVES = ["bankrolls", "evenings"]
