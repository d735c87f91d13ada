"""The game itself, on the standard library alone. Every rule is written here, once.

Read cards, hands, rules, settlement, shoe, round and table, in that order. The rest can be
skipped: `inputs` checks what people type, `history` writes down the hands played, and `finished`
and `own_rules` hold the rules that people invent.
"""
