"""The home page's parts. Each is made once, as HTML and as plain text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

from blackjack_kit.checks.feedback import LOOKS
from blackjack_kit.home.guesses import Guess
from blackjack_kit.home.standing import LessonStanding, Level, Stage, Tally
from blackjack_kit.home.story import Step

# Styles are inline, and greys are see-through, so that any viewer and theme can show them.
_GREEN, _AMBER, _LINE = LOOKS["right"][1], "#c98500", "rgba(128,128,128,0.35)"
_WASH = "background:rgba(128,128,128,0.08)"
_EDGES = {Stage.FINISHED: _GREEN, Stage.STARTED: _AMBER, Stage.NEW: _LINE}
_MARKS = {
    Level.MASTERED: ("●", _GREEN, "mastered"),
    Level.DONE: ("◐", _GREEN, "right, but not mastered yet"),
    Level.TRIED: (*LOOKS["not yet"], "to try again"),
    Level.NEW: (*LOOKS["not attempted"], "not tried"),
}


@dataclass(frozen=True)
class Piece:
    text: str
    html: str


Part = Piece | str  # A str is plain words.


def joined(parts: Iterable[Part], between: str = "", html_between: str | None = None) -> Piece:
    pieces = [Piece(part, escape(part)) if isinstance(part, str) else part for part in parts]
    html = (between if html_between is None else html_between).join(one.html for one in pieces)
    return Piece(between.join(one.text for one in pieces if one.text), html)


def tag(name: str, style: str, *parts: Part) -> Piece:
    inside = joined(parts)
    return Piece(inside.text, f'<{name} style="{style}">{inside.html}</{name}>')


def block(style: str, *parts: Part) -> Piece:
    """Each part is a line of the text."""
    return tag("div", style, joined(parts, "\n", ""))


def line(*parts: Part) -> Piece:
    return tag("div", "margin:6px 0", *parts)


def title(words: str) -> Piece:
    return tag("h2", "font-size:1.15em;font-weight:600;margin:18px 0 8px", words)


def link(words: str, address: str, style: str = "text-decoration:underline") -> Piece:
    return Piece(words, f'<a href="{quote(address)}" style="{style}">{escape(words)}</a>')


def banner(headline: str, step: Step, root: str, notes: Sequence[Piece]) -> Piece:
    look = "display:inline-block;margin-right:14px;padding:8px 22px;border:1px solid #3f9a72;"
    look += "border-radius:7px;background:#0d5c3b;color:#fff;font-weight:600;text-decoration:none"
    button = line(link(step.words, root + step.path, look), step.detail)
    return block(
        f"padding:12px 18px;border-left:5px solid {_GREEN};border-radius:7px;{_WASH}",
        tag("div", "font-size:1.35em;font-weight:600;margin-bottom:8px", headline),
        Piece(f"{step.words}, in {step.path}. {step.detail}".strip(), button.html),
        *notes,
    )


def cards(lessons: Iterable[LessonStanding], root: str) -> Piece:
    grid = "display:grid;grid-template-columns:repeat(auto-fill,minmax(185px,1fr));gap:10px"
    return block(grid, *(_card(one, root) for one in lessons))


def key() -> Piece:
    marks = (joined([_mark(level), f" {words}"]) for level, (*_, words) in _MARKS.items())
    why = "An answer that followed a solution or a wrong letter is mastered once its lesson's "
    why += "practice is. Practice is mastered by three right answers running."
    return block("margin-top:10px;font-size:0.9em", line(joined(marks, " \u2003")), line(why))


def guess_table(guesses: Sequence[Guess], root: str) -> Piece:
    def row(name: str, *cells: Part) -> Piece:
        look = "text-align:left;vertical-align:top;padding:6px 10px;max-width:none"
        return tag("tr", "", joined((tag(name, look, cell) for cell in cells), " | ", ""))

    rows = [row("th", "Lesson", "The question", "Your first guess", "What you found")]
    for one in guesses:
        lesson = link(one.lesson.title, root + one.lesson.pages[0].path)
        found = tag("strong", "", one.found) if one.found else "It is still in the lesson"
        rows.append(row("td", lesson, one.question, one.guessed, found))
    return tag("table", "margin:0;font-size:0.95em;table-layout:auto", joined(rows, "\n"))


def folded(summary: str, *parts: Part) -> Piece:
    inside = [tag("summary", "display:list-item;cursor:pointer", summary), *parts]
    return tag("details", "margin-top:14px", joined(inside, "\n", ""))


def _card(one: LessonStanding, root: str) -> Piece:
    lesson, listed = one.lesson, one.lesson.listed
    stage = ("✓ " if one.stage is Stage.FINISHED else "") + one.stage.value.capitalize()
    name = link(lesson.title, root + lesson.pages[0].path, "font-weight:600")
    exercises = link("Exercises", root + lesson.worksheet.path) if lesson.worksheet else ""
    named = [("Turns", one.turns), (exercises, one.exercises), ("Practice", one.practice)]
    tallies = [_tally(words, tally) for words, tally in named if tally.total]
    about = [listed.question, listed.assumes and f"It assumes {listed.assumes}."]
    card = block(
        f"display:flex;flex-direction:column;padding:8px 10px;border:1px solid {_LINE};"
        f"border-top:4px solid {_EDGES[one.stage]};border-radius:7px;line-height:1.35",
        tag("div", "font-size:0.85em", stage, "" if one.is_core else " · optional"),
        tag("div", "margin:2px 0", name),
        tag("div", "flex:1;margin-bottom:6px;font-size:0.9em", " ".join(about)),
        *tallies,
    )
    text = f"{lesson.title}: {one.stage.value}. {', '.join(tally.text for tally in tallies)}"
    return Piece(text, card.html)


def _tally(name: Part, tally: Tally) -> Piece:
    said = f"{tally.done} of {tally.total} right, {tally.mastered} mastered"
    marks = joined(_mark(level, task) for task, level in tally.levels.items())
    picture = Piece(f" {marks.text}", f'<span role="img" aria-label="{said}">{marks.html}</span>')
    look = "display:flex;justify-content:space-between;gap:8px;font-size:0.9em"
    return tag("div", look, tag("span", "", name), picture)


def _mark(level: Level, task: str = "") -> Piece:
    symbol, colour, words = _MARKS[level]
    hover = f' title="{escape(task)}: {words}"' if task else ""
    look = f"display:inline-block;width:1.1em;text-align:center;color:{colour}"
    return Piece(symbol, f'<span{hover} style="{look}">{symbol}</span>')
