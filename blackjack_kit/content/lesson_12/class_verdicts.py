"""The teams' verdicts, beside the rounds that each needed."""

from collections import Counter

from blackjack_kit.content.lesson_12.mystery import HONEST, SUSPECTS, Finding, true_returns
from blackjack_kit.content.lesson_12.team_verdicts import TeamVerdict, read_verdicts
from blackjack_kit.store import Memory
from blackjack_kit.views.intervals import rows
from blackjack_kit.views.markup import counted
from blackjack_kit.views.plots import BLUE, GREY, RED, Axes, plot
from blackjack_kit.widgets.panel import Panel
from blackjack_kit.widgets.pool import Pool

_NOT_PROVEN = "Not proven", "o", GREY, "white"
_LOOKS = {  # A label, a marker, and its edge and face.
    Finding.CONFIRMED: ("Confirmed", "o", BLUE, BLUE),
    Finding.NOT_ALONE: _NOT_PROVEN,
    Finding.RULED_OUT: ("Ruled out", "X", RED, RED),
    Finding.MISLED: ("Misled by luck", "s", RED, "white"),
}


def class_verdicts(text: str = "", *, remember: str | None = None) -> Panel:
    """Plot the accusations whose codes, from `mystery_table`, are in any text.

    remember: a name to keep the codes under. The rest of the text is never kept.
    """
    return ClassVerdicts(text, Memory(remember, "class verdicts"))


def _state(verdict: TeamVerdict) -> str:
    return _LOOKS.get(verdict.finding, _NOT_PROVEN)[0]


class ClassVerdicts(Pool[TeamVerdict]):
    def __init__(self, text: str, memory: Memory) -> None:
        super().__init__(read_verdicts, text, memory)
        self.show()

    def say(self) -> str:
        if not self.found:
            return "No codes yet."
        states = Counter(map(_state, self.found))
        counts = ", ".join(f"{states[s]} {s.lower()}" for s, *_ in _LOOKS.values() if states[s])
        said = f"{counted(len(self.found), 'team')}: {counts}."
        needed = sorted({v.rounds for v in self.found if v.finding is Finding.CONFIRMED})
        if len(needed) > 1:
            said += f" Confirming took visits of {needed[0]:,} to {needed[-1]:,} rounds."
        return said

    def picture(self) -> str:
        if not self.found:
            return ""
        returns, verdicts = true_returns(), sorted(self.found, key=lambda v: (v.rounds, _state(v)))
        names = [f"{name}\n(a gap of {returns[HONEST] - returns[name]:.1f})" for name in SUSPECTS]
        alt = "; ".join(f"{v.suspect}, {_state(v).lower()}, {v.rounds:,} rounds" for v in verdicts)

        def draw(axes: Axes) -> None:
            crowds = Counter((v.suspect, v.rounds) for v in verdicts)
            step, left = min(0.24, 0.8 / max(crowds.values())), crowds.copy()
            for state, marker, edge, face in _LOOKS.values():
                points = []
                for verdict in (v for v in verdicts if _state(v) == state):
                    spot = verdict.suspect, verdict.rounds
                    left[spot] -= 1
                    shift = step * ((crowds[spot] - 1) / 2 - left[spot])
                    points.append((verdict.rounds, list(SUSPECTS).index(verdict.suspect) + shift))
                if points:
                    xs, ys = zip(*points, strict=True)
                    axes.plot(xs, ys, marker, mec=edge, mfc=face, ms=9, mew=1.5, label=state)
            axes.set(xscale="log", xlim=(60, 1.8 * max(10**6, verdicts[-1].rounds)))
            axes.xaxis.set_major_formatter("{x:,.0f}")
            rows(axes, names)
            axes.set_ylim(len(names) - 0.5, -0.5)
            axes.grid(axis="y", alpha=0.3)

        unit = "Rounds in the team's latest visit (each step is ten times more)"
        return plot(draw, f"{alt}.", unit, "Accused", height=3.7, left=0.28)
