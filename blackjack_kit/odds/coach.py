"""The odds at a real decision, from the cards that this player has seen and no others."""

from dataclasses import dataclass
from functools import lru_cache

from blackjack_kit.engine import events
from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import insurance_payout
from blackjack_kit.odds.exact import HandOdds, hand_odds
from blackjack_kit.odds.hand_lists import dealer_hands
from blackjack_kit.odds.paytable import paytable
from blackjack_kit.odds.unseen import TooFewCards, Unseen

CLOSE_CALL = 0.005  # In antes. Giving away less than this is not called a mistake.


def insurance_value(ten_in_the_hole: float) -> float:
    """The average net on each chip of insurance."""
    wins, loses = insurance_payout("blackjack"), insurance_payout(21)
    return ten_in_the_hole * wins + (1 - ten_in_the_hole) * loses


@dataclass(frozen=True)
class Advice:
    odds: HandOdds
    ten_in_the_hole: float

    @property
    def insurance(self) -> float:
        return insurance_value(self.ten_in_the_hole)


@dataclass(frozen=True)
class Decision:
    move: str  # "hit", "stand", "insure" or "decline".
    odds: HandOdds
    given_away: float  # In antes, against the best move.


def warm_up(rules: Rules) -> None:
    """Build the lists of hands now, so that the first decision does not wait for them."""
    pays = paytable(rules)
    dealer_hands(pays.draws, pays.columns)


@lru_cache(maxsize=256)
def advice(game: Round, seat: int, shown: int) -> Advice:
    """The odds for a seat after the first `shown` events of a round."""
    past = game.events[:shown]
    hits = sum(isinstance(event, events.Hit) and event.seat == seat for event in past)
    hand, upcard = Hand(game.hands[seat].cards[: 2 + hits]), game.dealer[0]
    others: list[Card] = []
    for event in past:
        match event:
            case events.Dealt(int(owner), Card() as card) | events.Hit(owner, card) if (
                owner != seat
            ):
                others.append(card)
            case events.Busted(_, bust) if game.face_down:
                others += bust.cards[:2]
    seen = others if events.Shuffled(discards_only=True) in past else [*game.discards, *others]
    try:
        odds = hand_odds(game.rules, hand, upcard, seen=seen)
    except TooFewCards:  # The discards are about to be shuffled back in.
        seen = others
        odds = hand_odds(game.rules, hand, upcard, seen=seen)
    return Advice(odds, Unseen.under(game.rules, seen).chance_of(10, held=[*hand, upcard]))


def decisions(game: Round, seat: int) -> list[Decision]:
    """Every choice the seat made, judged by what it knew at the time."""
    made = []
    for shown, event in enumerate(game.events):
        if not isinstance(event, events.Hit | events.Stood | events.Insured) or event.seat != seat:
            continue
        known = advice(game, seat, shown)
        if isinstance(event, events.Insured):
            move = "insure" if event.stake else "decline"
            best = max(0, known.insurance * game.insurance_limit(seat))
            given_away = (best - known.insurance * event.stake) / game.ante
        else:
            move = "hit" if isinstance(event, events.Hit) else "stand"
            given_away = max(known.odds.hit, known.odds.stand) - getattr(known.odds, move)
        made.append(Decision(move, known.odds, given_away))
    return made
