import re

import pytest

from blackjack_kit import explore
from blackjack_kit.checks.course import Course
from blackjack_kit.predictions.guesses import read_vote
from blackjack_kit.predictions.questions import Question, Ranking
from tests.widgets.charts import charts
from tests.widgets.driving import click, control, html, live_widgets, sent_to_browser, words

QUESTION = Question("own", "How many?", 37.7, lowest=-100)
SAID = [("Ana Lee", "25"), ("Student 7", "12.5"), ("Bo", "back in 5"), ("Zoë", "about 40%?")]
SHAPES = {
    "zoom": "10:0{n}:11 From {name} to Everyone:\n\t{said}",
    "zoom, dated": "2025-03-14 10:0{n}:11 From {name} to Everyone:\r\n\t{said}\r\n",
    "zoom, one line": "10:0{n}:11\t From  {name}  to  Everyone : {said}",
    "zoom, in German": "10:0{n}:11 Von {name} an Alle:\n\t{said}",
    "zoom, recorded": "00:0{n}:11\t{name}:\t{said}",
    "zoom, copied": "{name} to Everyone 10:0{n} AM\n{said}",
    "zoom, replies": '10:0{n}:11 From {name} to Everyone:\n\tReplying to "7"\n\t\n\t{said}\n'
    '10:0{n}:12 From Cy to Everyone:\n\tReacted to "9" with 👍',
    "teams": "[3/14 10:0{n} AM] {name}\n{said}\n like 1",
    "teams, new": "{said} by {name}\n{name}\nYesterday 10:0{n}\n\n{said}\n👍\n2 Like reactions.\n2",
    "teams, stacked": "{said} by {name}\n{name}\n10:0{n}\u202fAM\n\n{said}\n👍\n3",
    "meet": "{name}\n10:0{n} AM\n{said}",
    "meet, run together": "{name}10:0{n}\n{said}",
    "meet, saved": "00:0{n}:12.345,00:0{n}:15.345\n{name}: {said}\n",
    "phone": "14/03/2025, 10:0{n} - {name}: {said}",
    "names": "{name}: {said}",
    "list": "{said}",
    "sheet": "3/14/2025 10:0{n}:11\t{name}\t{said}",
    "csv": "{name},{said}",
}
FORMS = {
    '"Timestamp","Username","Guess, 0 to 100"': '"2025/03/14 10:0{n}:11 AM GMT",'
    '"s{n}@x.example","{said}"',
    "ID,Start time,Email,Name,Guess": "{n},3/14/25 10:0{n}:11,anonymous,{name},{said}",
    "Period 3;;\nZeit;Name;Tipp": "14.03.2025 10:0{n};{name};{said}",
    "Timestamp\tGuess": "3/14/2025 10:0{n}:11\t{said}",
}


def pasted(shape, said=SAID):
    return "\n".join(shape.format(n=n, name=name, said=s) for n, (name, s) in enumerate(said, 1))


@pytest.mark.parametrize(
    "text",
    [*map(pasted, SHAPES.values()), *(f"{top}\n{pasted(row)}" for top, row in FORMS.items())],
    ids=[*SHAPES, *FORMS],
)
def test_times_names_and_chatter_are_not_guesses(text):
    vote = read_vote(QUESTION, text)
    assert vote.found == [25, 12.5, 40]
    assert ("back in 5", "not a guess") in vote.left_out
    assert not re.search("Ana|Student|Zoë|10:0", repr(vote.left_out))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("12,5\n13,5\n7½", [12.5, 13.5, 7.5]),
        ("Name;Guess\nAna;12,5\nBo;13,5", [12.5, 13.5]),
        ("Teacher: ok, go\nAna: 12,5\nBo: 13,5", [12.5, 13.5]),
        ("10, 20, 30\n40 50 60", [10, 20, 30, 40, 50, 60]),
        ("I think −5\nminus 6\n~7 🙂\n8 out of 100\n9ish\n.5", [-5, -6, 7, 8, 9, 0.5]),
        ("20-30\n20 or 30\nnot 30\n<5\n1/4\n10:30\nroom 12\n250\n1e9\nnan\n(4)\n4-", []),
        ("Time,Guess\n3/14 10:02,5\n3/14 10:03,6\nTotal,11", [5, 6]),
        ("20\nsee you at 10:30\n40\n50", [20, 40, 50]),
        ("\n".join(f"Bo {n}\nMonday 10:02\n{n}" for n in range(5)), [0, 1, 2, 3, 4]),
        ("ok! 5\n6 😂 lol\nAna: 7, Bo: 8", [5, 6]),
        ("10:02 From Ana to Everyone:\n\t8\n\tfinal answer: 9", [9]),
        ("Ana: 20\nBo: 20\nAna: sorry, 30", [20, 30]),
        ("Email,Guess\na@x.example,1\nb@x.example,2\nA@x.example,3\nc@x.example,", [2, 3]),
    ],
)
def test_a_guess_is_read_as_meant_or_left_out(text, found):
    vote = read_vote(QUESTION, text)
    assert vote.found == found == read_vote(QUESTION, "\n".join(vote.nameless)).found


