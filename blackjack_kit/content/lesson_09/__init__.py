"""Bad move or bad luck?"""

INTERACTIVES = ["chart_editor", "same_deals"]
