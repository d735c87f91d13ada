"""Two tables that are dealt the same cards and get the same moves."""

from random import getrandbits

from blackjack_kit.engine.cards import Cards, read_cards
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import HOUSE_RULES, Rules
from blackjack_kit.engine.settlement import RULE_BEHIND, Result
from blackjack_kit.engine.strategy import Strategy, wants_hit
from blackjack_kit.odds.changes import ORDER, changes
from blackjack_kit.odds.estimates import Estimate, mean_of
from blackjack_kit.odds.quick_rounds import Run
from blackjack_kit.odds.quick_table import QuickTable


class Twins:
    def __init__(self, left: Rules, right: Rules, seed: int | None, stack: Cards | None) -> None:
        fields = checked_rules(left).differences(checked_rules(right))
        if not fields or not set(fields) <= {*HOUSE_RULES, "own_rules"}:
            raise ValueError(
                "The two tables must differ in ties, blackjack_pays, insurance or rules of your "
                "own, and in nothing else, or their cards would not match. "
                f"Differences: {fields or 'nothing'}."
            )
        self.changed = changes(left, right) or fields
        seed, stack = getrandbits(64) if seed is None else seed, read_cards(stack or (), "stack")
        self.tables = [QuickTable(rules, seed=seed, stack=stack) for rules in (left, right)]
        self.games: list[Round] = []
        self.nets: list[tuple[Chips, Chips]] = [(0, 0)]  # Both running nets, round by round.
        self.differing: list[int] = []  # The numbers of the rounds that paid differently.
        # For each rule, what the right table paid over the left in each round that it changed.
        self.gaps: dict[str, list[Chips]] = {rule: [] for rule in self.changed}

    @property
    def lead(self) -> Round:
        """The round that asks the questions: the one with insurance, if only one has it."""
        return max(self.games, key=lambda game: game.rules.insurance)

    def deal(self) -> None:
        self.games = [table.deal() for table in self.tables]

    def move(self, move: str) -> None:
        for game in self.games:
            getattr(game, move)()

    def insure(self, take: bool) -> None:
        for game in self.games:
            if "insure" in game.moves:
                game.insure(game.insurance_limit(0) if take else 0)

    def play_round(self, strategy: Strategy, insure: bool) -> None:
        self.deal()
        self.insure(insure)
        game = self.lead
        while not game.is_over:
            hand = game.hands[0]
            hit = wants_hit(strategy, hand.total, hand.is_soft, game.dealer[0].value)
            self.move("hit" if hit else "stand")
        self.record()

    def play_unseen(self, rounds: int, strategy: Strategy, insure: bool, note: str = "") -> str:
        """The same as so many `play_round`s, but quicker, and with no round left to look at.

        Returns a note. Given that, the same rounds can be passed over again without being dealt.
        """
        if not rounds:
            return ""
        rule_sets = [table.rules for table in self.tables]
        run = Run(rule_sets, self.tables[0].place, rounds, strategy, note)
        left, right = (table.settle(run, insure) for table in self.tables)
        paid = {
            end: (left[end].net, right[end].net, self._gaps(left[end], right[end])) for end in left
        }
        for ending in run.endings:
            self._add(*paid[ending])
        return run.note

    def round_gaps(self) -> dict[str, Chips]:
        """{rule: how much more the right table paid} for the round just finished."""
        return self._gaps(*(game.results[0] for game in self.games))

    @property
    def paid_differently(self) -> bool:
        """In the round just finished. Two rules can cancel out."""
        return self.games[0].results[0].net != self.games[1].results[0].net

    def record(self) -> None:
        """Add the finished round to the totals, unless it is there already."""
        if len(self.nets) > self.tables[0].rounds_dealt:
            return
        left, right = (game.results[0].net for game in self.games)
        self._add(left, right, self.round_gaps())

    def _add(self, left: Chips, right: Chips, gaps: dict[str, Chips]) -> None:
        if left != right:
            self.differing.append(len(self.nets))
        for rule, gap in gaps.items():
            self.gaps[rule].append(gap)
        self.nets.append((self.nets[-1][0] + left, self.nets[-1][1] + right))

    def gap_per_chip(self, rule: str) -> Estimate:
        """What this rule has changed, for each chip bet. Most rounds add a gap of nothing."""
        gaps = [float(gap / self.tables[0].ante) for gap in self.gaps[rule]]
        return mean_of(gaps + [0] * (len(self.nets) - 1 - len(gaps)))

    def _gaps(self, left: Result, right: Result) -> dict[str, Chips]:
        insurance = right.insurance - left.insurance
        suspects = right.rule, left.rule, ORDER if left.rule else RULE_BEHIND.get(left.outcome)
        blamed = next((rule for rule in suspects if rule in self.changed), self.changed[-1])
        gaps = ("insurance", insurance), (str(blamed), right.net - left.net - insurance)
        return {rule: gap for rule, gap in gaps if gap}