CHATS = [name for name in SHAPES if name not in ("list", "sheet", "csv")]
CLASS = [(f"Group {n // 3 + 1} - {name}", str(n)) for n, name in enumerate("ABCDEFGHIJKL")]


@pytest.mark.parametrize("shape", CHATS)
@pytest.mark.parametrize("label", ["", "My guess: ", "final answer: ", "Tipp: "])
def test_each_student_counts_once(shape, label):
    said = [(name, label + guess) for name, guess in CLASS]
    said += [(CLASS[0][0], f"{label}12"), (CLASS[1][0], "+1")]
    text = "\n".join(pasted(SHAPES[shape], [each]) for each in said)
    vote = read_vote(QUESTION, text)
    assert vote.found == list(range(1, 13))
    assert [why for _, why in vote.left_out if why != "not a guess"] == ["unclear", "changed later"]


@pytest.mark.parametrize("shape", CHATS)
@pytest.mark.parametrize("words", ["final answer", "Edit", "Changed my mind"])
def test_words_before_a_guess_are_no_sender(shape, words):
    said = [("Ana", "8"), ("Bo", "7"), ("Ana", f"{words}: 9")]
    assert read_vote(QUESTION, pasted(SHAPES[shape], said)).found == [7, 9]


@pytest.mark.parametrize("to", ["Ms Lee (Direct Message)", "Me(Privately)", "You (direct message)"])
@pytest.mark.parametrize("name", ["Ana", "Road to Vegas", "Table 2: Ana"])
@pytest.mark.parametrize(
    "shape", ["10:02:11 From {} to {}:\n\t{}", "{} to {} 10:02\n{}", "From {} to {} : {}"]
)
def test_a_direct_message_has_the_same_sender(shape, name, to):
    text = "\n".join([shape.format(name, "Everyone", 8), shape.format(name, to, 9)])
    assert read_vote(QUESTION, text).found == [9]


@pytest.mark.parametrize(
    "text",
    [
        "My guess: 1\nMy guess: 2\nAna: 3\nBo: 4",
        "Tipp: 1\nTipp: 2\nMein Tipp: 3\nMein Tipp: 4",
        "Group 1 - Ana - 1\nGroup 1 - Bo - 2\nGroup 2 - Cy - 3\nGroup 2 - Di - 4",
        "10:02 first vote\nAna: 1\nBo: 2\n3\n4",
        "Ana\nToday 10:02\n1\nBo\nToday 10:02\n2\nCy\nMonday 10:02\n3\nDi\nMonday 10:02\n4",
        "Ana\nHeute 10:02\n1\nBo\nHeute 10:02\n2\nCy\nMontag 10:02\n3\nDi\nMontag 10:02\n4",
        "10:02 From Ana to Everyone:\n\t1\n10:03 From Bo to Everyone:\n\t2\n3\n4",
        "10:02 From Ms Lee to Everyone:\n\tAna: 1\n\tBo: 2\n10:03 Cy: 3\n10:03 Di: 4",
        "10:02 Ana: 1\n10:03 Bo: 2\n3\n4",
        "10:02 iPhone: 1\n10:02 iPhone: 2\n10:03 Guest: 3\n10:03 Guest: 4",
        "Ana 10:02\n1\nBo 10:02\n2\nCy 10:03\n3\nDi\n4",
        "Ana 10:02\n1\nBo 10:02\n2\nCy 10:03\n3\nDi 10:03\n🤔\n4",
    ],
)
def test_no_guess_is_dropped_when_its_sender_is_in_doubt(text):
    assert read_vote(QUESTION, text).found == [1, 2, 3, 4]


