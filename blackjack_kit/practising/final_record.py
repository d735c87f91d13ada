"""How each final check came out, as the progress file keeps it."""

from dataclasses import dataclass

from blackjack_kit.store import Memory

_VERSION = 1


@dataclass(frozen=True)
class FinalResult:
    right: int
    asked: int
    revisit: tuple[str, ...]  # Lessons, such as "05", in the course's order.

    def keep(self) -> None:
        facts = {"right": self.right, "asked": self.asked, "revisit": list(self.revisit)}
        _memory().keep("result", {"version": _VERSION, **facts})


def _memory() -> Memory:
    return Memory("results", "final check")


def final_result() -> FinalResult | None:
    """The latest final check that was marked. Starting another does not take it away."""
    for entry in reversed(_memory().entries()):
        match entry["value"]:
            case {"version": 1, "right": int(right), "asked": int(asked), "revisit": list(revisit)}:
                if 0 <= right <= asked and all(isinstance(lesson, str) for lesson in revisit):
                    return FinalResult(right, asked, tuple(revisit))
    return None
