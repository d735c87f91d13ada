"""The few ideas that run through the course. Tasks and named mistakes are each about one."""

from enum import StrEnum


class Idea(StrEnum):
    """Its value is an id that files hold, so never change one. `words` are for people.
    `Course.lessons_on` finds the lessons that teach it."""

    words: str

    HANDS = "hands", "Counting a hand"
    PAYOUTS = "payouts", "Stakes and winnings"
    TIES = "ties", "What a tie does"
    UNITS = "units", "Per chip, per round or per 100"
    CHANCES = "chances", "Working out a chance"
    CARDS_LEFT = "cards-left", "The cards that are left"
    AVERAGES = "averages", "Averages and expected value"
    PRICING = "pricing", "How often × how much"
    BASELINE = "baseline", "Comparing with a baseline"
    LUCK = "luck", "Luck and skill"
    MARGINS = "margins", "Spread and margins"
    EVIDENCE = "evidence", "Weighing evidence"
    PYTHON = "python", "Loops, lists and charts"

    def __new__(cls, id: str, words: str = "") -> "Idea":
        idea = str.__new__(cls, id)
        idea._value_, idea.words = id, words
        return idea

    def mistake(self, words: str) -> str:
        """What to tell a learner who makes a slip with this idea. Use it wherever the plain words
        would go. However they are reworded, the slip is then known for the same in every task."""
        named = _Mistake(words)
        named.idea = self
        return named


_BY_ID = {idea.value: idea for idea in Idea}


class _Mistake(str):
    idea: Idea


def idea_behind(words: str) -> Idea | None:
    """That of a mistake which `Idea.mistake` made. Plain words have none."""
    return words.idea if isinstance(words, _Mistake) else None


def stored_idea(id: object) -> Idea | None:
    """From a file, which may hold none, or one that only a later kit knows."""
    return _BY_ID.get(id) if isinstance(id, str) else None
