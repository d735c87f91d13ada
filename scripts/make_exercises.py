"""Write exercises/ from solutions/, by taking the answers out.

Solutions use nbgrader's cell format. This does the job of its ClearSolutions without importing
it, because installing nbgrader would turn on its extensions in every learner's JupyterLab, and
because its stub raises an error, which would stop Run All at the first task.
"""

import copy
import re
from pathlib import Path
from typing import Any

import nbformat

ROOT = Path(__file__).resolve().parent.parent
REGION = re.compile(r"\n*^( *)### BEGIN SOLUTION\n(.*?)^ *### END SOLUTION$", re.M | re.S)
WRITTEN_STUB = "*Double-click here, and write your answer in a sentence or two.*"


def _stub(region: re.Match[str]) -> str:
    indent, answer = region.groups()
    if indent:  # The body of a function.
        return f"\n{indent}return ..."
    if region.start() and re.match(r"#.*\ndef ", answer):  # The repair of the function above it.
        return ""
    name = re.findall(r"^(\w+) = ", answer, re.M)[-1]
    return f"\n\n\n{name} = ..."


def exercise_from(solution: Any) -> Any:
    notebook = copy.deepcopy(solution)
    notebook.cells = [
        cell for cell in notebook.cells if "worked" not in cell.metadata.get("tags", ())
    ]
    for cell in notebook.cells:
        is_answer = cell.metadata.get("nbgrader", {}).get("solution")
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            if "nbgrader" in cell.metadata:  # With this tag, an error does not stop Run All.
                cell.metadata["tags"] = ["raises-exception"]
            cell.source, regions = REGION.subn(_stub, cell.source)
            cell.source = cell.source.strip()
            if bool(regions) != bool(is_answer):
                raise ValueError(
                    f"Cell {cell.id} needs both solution markers and metadata, or neither."
                )
        elif is_answer:
            cell.source = WRITTEN_STUB
    return notebook


if __name__ == "__main__":
    for path in sorted(ROOT.glob("solutions/*.ipynb")):
        exercise = exercise_from(nbformat.read(path, as_version=4))
        nbformat.write(exercise, ROOT / "exercises" / path.name)
        print(f"Wrote exercises/{path.name}")
