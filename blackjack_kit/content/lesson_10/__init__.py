"""Does the shoe remember?"""

INTERACTIVES = ["recorded_rounds", "shoe_memory"]
