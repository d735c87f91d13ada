"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import cache
from itertools import count
from math import comb

from blackjack_kit.authoring import exact, mimic_dealer
from blackjack_kit.content import printed
from blackjack_kit.content.lesson_13.plot import figures as _as_on_the_bars
from blackjack_kit.content.lesson_13.suspects import (
    EVEN,
    HONEST,
    LOST,
    PAYOUT,
    PRIOR,
    SAFE,
    SUSPECTS,
    TIES,
    TOWN,
    Chances,
    after_run,
    chance_lost,
    chance_of_run,
    p_value,
    update,
    weigh,
)
from blackjack_kit.content.lesson_13.three_priors import INSPECTORS
from blackjack_kit.content.lesson_13.two_watchers import TwoWatchers
from blackjack_kit.content.lesson_13.watching import (
    ANTE,
    MOST_ROUNDS,
    Inspector,
    Visit,
    chance_of_total,
)

from .tasks import (
    BELL_PRIOR,
    BELL_RINGS,
    CROOKED_TABLES,
    FLAGS_CROOKED,
    FLAGS_HONEST,
    HONEST_TABLES,
    SURE,
    silent_rounds,
)


class OneWord:
    """What one round leaves of 1,000 tables, by suspect."""

    def __init__(self, chance: Chances) -> None:
        self.chance = {name: round(chance[name], 2) for name in PRIOR}  # As the lesson prints it.
        self.left = {name: round(tables[name] * self.chance[name]) for name in PRIOR}
        self.all_left = sum(self.left.values())
        self.share = {name: self.left[name] / self.all_left for name in PRIOR}


tables = {name: round(1000 * PRIOR[name]) for name in PRIOR}
lost = OneWord({name: chance_lost(name) for name in PRIOR})
safe = OneWord({name: 1 - chance_lost(name) for name in PRIOR})

# The prediction's town. Paper's sums start from likelihoods of two significant figures.
p = p_value(LOST, SAFE)
_exactly = {name: comb(LOST + SAFE, LOST) * chance_of_run(name, LOST, SAFE) for name in TOWN}
likelihood = {name: float(f"{chance:.2g}") for name, chance in _exactly.items()}
times_as_likely = round(_exactly[TIES] / _exactly[HONEST])
times_as_common = round(TOWN[HONEST] / TOWN[TIES])
big_town = {name: round(100_000 * TOWN[name]) for name in TOWN}
big_town_left = {name: round(round(big_town[name] * _exactly[name]), -2) for name in TOWN}
still_honest = after_run(TOWN, LOST, SAFE)[HONEST]
honest_if_1_in = {n: after_run({HONEST: n - 1, TIES: 1}, LOST, SAFE)[HONEST] for n in (100, 20, 2)}

paid_10 = {name: int(name == PAYOUT) for name in EVEN}

# The three rules.
_odds = {name: exact(rules, mimic_dealer) for name, rules in SUSPECTS.items()}
cost = {name: 100 * (_odds[HONEST].ev - _odds[name].ev) for name in SUSPECTS}
once_in = {name: round(1 / _odds[HONEST].outcomes[name]) for name in ("tie", "blackjack")}

# The worksheet.
honest_flagged = round(HONEST_TABLES * FLAGS_HONEST)
all_flagged = honest_flagged + round(CROOKED_TABLES * FLAGS_CROOKED)
_hits_soft_17 = SUSPECTS[HONEST].replace(dealer_hits_soft_17=True)
soft_17_cost = 100 * (_odds[HONEST].ev - exact(_hits_soft_17, mimic_dealer).ev)
bell_rounds = silent_rounds(BELL_PRIOR)

# The guide's envelopes, with 3 red cards and with 2.
redder_after = {reds: Fraction(3**reds, 3**reds + 2**reds) for reds in (1, 2)}

you = Inspector("You", PRIOR)
wary, trusting, certain = INSPECTORS
chip_counter, card_watcher = TwoWatchers.inspectors


def _until_sure(belief_after: Callable[[int], float], nearest: int) -> int:
    return nearest * round(next(n for n in count(10, 10) if belief_after(n) >= SURE) / nearest)


def rounds_of_words(who: Inspector, nearest: int) -> int:
    """Until they are sure that ties lose, with average luck."""

    def belief(n: int) -> float:
        losses = round(n * chance_lost(TIES))
        return after_run(who.prior, losses, n - losses)[TIES]

    return _until_sure(belief, nearest)


def rounds_of_chips(suspect: str, nearest: int) -> int:
    """Until the chips tell this table from an honest one, with average luck."""
    level, each = {HONEST: 0.5, suspect: 0.5}, ANTE * _odds[suspect].ev

    def belief(n: int) -> float:
        return update(level, {name: chance_of_total(name, n, n * each) for name in level})[suspect]

    return _until_sure(belief, nearest)


@cache
def visit(secret: str, *stops: int) -> list[Visit]:
    """Paper's robot, as it stood after each of these rounds."""
    run, stages = Visit(secret, printed.SEED), []
    for rounds in stops:
        run.play(rounds - run.rounds)
        stages.append(copy(run))
        stages[-1].seen = run.seen.copy()
    return stages


def rounds_in(stages: list[Visit]) -> list[str]:
    return [f"{stage.rounds:,}" for stage in stages]


def losses_in(stages: list[Visit]) -> list[str]:
    return [f"{stage.lost:,}" for stage in stages]


def beliefs(who: Inspector, stages: list[Visit]) -> dict[str, tuple[str, ...]]:
    """A row for each suspect."""
    rows = zip(*(_as_on_the_bars(who.belief(stage)) for stage in stages), strict=True)
    return dict(zip(who.prior, rows, strict=True))
