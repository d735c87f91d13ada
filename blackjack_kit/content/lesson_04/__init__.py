"""How many rounds are enough?"""

INTERACTIVES = ["class_intervals", "long_run", "my_interval"]
