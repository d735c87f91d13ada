"""What nbval cannot see: it passes a notebook with no saved outputs, or with skipped cells."""

import doctest

import nbformat
import pytest

from tests.helpers import LESSONS, ROOT, SOLUTIONS


@pytest.mark.parametrize("path", LESSONS + SOLUTIONS, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_a_notebook_is_saved_run_with_pictures_for_its_widgets(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "widgets" not in notebook.metadata
    saved = path.read_text(encoding="utf-8")
    assert "widget-view" not in saved
    assert "nbval" not in saved.lower()
    assert all(output.get("name") != "stderr" for cell in code for output in cell.outputs)


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_examples_in_the_docs_are_true(path):
    text = path.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
