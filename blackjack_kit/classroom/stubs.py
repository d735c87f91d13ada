"""What stands in place of an answer, for a student to fill in."""

import re

from blackjack_kit.checks.calls import CheckCall
from blackjack_kit.checks.solutions import FILL_IN, MARKERS
from blackjack_kit.checks.verdict import Problem

REGION = re.compile(r"\n*^( *)### BEGIN SOLUTION *\n(.*?)^ *### END SOLUTION *$", re.M | re.S)
_STUB = re.compile(rf"^(.*)  {re.escape(FILL_IN)}\n+", re.M)
# In a lesson, the learner's lines can stand above the solution's.
_TURN = re.compile(
    r"^ *### BEGIN GAP *\n(.*?)^ *### BEGIN SOLUTION *\n(.*?)^ *### END SOLUTION *$\n?", re.M | re.S
)
OPENING = re.compile(r"(?m)^\*\*([^*\n]+:)\*\*")  # Such as **Our prediction:**
ANY_MARKER = re.compile(r"(?im)^ *#+ *(BEGIN|END) *(GAP|SOLUTION)\b")


def form_for(model: str) -> str:
    """A model answer's bold openings, each with a gap, so that students see what to cover."""
    openings = OPENING.findall(model) or ["Your answer:"]
    return "\n\n".join(f"**{opening}** ..." for opening in openings)


def turn_and_solution(source: str, check: CheckCall | None) -> tuple[str, str]:
    """A lesson's cell as the learner gets it, and solved."""
    blank, solved = (_TURN.sub(part, source).rstrip() for part in (r"\1", r"\2"))
    if check and REGION.search(blank):
        blank, solved = without_answer(blank, check.answer, ""), MARKERS.sub("", solved)
    if ANY_MARKER.search(blank + "\n" + solved):
        raise ValueError(
            "A gap is marked by three lines, in this order: ### BEGIN GAP, ### BEGIN SOLUTION "
            "and ### END SOLUTION."
        )
    return blank, solved


def first_answer(task_id: str, problem: Problem) -> tuple[str, str]:
    """A name for a new task's answer, and the cell in which the teacher will write it."""
    name = "answer_" + re.sub(r"\W", "_", task_id)
    if problem.parameters is None:
        return name, f"### BEGIN SOLUTION\n{name} = ...\n### END SOLUTION"
    name = _name_asked_for(problem) or name
    body = "    ### BEGIN SOLUTION\n    return ...\n    ### END SOLUTION"
    return name, f"def {name}({', '.join(problem.parameters)}):\n{body}"


def with_stub(source: str, name: str, work: str, problem: Problem) -> str:
    """nbgrader takes out all that is between the markers, so the answer's name goes above them."""
    source = _STUB.sub("", source)
    region = REGION.search(source)
    if not region or not (gaps := _gaps(region, name, work, problem)):
        return source
    if any(_builds_on(variable, region) for variable in (name, work) if variable):
        return source
    place = source.index("### BEGIN SOLUTION", region.start())
    return source[:place] + "".join(f"{gap}  {FILL_IN}\n" for gap in gaps) + source[place:]


def without_answer(source: str, name: str, work: str) -> str:
    written = _STUB.findall(source)

    def stub(region: re.Match[str]) -> str:
        if region[1]:  # The body of a function.
            return f"\n{region[1]}return ..."
        gaps = "\n".join(written or _gaps(region, name, work))
        return gaps and "\n\n\n" + re.sub(r"(?m): \.\.\.$", ":\n    return ...", gaps)

    return REGION.sub(stub, _STUB.sub("", source)).strip()


def _gaps(region: re.Match[str], name: str, work: str, problem: Problem | None = None) -> list[str]:
    """None are needed in the body of a function, or for the repair of the function above."""
    heading = re.compile(rf"^def {name}\(.*?\)[^:]*:", re.M | re.S)
    if region[1] or heading.search(region.string, 0, region.start()):
        return []
    if function := heading.search(region[2]):
        return [f"{' '.join(function[0].split())} ..."]
    if problem and problem.parameters is not None:
        own = (name.startswith("answer_") and _name_asked_for(problem)) or name
        function_line = f"def {own}({', '.join(problem.parameters)}): ..."
        return [function_line] if own == name else [function_line, f"{name} = {own}"]
    return [f"{variable} = ..." for variable in (work, name) if variable]


def _builds_on(variable: str, region: re.Match[str]) -> bool:
    """Whether a solution starts from the value that this variable has, which a stub would wipe."""
    first_use = re.search(rf"^[^#\n]*\b{variable}\b.*", region[2], re.M)
    sets_it = rf"\s*(def {variable}\b|([\w, ]*, *)?{variable}\b[\w, ]*=(?!.*\b{variable}\b))"
    return not (first_use and re.match(sets_it, first_use[0]))


def _name_asked_for(problem: Problem) -> str:
    """The prompt's first word that looks like a function's name. The teacher can change it."""
    names = re.findall(r"(?<=`)[a-z_]\w*(?=`)|\b[a-z_]\w*(?=\(\w)|\b[a-z]+_\w+", problem.prompt)
    return next((name for name in names if name not in (problem.parameters or ())), "")
