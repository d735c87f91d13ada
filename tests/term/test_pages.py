"""What the class's page points out, and what a student's page keeps to itself."""

from dataclasses import replace
from pathlib import Path

import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking.record import Person
from tests.term.marks_folders import NAMES, everyone, folder, page, section, term, work

ANA, BO, CY, DI, ED = NAMES
LONG = "my uncle told me that a careful player who stops on twelve can never be level with him"
ODD_CODE = """def settle(player, dealer, ties):
    zork = [player > 21, dealer > 21 or player > dealer, player == dealer]
    return -1 if zork[0] else 1 if zork[1] else zork[2] * (ties == "push") - 1"""


def slipped(one, words, idea="units"):
    one.answers[3] = replace(one.answers[3], mistake=words, mistakes_idea=idea)
    return one


def alike(first, second=None):
    """What is said when Ana and Di hand in these, in a class that did not."""
    others = [work(name, score=n) for n, name in enumerate((BO, CY, ED))]
    term(folder("w1", [work(ANA, **first), work(DI, **second or first), *others]))
    return section("Work that is alike")


def test_one_mistake_in_two_worksheets_is_named_for_its_student():
    first = [slipped(work(CY, score=3), "That is per 100."), work(ANA)]
    second = [slipped(work(CY, "08", 3), "Divide by 100."), slipped(work(ANA, "08", 3), "Other.")]
    term(folder("w1", first), folder("w2", second))
    found = section("Mistakes that recur")
    assert "Cy Roe Per chip, per round or per 100 , in 05.4 and 08.4" in found
    assert ANA not in found
    assert "Look again at 05.4 and 08.4" in page("students/Cy_Roe").text


def test_the_page_opens_on_the_idea_that_most_students_miss():
    ties = [work(ANA, score=0), *everyone()[1:]]
    term(folder("w1", ties), folder("w2", [work(name, "06", 2) for name in NAMES]))
    assert [h.text for h in page()("h2")][:2] == ["What to do next", "Students by ideas"]
    advice = section("What to do next")
    assert advice.startswith("Go over “Working out a chance”")
    assert "What a tie does" not in advice
    cells = page().find("table")("tr")[2]("td")
    assert [(c.text, c["class"][1]) for c in cells] == [("2 of 4", "mixed"), ("0 of 4", "weak")]


def test_flagged_work_says_nothing_about_ideas():
    """It may be a classmate's paper."""
    flagged = replace(slipped(work(BO, score=3), "A slip."), score=None, status="flagged")
    flagged.remarks = "It is the paper of Ana López."
    term(folder("w1", [work(ANA), flagged]))
    text = page("students/Bo_Chen").text
    assert not any(word in text for word in ("by idea", "Ana", "flagged"))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"written": LONG}, None),
        ({"written": LONG}, {"written": f"{LONG.upper()}, I think.", "score": 3}),
        ({"written": "the deeler never stops there"}, {"written": "The deeler never stops there"}),
        ({"written": "it stops erly"}, None),
        ({"code": "anwser = 70"}, None),
        ({"code": ODD_CODE}, {"code": f"{ODD_CODE}  # Mine.", "score": 3}),
        ({"code": f"x = 1  # {LONG}"}, {"code": f"y = 2  # {LONG}"}),
    ],
)
def test_shared_words_and_unusual_code_are_pointed_out(first, second):
    found = alike(first, second)
    assert "Ana López and Di Okafor" in found
    assert ("identical files for 05" in found) == (second is None)


@pytest.mark.parametrize(
    "both",
    [
        {},
        {"written": "It stops early, so it ties less often."},
        {"written": "[As the notebook last showed it:]\nIt stops early, so it ties less."},
        {"code": "cost = exact(HOUSE, mimic_dealer).tie"},
        {"code": Course().tasks["05.2"].solution},
        {"written": "It often stands on 12 to 16. The dealer never stops below 17, so those hands"},
        {"written": LONG, "quiz": "key"},
    ],
)
def test_what_is_naturally_alike_or_was_given_is_not(both):
    assert not alike(both)


def test_a_word_that_most_of_the_class_uses_is_no_typo():
    term(folder("w1", [work(name, written="It stops prematurely.") for name in NAMES]))
    assert not section("Work that is alike")


def test_partners_are_not_alike():
    term(folder("w1", [work("Pair", written=LONG, people=[Person(ANA), Person(BO)])]))
    assert not section("Work that is alike")


def test_a_students_page_is_the_same_whatever_classmates_did(capsys):
    term(folder("w1", [work(ANA, written=LONG), work(BO, score=1)]))
    alone = Path("term/students/Ana_López.html").read_bytes()
    assert alike({"written": LONG})
    assert Path("term/students/Ana_López.html").read_bytes() == alone
    assert "alike" not in Path("term/term.csv").read_text(encoding="utf-8")
    assert "Work is alike in 1 group of students" in capsys.readouterr().out
    assert not page("students/Ana_López")(["a", "script"])


def test_what_people_typed_stays_text_and_each_name_gets_its_own_page():
    names = ["=1+1", "../<script>x</script>", "李明", "O'Neil", "O Neil 2", "???", "!!!"]
    typed = {"written": f"<script>{LONG}</script>", "comment": "<script>c</script>"}
    assert "'=1+1" in term(folder("w1", [work(name, **typed) for name in names]))
    links = {a["href"] for a in page()("a") if not a["href"].startswith("#")}
    pages = list(Path("term/students").iterdir())
    assert len(links) == len(pages) == len(names)
    assert not any(b"<script" in path.read_bytes() for path in [*pages, Path("term/term.html")])
