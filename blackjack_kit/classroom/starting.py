"""Starting a teacher's course folder, from the example in starter/."""

import shutil
from pathlib import Path

STARTER = Path(__file__).parent / "starter"


def new_course(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.glob("[!.]*"))):
        raise ValueError(f"{folder} is not empty. Choose a new folder.")
    for source in [*STARTER.glob("*/*.py"), *STARTER.glob("*/*.ipynb")]:
        target = folder / source.relative_to(STARTER)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
