"""Bad move or bad luck?"""

INTERACTIVES = ["chart_editor", "class_deals", "same_deals"]
