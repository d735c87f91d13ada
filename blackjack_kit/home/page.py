"""The home page, `progress` and `looking_back`: three views of one story."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from blackjack_kit import store
from blackjack_kit.checks.course import ORIGINALS, Course, course_here
from blackjack_kit.checks.feedback import show
from blackjack_kit.home import pieces
from blackjack_kit.home.guesses import first_guesses
from blackjack_kit.home.pieces import Piece, block, joined, line, link, tag, title
from blackjack_kit.home.record import written_answers
from blackjack_kit.home.standing import Stage, standings
from blackjack_kit.home.story import CAPSTONE, FINAL_CHECK, REVIEW, Story
from blackjack_kit.home.units import COURSE_LIST
from blackjack_kit.practising.final_record import final_result
from blackjack_kit.practising.mastery import Mastery, Standing
from blackjack_kit.views.markup import counted

_OWN = ORIGINALS, COURSE_LIST  # A copy of a teacher's course has one of these.


def progress() -> None:
    """Show how far you are with each lesson that you have begun, and what to do next."""
    if store.progress_file() is None:
        _show(
            line("Nothing that is run here is recorded. In a worksheet, this shows your progress.")
        )
    else:
        _show(_Page().standing(whole=False))


def looking_back() -> None:
    """Once the final check is marked, show your first guesses beside what you found."""
    page = _Page()
    if page.story.final:
        _show(_framed(page.banner(), *page.guesses()))
    else:
        _show(line("First have your answers marked, above. Then run this cell again."))


def home_page() -> dict[str, str]:
    """For the front end, which draws it afresh whenever the learner comes back."""
    try:
        return {"html": _Page().standing(whole=True).html}
    except ValueError as error:  # A teacher's list of lessons has a fault.
        return {"fault": str(error)}


def _show(piece: Piece) -> None:
    show(piece.text, piece.html)


def _framed(*parts: Piece) -> Piece:
    page = block("max-width:980px", *parts)
    return Piece(page.text, f'<div class="tex2jax_ignore mathjax_ignore">{page.html}</div>')


class _Page:
    def __init__(self) -> None:
        self.course, folder = course_here(), store.course_folder()
        if folder and not self.course.folder and any((folder / n).exists() for n in _OWN):
            self.course = Course(folder)  # A teacher's lessons need not have any Python.
        self.story = Story(standings(self.course, store.progress_file()), final_result())
        self.root = "../" if folder and folder != Path.cwd() else ""

    def standing(self, whole: bool) -> Piece:
        """Without `whole`, lessons that are new are left out."""
        shown = [one for one in self.story.lessons if whole or one.stage is not Stage.NEW]
        parts = [self.banner(), *self.guesses()]
        for unit, lessons in groupby(shown, key=lambda one: one.lesson.listed.unit):
            parts += [title(unit), pieces.cards(lessons, self.root)]
        parts += [pieces.key()] if shown else []
        parts += self._other_answers()
        parts += [line(f"A task file has a fault. {fault}") for fault in self.course.faults]
        return _framed(*parts)

    def banner(self) -> Piece:
        story = self.story
        notes = [*self._after_the_final_check(), *self._practice()]
        return pieces.banner(story.headline, story.next_step, self.root, notes)

    def guesses(self) -> list[Piece]:
        found = list(first_guesses(self.course, self.story.lessons)) if self.story.final else []
        table = pieces.guess_table(found, self.root)
        return [title("What you guessed, and what you found"), table] if found else []

    def _other_answers(self) -> list[Piece]:
        asked = {box for one in self.story.lessons for p in one.lesson.pages for box in p.boxes}
        answers = [
            line(tag("strong", "", f"{name}. "), tag("span", "white-space:pre-wrap", text))
            for name, text in written_answers().items()
            if name not in asked
        ]
        summary = "What you wrote for questions that the lessons no longer ask"
        return [pieces.folded(summary, *answers)] if answers else []

    def _after_the_final_check(self) -> Iterator[Piece]:
        story, final = self.story, self.story.final
        if not final:
            return
        again = link("final check", self.root + FINAL_CHECK)
        yield line("In the ", again, f" you had {final.right} of {final.asked} right.")
        weak = [one.lesson for one in story.lessons if one.lesson.id in final.revisit]
        if links := [link(one.title, self.root + one.pages[0].path) for one in weak]:
            yield line("Worth another look: ", joined(links, " · "))
        if left := len(story.unfinished):
            yield line(f"You have {counted(left, 'core lesson')} still to finish.")
        if story.next_step.path != CAPSTONE:
            yield line("For a project, see ", link("the capstone", self.root + CAPSTONE), ".")

    def _practice(self) -> Iterator[Piece]:
        lessons, mastery = self.story.lessons, Mastery()
        kinds = self.course.tasks.values()  # A teacher's may belong to no lesson.
        missed = [kind.title for kind in kinds if mastery.standing(kind.id) is Standing.REVISIT]
        review = link("mixed review", self.root + REVIEW)
        review = Piece(f"{review.text}, practice(),", review.html)
        if missed:
            more = f", and {len(missed) - 3} more" if missed[3:] else ""
            names = "; ".join(missed[:3]) + more
            yield line(f"To revisit: {names}. The ", review, " begins with your weakest ideas.")
        elif not self.story.final and sum(one.stage is Stage.FINISHED for one in lessons) > 1:
            yield line("Five minutes of ", review, " will keep the earlier lessons fresh.")
