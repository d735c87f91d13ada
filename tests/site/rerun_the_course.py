"""A cell for the site's kernel. It prints each cell whose text differs from its saved output."""

import json

from IPython import get_ipython
from IPython.utils.capture import capture_output

from blackjack_kit.checks.course import KIT_FOLDER


def words(printed, bundles):
    return ["".join(printed), *("".join(bundle["text/plain"]) for bundle in bundles)]


def rerun(cell):
    with capture_output() as shown:
        result = get_ipython().run_cell("".join(cell["source"]))
    now = words(shown.stdout, [output.data for output in shown.outputs if output.data])
    for output in cell["outputs"]:
        if output.get("metadata", {}).get("folded") == "printed":
            output["text"] = output.pop("data")["text/plain"]
    saved = words(
        [line for output in cell["outputs"] for line in output.get("text", [])],
        [output["data"] for output in cell["outputs"] if "data" in output],
    )
    if getattr(result.error_in_exec, "name", "") in ("matplotlib", "plt"):
        return  # The tests' small Pyodide has none.
    if now != saved or not result.success:
        print(cell["source"], "gave", result.error_in_exec or now, "and not", saved)


_paths = sorted(path for path in KIT_FOLDER.glob("*/*.ipynb") if path.parent.name != "exercises")
for _path in _paths:
    for _cell in json.loads(_path.read_bytes())["cells"]:
        # In one kernel, progress() would count the earlier notebooks' tasks too.
        if _cell["cell_type"] == "code" and _cell["source"][-1:] != ["progress()"]:
            rerun(_cell)
get_ipython()._last_traceback = None  # Or this cell would end with the last one's error.
print(len(_paths), "notebooks rerun")
