"""The exact answer."""

INTERACTIVES = ["dealer_tree", "yours_or_ours"]
