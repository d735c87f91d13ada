"""Are some cards missing?"""

INTERACTIVES = ["many_inspections", "robot_rounds", "sealed_shoe"]
