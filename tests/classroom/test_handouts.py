import re
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit import HOUSE, cli, exact, mimic_dealer
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.cells import ANSWER, INTERACTIVE
from blackjack_kit.classroom.handouts.lesson import lesson_html
from blackjack_kit.classroom.handouts.pieces import NEEDS_A_COMPUTER
from blackjack_kit.classroom.handouts.typesetting import kept_together, whole_page
from blackjack_kit.classroom.handouts.writing import with_passages
from blackjack_kit.classroom.stubs import REGION
from tests.helpers import CHECKED, LESSONS, ROOT, SOLUTIONS, solution_of

pytestmark = [pytest.mark.slow, pytest.mark.every_lesson]

ONLY_ON_SCREEN = re.compile(
    r"\b([Pp]ress|[Cc]lick|[Ss]croll|[Pp]aste|[Tt]urn (on|off)|[Rr]un (this|that|your|the) cell"
    r"|slider|button|Ellipsis|result code|in quotes|not attempted)\b|Shift\+Enter|check\(|\$\$"
    r"|This is a picture|needs a computer|<[A-Z]|SOLUTION|MARK SCHEME|\*\*[A-Z]"
    r"|Exercises for this lesson"
)
NUMBER = r"\(*[−+]?\d(?:,?\d)*(?:\.\d+)?\)*"
SUM = re.compile(rf"(?<![\w/.,√])({NUMBER}(?: [−+×÷] {NUMBER})+) = ({NUMBER})(?![\d/]| [−+×÷])")


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handouts")
    assert cli.main(["handouts", str(folder), "--solutions"]) == 0
    return {
        path.relative_to(folder): BeautifulSoup(path.read_bytes(), "html.parser").body
        for path in folder.rglob("*.html")
    }


def read(path):
    return nbformat.read(path, as_version=4)


def test_handouts_link_up_and_ask_for_nothing_but_a_pencil(pages):
    assert len(pages) == len(LESSONS) + 2 * len(SOLUTIONS)
    for path, page in pages.items():
        for link in page.select("a[href]"):
            assert (Path("/") / path.parent / link["href"]).resolve().relative_to("/") in pages
        assert not page.select("script")
        assert not ONLY_ON_SCREEN.search(page.get_text()), path
        assert ("Model answer" in page.get_text()) == (path.parent.name == "solutions")


def test_a_lesson_keeps_its_answers_at_the_back_and_points_to_each(pages):
    tasks = Course().tasks
    for path in (path for path in LESSONS if path.name[0].isdigit()):
        page = pages[Path("lessons", f"{path.stem}.html")]
        back = page.select_one(".bj-answers")
        front = "".join(part.get_text() for part in back.previous_siblings)
        assert len(page.select(".bj-pointer")) == len(back.select("h3"))
        assert "Your guess" in front
        assert "your prediction" in back.get_text()
        turns = (t.id for t in tasks.values() if not (t.is_numbered or t.practice))
        for solved in (solution_of(turn) for turn in turns if turn[:2] == path.name[:2]):
            assert solved in back.get_text()
            assert solved not in front


def test_a_calculator_agrees_with_every_printed_sum(pages):
    as_python = str.maketrans("−×÷", "-*/", ",")
    texts = (" ".join(p.get_text().split()) for page in pages.values() for p in page("p"))
    sums = [found for text in texts for found in SUM.findall(text)]
    assert len(sums) > 50
    for working, result in (s for s in sums if s[0].count("(") == s[0].count(")")):
        shown = result.strip("()").translate(as_python)
        places = len(shown.partition(".")[2])
        rounded = pytest.approx(float(shown), abs=0.501 * 10**-places)
        assert eval(working.translate(as_python)) == rounded, working


def test_a_box_stays_on_the_page_with_its_question(pages):
    for path in LESSONS:
        for box in pages[Path("lessons", f"{path.stem}.html")].select(".bj-space"):
            block = box.find_parent(class_="bj-together")
            assert box.find_previous(["p", "li"]) in block(["p", "li"]), path


def test_a_page_ends_only_between_questions():
    turn = '<p>Your turn. Count.</p><p class="bj-more">Here:</p><table></table>'
    turn += '<div><div class="bj-space">'
    html = f"<h2>Head</h2><p>Read.</p><pre>1</pre>{turn}</div></div><p>Next &lt;</p>"
    blocks = BeautifulSoup(kept_together(html), "html.parser").select(".bj-together")
    assert [b.get_text() for b in blocks] == ["HeadRead.1", "Your turn. Count.Here:", "Next <"]


