"""The mystery table."""

INTERACTIVES = ["class_verdicts", "honest_visits", "mystery_table", "send_robot"]
