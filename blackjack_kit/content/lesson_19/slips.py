"""The usual slips in a chi-square test, for the turns, the worksheet and practice."""

from collections.abc import Sequence

from blackjack_kit.content.lesson_19.chi_square import Counts, cells, chi_square, column_totals

NOT_SQUARED = "The gaps cancel unless each one is squared before you add."
NOT_DIVIDED = "That adds the squares. Divide each one by its expected count."
BY_OBSERVED = "That divides by the observed counts. Divide by the expected ones."
SIZES_ONLY = "That drops the gaps' signs, but does not square them."
AVERAGED = "That is the average of the parts. Chi-square is their sum."


def statistic_slips(observed: Counts, expected: Counts) -> dict[str, float]:
    pairs = list(zip(observed, expected, strict=True))
    return {
        NOT_SQUARED: 0,
        NOT_DIVIDED: sum((o - e) ** 2 for o, e in pairs),
        BY_OBSERVED: chi_square(expected, observed),
        SIZES_ONLY: sum(abs(o - e) / e for o, e in pairs),
        AVERAGED: chi_square(observed, expected) / len(pairs),
    }


def expected_slips(table: Sequence[Counts], row: int, column: int) -> dict[str, float]:
    """For the expected count of one cell."""
    across, down, total = sum(table[row]), column_totals(table)[column], sum(cells(table))
    return {
        "That is the observed count. The expected one comes from the totals.": table[row][column],
        "Now divide by the total of the whole table.": across * down,
        "That shares the row equally. Share it as the column totals are shared.": across
        / len(table[row]),
        "That is the cell's chance. Multiply it by the total.": across * down / total**2,
        "Use the row's total, and not the cell's own count.": table[row][column] * down / total,
    }
