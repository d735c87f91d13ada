"""The same rounds, paid twice: by the house's rules and by a casino's."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES
from blackjack_kit.engine.settlement import Result, insurance_payout, payout


def own_change(game: Round, result: Result) -> Chips:
    """The chips that a rule of one's own added to this hand."""
    if not result.rule:
        return 0
    return result.net - result.insurance - game.ante * payout(game.rules, result.outcome)


@dataclass
class Tally:
    """Totals over every seat. Insurance is a side bet, so it stays out of `house` and `casino`."""

    rounds: int = 0
    house: Chips = 0
    casino: Chips = 0
    hands: Counter[str] = field(default_factory=Counter)  # By outcome,
    cost: dict[str, Chips] = field(default_factory=lambda: defaultdict(int))  # and casino − house.
    # For each rule of one's own, by its words: what it changed in each hand that it paid otherwise.
    own: dict[str, list[Chips]] = field(default_factory=lambda: defaultdict(list))
    aces_shown: int = 0
    insurance_if_taken: Chips = 0  # Had every seat staked all it could under every ace.
    insurance_taken: Chips = 0
    paid: Chips = 0  # By the rules each round was played under, insurance included.
    only_house: bool = True  # Every round was played under the three house rules alone.

    def add(self, game: Round) -> None:
        self.rounds += 1
        self.only_house &= not set(game.rules.differences(HOUSE)) & {*HOUSE_RULES, "own_rules"}
        ace_shown = game.dealer[0].value == ACE
        self.aces_shown += ace_shown
        for result in game.results:
            house = game.ante * payout(HOUSE, result.outcome)
            casino = game.ante * payout(CASINO, result.outcome)
            self.paid += result.net
            self.house += house
            self.casino += casino
            self.hands[result.outcome] += 1
            self.cost[result.outcome] += casino - house
            if change := own_change(game, result):
                words = {rule.name: rule.words for rule in game.rules.own_rules}
                self.own[words[result.rule]].append(change)
            if ace_shown:
                stake = game.insurance_limit(result.seat)
                self.insurance_if_taken += stake * insurance_payout(game.dealer.final)
                self.insurance_taken += result.insurance
