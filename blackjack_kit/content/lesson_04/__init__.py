"""How many rounds are enough?"""

INTERACTIVES = ["long_run"]
