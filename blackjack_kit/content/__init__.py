"""The lessons, a folder each. They are found by looking, so nothing lists them.

A folder's texts, figures and task files are described in docs/teaching/lesson-texts.md. Each name
in its INTERACTIVES is a function in the module of that name, and becomes part of
`blackjack_kit.explore`.
"""
