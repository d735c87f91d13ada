"""A team's accusation as a result code, and a class's codes read back."""

from typing import NamedTuple

from blackjack_kit.content.lesson_12.mystery import SUSPECTS, Finding, Mystery
from blackjack_kit.pooling.codes import BASE, VERDICT, scrambled
from blackjack_kit.pooling.finding import DAMAGED, Unfit, find_codes
from blackjack_kit.pooling.reading import Reading

_MOST = BASE**5 - 1  # All that a code has room for.


class TeamVerdict(NamedTuple):
    team: int
    suspect: str
    finding: Finding
    rounds: int  # In the latest visit.
    all_rounds: int

    @property
    def code(self) -> str:
        """It holds the suspect's and the finding's places in their lists, so never reorder them."""
        places = list(SUSPECTS).index(self.suspect), list(Finding).index(self.finding)
        return VERDICT.write([self.team, *places, self.rounds, self.all_rounds])


def verdict_of(mystery: Mystery, suspect: str) -> TeamVerdict:
    rounds = [visit.rounds for visit in mystery.visits]
    team, finding = scrambled(mystery.seed, 4), mystery.accuse(suspect)
    return TeamVerdict(team, suspect, finding, min(rounds[-1], _MOST), min(sum(rounds), _MOST))


def read_verdicts(text: str) -> Reading[TeamVerdict]:
    """One for each team: the one with most rounds behind it, and among equals the last sent."""
    reading = find_codes(text, {VERDICT: _verdict})
    in_order = sorted(reading.found, key=lambda verdict: verdict.all_rounds)
    latest = {verdict.team: verdict for verdict in in_order}
    earlier = [verdict for verdict in in_order if verdict is not latest[verdict.team]]
    reading.left_out += [(verdict.code, "a team's earlier verdict") for verdict in earlier]
    reading.found = list(latest.values())
    return reading


def _verdict(numbers: list[int]) -> TeamVerdict:
    team, suspect, finding, rounds, all_rounds = numbers
    if suspect >= len(SUSPECTS) or finding >= len(Finding) or not 0 < rounds <= all_rounds:
        raise Unfit(DAMAGED)
    return TeamVerdict(team, list(SUSPECTS)[suspect], list(Finding)[finding], rounds, all_rounds)
