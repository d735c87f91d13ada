"""Can a robot learn this game?"""

INTERACTIVES = ["robot_trainer"]
