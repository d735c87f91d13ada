"""Makes `pytest -k 05` choose the tests of lesson 5, and not those with 05 somewhere in an id."""

import inspect
import re
from pathlib import Path

from blackjack_kit import explore
from blackjack_kit.checks.course import Course
from tests.helpers import NUMBERED, sources


def let_k_choose_lessons(config, items):
    for path in NUMBERED:
        number = path.name[:2]
        alone = re.compile(rf"(?<![^\s(]){number}(?![^\s)])")
        if alone.search(config.option.keyword):
            keyword, lesson = f"about-lesson-{number}", Lesson(path)
            config.option.keyword = alone.sub(keyword, config.option.keyword)
            for item in filter(lesson.is_tested_by, items):
                item.extra_keyword_matches.add(keyword)


class Lesson:
    def __init__(self, path):
        self.number, code = path.name[:2], "\n".join(sources(path, "code"))
        tasks = [task for task in Course().tasks if task.startswith(f"{self.number}.")]
        self.names = {path.stem, f"lesson_{self.number}", *tasks}
        self.mention = re.compile(rf"\b({'|'.join(map(re.escape, self.names))})[./\"'](?!\d)")
        self.topics = re.findall(r'predict\("(.*?)"\)', code)
        self.interactives = {"play", *explore.__all__} & set(re.findall(r"(\w+)\(", code))

    def is_tested_by(self, item):
        """By the test's file, a parameter, a notebook or task that its code names, or a marker."""
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        code = inspect.getsource(item.function) if hasattr(item, "function") else ""
        return (
            item.path.stem.removeprefix("test_") in self.names
            or any(self.owns(*parameter) for parameter in parameters.items())
            or self.mention.search(code)
            or item.get_closest_marker("every_lesson")
        )

    def owns(self, parameter, value):
        if isinstance(value, Path):
            return bool({self.number, *self.names} & {value.stem, value.parent.name})
        name = getattr(value, "id", value)
        if not isinstance(name, str):
            return False
        special = {"lesson": [self.number], "topic": self.topics, "name": self.interactives}
        return name.removesuffix(".ipynb") in {*self.names, *special.get(parameter, ())}
