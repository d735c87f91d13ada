"""Every interactive in `explore` comes back as it was left. A new one is found by itself."""

import json
from inspect import signature
from random import Random

import ipywidgets as w
import pytest

from blackjack_kit import explore, play
from blackjack_kit.views import plots
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.panel import Panel
from tests.widgets.driving import click, control, enabled_buttons, parts, words
from tests.widgets.test_pooling import VERSION_1

MAKERS = {"play": play} | {name: getattr(explore, name) for name in explore.__all__}
# These are kept under their first argument.
NAMED_ALREADY = {"answer_box", "poll", "predict", "reveal"}
INTERACTIVES = [
    name
    for name, maker in MAKERS.items()
    if isinstance(kind := signature(maker, eval_str=True).return_annotation, type)
    and issubclass(kind, Panel)
    and name not in NAMED_ALREADY
]
NEEDS = {"same_deals": ["otter"]}
TABLE_CODE = "BJT1-RBWK-BDWJ-3KH2-C2Z5-89NP-9F9M"
PASTED = {
    "class_results": VERSION_1,
    "class_evenings": VERSION_1,
    "class_intervals": "BJA1-W38J-H3DN-33EG-HKGF",
    "class_deals": "BJD1-GS45-N8N1-0000-0000-0000-0000-0000-XPHW",
    "class_tables": TABLE_CODE,
    "class_verdicts": "BJV1-XX28-0400-2XR0-05VG-P2NZ",
}
# These only open something to look at, last only while the widget does, or take seconds.
LEFT_ALONE = {
    *("Round in words", "Past rounds", "History", "New game", "Change the codes", "Add the codes"),
    *("Undo", "Redo", "Train to 10,000 rounds", "Play 5,000", "Play 1,000"),
}
every = pytest.mark.parametrize("name", INTERACTIVES)


@pytest.fixture(autouse=True)
def _small_and_undrawn(monkeypatch):
    """A chart's figures are in its alt text too."""
    monkeypatch.setattr(plots, "find_spec", lambda _: None)
    monkeypatch.setattr("blackjack_kit.content.lesson_04.class_intervals._CLASS", 3)
    monkeypatch.setattr("blackjack_kit.content.lesson_11.bankrolls._PLAYERS", 20)


def make(name, **options):
    return MAKERS[name](*NEEDS.get(name, ()), **options)


def seeded(name):
    return {"seed": 3} if "seed" in signature(MAKERS[name]).parameters else {}


def controls(widget):
    kinds = w.Button, w.Checkbox, w.Dropdown, w.SelectionSlider
    found = [part for part in parts(widget) if isinstance(part, kinds)]
    return [part for part in found if part.description not in LEFT_ALONE]


def work(name, widget, step):
    """Work one control, and say whether there was any. A step always makes the same choice."""
    if name in PASTED and not widget.found:
        control(widget, "Codes").value = PASTED[name]
        return click(widget, "Plot the class")
    if name == "open_table" and "Open it sealed" in enabled_buttons(widget):
        control(widget, "Code").value = TABLE_CODE
        return click(widget, "Open it sealed")
    usable = [part for part in controls(widget) if not part.disabled]
    if not usable:
        return False
    part = Random(step).choice(usable[:20])
    if isinstance(part, w.Button):
        part.click()
    elif isinstance(part, w.Checkbox):
        part.value = not part.value
    else:
        part.index = (part.index + 1) % min(len(part.options), 3)
    return True


def look(widget):
    settings = [(p.description, p.disabled, getattr(p, "index", None)) for p in controls(widget)]
    switches = [part.value for part in controls(widget) if isinstance(part, w.Checkbox)]
    widget._change = ""  # The chart editor's remark on the last click does not come back.
    return settings, switches, widget.still()


def test_they_are_all_found():
    assert len(INTERACTIVES) >= 24
    for maker in MAKERS.values():
        assert "return" in maker.__annotations__


@every
def test_it_takes_a_name_and_writes_nothing_without_one_or_without_an_action(name, course):
    assert "remember" in signature(MAKERS[name]).parameters
    make(name, remember="g")
    work(name, make(name), 0)
    assert not (course / "progress.jsonl").exists()


@pytest.mark.slow
@every
def test_it_comes_back_as_it_was_left(name):
    widget = make(name, remember="g")
    for step in range(8):
        work(name, widget, step)
        before, widget = widget, make(name, remember="g")
        if before.memory.recall():  # Until something changes, there are no cards to keep.
            assert look(widget) == look(before), step
        assert "could not be read" not in words(widget)
        before.close()


@pytest.mark.sweep
@every
@pytest.mark.parametrize("how", ["made again", "two live copies", "the file is deleted"])
def test_it_carries_on_like_one_that_was_never_closed(name, how, course):
    steady = make(name, remember="steady", **seeded(name))
    copies = [make(name, remember="g", **seeded(name)) for _ in range(2)]
    for step in range(20, 26):
        if how == "made again":
            copies[0] = make(name, remember="g", **seeded(name))
        elif how == "two live copies":
            copies.reverse()
            copies[0].act(lambda: None)
        else:
            (course / "progress.jsonl").unlink(missing_ok=True)
        work(name, steady, step)
        if not work(name, copies[0], step):
            copies[0].act(lambda: None)
    again = make(name, remember="g", **seeded(name))
    assert look(again) == look(copies[0]) == look(steady)


def spoilings(value):
    yield from (None, -1, "1e999999999", [[]], {"a": 1}, float("nan"))
    junk = None, 10**30, "hit hit 1/0", [9], {"a": 1}
    for key in list(value)[:5] if isinstance(value, dict) else ():
        yield from (value | {key: bad} for bad in junk)
    for at in range(min(len(value), 5)) if isinstance(value, list) else ():
        yield from ([*value[:at], bad, *value[at + 1 :]] for bad in junk)


@pytest.mark.sweep
@every
def test_no_damaged_line_breaks_it(name, course):
    saved, widget = course / "progress.jsonl", make(name, remember="g", **seeded(name))
    for step in range(4):
        work(name, widget, step)
    sound, notes = saved.read_text(), []
    for entry in {e["part"]: e for e in map(json.loads, sound.split("\n")[1:])}.values():
        for junk in spoilings(entry["value"]):
            saved.write_text(f"{sound}\n{json.dumps(entry | {'value': junk})}")
            widget = make(name, remember="g", **seeded(name))
            notes.append("could not be read" in words(widget))
            widget.close()
    assert sum(notes) > len(notes) / 3


def test_dice_give_what_random_does_and_carry_on():
    def throw(dice):
        return (
            dice.random(),
            dice.getrandbits(64),
            dice.choice(range(13)),
            dice.sample(range(311), 9),
        )

    plain, dice = Random(5), Dice(5)
    for _ in range(20):
        assert throw(dice) == throw(plain)
        written, dice = dice.written(), Dice(None)
        dice.read(written)