def test_a_poll_reads_numbers_as_a_predict_box_does():
    vote = read_vote(QUESTION, "30/100\n1 in 4\n2 3/4\n7¾ :)\n≈8 chips!\n1/2\n1.000\n+5\n1,000")
    assert vote.found == [30, 25, 2.75, 7.75, 8, 5]
    assert vote.left_out == [("1/2", "unclear"), ("1.000", "unclear"), ("1,000", "unclear")]


def test_an_order_is_read_from_letters_or_words():
    ranking = Course().questions["ranking"]
    text = "Al: CAB\nBo: c > a > b\nCy: tie, then blackjack, insurance\nDi: ties\nEd: C < A < B"
    assert read_vote(ranking, text).found == [tuple(ranking.exact())] * 3
    form = "ID,Time,Order\n1,3/14/25 10:02,No insurance;Ties go to the house;Blackjack pays 1:1;"
    assert read_vote(ranking, form).nameless == ["BCA"]
    widget = click(explore.poll(ranking, "BCA\nCAB\nABC", "cab\nCAB"), "Show the exact answer")
    assert "The true order is CAB, chosen by 1 of 3, and then 2 of 2." in words(widget)
    assert "First vote: 1 for ABC, 1 for BCA, 1 for CAB" in html(widget)


def test_parts_that_are_letters_keep_them():
    ranking = Ranking("r", "Order them", {n: Question(n, "?", ord(n)) for n in "AB"})
    assert read_vote(ranking, "b a").found == [("B", "A")]


def test_two_votes_and_then_the_answer(course):
    asked = explore.predict(QUESTION)
    before = live_widgets()
    control(click(asked, "Poll the class"), "First vote").value = chat = pasted(SHAPES["zoom"])
    assert live_widgets() > before
    click(asked, "Plot the first vote", "Add the second vote")
    control(asked, "Second vote").value = f"{chat}\n{pasted(SHAPES['zoom'], [('Bo', '35')])}"
    said = words(click(asked, "Plot the second vote"))
    assert "First vote: 3 guesses, with a median of 25. Second vote: 1 guess, with" in said
    assert "from the first vote (3)" in said
    assert not re.search(r"37\.7|Ana Lee", sent_to_browser(asked))
    assert "Ana" not in (course / "progress.jsonl").read_text()

    again = explore.poll(QUESTION)
    with charts() as drawn:
        said = words(click(again, "Show the exact answer"))
    assert "The exact answer is 37.7. The typical miss was 12.7, and then 2.7." in said
    assert "The exact answer is 37.7." in words(explore.predict(QUESTION))  # As it was left.
    answer, *dots = (list(line.get_xdata()) for line in drawn[-1].lines)
    assert (answer[0], dots[0], dots[2]) == (37.7, [12.5, 25, 40], [35])


def test_a_form_with_two_columns_of_numbers_waits_to_be_told_which():
    widget = explore.poll(QUESTION, "Name,Seat,Guess\nAna,1,20\nBo,2,30")
    assert (widget.votes, "More than one column" in words(widget)) == ({}, True)
    control(widget, "Column").label = "3. Guess"
    assert widget.votes == {"First vote": [20, 30]}


@pytest.mark.parametrize("topic", Course().questions)
def test_every_prediction_can_be_polled(topic):
    with charts():
        widget = explore.poll(topic, "Ana: 12\nBo: CAB")
    assert "First vote: 1 guess" in words(widget)
