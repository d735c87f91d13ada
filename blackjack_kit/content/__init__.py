"""The lessons, a folder each. They are found by looking, so nothing lists them.

In a folder, `question.py` holds the prediction, `turns.py` the lesson's "Your turn" checks,
`tasks.py` the exercises and `practice.py` the practice questions. All are task files like a
teacher's. Each name in the folder's INTERACTIVES is a function in the module of that name, and
becomes part of `blackjack_kit.explore`. `paper.py` says how the lesson and its worksheet print.
"""
