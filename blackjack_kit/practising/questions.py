"""Drawing a question, and reading what is typed in answer to it."""

from collections.abc import Container
from random import Random
from zlib import crc32

from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Problem, Verdict
from blackjack_kit.engine.inputs import either
from blackjack_kit.typed.letters import lettered, read_letter
from blackjack_kit.typed.numbers import read_number

_TRIES_FOR_NEW_NUMBERS = 20


def fresh(kind: Task, random: Random, seen: Container[int] = ()) -> Problem:
    """A question that no mistake passes, and if possible one whose `fingerprint` is not `seen`."""
    sound = None
    for _ in range(_TRIES_FOR_NEW_NUMBERS):
        problem = kind.draw(random)
        if not problem.mistakes_that_pass():
            sound = problem
            if fingerprint(problem) not in seen:
                break
    return sound or problem


def fingerprint(problem: Problem) -> int:
    """Shuffling a choice's options, or changing the wrong ones, does not make it a new question."""
    right = lettered(problem.options).get(problem.right_letter, "")
    return crc32(ascii((problem.question or problem.prompt, right)).encode())


def how_to_answer(problem: Problem) -> str:
    if problem.options:
        return f"Press or type a letter: {either(list(lettered(problem.options)))}."
    return f"You can type {problem.unit.value}."


def verdict_on(problem: Problem, typed: str) -> Verdict:
    """Typing that cannot be read, or could mean two things, is not wrong: it raises ValueError."""
    answer: object
    try:
        if problem.options:
            answer = read_letter(typed, problem.options)
        else:
            answer = read_number(typed, problem.unit, lambda n: problem.judge(n).state == "right")
    except ValueError as error:
        raise ValueError(f"{error} {how_to_answer(problem)}") from None
    verdict = problem.judge(answer)
    if verdict.state == "not attempted":
        raise ValueError(verdict.message)
    return verdict


def right_answer(problem: Problem) -> str:
    """As a learner would write it, or "" if only the question's own judge knows."""
    if letter := problem.right_letter:
        return f"{letter}. {lettered(problem.options)[letter]}"
    return f"{problem.answer:z,.8g}" if isinstance(problem.answer, int | float) else ""


def lesson_name(group: str) -> str:
    return f"lesson {int(group)}" if group.isdigit() else group
