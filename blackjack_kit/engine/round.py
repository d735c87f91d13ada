"""One round, from the deal to the settlement."""

from collections.abc import Sequence
from typing import NoReturn

from blackjack_kit.engine import events
from blackjack_kit.engine.cards import ACE, Card
from blackjack_kit.engine.chips import Chips, chips_up_to, tidy
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.errors import ONLY_HIT_AND_STAND, IllegalMove
from blackjack_kit.engine.finished import FinishedHand
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.seats import Seat
from blackjack_kit.engine.settlement import (
    FULL_INSURANCE,
    Result,
    decided,
    insurance_payout,
    outcome,
    payout,
)
from blackjack_kit.engine.shoe import Shoe
from blackjack_kit.engine.strategy import wants_hit


class Round(Drawable):
    """A round in play, made by `Table.deal`. It runs by itself until somebody must choose.

    >>> game = Table(stack="10♠ 9♥ 6♦ 8♣ K♠").deal()
    >>> game.hands[0].total, game.dealer, game.moves
    (16, Hand('9♥'), ('hit', 'stand'))
    >>> game.hit()
    >>> game.results
    (Result(seat=0, outcome='bust', net=-10),)
    >>> game.stand()
    Traceback (most recent call last):
    blackjack_kit.engine.errors.IllegalMove: You cannot stand: the round is over. Deal the next one.
    """

    def __init__(self, rules: Rules, seats: Sequence[Seat], ante: Chips, shoe: Shoe) -> None:
        self.rules, self.seats, self.ante = rules, tuple(seats), ante
        self.playing = tuple(n for n, seat in enumerate(seats) if seat.can_cover(ante))
        self.face_down = rules.hand_held and len(self.playing) > 1
        self.hands = (Hand(),) * len(seats)  # A seat that sits out keeps an empty hand.
        self.dealer = Hand()  # Face-up cards only.
        self.events: tuple[events.Event, ...] = ()
        self.results: tuple[Result, ...] = ()
        self._shoe = shoe
        self._hole: Card | None = None
        self._stakes: dict[int, Chips] = {}
        self._to_insure: list[int] = []
        self._to_play = list(self.playing)
        self._deal()

    # What may happen now

    @property
    def is_over(self) -> bool:
        return bool(self.results)

    @property
    def turn(self) -> int | None:
        """The seat that must choose, counted from 0."""
        return next(iter(self._to_insure or self._to_play), None)

    @property
    def moves(self) -> tuple[str, ...]:
        return ("insure",) if self._to_insure else ("hit", "stand") if self._to_play else ()

    def insurance_limit(self, seat: int) -> Chips:
        """The largest stake: half the ante, or whatever the seat has left if that is less."""
        player, full = self.seats[seat], self.ante * FULL_INSURANCE
        return tidy(full if player.can_cover(self.ante + full) else player.chips - self.ante)

    # The moves

    def hit(self) -> None:
        """Take one more card."""
        self._hit(self._seat_for("hit"))
        self.play_strategies()

    def stand(self) -> None:
        """Keep the hand as it is."""
        self._stand(self._seat_for("stand"))
        self.play_strategies()

    def insure(self, stake: Chips | float) -> None:
        """Stake some chips on the dealer having blackjack. A stake of 0 declines."""
        seat = self._seat_for("insure")
        self._insure(seat, chips_up_to("The insurance stake", stake, self.insurance_limit(seat)))
        self.play_strategies()

    def double(self, *_: object) -> NoReturn:
        """Not a move in this game."""
        raise IllegalMove(ONLY_HIT_AND_STAND)

    double_down = split = surrender = double

    def play_strategies(self) -> None:
        """Let strategies move until a person must. One that fails leaves its seat waiting."""
        while (seat := self.turn) is not None:
            strategy, hand = self.seats[seat].strategy, self.hands[seat]
            if strategy is None:
                return
            if self._to_insure:
                self._insure(seat, 0)
            elif wants_hit(strategy, hand.total, hand.is_soft, self.dealer[0].value):
                self._hit(seat)
            else:
                self._stand(seat)

    def results_under(self, rules: Rules) -> tuple[Result, ...]:
        """The same cards and moves, insurance stakes included, paid by other tie, blackjack and own
        rules. No other rule is read, because any other would have changed the cards or moves."""
        checked_rules(rules)
        self._require_results()
        return tuple(self._result(seat, rules) for seat in self.playing)

    @property
    def finished_hands(self) -> tuple[FinishedHand, ...]:
        """The hands that played, as a rule of one's own sees them."""
        self._require_results()
        return tuple(map(self._finished, self.playing))

    def _require_results(self) -> None:
        if not self.is_over:
            raise IllegalMove(f"The round has no results yet. {self._waiting_for()}")

    def _seat_for(self, move: str) -> int:
        if self.turn is None:
            raise IllegalMove(f"You cannot {move}: the round is over. Deal the next one.")
        if move == "insure" and not self.rules.insurance:
            raise IllegalMove(f"This table has no insurance. {self._waiting_for()}")
        if move not in self.moves:
            raise IllegalMove(f"You cannot {move} now. {self._waiting_for()}")
        return self.turn

    def _waiting_for(self) -> str:
        choice = "insure (a stake of 0 declines)" if self._to_insure else "hit or stand"
        return f"{self.seats[self.turn or 0].name} must {choice}."

    # The round, in the order it happens

    def _deal(self) -> None:
        if self._shoe.start_round(machine=self.rules.shuffle == "machine"):
            self._record(events.Shuffled(discards_only=False))
        self.discards = tuple(self._shoe.discards)  # Earlier rounds' cards, all shown face up.
        self._deal_to_seats()
        self.dealer = Hand(self._draw())
        self._record(events.Dealt(None, self.dealer[0]))
        self._deal_to_seats()
        if self.rules.hole_card != "european":
            self._hole = self._draw()
            self._record(events.Dealt(None, None))
        if self.rules.insurance and self.dealer.total == ACE:
            self._to_insure = list(self.playing)
            self._record(events.InsuranceOpened())
        else:
            self._start_play()

    def _deal_to_seats(self) -> None:
        for seat in self.playing:
            card = self._draw_for(seat)
            self._record(events.Dealt(seat, None if self.face_down else card))

    def _insure(self, seat: int, stake: Chips) -> None:
        self._stakes[seat] = stake
        self._to_insure.remove(seat)
        self._record(events.Insured(seat, stake))
        if not self._to_insure:
            self._record(events.InsuranceClosed())
            self._start_play()

    def _start_play(self) -> None:
        # Under any lower upcard there is no blackjack to look for.
        if self.rules.hole_card == "peek" and self._hole and self.dealer.total >= 10:
            blackjack = self.dealer.plus(self._hole).is_blackjack
            self._record(events.Peeked(blackjack))
            if blackjack:
                self._to_play.clear()
        self._move_on()

    def _hit(self, seat: int) -> None:
        self._record(events.Hit(seat, self._draw_for(seat)))
        self._move_on()

    def _stand(self, seat: int) -> None:
        self._to_play.remove(seat)
        self._record(events.Stood(seat))
        self._move_on()

    def _move_on(self) -> None:
        """Pass over hands that have no choice. When none is left, finish the round."""
        while self._to_play and not self.hands[self._to_play[0]].may_hit:
            seat = self._to_play.pop(0)
            hand = self.hands[seat]
            self._record(events.Busted(seat, hand) if hand.is_bust else events.OutOfMoves(seat))
        if not self._to_play:
            self._play_dealer()
            self.results = tuple(self._result(seat, self.rules) for seat in self.playing)
            for result in self.results:
                self._record(events.Settled(result.seat, self.hands[result.seat], result))

    def _play_dealer(self) -> None:
        if self._hole:
            self.dealer = self.dealer.plus(self._hole)
            self._record(events.HoleTurned(self._hole))
        while self.rules.dealer_hits(self.dealer.total, self.dealer.is_soft):
            self.dealer = self.dealer.plus(self._draw(dealer_hits=True))
            self._record(events.DealerDrew(self.dealer[-1]))

    def _result(self, seat: int, rules: Rules) -> Result:
        ending = outcome(self.hands[seat].final, self.dealer.final)
        insurance = self._stakes.get(seat, 0) * insurance_payout(self.dealer.final)
        answers = {
            rule.name: rule.facing(self.rules.dealer_ends).pays(self._finished(seat))
            for rule in rules.own_rules
        }
        antes, rule = decided(rules.own_rules, answers, payout(rules, ending))
        net = self.ante * antes + insurance
        if not self.seats[seat].can_cover(-net):  # Nobody loses more than they have.
            net = -self.seats[seat].chips
        return Result(seat, ending, tidy(net), tidy(insurance), rule)

    def _finished(self, seat: int) -> FinishedHand:
        hand, dealer = self.hands[seat], self.dealer
        values = tuple(sorted(card.value for card in hand))
        ending = outcome(hand.final, dealer.final)
        return FinishedHand(ending, hand.total, len(hand), values, dealer[0].value, dealer.total)

    def _draw(self, dealer_hits: bool = False) -> Card:
        if self._shoe.is_empty:
            self._shoe.shuffle_discards()
            self._record(events.Shuffled(discards_only=True))
        return self._shoe.draw_for_dealer() if dealer_hits else self._shoe.draw()

    def _draw_for(self, seat: int) -> Card:
        card = self._draw()
        self.hands = (*self.hands[:seat], self.hands[seat].plus(card), *self.hands[seat + 1 :])
        return card

    def _record(self, event: events.Event) -> None:
        self.events += (event,)

    def __repr__(self) -> str:
        def shown(seat: int) -> str:
            hand = self.hands[seat]
            if self.face_down and not (self.is_over or hand.is_bust or seat == self.turn):
                return " ".join(["?", "?", *map(str, hand.cards[2:])])
            return str(hand)

        hole = " ?" if self._hole and not self.is_over else ""
        state = ", ".join(result.outcome for result in self.results) or f"seat {self.turn} to move"
        return (
            f"<Round: {' | '.join(map(shown, self.playing))} against {self.dealer}{hole}; {state}>"
        )
