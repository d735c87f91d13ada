"""Time `grade` on copies of the solved notebooks. Give it a count; the default is 30."""

import os
import resource
import shutil
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking.batch import grade

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 30
    solved = [path for path in Course().notebooks("solutions") if path.name[0].isdigit()]
    with tempfile.TemporaryDirectory() as download, tempfile.TemporaryDirectory() as out:
        for number, path in enumerate(islice(cycle(solved), count)):
            shutil.copy(path, Path(download) / f"student {number}.ipynb")
        start = time.perf_counter()
        marked = grade(Path(download), Path(out))
        seconds = time.perf_counter() - start
    full = sum(one.score == one.out_of for one in marked)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    processor = sum(os.times()[:4])  # With the notebooks' own. A busy computer changes it less.
    print(f"{count} notebooks in {seconds:.0f} s, {full} with full marks; peak {megabytes:.0f} MB")
    print(f"{processor:.1f} s of processor time")
