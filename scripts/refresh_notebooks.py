"""Run notebooks and save their outputs: all of them, or the ones named on the command line."""

import os
import sys
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from blackjack_kit.classroom.editions import stamp
from blackjack_kit.classroom.folds import fold_answers
from blackjack_kit.store import ELSEWHERE

ROOT = Path(__file__).resolve().parent.parent
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path: Path) -> None:
    started = time.perf_counter()
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    ).execute()
    notebook.metadata.update(nbformat.from_dict(METADATA))
    for cell in notebook.cells:
        for leftover in ("collapsed", "jupyter", "scrolled"):  # From editing in JupyterLab.
            cell.metadata.pop(leftover, None)
        for output in cell.get("outputs", []):
            # A saved widget shows "model not found"; without this entry, its picture shows.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    if path.parent.name == "lessons":
        fold_answers(notebook)
        stamp(notebook)
    nbformat.write(notebook, path)
    print(f"Refreshed {path.parent.name}/{path.name} in {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ[ELSEWHERE] = os.devnull  # Or a saved picture could show somebody's game.
    everything = [*ROOT.glob("lessons/*.ipynb"), *ROOT.glob("solutions/*.ipynb")]
    for notebook_path in list(map(Path, sys.argv[1:])) or sorted(everything):
        refresh(notebook_path)
