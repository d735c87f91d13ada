"""The mystery table."""

INTERACTIVES = ["class_verdicts", "honest_looks", "honest_visits", "mystery_table", "send_robot"]
