"""Three rules, one bill."""

INTERACTIVES = ["rule_lab"]
