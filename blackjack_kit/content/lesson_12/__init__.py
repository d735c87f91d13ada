"""The mystery table."""

INTERACTIVES = ["honest_visits", "mystery_table", "send_robot"]
