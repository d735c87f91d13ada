"""Telling a notebook that is as it was handed out from one that somebody has worked in."""

import json
from hashlib import sha256
from typing import Any

from blackjack_kit.checks.course import STAMP, stamp_of

VERSION = 1
# The first release's notebooks carry no stamp, so their editions are listed here.
_UNSTAMPED = """
0206259bd3f4ce5c 0753789a630fcf05 0e7fd45dd2e58af4 1143d996e4c09ac9 13a2b73b4ea73f96
1671ca4a931cea64 1e539732693ea0fa 2a4a8cf7dac3d1ee 2ca2f1f2048bf806 353ae1bbdbc9a5bd
4037089e9c517637 41ddc84ccef19cd4 426ac27a6249ffb2 44eeded4a029773b 48f9fdb49dda78c4
52378dccc005ae2b 580ad3c684dd218f 66f4b37ff648854c 68c3ba0e89e4e873 6ef50509421a7dc1
78e36155f072b5df 7efe67a3806d8b7a 7f1bb57976defea2 8422c814c39d3f42 851d29f4ba4df956
9c5f077cec21e8df a37e18bcb91b317b a9730fbcdf15e810 af5e761081e4fac3 b0ac5adc90875bf6
bbc78053d32b9404 c2e839b816eb5572 ce5f2ea05c55d571 d123a1b6e874ec33 d89fd48bbf73c18c
e1f86f3f36c42ef4 e670feb658c15bb8 f15e617b82bed29b f72c181f9f8b9382
"""


def edition_of(notebook: dict[str, Any]) -> str:
    """A digest of what the cells say. Running a notebook, or adding an empty cell, is no edit."""
    cells = [(cell["cell_type"], "".join(cell["source"]).strip()) for cell in notebook["cells"]]
    words = json.dumps([(kind, source.splitlines()) for kind, source in cells if source])
    return sha256(words.encode()).hexdigest()[:16]


def stamp(notebook: dict[str, Any], **facts: object) -> None:
    notebook["metadata"][STAMP] = {"version": VERSION, "edition": edition_of(notebook), **facts}


def is_untouched(notebook: dict[str, Any]) -> bool:
    try:
        return edition_of(notebook) in (stamp_of(notebook).get("edition"), *_UNSTAMPED.split())
    except (KeyError, TypeError):
        return False


def digest(text: str) -> str:
    """A short stand-in for some words, whatever their spacing."""
    return sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:8]
