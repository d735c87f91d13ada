"""The lessons, a folder each. They are found by looking, so nothing lists them.

In a folder, `question.py` holds the prediction and `tasks.py` the exercises. Both are task files
like a teacher's. Each name in the folder's INTERACTIVES is a function in the module of that name,
and becomes part of `blackjack_kit.explore`.
"""
