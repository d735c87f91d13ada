"""Bad move or bad luck?"""

INTERACTIVES = ["chart_editor"]
