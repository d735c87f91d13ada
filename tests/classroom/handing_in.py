"""Notebooks as students leave them, and marking a download of them."""

import csv
import json

from blackjack_kit import cli
from blackjack_kit.authoring import RIGHT
from blackjack_kit.checks.feedback import Feedback
from blackjack_kit.classroom.marking import reading
from blackjack_kit.classroom.marking.notebook_files import Notebook
from tests.helpers import ROOT


class Handed(dict):
    """A worksheet's JSON. Its cells are named by the end of their ids, as in "1-answer"."""

    def __init__(self, lesson="05", folder="solutions", root=ROOT):
        (path,) = (root / folder).glob(f"{lesson}*.ipynb")
        super().__init__(json.loads(path.read_bytes()))
        self["cells"] = [cell for cell in self["cells"] if not cell["id"].endswith("-worked")]
        for cell in self["cells"]:
            cell["source"] = "".join(cell["source"])
        self.cleared()

    def cell(self, name):
        return next(cell for cell in self["cells"] if cell.get("id", "").endswith(name))

    def cleared(self):
        for cell in self["cells"]:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
        return self

    def put(self, name, source):
        self.cell(name)["source"] = source
        return self

    def after(self, name, *sources, kind="code"):
        place = self["cells"].index(self.cell(name)) + 1
        self["cells"][place:place] = [{"cell_type": kind, "source": text} for text in sources]
        return self

    def without(self, *names):
        self["cells"] = [c for c in self["cells"] if not any(n in c.get("id", "") for n in names)]
        return self

    def as_text(self, name):
        self.cell(name)["cell_type"] = "markdown"
        return self

    def saved_right(self, task):
        html = Feedback(task, RIGHT)._repr_html_()
        shown = {"output_type": "display_data", "data": {"text/html": html, "text/plain": "Oui"}}
        self.cell(f"{task.replace('.', '-')}-check")["outputs"] = [shown]
        return self

    def bare(self):
        """As Colab leaves it, with no ids or metadata."""
        keys = ("cell_type", "source")
        return {"cells": [{key: cell[key] for key in keys} for cell in self["cells"]]}


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content, indent=1).encode()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def graded(download, out, *options):
    """{file: its row of grades.csv}"""
    assert cli.main(["grade", *map(str, (download, "--out", out, *options))]) == 0
    return {row["file"].lstrip("'"): row for row in rows(out / "grades.csv")}


def work_in(content, sheets):
    notebook = Notebook.of(json.loads(as_bytes(content)))
    return reading.work_in(notebook, reading.sheet_for(notebook, sheets))
