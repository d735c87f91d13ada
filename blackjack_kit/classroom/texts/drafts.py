"""From a text's passages to a notebook that has not been run.

A notebook's cell comes from a group of passages: one that has an id, any prose without one that
carries it on, and whatever stands beside them for paper or the projector.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit.checks.calls import cells_check
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.faults import Place, TaskError, blamed_on
from blackjack_kit.classroom import cells, stubs, worksheets
from blackjack_kit.classroom.editions import fingerprint
from blackjack_kit.classroom.texts.passages import Passage
from blackjack_kit.views.dollars import plain_dollars

Group = list[Passage]
_SETS_APART = {cells.ANSWER, cells.WORKED, cells.WRITTEN}
_NEW_CELL: dict[str, Any] = {"code": new_code_cell, "markdown": new_markdown_cell}


@dataclass
class Draft:
    notebook: Any
    groups: dict[str, Group]  # By the id of the cell that each has made.

    def place_of(self, cell: Any) -> Place:
        return next(passage.place for passage in self.groups[cell.id] if passage.in_notebook)


def lesson_draft(passages: list[Passage], course: Course) -> Draft:
    draft = _draft(passages)
    made = draft.notebook.cells
    code = [cell for cell in made if cell.cell_type == "code"]
    for cell in code:
        with blamed_on(draft.place_of(cell)):
            _take_out_the_solution(cell, course)
    if code and all({cells.STEP, cells.HOME}.isdisjoint(cells.tags(cell)) for cell in made):
        made[0].metadata.tags = [cells.STEP, *cells.tags(made[0])]  # For Start and Present.
    return draft


def worksheet_draft(passages: list[Passage], course: Course) -> Draft:
    """The solved notebook. Completing it renames some of its cells."""
    draft = _draft(list(_with_prompts(passages, course)))
    for cell in draft.notebook.cells:
        cell.metadata.was = cell.id
    places = {cell.id: draft.place_of(cell) for cell in draft.notebook.cells}
    try:
        notebook = worksheets.completed(draft.notebook, course)
    except worksheets.CellFault as fault:
        raise TaskError(f"{places[fault.cell.metadata.was]}: {fault}") from None
    made = [cell for cell in notebook.cells if "was" in cell.metadata]
    return Draft(notebook, {cell.id: draft.groups[cell.metadata.pop("was")] for cell in made})


def _with_prompts(passages: list[Passage], course: Course) -> Iterator[Passage]:
    """A task's heading goes above its words. Its Python may have more, such as its options."""
    closing = list[Passage]()
    for passage in passages:
        if passage.kind == "code" or passage.task:
            yield from closing
            closing = []
        if passage.task:
            with blamed_on(passage.place):
                task = course.task(passage.task)
            yield Passage("markdown", f"## {task.heading}", passage.place, task=task.id)
            asked = task.problem.prompt.strip()
            forms = {cells.SCREEN_ONLY: asked, cells.PAPER_ONLY: task.problem.on_paper or asked}
            closing = [
                Passage("markdown", plain_dollars(words.strip()), passage.place, (tag,))
                for tag, words in forms.items()
                if words
            ]
            passage = replace(passage, source=plain_dollars(passage.source), task="", id="")
            if task.levels:  # A rubric's part may be long, or have no code, so they come at once.
                levels = plain_dollars(asked)
                passage, closing = replace(passage, source=f"{passage.source}\n\n{levels}"), []
        yield passage


def _draft(passages: list[Passage]) -> Draft:
    groups: list[Group] = [[]]
    for passage in passages:
        shown = [one for one in groups[-1] if one.in_notebook]
        if shown and passage.in_notebook and not _carries_on(shown[0], passage):
            groups.append([])
        groups[-1].append(passage)
    metadata = {"kernelspec": worksheets.KERNEL, "language_info": {"name": "python"}}
    draft = Draft(new_notebook(metadata=from_dict(metadata)), {})
    for group in groups:
        cell = _cell(group)
        while cell.id in draft.groups:  # Two cells with no id may say the same.
            cell.id += "x"
        draft.groups[cell.id] = group
        draft.notebook.cells.append(cell)
    return draft


def _carries_on(first: Passage, passage: Passage) -> bool:
    is_prose = first.kind == passage.kind == "markdown"
    begins = passage.id or passage.task or cells.STEP in passage.tags
    return is_prose and not begins and _SETS_APART.isdisjoint({*first.tags} ^ {*passage.tags})


def _cell(group: Group) -> Any:
    shown = [passage for passage in group if passage.in_notebook]
    first = shown[0]
    cell = _NEW_CELL[first.kind]("\n\n".join(map(_on_screen, shown)))
    cell.id = first.id or _own_name(cell)
    dropped = {cells.CELL_BY_CELL, *cells.PAPER_TAGS}
    if any(passage.on_paper for passage in group):
        dropped.add(cells.SCREEN_ONLY)
    if any(passage.on_slides for passage in shown):
        dropped.add(cells.LEARNER_ONLY)
    if tags := [tag for tag in first.tags if tag not in dropped]:
        cell.metadata.tags = tags
    if first.task:
        cell.metadata.prompt = first.task
    if slides := _slides(cell, group):
        cell.metadata.slides = slides
    return cell


def _on_screen(passage: Passage) -> str:
    if cells.CELL_BY_CELL in passage.tags:  # The extension hides it.
        return f'<div class="bj-cell-by-cell">\n\n{passage.source}\n\n</div>'
    return passage.source


def _own_name(cell: Any) -> str:
    """A learner's answers follow ids into a new edition, so a cell's position would not do."""
    if check := cells.check_in(cell):
        return "turn-" + check.task.replace(".", "-")
    return f"cell-{fingerprint(cell)}"


def _slides(cell: Any, group: Group) -> list[dict[str, Any]]:
    """What slides show for this cell, if that is not just the cell. No other viewer shows it.

    The first entry holds what differs in the cell itself, and the rest are cells that follow it.
    """
    shown = [passage for passage in group if passage.in_notebook]
    # A slide runs the code that it does not show.
    wanted = [one for one in group if one.on_slides or (one.in_notebook and one.kind == "code")]
    if wanted in (shown, []):
        return []
    is_prose = cell.cell_type == "markdown"
    own = [one for one in wanted if one.in_notebook or (is_prose and _is_rewording(one))]
    entries: list[dict[str, Any]] = [{}]
    if own and own != shown:
        tags = [tag for tag in cells.tags(cell) if tag != cells.LEARNER_ONLY]
        entries[0] |= {"source": "\n\n".join(one.source for one in own), "tags": tags}
    for n, one in enumerate((one for one in wanted if one not in own), 1):
        tags = [tag for tag in one.tags if tag != cells.PROJECTOR_ONLY or not _is_rewording(one)]
        name = one.id or f"{cell.id}-slide-{n}"
        entries.append({"id": name, "cell_type": one.kind, "source": one.source, "tags": tags})
    return entries


def _is_rewording(passage: Passage) -> bool:
    """With an id, the projector's prose has a slide of its own."""
    return passage.kind == "markdown" and not passage.id


def _take_out_the_solution(cell: Any, course: Course) -> None:
    check = cells_check(cell.source)
    task = course.task(check.task) if check else None
    blank, solved = stubs.turn_and_solution(cell.source, check)
    if blank != solved:
        cell.source, cell.metadata.solution = blank, solved
        if task:
            cell.metadata.solves = task.id
