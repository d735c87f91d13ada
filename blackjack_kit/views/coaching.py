"""What the coach says."""

from blackjack_kit.engine.round import Round
from blackjack_kit.engine.settlement import Result
from blackjack_kit.odds.coach import CLOSE_CALL, Decision, advice, decisions
from blackjack_kit.views.names import seat_names
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.views.words import hand_text

_PLAYS = ("hit", "stand")
_DOING = {"hit": "Hitting", "stand": "Standing", "insure": "Insuring", "decline": "Not insuring"}


def before_the_move(game: Round, seat: int) -> str:
    known = advice(game, seat, len(game.events))
    if "insure" in game.moves:
        if not game.insurance_limit(seat):
            return "You have no chips to spare for insurance, so decline."
        worth = signed(known.insurance * game.insurance_limit(seat))
        return (
            f"{percent(known.ten_in_the_hole)} of the unseen cards are worth 10. "
            f"On average, insurance nets {worth} chips."
        )
    odds = known.odds
    return (
        f"The next card busts this hand {percent(odds.bust, 0)} of the time. On average, hitting "
        f"nets {signed(odds.hit * game.ante)} chips and standing {signed(odds.stand * game.ante)}, "
        f"so {odds.best}."
    )


def after_the_round(game: Round) -> list[str]:
    """A verdict for each person at the table, on the decisions and not on the result."""
    people = [result for result in game.results if game.seats[result.seat].strategy is None]
    names = seat_names(game)
    if len(people) > 2:
        return [_in_brief(game, [result.seat for result in people])]
    return [
        (f"{names[result.seat]}: " if len(names) > 1 else "") + _verdict(game, result)
        for result in people
    ]


def _in_brief(game: Round, seats: list[int]) -> str:
    """A crowded table has room only for its mistakes."""
    names, slips = seat_names(game), []
    for seat in seats:
        worst = max(decisions(game, seat), key=lambda decision: decision.given_away, default=None)
        if worst and worst.given_away >= CLOSE_CALL:
            cost = worst.given_away * game.ante
            slips.append(f"{names[seat]} {cost:.2f}, {_doing(worst).lower()}")
    if not slips:
        return "Nobody made a bad decision. The rest was luck."
    others = " Nobody else made one." if len(slips) < len(seats) else ""
    return f"Chips that a bad decision gave away, on average: {'; '.join(slips)}.{others}"


def _verdict(game: Round, result: Result) -> str:
    made = decisions(game, result.seat)
    if not made:
        return "There was no decision to make, so this round was all luck."
    worst = max(made, key=lambda decision: decision.given_away)
    if worst.given_away >= CLOSE_CALL:
        lucky = result.net > 0 and worst.move in _PLAYS
        ending = "The win was luck." if lucky else "That is so however the cards fell."
        return (
            f"A bad decision. {_doing(worst)} gives away {worst.given_away * game.ante:.2f} chips "
            f"on average. {ending}"
        )
    if result.net > 0:
        return "Well played, and this time the cards agreed."
    if result.net == 0:
        return "Well played. This time it only broke even."
    last = made[-1]
    if last.move in _PLAYS and max(last.odds.hit, last.odds.stand) < 0:
        return (
            f"Bad luck, not a bad decision. Both moves lose on average with "
            f"{hand_text(last.odds.hand)} here, and you gave away next to nothing."
        )
    return "Bad luck, not a bad decision. Play it the same way next time."


def _doing(decision: Decision) -> str:
    return f"{_DOING[decision.move]} on {hand_text(decision.odds.hand)}"
