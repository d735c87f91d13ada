"""What every finished hand pays, found by asking the engine. The calculator and the simulator both
work from this, and know no rule about payouts themselves."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.finished import Draws, dealer_ends
from blackjack_kit.engine.hands import Final
from blackjack_kit.engine.own_rules import Answers, OwnRule
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import (
    FULL_INSURANCE,
    OUTCOMES,
    decided,
    insurance_payout,
    outcome,
    payout,
)
from blackjack_kit.odds.grid import (
    VALUES,
    Columns,
    Floats,
    Ints,
    dealer_draws,
    dealer_finals,
    place_in,
    player_finals,
)
from blackjack_kit.odds.hand_lists import finished_hands, player_hands


class Ending(NamedTuple):
    """One way for a hand to end. The nets are in antes."""

    player: Final
    dealer: Final
    outcome: str
    net: Chips
    rule: str  # The rule of one's own that decided it, if any did,
    usual: Chips  # and the net without such rules.


@dataclass(frozen=True, eq=False)
class Paytable:
    """Hands of one *kind* are paid alike. With no rules of one's own, a kind is a final total."""

    draws: Draws
    columns: Columns
    endings: list[Ending]
    kind: Ints  # Of each hand in `player_hands`,
    bust_kind: Ints  # and of each bust in `finished_hands`. Just one, if they are all alike.
    ending_of: Ints  # [kind, upcard, column]. The upcard's axis has length 1 if it cannot matter.

    def exact_nets(self, stake: Chips = FULL_INSURANCE) -> list[Chips]:
        """What each ending pays, and then the same with this stake on insurance."""
        return [
            tidy(end.net + staked * insurance_payout(end.dealer))
            for staked in (0, stake)
            for end in self.endings
        ]

    @cached_property
    def nets(self) -> Floats:
        """[insured, ending]"""
        nets = np.array(self.exact_nets(), dtype=float).reshape(2, -1)
        nets.flags.writeable = False  # Every caller shares it.
        return nets


def paytable(rules: Rules, **changes: Chips) -> Paytable:
    """changes: other payouts for some outcomes."""
    usual = tuple(changes.get(name, tidy(payout(rules, name))) for name in OUTCOMES)
    draws = dealer_draws(rules)
    return _paytable(draws, usual, tuple(r.facing(dealer_ends(draws)) for r in rules.own_rules))


@lru_cache(maxsize=64)
def _paytable(draws: Draws, usual: tuple[Chips, ...], own: tuple[OwnRule, ...]) -> Paytable:
    players, dealers = player_finals(draws), dealer_finals(draws)
    columns: Columns = dealers
    if own:  # It may tell one bust from another.
        columns = (*dealers[:-1], *range(22, dealer_ends(draws)[-3].total + 1))
    kinds, kind = _kinds(players, own)
    dealer = [dealers.index(end if end in dealers else "bust") for end in columns]
    # [kind, upcard, column]: the two finals, and then each rule's answer.
    facts = np.broadcast_arrays(
        kinds[:, :1, None] * len(dealers) + dealer,
        *(_spread(rule.answers, columns)[kinds[:, n]] for n, rule in enumerate(own, 1)),
    )
    examples, ending_of = _distinct([fact.ravel() for fact in facts])
    endings = []
    for pair, *places in examples.tolist():
        finals = players[pair // len(dealers)], dealers[pair % len(dealers)]
        answers = {r.name: r.answers.nets[place] for r, place in zip(own, places, strict=True)}
        net = usual[OUTCOMES.index(outcome(*finals))]
        endings.append(Ending(*finals, outcome(*finals), *decided(own, answers, net), net))
    unbust, busts = np.split(kind, [len(player_hands().total)])
    busts = busts if busts.min() < busts.max() else busts[:1]
    return Paytable(draws, columns, endings, unbust, busts, ending_of.reshape(facts[0].shape))


def _kinds(players: Columns, own: tuple[OwnRule, ...]) -> tuple[Ints, Ints]:
    """[kind]: its final, and its row in each rule's answers. Then each finished hand's kind."""
    hands = player_hands()
    finals = np.array([place_in(players, total, card_count=3) for total in range(22)])[hands.total]
    finals[~hands.may_hit & (hands.soft > 0)] = players.index("blackjack")
    busts = len(finished_hands().values) - len(finals) if own else 1
    facts = [np.append(finals, [players.index("bust")] * busts)]
    for rule in own:
        every = finished_hands()
        facts.append(np.array([*map(rule.answers.row_of, every.total, every.values)]))
    return _distinct(facts)


def _spread(answers: Answers, columns: Columns) -> Ints:
    """[row, upcard, column]: a place in the answers' `nets`."""
    upcards = [VALUES.index(end.upcard) for end in answers.ends]
    places = [place_in(columns, end.total, 2 if end.is_blackjack else 3) for end in answers.ends]
    spread = np.zeros((len(answers.rows), len(VALUES), len(columns)), dtype=np.int32)
    spread[:, upcards, places] = answers.rows
    return spread


def _distinct(facts: list[Ints]) -> tuple[Ints, Ints]:
    """The different combinations of these numbers, in order, and each place's combination."""
    number = first = np.zeros(len(facts[0]), dtype=np.intp)
    for fact in facts:
        keys = number * (int(fact.max()) + 1) + fact
        _, first, number = np.unique(keys, return_index=True, return_inverse=True)
    return np.column_stack([fact[first] for fact in facts]), number
