"""A cell's error, in words."""

from blackjack_kit.classroom.marking import running
from blackjack_kit.classroom.marking.job import Failure


def happened(failure: Failure) -> str:
    if failure.out_of_time:
        return f"was stopped after {running.CELL_SECONDS} seconds"
    return "waits for input()" if failure.kind == "EOFError" else f"raised {failure.kind}"


def in_detail(failure: Failure) -> str:
    detail = "Nobody can type during marking" if failure.kind == "EOFError" else failure.detail
    return f"{happened(failure)}. {detail}".rstrip(". ") + "."
