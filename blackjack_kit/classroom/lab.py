"""Starting JupyterLab on the course."""

import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from blackjack_kit import store
from blackjack_kit.classroom.copies import first_lesson


def lab_arguments(folder: Path, options: Sequence[str]) -> list[str]:
    """JupyterLab's command line. It refuses a setting given twice, so `options` replace ours."""
    defaults = {
        ("--ServerApp.ip", "--ip"): "127.0.0.1",
        ("--ServerApp.root_dir", "--notebook-dir"): str(folder.resolve()),
        ("--LabApp.default_url",): f"/lab/tree/{_landing(folder)}",
    }
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # As in most containers.
        defaults["--ServerApp.allow_root", "--allow-root"] = "True"
    given = {option.partition("=")[0] for option in options}
    ours = [f"{names[0]}={value}" for names, value in defaults.items() if given.isdisjoint(names)]
    return [*ours, *options]


def _landing(folder: Path) -> str:
    """Lesson 1, or the home page for anyone who has been before."""
    record = Path(os.environ.get(store.ELSEWHERE) or folder / store.FILE_NAME)
    return "lessons/index.ipynb" if any(store.entries(record)) else first_lesson()


def widgets_warning() -> str:
    """ipywidgets 7.7 lets pip pair it with an extension that draws only the widgets of 8."""
    try:
        library, extension = (version(name) for name in ("ipywidgets", "jupyterlab_widgets"))
    except PackageNotFoundError:
        return ""
    if not library.startswith("7.") or extension.startswith("1."):
        return ""
    return (
        f"JupyterLab will show no buttons: jupyterlab_widgets {extension} cannot draw ipywidgets "
        f'{library}. Run\n    python -m pip install "jupyterlab_widgets<3"'
    )


def start_lab(folder: Path, options: Sequence[str]) -> None:
    if warning := widgets_warning():
        print(warning, file=sys.stderr, flush=True)
    # Otherwise a "python3" kernel from another install, which lacks the kit, could take over.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(lab_arguments(folder, options))
