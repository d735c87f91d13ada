"""A prediction's answer, in words and a picture."""

from collections.abc import Mapping, Sequence
from typing import Any

from blackjack_kit.odds.estimates import Estimate, give_or_take
from blackjack_kit.predictions.questions import Question, Ranking
from blackjack_kit.views.intervals import dot, rows
from blackjack_kit.views.markup import paragraph, table
from blackjack_kit.views.plots import BLUE, GREY, INK, RED, Axes, plot

_GUESS, _SIMULATION, _EXACT = "Your guess", "Simulation", "Exact"
_LOOKS = {_GUESS: ("^", RED), _SIMULATION: ("o", BLUE), _EXACT: ("D", INK)}


def hidden_answer(question: Question | Ranking) -> str:
    """The answer's picture, with question marks for its figures."""
    return _ranks(question, {}) if isinstance(question, Ranking) else _plot(question, {})


def shown_answer(question: Question | Ranking, guess: Any) -> tuple[str, str]:
    """A sentence and a picture. The simulation is a fresh one each time."""
    if isinstance(question, Ranking):
        return _ranked(question, guess)
    truth, digits, told, missed = question.exact(), 1, "", ""
    found = {_EXACT: give_or_take(truth, 0)}
    if guess is not None:  # At the projector, there may be none.
        found[_GUESS], told = give_or_take(guess, 0), f"You said {guess:g}. "
    if question.experiment:
        played = found[_SIMULATION] = question.experiment.run(None)
        digits = 2 if played.margin < 0.1 else 1  # Or both ends could look alike.
        value, low, high = (f"{number:.{digits}f}" for number in played)
        told += f"A simulation of {question.experiment.size} gave {value} "
        told += f"(95% interval: {low} to {high}). "
        missed = (
            "" if played.covers(truth) else " This interval missed it, as 1 in 20 do. Try again."
        )
    words = f"{told}The exact answer is {figure(truth, digits)}.{missed}"
    return words, _plot(question, found)


def printed_answer(question: Question | Ranking, seed: int) -> str:
    """For a handout, which knows no guess and must be the same at every printing."""
    if isinstance(question, Ranking):
        return paragraph(f"The true order is: {', then '.join(question.exact()).lower()}.")
    words = f"{question.text} The exact answer is {figure(question.exact())}."
    if question.experiment:
        value, low, high = map(figure, question.experiment.run(seed))
        words += f" One simulation of {question.experiment.size} gave {value}"
        words += f" (95% interval: {low} to {high})."
    return paragraph(words)


def figure(number: float, digits: int = 1) -> str:
    return f"{number:.2g}" if 0 < abs(number) < 1 else f"{number:,.{digits}f}"


def _plot(question: Question, found: Mapping[str, Estimate]) -> str:
    names = [name for name in _LOOKS if question.experiment or name != _SIMULATION]
    names = [name for name in names if name in found or not found]
    labels = {name: figure(found[name].value) if found else "hidden" for name in names}

    def draw(axes: Axes) -> None:
        top = 1.15 * max(mark.high for mark in found.values()) if found else question.highest
        for row, name in enumerate(names):
            if found:
                dot(axes, row, found[name], *_LOOKS[name], labels[name])
            else:
                axes.text(top / 2, row, "?", ha="center", va="center", color=GREY, size=16)
        bottom = 1.15 * min([0, *(mark.low for mark in found.values())])
        room = 0.03 * (max(top, 0) - bottom) or 1
        axes.set_xlim(bottom - room, max(top, room))
        rows(axes, names)

    alt = "; ".join(map(": ".join, labels.items()))
    return plot(draw, f"{question.unit}. {alt}.", question.unit, "Answer", height=2.4, left=0.19)


def _ranked(ranking: Ranking, guess: Sequence[str] | None) -> tuple[str, str]:
    order, cells = ranking.exact(), {}
    for name, part in ranking.parts.items():
        played = part.experiment.run(None) if part.experiment else None
        cells[name] = [
            str(guess.index(name) + 1) if guess else "",
            str(order.index(name) + 1),
            f"{played.value:z.2f} ± {played.margin:.2f}" if played else "",
            f"{part.exact():z.2f}",
        ]
    sizes = {part.experiment.size for part in ranking.parts.values() if part.experiment}
    how = f" Simulated on {' and '.join(sizes)}; ± gives a 95% interval." if sizes else ""
    return f"The true order is: {', then '.join(order).lower()}.{how}", _ranks(ranking, cells)


def _ranks(ranking: Ranking, cells: Mapping[str, list[str]]) -> str:
    unit = next(iter(ranking.parts.values())).unit
    body = [[name, *cells.get(name, "????")] for name in ranking.parts]
    head = [unit, "Your rank", "True rank", "Simulation", "Exact"]
    filled = [column for column in zip(head, *body, strict=True) if any(column[1:])]
    head, *body = map(list, zip(*filled, strict=True))
    return table(head, body, "l" + "r" * len(head[1:]))
