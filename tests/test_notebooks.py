"""What nbval cannot see: a notebook with no saved outputs or with skipped cells, and the docs."""

import doctest

import nbformat
import pytest
from markdown_it import MarkdownIt

from tests.helpers import LESSONS, ROOT, SOLUTIONS, python_blocks

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
# Its code belongs in a course folder, where tests/classroom/test_own_course.py puts it.
WALKTHROUGH = ROOT / "docs/teaching/your-own-tasks.md"


def has_prompts(path):
    return ">>> " in path.read_text(encoding="utf-8")


def scripts(path):
    """Every Python block that doctest would pass over."""
    blocks = [] if path == WALKTHROUGH else python_blocks(path)
    return [block for block in blocks if not block.startswith(">>> ")]


@pytest.mark.parametrize("path", LESSONS + SOLUTIONS, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_a_notebook_is_saved_run_with_pictures_for_its_widgets(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    if path.stem == "index":  # A saved standing would be nobody's.
        assert [(cell.execution_count, cell.outputs) for cell in code] == [(None, [])]
        return
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "widgets" not in notebook.metadata
    saved = path.read_text(encoding="utf-8")
    assert "widget-view" not in saved
    assert "nbval" not in saved.lower()
    assert all(output.get("name") != "stderr" for cell in code for output in cell.outputs)


@pytest.mark.parametrize("path", [p for p in PAGES if has_prompts(p)], ids=lambda p: p.name)
def test_examples_in_the_docs_are_true(path):
    text = path.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("path", [p for p in PAGES if scripts(p)], ids=lambda p: p.name)
def test_code_to_paste_from_the_docs_runs(path):
    namespace = {}
    for script in scripts(path):
        exec(script, namespace)


def test_no_example_hides_in_a_fence_without_a_language():
    for path in PAGES:
        fences = MarkdownIt().parse(path.read_text(encoding="utf-8"))
        assert all(token.info for token in fences if token.type == "fence"), path.name
