"""Take a seat."""

INTERACTIVES = ["class_results"]
