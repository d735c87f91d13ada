"""Time `term` on an invented class with 20 pieces of work. Give it sizes; the default is 300 3000.

No notebook is run: the marks are drawn at random, and written as `grade` writes them.
"""

import resource
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import Task, group_of
from blackjack_kit.classroom.marking.record import MARKS, Answer, Person, Result, record_bytes
from blackjack_kit.classroom.term.joining import Options, join

PIECES = 20
WORDS = """the a dealer player tie bust stands hits because so less more often chance card hand
rule house loses wins never always total twelve seventeen average round chips luck edge""".split()  # noqa: SIM905


def name_of(number: int) -> str:
    """As in a real class, many share a first name or a surname."""
    parts = (number % 60, number // 60 + 60)
    return " ".join("".join("bdfgklmnrs"[int(n)] + "a" for n in str(p)).title() for p in parts)


def answer_to(task: Task, random: Random) -> Answer:
    is_right = random.random() < 0.75
    code = f"{task.solution}\n# {' '.join(random.choices(WORDS, k=random.choice([0, 0, 6])))}"
    answer = Answer(task.id, task.title, text=code, mark=int(is_right), out_of=1, state="right")
    answer.idea = str(task.idea or "")
    if not is_right:
        answer.state, answer.mistake = "not yet", f"Mistake {random.randrange(4)} in {task.id}."
        answer.text = f"answer = {random.random():.3f}"
        answer.mistakes_idea = random.choice([answer.idea, "units", ""])
    return answer


def result_for(name: str, week: int, tasks: list[Task], random: Random) -> Result:
    lesson, is_quiz = group_of(tasks[0].id), tasks[0].practice
    answers = [answer_to(task, random) for task in tasks]
    if not is_quiz:
        answers.append(Answer(tasks[-1].id, "", True, " ".join(random.choices(WORDS, k=25))))
    one = Result(name, f"{name}.ipynb", "marked", [Person(name)], lesson, f"Week {week}")
    one.quiz = f"quiz {week}" if is_quiz else ""
    one.answers, one.counts, one.sender, one.out_of = answers, True, name, len(tasks)
    one.score = one.so_far = sum(answer.mark or 0 for answer in answers)
    one.edition = one.fingerprint = f"{random.getrandbits(32):08x}"
    return one


def write_folders(home: Path, students: int, course: Course) -> list[Path]:
    """Every worksheet, and then quizzes. One piece in twenty is missing."""
    groups, random = defaultdict(list), Random(0)
    for task in course.tasks.values():
        if (task.practice or task.is_numbered) and group_of(task.id).isdigit():
            groups[bool(task.practice), group_of(task.id)].append(task)
    for week, key in enumerate(sorted(groups)[:PIECES]):
        names = (name_of(n) for n in range(students) if random.random() < 0.95)
        results = [result_for(name, week, groups[key], random) for name in names]
        (folder := home / f"week{week:02}").mkdir()
        (folder / MARKS).write_bytes(record_bytes(results, {}, folder))
    return sorted(home.iterdir())


if __name__ == "__main__":
    course = Course()
    for students in map(int, sys.argv[1:] or ["300", "3000"]):
        with tempfile.TemporaryDirectory() as home:
            folders = write_folders(Path(home), students, course)
            start, processor = time.perf_counter(), time.process_time()
            news = join(folders, Path(home) / "term", course, Options())
            seconds, processor = time.perf_counter() - start, time.process_time() - processor
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(news[0])
        print(f"{seconds:.1f} s, with {processor:.1f} s of processor time; peak {megabytes:.0f} MB")
