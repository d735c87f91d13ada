"""Who won, and what that pays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.hands import Final

if TYPE_CHECKING:
    from blackjack_kit.engine.own_rules import OwnRule
    from blackjack_kit.engine.rules import Rules

OUTCOMES = ("blackjack", "win", "tie", "loss", "bust")
RULE_BEHIND = {"tie": "ties", "blackjack": "blackjack_pays"}  # The payouts that rules change.
FULL_INSURANCE = Fraction(1, 2)  # The largest stake, in antes.


@dataclass(frozen=True, repr=False)
class Result:
    """How one seat's round ended.

    >>> game = Table(stack="K 10 Q J").deal()  # 20 against 20.
    >>> game.stand()
    >>> game.results[0]
    Result(seat=0, outcome='tie', net=-10)
    >>> game.results_under(CASINO)[0].net
    0
    """

    seat: int
    outcome: str
    net: Chips  # Everything won or lost, insurance included.
    insurance: Chips = 0  # The part of `net` that came from insurance.
    rule: str = ""  # The name of the rule of one's own that decided it, if any did.

    def __repr__(self) -> str:
        insurance = f", insurance={self.insurance}" if self.insurance else ""
        rest = insurance + (f", rule={self.rule!r}" if self.rule else "")
        return f"Result(seat={self.seat}, outcome={self.outcome!r}, net={self.net}{rest})"


def outcome(player: Final, dealer: Final) -> str:
    """The first line that applies decides, so a bust loses even if the dealer busts too."""
    if player == "bust":
        return "bust"
    if player == "blackjack":
        return "tie" if dealer == "blackjack" else "blackjack"
    if dealer == "blackjack":
        return "loss"
    if dealer == "bust" or player > dealer:
        return "win"
    return "tie" if player == dealer else "loss"


def payout(rules: "Rules", outcome: str) -> Chips:
    """What an outcome wins or loses, in antes, unless a rule of one's own applies."""
    tie = -1 if rules.ties == "house" else 0
    pays: dict[str, Chips] = {"blackjack": rules.blackjack_payout, "win": 1, "tie": tie}
    return pays.get(outcome, -1)


def decided(
    own_rules: Sequence["OwnRule"], answers: Mapping[str, Chips | None], usual: Chips
) -> tuple[Chips, str]:
    """The net in antes, and the rule of one's own that decided it: the last to give a number."""
    for rule in reversed(own_rules):
        if (net := answers[rule.name]) is not None:
            return net, rule.name
    return usual, ""


def insurance_payout(dealer: Final) -> int:
    """What each chip staked on insurance wins or loses."""
    return 2 if dealer == "blackjack" else -1
