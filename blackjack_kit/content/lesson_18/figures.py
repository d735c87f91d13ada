"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache

from blackjack_kit.authoring import HOUSE, Table, exact
from blackjack_kit.content import printed
from blackjack_kit.content.lesson_18.games import (
    BET,
    LONG_SHOT,
    MU,
    SIGMA,
    STANDARD,
    Game,
    above,
    bell_of,
    blackjack,
)
from blackjack_kit.content.lesson_18.plot import totals_plot

from .tasks import PARCEL_MEAN, PARCEL_SD, PARCELS, TARGET, VAN_LIMIT
from .turns import YEAR

_odds = exact(HOUSE)
edge = -100 * _odds.ev
long_shot_edge = -100 * LONG_SHOT.bell(1).mean / BET
EXAMPLE = -280  # A total after 100 rounds.

hundred, year = bell_of(100), bell_of(YEAR, -MU)
load = bell_of(PARCELS, PARCEL_MEAN, PARCEL_SD)
ahead = _odds.bankroll(100).ahead
level = blackjack().totals(100)[0]
reach_target = sum(chance for total, chance in blackjack().totals(100).items() if total >= TARGET)
bad_year, good_year = round(year.mean - 3 * year.stdev), round(year.mean + 3 * year.stdev)
safe_root = 3 * SIGMA / -MU

real = Game(7 / 16, 1).bell(20)  # A pile of seven red cards and nine black.

# Twenty rounds of the long shot.
short_run = LONG_SHOT.bell(20)
never_wins = LONG_SHOT.totals(20)[-20 * BET]


def within(deviations: int, rounds: int = 20) -> float:
    """The exact share of perfect players whose total is this near the mean."""
    bell, totals = bell_of(rounds), blackjack().totals(rounds)
    return sum(chance for total, chance in totals.items() if abs(bell.zscore(total)) < deviations)


@cache
def own_nets() -> list[int]:
    """The evening that paper has in place of the table."""
    table = Table(HOUSE, ante=BET, seed=printed.SEED)
    return [int(printed.play_to(table).results[0].net) for _ in range(20)]


def z_table(first: int, last: int) -> str:
    """From the first tenth to the last."""
    scores = [tenths / 10 for tenths in range(first, last + 1)]
    shares = [f"{STANDARD.cdf(z):.4f}" for z in scores]
    return printed.across({"z": scores, "Share below z": shares})


def stages(game: Game, *rounds: int) -> str:
    """The interactive's pictures, for paper."""
    return "".join(
        f'<div style="width:72%;break-inside:avoid"><p>After round {n:,}, '
        f"{100 * game.below_the_mean(n):.0f} in 100 are below the mean.</p>"
        f"{totals_plot(game, n, with_bell=n > 1, height=2.1)}</div>"
        for n in rounds
    )