def test_each_page_has_its_title_at_the_foot():
    page = whole_page("mine", '<h1>"A" &lt;/style&gt;</h1>', key=True)
    assert r'content: "Answer key: \"A\" \3c /style>"' in page


def test_a_written_function_has_a_ruled_line_for_each_new_one(pages):
    for path in CHECKED:
        sections = pages[Path("exercises", f"{path.stem}.html")].select(".bj-task")
        answers = [cell.source for cell in read(path).cells if REGION.search(cell.source)]
        for section, answer in zip(sections, answers, strict=True):
            height = int(re.search(r"\d+", section.select_one(".bj-space")["style"])[0])
            indent, code = REGION.search(answer).groups()
            given = section.pre.get_text().splitlines() if section.pre else []
            new = [line for line in code.splitlines() if line not in given]
            assert height >= 8 * (len(new) if indent else 1)


def test_a_key_gives_every_number_and_letter(pages):
    for path in CHECKED:
        for section in pages[Path("solutions", f"{path.stem}.html")].select(".bj-task"):
            if not section.pre.get_text().startswith(("def ", "@cache")):
                result = section.pre.find_previous_sibling()
                assert result.name == "table" or result.strong, section.h2
    ties = f"{exact(HOUSE, mimic_dealer).tie:.4f}"
    asked, told = (
        pages[Path(kind, "05_ties.html")].get_text() for kind in ("exercises", "solutions")
    )
    assert ties in asked
    assert f"1 chip = {ties}" in told
    assert "Answer: 70" in told
    assert "Answer: c" in told
    assert "Answer:" not in asked


def test_a_teachers_lesson_prints_without_any_paper_file():
    cells = [
        new_markdown_cell("# Mine"),
        new_code_cell("from blackjack_kit import check, play\nfrom blackjack_kit.explore import *"),
        new_code_cell('predict("ties")'),
        new_code_cell("play()", metadata={INTERACTIVE: True}),
        new_code_cell('chance = ...\ncheck("05.e", chance)'),
        new_markdown_cell("The secret.", metadata={"tags": [ANSWER]}),
        new_code_cell("%time 1 / 0"),
    ]
    saved, _ = with_passages(new_notebook(cells=cells), None)
    front, back = lesson_html(saved, Course()).split("bj-answers")
    for words in ("ties now go to the house", NEEDS_A_COMPUTER, "chance = ...", "%time"):
        assert words in front
    assert ("The secret." in back, "adapted" in back) == (True, True)
    assert not re.search("secret|check|import", front)


def test_an_edit_in_the_notebook_itself_is_printed_and_pointed_out(tmp_path, capsys):
    notebook = read(ROOT / "lessons/05_ties.ipynb")
    next(cell for cell in notebook.cells if cell.id == "bars-prompt").source = "Our own words."
    for name in ("lessons", "tasks"):
        (tmp_path / name).mkdir()
    nbformat.write(notebook, tmp_path / "lessons/05_ties.ipynb")
    words = ["handouts", tmp_path / "paper", "--course", tmp_path, "--lessons", "05_ties"]
    assert cli.main(list(map(str, words))) == 0
    html = (tmp_path / "paper/lessons/05_ties.html").read_text(encoding="utf-8")
    assert ("Our own words." in html, "A robot played 1,000 rounds" in html) == (True, True)
    assert "as on screen: bars-prompt." in capsys.readouterr().err


def test_a_file_in_the_folders_place_is_named(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert cli.main(["handouts", str(tmp_path / "notes")]) == 1
    assert capsys.readouterr().err.startswith(f"Cannot use {tmp_path / 'notes'}")


def test_someone_elses_page_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "index.html").write_text("mine")
    assert cli.main(["handouts", str(tmp_path)]) == 1
    assert "Choose another folder" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*.html")] == ["mine"]


@pytest.mark.parametrize(
    ("words", "extra"),
    [
        (["handouts", "x"], "teach"),
        (["grade", "x", "--out", "y"], "teach"),
        (["site", "x"], "site"),
    ],
)
def test_a_missing_extra_names_the_command_that_installs_it(words, extra, monkeypatch, capsys):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    assert cli.main(words) == 1
    assert f'pip install ".[{extra}]"' in capsys.readouterr().err
