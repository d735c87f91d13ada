"""Putting what `build` writes in its place, without losing what a teacher has done there."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from blackjack_kit.checks.course import BUILT, KIT_FOLDER, read_notebook
from blackjack_kit.classroom.editions import is_untouched
from blackjack_kit.classroom.files import EARLIER, keep_copy, replace_file
from blackjack_kit.classroom.handing_out import spare_receipts
from blackjack_kit.engine.whole_files import replace_files


class BuiltFiles:
    """A name is a path in the course, such as lessons/05_ties.ipynb. `news` is told of any move."""

    def __init__(self, folder: Path, news: list[str]) -> None:
        self._folder, self._news = folder, news
        # Nobody works in the kit's own files, so they need no second copy.
        self._as_built = folder if folder == KIT_FOLDER else folder / BUILT

    def publish(self, name: str, content: bytes) -> None:
        """For a file that a text makes."""
        path, as_built = self._folder / name, self._as_built / name
        if path.exists() and not (as_built.exists() and as_built.read_bytes() == path.read_bytes()):
            # A notebook that a teacher solves is stamped at each build, so no edit would show.
            self.keep_any_work(name, is_work=path.parent.name == "solutions")
        write_if_changed(as_built, content)
        write_if_changed(path, content)

    def keep_any_work(self, name: str, is_work: bool = False) -> None:
        path = self._folder / name
        if path.exists() and (is_work or not is_untouched(read_notebook(path))):
            kept = keep_copy(path, self._folder / EARLIER)
            self._news.append(f"{name} had been worked in. That copy is now earlier/{kept.name}.")

    def withdraw_all_but(self, names: Collection[str]) -> None:
        """A notebook whose text has been deleted or renamed must not go out again."""
        for as_built in sorted(self._folder.glob(f"{BUILT}/*/*.ipynb")):
            if (name := f"{as_built.parent.name}/{as_built.name}") not in names:
                self.keep_any_work(name)
                replace_files({self._folder / name: None, as_built: None})
                self._news.append(f"Removed {name}, as its text has gone.")
        replace_files(dict.fromkeys(spare_receipts(self._folder)))

    @contextmanager
    def lent(self, name: str, content: bytes) -> Iterator[None]:
        """For a while, the course has this in that file's place."""
        path = self._as_built / name
        old = path.read_bytes() if path.exists() else None
        replace_file(path, content)
        try:
            yield
        finally:
            replace_files({path: old})


def write_if_changed(path: Path, content: bytes) -> None:
    """JupyterLab asks awkward questions when an open file is written."""
    if not path.exists() or path.read_bytes() != content:
        replace_file(path, content)
