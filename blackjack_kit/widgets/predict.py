"""Take a guess first; later, set it beside a simulation and the exact answer."""

import re
from itertools import permutations

import ipywidgets as w

from blackjack_kit.engine.inputs import one_of
from blackjack_kit.engine.rules import HOUSE, HOUSE_RULES
from blackjack_kit.odds.questions import QUESTIONS, ROUNDS, rule_costs
from blackjack_kit.views.interval_plots import guess_plot
from blackjack_kit.views.markup import heading, paragraph, table
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, announcement, labelled, row, styled

RANKING = "ranking"
_RANKING_TEXT = (
    "Put the three house rules in order, starting with the one that costs a perfect player most."
)
_HIGHEST_GUESS = 300
_LOWEST = {"copying": -100}  # A learner may expect that player to win.

# Kept here rather than in a widget, so that running a cell again loses no guess.
_numbers: dict[str, float] = {}
_orders: dict[str, tuple[str, ...]] = {}


def predict(topic: str) -> Panel:
    """Ask for the learner's prediction."""
    return Prediction(one_of("topic", topic, [*QUESTIONS, RANKING]))


def reveal(topic: str) -> Panel:
    """Set that prediction beside a fresh simulation and the exact answer, on request."""
    return Reveal(one_of("topic", topic, [*QUESTIONS, RANKING]))


def _text(topic: str) -> str:
    return _RANKING_TEXT if topic == RANKING else QUESTIONS[topic].text


def _order_text(order: tuple[str, ...]) -> str:
    return ", then ".join(rules_text(HOUSE)[rule].lower() for rule in order).capitalize()


def _guess_text(topic: str) -> str:
    if topic in _orders:
        return _order_text(_orders[topic])
    return f"{_numbers[topic]:g}" if topic in _numbers else ""


class Prediction(Panel):
    def __init__(self, topic: str) -> None:
        super().__init__()
        self.topic, self._note = topic, w.HTML()
        if topic == RANKING:
            orders = [(_order_text(order), order) for order in permutations(HOUSE_RULES)]
            self._entry = labelled(w.Dropdown, "Your order", options=orders, value=None)
        else:
            self._entry = labelled(w.Text, "Your guess", 240, placeholder="a number")
        lock = self.button("Record my guess", self._record, main=True)
        styled(self, "drawer")
        self.lay_out(w.HTML(self.still()), row(self._entry, lock, self._note), self.error_box)

    def _record(self) -> None:
        if self.topic != RANKING:
            _numbers[self.topic] = _read_guess(self._entry.value, _LOWEST.get(self.topic, 0))
        elif self._entry.value is None:
            raise ValueError("Choose an order from the list first.")
        else:
            _orders[self.topic] = self._entry.value

    def refresh(self) -> None:
        guess = _guess_text(self.topic)
        words = f"Recorded: {guess}. The answer comes further down."
        self._note.value = announcement(paragraph(words), "note") if guess else ""

    def still(self) -> str:
        return heading("Predict") + paragraph(_text(self.topic))


def _read_guess(typed: str, lowest: float) -> float:
    """A comma is a decimal point, except in the likes of 1,000."""
    plain = typed.strip().replace("−", "-")
    match = re.fullmatch(r"(?![-+]?[1-9]\d*,\d{3})([-+]?(?:\d*[.,])?\d+)\.?\s*%?", plain)
    if not match or not lowest <= (number := float(match[1].replace(",", "."))) <= _HIGHEST_GUESS:
        raise ValueError(
            f"Type a number from {lowest} to {_HIGHEST_GUESS}, such as 12 or 2.5, not {typed!r}."
        )
    return number


class Reveal(Explorer):
    def __init__(self, topic: str) -> None:
        super().__init__()
        self.topic, self._note = topic, ""
        self._shown = self._ranking({}) if topic == RANKING else guess_plot(QUESTIONS[topic].unit)
        self.show(row(self.button("Show the answer", self._answer, main=True)))

    def _answer(self) -> None:
        if not _guess_text(self.topic):
            self._note = "Record your guess in the Predict box above, then press the button again."
        elif self.topic == RANKING:
            self._shown = self._ranking(self._ranking_rows())
            self._note = f"Simulated on {ROUNDS:,} fresh rounds; ± gives a 95% interval."
        else:
            question, guess = QUESTIONS[self.topic], _numbers[self.topic]
            played, truth = question.simulate(None), question.exact()
            self._shown = guess_plot(question.unit, (guess / 100, played, truth))
            digits = 2 if played.high - played.low < 0.002 else 1  # Or both ends could look alike.
            value, low, high, answer = (f"{100 * share:.{digits}f}" for share in (*played, truth))
            self._note = (
                f"You said {guess:g}. A simulation of {question.size} gave {value} "
                f"(95% interval: {low} to {high}). The exact answer is {answer}."
            )
            if not played.low <= truth <= played.high:
                self._note += " This interval missed it, as 1 in 20 do. Try again."

    def _ranking_rows(self) -> dict[str, list[str]]:
        costs = rule_costs(None)
        true_order = sorted(costs, key=lambda rule: -costs[rule][1])
        return {
            rule: [
                str(_orders[RANKING].index(rule) + 1),
                str(true_order.index(rule) + 1),
                f"{100 * played.value:z.2f} ± {100 * (played.high - played.value):.2f}",
                f"{100 * truth:z.2f}",
            ]
            for rule, (played, truth) in costs.items()
        }

    def _ranking(self, rows: dict[str, list[str]]) -> str:
        head = ["Cost per 100 chips bet", "Your rank", "True rank", "Simulation", "Exact"]
        body = [[rules_text(HOUSE)[rule], *rows.get(rule, "????")] for rule in HOUSE_RULES]
        return table(head, body, "lrrrr")

    def say(self) -> str:
        return self._note or _text(self.topic)

    def picture(self) -> str:
        return self._shown
