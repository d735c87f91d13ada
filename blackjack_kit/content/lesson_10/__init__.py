"""Does the shoe remember?"""

INTERACTIVES = ["shoe_memory"]
