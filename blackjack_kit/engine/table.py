"""A game: the seats, their chips and one round after another."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from blackjack_kit.engine.cards import Cards, read_cards
from blackjack_kit.engine.chips import Chips, chips_text, positive_chips, tidy
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.engine.history import History, Recorder
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.engine.inputs.players import read_names, read_strategies
from blackjack_kit.engine.inputs.rule_arguments import checked_rules, rules_are_not_options
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.seats import Seat
from blackjack_kit.engine.shoe import Shoe
from blackjack_kit.engine.strategy import Strategy


class Table(Drawable):
    """A blackjack table.

    players: how many seats, or a list of their names.
    ante: the size of every bet.
    chips: what each seat starts with. None never runs out.
    seed: the same seed deals the same cards. None deals fresh ones.
    stack: cards moved to the top of the first shuffle, in the order they are dealt.
    strategies: {seat: function} for the seats that play by themselves.

    >>> table = Table(chips=100, stack="K 9 Q 10")  # You, the dealer, you, the dealer.
    >>> game = table.deal()
    >>> game.stand()
    >>> game
    <Round: K♠ Q♦ against 9♥ 10♣; win>
    >>> table.chips
    (110,)
    """

    @rules_are_not_options
    def __init__(
        self,
        rules: Rules = HOUSE,
        *,
        players: int | Sequence[str] = 1,
        ante: Chips | float = 10,
        chips: Chips | float | None = None,
        seed: int | None = None,
        stack: Cards | None = None,
        strategies: Mapping[Any, Strategy] | None = None,
    ) -> None:
        self._rules = checked_rules(rules)
        self.names = read_names(players)
        self._ante = positive_chips("ante", ante)
        self.starting_chips = None if chips is None else positive_chips("chips", chips)
        self.strategies = read_strategies(strategies, self.names)
        self._random = Random(seed_or_none(seed))
        self._stack = () if stack is None else read_cards(stack, "stack")
        self._shoe = Shoe(rules.decks, self._random, self._stack)
        self.round: Round | None = None  # The round in play, or the last one.
        self.rounds_dealt = 0
        self._recorder = Recorder()
        self._watchers: list[Callable[[Round], object]] = []

    @property
    def ante(self) -> Chips:
        """Fixed for the whole game."""
        return self._ante

    @property
    def rules(self) -> Rules:
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        checked_rules(rules)
        self._require_no_round("change the rules")
        if rules.decks != self._rules.decks:
            self._shoe = Shoe(rules.decks, self._random, () if self.round else self._stack)
        self._rules = rules

    @property
    def chips(self) -> tuple[Chips, ...]:
        """What each seat has. With unlimited chips, what it has won or lost so far."""
        if self.round is None:
            return (self.starting_chips or 0,) * len(self.names)
        nets = {result.seat: result.net for result in self.round.results}
        # A bust loses its ante at once, before the round has any results.
        return tuple(
            tidy(seat.chips + nets.get(n, -self.ante if self.round.hands[n].is_bust else 0))
            for n, seat in enumerate(self.round.seats)
        )

    @property
    def seats(self) -> tuple[Seat, ...]:
        limited = self.starting_chips is not None
        return tuple(
            Seat(name, chips, limited, self.strategies.get(n))
            for n, (name, chips) in enumerate(zip(self.names, self.chips, strict=True))
        )

    @property
    def history(self) -> History:
        """One row for each hand played so far."""
        return History(self._recorder)

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.is_over

    @property
    def is_over(self) -> bool:
        """The game ends when nobody can cover the ante."""
        return not self.in_round and not any(seat.can_cover(self.ante) for seat in self.seats)

    def deal(self) -> Round:
        """Start a round. It comes back waiting at the first decision, or over if there is none."""
        self._require_no_round("deal")
        if self.is_over:
            raise IllegalMove(
                f"The game is over: nobody can cover the ante of {chips_text(self.ante)}. "
                "Start a new game."
            )
        game = self.round = Round(self._rules, self.seats, self.ante, self._shoe)
        self.rounds_dealt += 1
        self._recorder.follow(game, self.rounds_dealt)
        for watcher in self._watchers:
            watcher(game)
        game.play_strategies()
        return game

    def on_deal(self, watcher: Callable[[Round], object]) -> None:
        """Call `watcher` with every new round. The table itself keeps only the latest."""
        self._watchers.append(watcher)

    def _hold_history(self, waiting: bool) -> None:
        """For a screen that is behind the table: keep the latest round out of the history."""
        self._recorder.waiting = waiting

    def _require_no_round(self, action: str) -> None:
        if self.round and not self.round.is_over:
            raise IllegalMove(
                f"You cannot {action} during a round. "
                f"Finish it first: {' or '.join(self.round.moves)}."
            )

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_watchers": []}  # A copy's rounds are not this table's.

    def __repr__(self) -> str:
        return f"<Table: {self._rules!r}, players={len(self.names)}, ante={self.ante}>"
