"""What lesson.md quotes by name."""

from blackjack_kit.content.cells import Cells

_cells = Cells(__file__)

# What the three gaps should give.
_nets = _cells.run("cell-04")["nets"]
average_net = sum(_nets) / len(_nets)
losses = sum(net < 0 for net in _nets)
spread = max(_nets) - min(_nets)


def solution(cell: str) -> str:
    """The line that fills this cell's gap."""
    return _cells.source(cell).partition("### BEGIN SOLUTION")[2].partition("###")[0].strip()
