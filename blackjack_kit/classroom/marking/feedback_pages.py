"""The page that goes back to a student. It holds none of the teacher's flags."""

from blackjack_kit.checks.feedback import Feedback, boxed
from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.marking.marks import Marked, Part, figure
from blackjack_kit.classroom.pages import tag
from blackjack_kit.classroom.quiz.writing import GROUP
from blackjack_kit.views.markup import paragraph

_GREY, _BLUE = "#767676", "#0072b2"


def feedback(one: Marked) -> str:
    html = tag("h1", f"Feedback for {one.student}") + paragraph(one.title or one.file.name.name)
    if not one.tasks or one.set_aside:
        return html + paragraph(f"This file was not marked: {one.status}. {one.remarks}")
    if one.score is None:
        html += paragraph("Your teacher still has to look at this, so it has no total yet.")
    else:
        html += f"<p><strong>{figure(one.score)} out of {figure(one.out_of)}</strong></p>"
    html += _from_the_teacher(one, one.total)
    return html + "".join(_task(one, task) for task in one.tasks)


def _task(one: Marked, task: Task) -> str:
    name = task.id.replace(f"{GROUP}.", "Question ") if one.paper else task.id
    html = tag("h2", task.heading.replace(task.id, name + "." * bool(one.paper), 1))
    if task.id in one.workings:
        html += paragraph(task.problem.prompt)
    if task.id in one.verdicts:
        html += Feedback(name, one.verdicts[task.id])._repr_html_()
    else:
        html += boxed("Not run.", "This task was not checked.", _GREY)
    if one.workings.get(task.id):
        html += tag("p", "The working:") + tag("blockquote", one.workings[task.id])
    html += _from_the_teacher(one, Part("task", task.id), task.marks)
    if task.id in one.written:
        html += paragraph(one.questions[task.id])
        html += tag("blockquote", one.written[task.id] or "No answer was found.")
        html += _from_the_teacher(one, Part("written", task.id), one.written_out_of.get(task.id))
    return html


def _from_the_teacher(one: Marked, part: Part, out_of: float | None = None) -> str:
    mark, comment = one.entered(part), one.entries[part].comment if part in one.entries else ""
    words = f"{figure(mark)} out of {figure(out_of)}." if out_of and mark is not None else ""
    more = comment and f'<div style="white-space:pre-wrap">{tag("span", comment)}</div>'
    return boxed("From your teacher:", words, _BLUE, more) if words or comment else ""
