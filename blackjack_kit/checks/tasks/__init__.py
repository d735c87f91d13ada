"""Every task, by id. Learners' notebooks and progress files hold these ids: never reuse one."""

from importlib import import_module

from blackjack_kit.checks.verdict import Task

# Task "05.2" is `task_2` in lesson_05.py.
TASKS: dict[str, Task] = {
    f"{lesson:02}.{name.removeprefix('task_')}": value
    for lesson in range(1, 13)
    for name, value in vars(import_module(f"{__name__}.lesson_{lesson:02}")).items()
    if isinstance(value, Task)
}
