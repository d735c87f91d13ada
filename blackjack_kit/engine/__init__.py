"""The game itself, on the standard library alone. Every rule is written here, once.

Read cards, hands, rules, settlement, shoe, round and table, in that order. Two parts can be
skipped: `inputs` checks what people type, and `history` writes down the hands played.
"""
