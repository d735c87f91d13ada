"""The changes that lead from one table's rules to another's, each under its name."""

from collections.abc import Collection

from blackjack_kit.engine.rules import Rules

ORDER = "own_rules"  # The name of a change in nothing but the order of the own rules.


def changes(first: Rules, last: Rules) -> list[str]:
    """Fields in their order, and then rules of one's own."""
    if type(first) is not type(last):  # No change of fields leads from one class to another.
        return []
    names = [name for name in first.differences(last) if name != ORDER]
    if last.dealer_hits_soft_17:  # That can be changed only once the dealer stands on 17.
        names.sort(key=lambda name: name != "dealer_stands_on")
    before = {rule.name: rule.facing(last.dealer_ends) for rule in first.own_rules}
    after = {rule.name: rule for rule in last.own_rules}
    names += [name for name in before | after if before.get(name) != after.get(name)]
    return names if partly(first, last, names) == last else [*names, ORDER]


def partly(first: Rules, last: Rules, names: Collection[str]) -> Rules:
    """The first table, with only these changes made."""
    own = {rule.name: rule for rule in first.own_rules if rule.name not in names}
    own |= {rule.name: rule for rule in last.own_rules if rule.name in names}
    fields = {name: getattr(last, name) for name in first.differences(last) if name in names}
    return first.replace(**{"own_rules": tuple(own.values())} | fields)
