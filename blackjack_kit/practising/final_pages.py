"""What the final check says before its questions, after them, and once they are marked."""

from collections.abc import Mapping, Sequence
from html import escape

from blackjack_kit.checks.feedback import LOOKS
from blackjack_kit.engine.inputs import either
from blackjack_kit.practising.final_paper import BLANK, Asked
from blackjack_kit.practising.final_record import FinalResult
from blackjack_kit.practising.question_box import asked, feedback, working
from blackjack_kit.views.markup import counted, heading, paragraph, table

_GLIMPSE = 60  # Characters of a question: enough to know it again.


def opening(count: int) -> str:
    return heading("The final check") + paragraph(
        f"{counted(count, 'new question')}, one from each core lesson. Nothing is marked until "
        "the end, and you can go back and change an answer. There is no clock: your answers are "
        "kept if you stop and come back."
    )


def last_time(result: FinalResult | None) -> str:
    if result is None:
        return ""
    return paragraph(f"Last time, you got {result.right} of {result.asked} right.")


def overview(paper: Sequence[Asked]) -> str:
    slips = [str(number) for number, one in enumerate(paper, 1) if one.slip]
    if slips:
        which = f"{'Questions' if slips[1:] else 'Question'} {either(slips, 'and')}"
        words = f"{which} cannot be marked yet. You can go back, or mark the rest."
    else:
        words = "Every question has an answer. You can still change any of them."
    rows = [
        [f"{number}. {_glimpse(one)}", f"⚠ {one.slip}" if one.slip else one.typed]
        for number, one in enumerate(paper, 1)
    ]
    return (
        heading("Before it is marked") + table(["Question", "Your answer"], rows) + paragraph(words)
    )


def _glimpse(one: Asked) -> str:
    words = " ".join((one.problem.question or one.problem.prompt).split())
    return words if len(words) <= _GLIMPSE else words[:_GLIMPSE].rsplit(" ", 1)[0] + " …"


def outcome(result: FinalResult, titles: Mapping[str, str]) -> str:
    score = heading(f"{result.right} of {result.asked} right")
    if not result.revisit:
        return score + paragraph("There is no lesson to revisit.")
    items = "".join(f"<li>{escape(titles[lesson])}</li>" for lesson in result.revisit)
    advice = paragraph(
        "One question cannot tell a slip from a gap. To find out which it was, try the mixed "
        "review on the home page. It now begins with what you missed."
    )
    return f'{score}{paragraph("To revisit:")}<ul style="margin:0 0 6px">{items}</ul>{advice}'


def marked_questions(paper: Sequence[Asked], titles: Mapping[str, str]) -> str:
    """Each folds out to its question, the answer given, and the working."""
    folds = []
    for number, one in enumerate(paper, 1):
        verdict = one.verdict
        how = {"right": "right", "not yet": "not right", "not attempted": "not answered"}
        summary = f"{LOOKS[verdict.state][0]} {number}. {one.kind.title} ({how[verdict.state]})"
        if verdict.state != "not attempted":
            reply = paragraph(f"You answered {one.typed}") + feedback(verdict)
        else:
            reply = "" if verdict.message == BLANK else paragraph(verdict.message)
        inside = paragraph(titles[one.lesson], "note") + asked(one.problem) + reply
        folds.append(
            f'<details><summary style="cursor:pointer">{escape(summary)}</summary>'
            f'<div style="margin:4px 0 10px 18px">{inside}{working(one.problem)}</div></details>'
        )
    return paragraph("Open a question to see its working.", "note") + "".join(folds)
