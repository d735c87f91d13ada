"""The teacher's page: what to reteach and who needs help, then everything else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from blackjack_kit.checks.task import in_order
from blackjack_kit.classroom.marking.entries import FILE_NAME, Row
from blackjack_kit.classroom.marking.gradebook import Filled
from blackjack_kit.classroom.marking.marks import HELPER, MARKED, Marked, Part, figure
from blackjack_kit.classroom.pages import tag
from blackjack_kit.views.markup import counted, paragraph, table

_RETEACH_BELOW = 2 / 3  # The share of the class that has a task right.
_HELP_AT = 1 / 2  # The share of the marks that a student has.
STYLE = "td:last-child { overflow-wrap: anywhere; min-width: 3em; }"  # For long file names.
_STATES = ("right", "not yet", "not attempted")


def summary(
    marked: Sequence[Marked], pages: Sequence[str], filled: Filled | None, unused: Sequence[Row]
) -> str:
    work = [one for one in marked if one.tasks and not one.set_aside]
    done = sum(one.status == MARKED for one in work)
    titles = {task.id: task.heading for one in work for task in one.tasks}
    states, mistakes = _tally(work)
    hardest = sorted(states, key=lambda task: states[task]["right"] / states[task].total())
    weak = [t for t in hardest if states[t]["right"] < _RETEACH_BELOW * states[t].total()]
    reteach = [
        [
            titles[task],
            f"{states[task]['right']} of {states[task].total()}",
            "\n".join(f"{why} ({n})" for why, n in mistakes[task].most_common(2))
            or _no_diagnosis(states[task]["not attempted"]),
        ]
        for task in weak
    ]
    links = "".join(
        f'<li><a href="{escape(page)}">{escape(one.student)}</a>, {escape(str(one.file.name))}</li>'
        for one, page in zip(marked, pages, strict=True)
    )
    return "".join(
        [
            tag("h1", "How the class did"),
            paragraph(f"{done} of {counted(len(marked), 'file')} got a mark."),
            _section("What to reteach", ["Task", "Right", "Commonest mistakes"], reteach, "lrl")
            or _nothing("What to reteach", "No task was missed by more than a third of the class."),
            _section("Who needs help", ["Student", "Marks", "Missed"], _struggling(work), "lrl")
            or _nothing("Who needs help", "Nobody with a mark has half or less."),
            _to_look_at(marked, unused),
            _gradebook(filled, work) if filled else "",
            _section(
                "Tasks, hardest first",
                ["Task", "Right", "Not yet", "Not attempted"],
                ([titles[task], *(str(states[task][s]) for s in _STATES)] for task in hardest),
                "lrrr",
            ),
            _section(
                "Commonest mistakes",
                ["Task", "Students", "Diagnosis"],
                ([t, str(n), why] for t in hardest for why, n in mistakes[t].most_common(3)),
                "lrl",
            ),
            _written(work),
            f"<h2>Feedback pages</h2><ul>{links}</ul>",
        ]
    )


def _no_diagnosis(blank: int) -> str:
    return f"{blank} did not attempt it." if blank else "None that the kit knows."


def _section(title: str, head: list[str], rows: Iterable[list[str]], align: str = "") -> str:
    return tag("h2", title) + table(head, rows, align) if (rows := list(rows)) else ""


def _nothing(title: str, words: str) -> str:
    return tag("h2", title) + paragraph(words)


def _tally(work: Sequence[Marked]) -> tuple[Mapping[str, Counter[str]], Mapping[str, Counter[str]]]:
    """Each task's states and its diagnoses, without answers that are still in doubt."""
    states, mistakes = (
        defaultdict[str, Counter[str]](Counter),
        defaultdict[str, Counter[str]](Counter),
    )
    for one in work:
        doubted = {part for part, _ in one.open_doubts}
        for task in one.tasks:
            verdict, part = one.verdicts.get(task.id), Part("task", task.id)
            if (entered := one.entered(part)) is not None:
                states[task.id]["right" if entered >= task.marks else "not yet"] += 1
            elif verdict and part not in doubted:
                states[task.id][verdict.state] += 1
                mistakes[task.id].update(filter(None, [verdict.diagnosis]))
    return states, mistakes


def _struggling(work: Sequence[Marked]) -> list[list[str]]:
    """In the order of their names, since this is no ranking."""
    return [
        [
            one.student,
            f"{figure(one.score)} of {figure(one.out_of)}",
            ", ".join(t.id for t in one.tasks if one.mark(t) < t.marks and not t.optional),
        ]
        for one in sorted(work, key=lambda one: one.student.casefold())
        if one.score is not None and one.out_of and one.score <= _HELP_AT * one.out_of
    ]


def _to_look_at(marked: Sequence[Marked], unused: Sequence[Row]) -> str:
    def row(one: Marked) -> list[str]:
        held = one.tasks and one.score is None and not one.set_aside
        so_far = f", with {figure(one.so_far)} of {figure(one.out_of)} so far" * bool(held)
        return [one.student, f"{one.status}{so_far}. {one.remarks}\n{one.file.name}"]

    listed = [m for m in marked if m.status != HELPER and (m.status != MARKED or m.remarks)]
    listed.sort(key=lambda one: one.status == MARKED or bool(one.set_aside))
    html = _section("Files to look at", ["Student", "Status and file"], map(row, listed))
    if any(one.tasks and one.open_doubts and not one.set_aside for one in listed):
        html += paragraph(f"To settle a flag, enter a mark in {FILE_NAME}, and mark again.")
    kept = ([row["student"], row["question"], row["mark"]] for row in unused)
    return html + _section("Your entries that fit no file", ["Student", "Question", "Mark"], kept)


def _gradebook(filled: Filled, work: Sequence[Marked]) -> str:
    unmatched = (
        [one.student, str(one.file.name), f"{figure(one.score)}" or one.status]
        for one in work
        if not one.listed
    )
    return (
        tag("h2", "The gradebook")
        + "".join(map(paragraph, filled.news))
        + _section(
            "Marks that changed", ["Student", "Column", "Was", "Now"], filled.changes, "llrr"
        )
        + _section("Students with no mark entered", ["Student", "Column", "Why"], filled.gaps)
        + _section("Files that match no student", ["Name", "File", "Mark"], unmatched)
    )


def _written(work: Sequence[Marked]) -> str:
    questions = {task: one.questions[task] for one in work for task in one.written}
    return "".join(
        tag("h2", f"Written answers: {task}")
        + paragraph(questions[task])
        + "".join(
            tag("strong", one.student) + tag("blockquote", one.written[task] or "(none found)")
            for one in work
            if task in one.written
        )
        for task in sorted(questions, key=in_order)
    )
