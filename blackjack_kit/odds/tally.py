"""The same rounds, paid twice: by the house's rules and by a casino's."""

from dataclasses import dataclass

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES
from blackjack_kit.engine.settlement import insurance_payout, payout


@dataclass
class Tally:
    """Totals over every seat. Insurance is a side bet, so it stays out of `house` and `casino`."""

    rounds: int = 0
    house: Chips = 0
    casino: Chips = 0
    ties: int = 0
    ties_cost: Chips = 0
    blackjacks: int = 0
    blackjacks_cost: Chips = 0
    aces_shown: int = 0
    insurance_if_taken: Chips = 0  # Had every seat staked all it could under every ace.
    insurance_taken: Chips = 0
    paid: Chips = 0  # By the rules each round was played under, insurance included.
    only_house: bool = True  # Every round was played under the three house rules.

    def add(self, game: Round) -> None:
        self.rounds += 1
        self.only_house &= not set(game.rules.differences(HOUSE)) & set(HOUSE_RULES)
        ace_shown = game.dealer[0].value == ACE
        self.aces_shown += ace_shown
        for result in game.results:
            house = game.ante * payout(HOUSE, result.outcome)
            casino = game.ante * payout(CASINO, result.outcome)
            self.paid += result.net
            self.house += house
            self.casino += casino
            if result.outcome == "tie":
                self.ties += 1
                self.ties_cost += casino - house
            if result.outcome == "blackjack":
                self.blackjacks += 1
                self.blackjacks_cost += casino - house
            if ace_shown:
                stake = game.insurance_limit(result.seat)
                self.insurance_if_taken += stake * insurance_payout(game.dealer.final)
                self.insurance_taken += result.insurance
