"""Asking a rule's function about every finished hand.

There are over a million, but a function can tell them apart only by the fields that it reads. So it
is watched, and asked once for each combination of those.
"""

from collections import Counter
from functools import lru_cache
from numbers import Number
from typing import Any

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.errors import RuleError
from blackjack_kit.engine.finished import DealerEnd, Shape, Values, players_hands
from blackjack_kit.engine.hands import Final, final
from blackjack_kit.engine.inputs import rule_slips as slips
from blackjack_kit.engine.inputs.guard import Guard, TooSlow, guarded, may_never_end
from blackjack_kit.engine.inputs.watched_hand import Outcome, WatchedHand
from blackjack_kit.engine.own_rules import Answers, RuleFunction
from blackjack_kit.engine.settlement import outcome

Fields = dict[str, Any]
_DEALERS_FIELDS = frozenset({"outcome", "upcard", "dealer_total"})
# Calls spent on asking again, to catch a function that is random or has a memory.
_AGAIN_FOR_A_NEW_ANSWER, _AGAIN_FOR_A_SHAPE = 100, 4
_MOST_NEW_ANSWERS = 200  # That are asked again.


@lru_cache(maxsize=512)
def _cases(
    player: Final, ends: tuple[DealerEnd, ...], read: frozenset[str]
) -> tuple[list[Fields], list[int]]:
    """One end for each combination of the fields that are read, and then each end's case."""
    cases: dict[tuple[object, ...], tuple[int, Fields]] = {}
    places = []
    for end in ends:
        ending = Outcome(outcome(player, end.final))
        fields = {"outcome": ending, "upcard": end.upcard, "dealer_total": end.total}
        shown = {name: fields[name] for name in sorted(read)}
        place, _ = cases.setdefault((*shown.values(),), (len(cases), shown | {"_rest": fields}))
        places.append(place)
    return [fields for _, fields in cases.values()], places


class Interview:
    _guard: Guard

    def __init__(self, function: RuleFunction, ends: tuple[DealerEnd, ...]) -> None:
        self.function, self._ends = function, ends
        self.ever_read: set[str] = set()
        self.hand: WatchedHand | None = None  # The latest that it was asked about.
        self.first_hand: WatchedHand | None = None
        self.printed_on: WatchedHand | None = None  # The first that got printing and no number.
        self._was_silent = False  # Whether some hand got neither.
        self._nets: dict[Chips | None, int] = {None: 0}
        self._returned: dict[tuple[type, object], int] = {}  # Each answer is checked once.
        self._rows: dict[tuple[int, ...], int] = {(0,) * len(ends): 0}
        self._known: dict[object, int] = {}

    def answers(self) -> Answers:
        by_shape: dict[Shape, int] = {}
        by_values: dict[Values, int] = {}
        shapes = players_hands(every=False)
        try:
            with guarded(timed=may_never_end(self.function)) as self._guard:
                for shape, (example, *_) in shapes.items():
                    usual, reads_values = self._guard.call(self._row, shape, example, False)
                    self.first_hand = self.first_hand or self.hand
                    if reads_values:
                        rows = self._rows_by_values(shape)
                        ((usual, _),) = Counter(rows.values()).most_common(1)
                        by_values |= {values: row for values, row in rows.items() if row != usual}
                    if usual:
                        by_shape[shape] = usual
        except TooSlow as slow:
            raise slips.never_finished(self.function, self.hand, slow) from None
        except RuleError:
            raise
        except (Exception, SystemExit) as error:
            raise slips.raised(self.function, self.hand, error) from error
        if self.printed_on and (self._was_silent or len(self._nets) == 1):
            raise slips.printed(self.function, self.printed_on)
        return Answers(self._ends, tuple(self._nets), tuple(self._rows), by_shape, by_values)

    def _rows_by_values(self, shape: Shape) -> dict[Values, int]:
        hands = players_hands(every=True)[shape]
        return {values: self._guard.call(self._row, shape, values, True)[0] for values in hands}

    def _row(self, shape: Shape, values: Values, by_values: bool) -> tuple[int, bool]:
        """This hand's row, and whether the function looked at its values."""
        read: set[str] = set()
        player = {"total": shape[0], "card_count": shape[1], "_values": values, "_read": read}
        if by_values:
            player["values"] = values
        ending, varied = final(*shape), frozenset[str]()
        while True:
            cases, places = _cases(ending, self._ends, varied)
            nets = self._ask(player, cases)
            if read & _DEALERS_FIELDS <= varied:
                break
            varied |= read & _DEALERS_FIELDS
        self.ever_read |= read
        key, again = (ending, varied, nets), 0 if by_values else _AGAIN_FOR_A_SHAPE
        if key not in self._known:
            row = tuple(nets[place] for place in places)
            self._known[key] = self._rows.setdefault(row, len(self._rows))
            if len(self._known) < _MOST_NEW_ANSWERS:
                again = _AGAIN_FOR_A_NEW_ANSWER + len(cases)
        for _ in range(again // len(cases)):
            self._confirm(player, cases, nets)
        return self._known[key], "values" in read

    def _ask(self, player: Fields, cases: list[Fields]) -> tuple[int, ...]:
        """The place in `nets` of its answer to each case."""
        places, guard = [], self._guard
        for case in cases:
            hand = self.hand = WatchedHand()
            vars(hand).update(player, **case)
            guard.printed = False
            answer = self.function(hand)
            if answer is not None:
                places.append(self._place_of(answer, hand))
                continue
            places.append(0)
            if guard.printed:
                self.printed_on = self.printed_on or hand
            else:
                self._was_silent = True
        return tuple(places)

    def _place_of(self, answer: object, hand: WatchedHand) -> int:
        key = type(answer), answer if isinstance(answer, Number) else None
        if key not in self._returned:
            net = slips.checked_net(self.function, hand, answer)
            self._returned[key] = self._nets.setdefault(net, len(self._nets))
        return self._returned[key]

    def _confirm(self, player: Fields, cases: list[Fields], nets: tuple[int, ...]) -> None:
        if (again := self._ask(player, cases)) != nets:
            place = next(n for n, first in enumerate(nets) if first != again[n])
            self._ask(player, [cases[place]])  # Makes it the latest hand.
            both = [list(self._nets)[answers[place]] for answers in (nets, again)]
            raise slips.changed_its_mind(self.function, self.hand, both)
