"""Folders as `grade` leaves them, with no notebook run, and reading what `term` wrote."""

from pathlib import Path

from bs4 import BeautifulSoup

from blackjack_kit import cli
from blackjack_kit.classroom.editions import short_hash
from blackjack_kit.classroom.marking.record import MARKS, Answer, Person, Result, record_bytes
from tests.classroom.handing_in import rows, write

NAMES = ["Ana López", "Bo Chen", "Cy Roe", "Di Okafor", "Ed Novak"]


def work(name, lesson="05", score=4, *, id=None, written="", code="", **changes):
    """A marked worksheet of four tasks. id: a platform, and the student's number on it."""
    answers = [
        Answer(f"{lesson}.{n}", text=code * (n == 2) or f"x = {int(n <= score)}", out_of=1)
        for n in range(1, 5)
    ]
    for n, answer in enumerate(answers):
        answer.mark, answer.state = (1, "right") if n < score else (0, "not yet")
        answer.idea = {"05": "ties", "06": "chances"}.get(lesson, "pricing")
    answers.append(Answer(f"{lesson}.4", is_written=True, text=written))
    people = [Person(name, [list(id)] if id else [])]
    one = Result(name, f"{name} {id or ''}{lesson}.ipynb", "marked", people, lesson)
    one.title, one.sender, one.answers = f"Exercises {int(lesson)}. Example", f"{name}{id}", answers
    one.counts, one.score, one.so_far, one.out_of = True, score, score, 4
    one.edition = one.fingerprint = short_hash(str([answer.text for answer in answers]))
    one.platform = id[0] if id else ""
    vars(one).update(changes)
    return one


def everyone(lesson="05"):
    return [work(name, lesson) for name in NAMES]


def folder(name, results):
    write(path := Path(name), {MARKS: record_bytes(results, {}, path)})
    return name


def term(*words):
    """{student: the rest of their row of term.csv}"""
    assert cli.main(["term", *map(str, words), "--out", "term"]) == 0
    return {row.pop("student"): list(row.values()) for row in rows(Path("term/term.csv"))}


def page(name="term"):
    return BeautifulSoup(Path(f"term/{name}.html").read_bytes(), "html.parser")


def section(title):
    """The text under a heading of the class's page, or "" if it has no such heading."""
    heading, found = page().find("h2", string=title), []
    for part in heading.find_next_siblings() if heading else []:
        if part.name == "h2":
            break
        found.append(part.get_text(" "))
    return " ".join(" ".join(found).split())


def files_in(name):
    return {path: path.read_bytes() for path in Path(name).rglob("*") if path.is_file()}
