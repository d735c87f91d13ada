"""A one-seat table that can take in a whole `Run` of rounds. It writes their rows in its history
only when somebody asks for them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from blackjack_kit.engine.cards import Cards
from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.history import MOST_ROWS, Recorder, Row, row_nets, rows_of, ruled
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import FULL_INSURANCE, Result, decided, payout
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.quick_rounds import Run, go_to, place_of


class _LateRecorder(Recorder):
    def __init__(self) -> None:
        super().__init__()
        self._unwritten: list[Callable[[], Iterable[Row]]] = []

    def put_off(self, rows: Callable[[], Iterable[Row]] = tuple) -> None:
        """These rows come after the latest round's."""
        if self._latest:
            self._unwritten.append(partial(rows_of, *self._latest))
        self._unwritten.append(rows)
        self._latest, self.waiting = None, False

    def follow(self, game: Round, number: int) -> None:
        self.put_off()
        self._latest = game, number

    def catch_up(self) -> None:
        for rows in self._unwritten:
            if not self.full:
                self.rows += rows()
                self.full = len(self.rows) > MOST_ROWS
        del self.rows[MOST_ROWS:], self._unwritten[:]
        super().catch_up()


class QuickTable(Table):
    _recorder: _LateRecorder

    def __init__(self, rules: Rules, seed: int, stack: Cards) -> None:
        super().__init__(rules, seed=seed, stack=stack)
        self._recorder = _LateRecorder()
        self._net: Chips = 0  # While there is no round to ask.

    @property
    def chips(self) -> tuple[Chips, ...]:
        return super().chips if self.round else (self._net,)

    @property
    def place(self) -> str:
        """Where the next run starts."""
        self._require_no_round("deal")
        return place_of(self._shoe)

    def settle(self, run: Run, insure: bool) -> dict[str, Result]:
        """Pay those rounds by this table's rules. Returns what each of their endings paid."""
        stake = self.ante * FULL_INSURANCE if insure and self.rules.insurance else 0
        net, results = self.chips[0], {}
        for ending, times in Counter(run.endings).items():
            outcome, insurance_pays, answers = run.read(ending, self.rules)
            insurance = tidy(stake * insurance_pays)
            antes, rule = decided(self.rules.own_rules, answers, payout(self.rules, outcome))
            paid = tidy(self.ante * antes + insurance)
            results[ending] = Result(0, outcome, paid, insurance, rule)
            net += times * paid
        self._recorder.put_off(partial(self._rows, self.rounds_dealt + 1, run, results))
        go_to(self._shoe, run.end)
        self.round, self._net = None, tidy(net)
        self.rounds_dealt += len(run.endings)
        return results

    def _rows(self, first: int, run: Run, results: dict[str, Result]) -> Iterator[Row]:
        nets = {end: row_nets(self.ante, paid.outcome, paid.net) for end, paid in results.items()}
        for number, (cards, totals, end) in enumerate(run.rounds, first):
            row = Row(number, self.names[0], cards, *totals, results[end].outcome, *nets[end])
            yield ruled(row, results[end].rule) if self.rules.own_rules else row
