"""Progress files, as learners leave them."""

import json

from blackjack_kit.checks.course import Course
from blackjack_kit.home.syllabus import syllabus


def lessons(*numbers):
    return [lesson for lesson in syllabus(Course()) if int(lesson.id) in numbers]


def state(task, state="right"):
    return {"version": 1, "task": task, "state": state}


def kept(name, part, value):
    return {"version": 2, "name": name, "part": part, "value": value}


def bookmark(lesson, step=-1):
    return kept(f"lesson: {lesson.listed.notebook}", "step", lesson.notebook.steps[step])


def read_through(*numbers):
    return [bookmark(lesson) for lesson in lessons(*numbers)]


def worked(*numbers):
    return [state(task.id) for lesson in lessons(*numbers) for task in lesson.exercises]


def record(folder, *lines):
    with (folder / "progress.jsonl").open("a") as file:
        file.writelines(f"\n{json.dumps(line)}" for line in lines)
