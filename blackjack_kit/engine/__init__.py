"""The game itself, on the standard library alone. Every rule is written here, once.

Read cards, hands, rules, settlement, shoe, round and table, in that order. The `inputs` folder
only checks and tidies what people type, so it can be skipped.
"""
