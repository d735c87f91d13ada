"""Today's results from a folder that has no marks.json, by way of its CSV files."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.ideas import idea_behind
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.checks.value_judges import PER_100
from blackjack_kit.classroom.csv_files import CsvFile, heading, number_in, unguarded
from blackjack_kit.classroom.editions import short_hash
from blackjack_kit.classroom.marking.marks import HELPER, REPLACED
from blackjack_kit.classroom.marking.quizzes import is_question
from blackjack_kit.classroom.marking.reading import sheets_of
from blackjack_kit.classroom.marking.record import Answer, Person, Result
from blackjack_kit.classroom.marking.senders import Sender, senders_of
from blackjack_kit.classroom.marking.your_marks.rows import Row, YourMarks
from blackjack_kit.classroom.rosters import student_id

GRADES = "grades.csv"
_NO_WORDS = "(none found)"
_UNDIAGNOSED = " is not it."


def table_in(path: Path, *needed: str) -> list[dict[str, str]]:
    head, *rows = CsvFile.read(path).rows or [[]]
    names = list(map(heading, head))
    if lost := [name for name in needed if name not in names]:
        raise ValueError(f"{path} has lost its column “{lost[0]}”. Run grade again.")
    padded = (row + [""] * len(names) for row in rows if any(row))
    return [dict(zip(names, map(unguarded, row), strict=False)) for row in padded]


def results_in(folder: Path, sheet: YourMarks, course: Course) -> list[Result]:
    grades = table_in(folder / GRADES, "student", "file", "lesson", "score", "out_of", "status")
    grades = [row for row in grades if row["file"]]  # Not a row of averages.
    tasks, typed = defaultdict(list), defaultdict(list)
    for row in table_in(folder / "tasks.csv", "file", "task", "mark", "state", "feedback"):
        tasks[row["file"]].append(row)
    for entry in sheet.rows:
        typed[entry.cells.get("file")].append(entry)
    sheets = {sheet.lesson: sheet for sheet in reversed(sheets_of(course))}
    titles = [title for sheet in sheets.values() for title in (sheet.name, sheet.title)]
    paths = [PurePosixPath(row["file"]) for row in grades]
    senders, results = senders_of(paths, [], titles), []
    for row, path in zip(grades, paths, strict=True):
        one = _result(row, senders[path])
        one.answers = [_answer(each, course) for each in tasks[one.file]]
        if one.score is not None and not one.answers:
            raise ValueError(
                f"{folder / GRADES} has a score for {one.file}, which tasks.csv does not have. "
                "A spreadsheet may have changed the name. Run grade again."
            )
        one.counts = bool(one.answers) and one.status not in (REPLACED, HELPER)
        _add_entries(one, typed[one.file])
        one.is_blank = not one.so_far and not any(
            answer.text or answer.state not in ("not attempted", "") for answer in one.answers
        )
        one.is_blank = one.is_blank and (one.score is not None or not one.counts)
        one.edition = one.edition or short_hash(str(tasks[one.file]))
        if known := sheets.get(one.lesson):
            one.title, one.short_title = known.title, known.name
        results.append(one)
    # Nothing says which quiz it was, so each folder's is one of its own.
    quiz = short_hash(" ".join(one.edition for one in results))
    for one in results:
        if one.answers and is_question(one.answers[0].task):
            one.title, one.quiz = "Quiz", quiz
    return results


def match_quizzes(folders: Sequence[list[Result]]) -> None:
    """Two folders that have a paper in common are of one quiz, which must not count twice."""
    papers = [[one for one in results if one.quiz] for results in folders]
    known = {one.edition: one.quiz for each in papers for one in each if one.fingerprint}
    for old in (each for each in papers if not any(one.fingerprint for one in each)):
        quiz = next((known[one.edition] for one in old if one.edition in known), "")
        for one in old:
            one.quiz = known[one.edition] = quiz or one.quiz


def _result(row: dict[str, str], sender: Sender) -> Result:
    student, platform = row["student"], sender.platform.value if sender.platform else ""
    ids = [[platform, student_id(sender.id)]] if sender.id else []
    is_named = sender.clues or student != sender.name
    people = [Person(student.removesuffix(f" ({sender.id})"), ids)] if is_named else []
    one = Result(
        student, row["file"], row["status"], people, group_of(tidy_id(f"{row['lesson']}.1"))
    )
    one.score, one.out_of = number_in(row["score"]), number_in(row["out_of"]) or 0
    one.so_far = number_in(row.get("so_far", row["score"])) or 0
    one.remarks, one.platform, one.title = row.get("notes", ""), platform, one.lesson
    one.sender, one.clues = "/".join(sender.key), list(sender.clues)
    return one


def _answer(row: dict[str, str], course: Course) -> Answer:
    answer = Answer(tidy_id(row["task"]), mark=number_in(row["mark"]), out_of=1)
    answer.state = "" if row["state"] == "not run" else row["state"]
    if answer.state == "not yet" and _UNDIAGNOSED not in row["feedback"]:
        answer.mistake = row["feedback"]
    if task := course.tasks.get(answer.task):
        answer.title, answer.idea = task.title, str(task.idea or "")
        answer.out_of = 0 if task.optional else task.marks
        if answer.state == "not yet" and (why := _known_mistake(task, row["feedback"])):
            answer.mistake, answer.mistakes_idea = str(why), str(idea_behind(why) or "")
    return answer


def _known_mistake(task: Task, feedback: str) -> str:
    """Those kits kept only the words that the student saw, which may be the general ones."""
    return next((why for why in (*task.problem.mistakes, PER_100) if why in feedback), "")


def _add_entries(one: Result, rows: list[Row]) -> None:
    tasks = {answer.task: answer for answer in one.answers}
    for row in rows:
        task, comment = row.question.partition(" ")[2], row.cells.get("comment", "")
        if row.kind == "total":
            one.by_teacher, one.comment = row.mark is not None, comment
            one.edition = row.stamp.work if row.stamp.version == "v1" else ""
        elif row.kind == "written":
            words = row.cells.get("found", "").removesuffix(_NO_WORDS)
            answer = Answer(task, "Written answer", True, words, row.mark, comment=comment)
            answer.by_teacher = row.mark is not None
            answer.out_of = (row.out_of or 1) if answer.by_teacher else 0
            one.answers.append(answer)
        elif task in tasks:
            tasks[task].by_teacher, tasks[task].comment = row.mark is not None, comment
            tasks[task].out_of = tasks[task].out_of if row.out_of is None else row.out_of
            if row["found"].startswith("FLAGGED") and row.mark is None:
                tasks[task].state = tasks[task].mistake = ""
