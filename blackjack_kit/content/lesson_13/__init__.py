"""Which table am I at?"""

INTERACTIVES = ["suspect_bars", "three_priors", "two_watchers"]
