"""The home and the environment variables that a notebook gets, in place of the teacher's."""

import os
import site
import sys
from contextlib import suppress
from copy import copy
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from blackjack_kit.store import ELSEWHERE

_NEEDED = """DYLD_FALLBACK_LIBRARY_PATH DYLD_LIBRARY_PATH LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH
PYTHONDONTWRITEBYTECODE PYTHONHASHSEED PYTHONHOME PYTHONNOUSERSITE PYTHONPATH PYTHONUTF8 TZ"""
_NEEDED_ON_WINDOWS = "PATH PROCESSOR_ARCHITECTURE SYSTEMDRIVE SYSTEMROOT WINDIR"
_SLOW_TO_COMPILE = ("blackjack_kit.widgets.play", "matplotlib.pyplot", "pandas")
_preparing = Lock()


def furnish(home: Path) -> dict[str, str]:
    """Make what the libraries expect to find there, and give all of the notebook's variables."""
    with _preparing:
        _compile_libraries()
        name, fonts = _font_list()
    for folder in ("matplotlib", "temporary"):
        (home / folder).mkdir()
    (home / "matplotlib" / name).write_bytes(fonts)
    needed = _NEEDED.split()
    if sys.platform == "win32":
        needed += _NEEDED_ON_WINDOWS.split()
    return {
        **{name: os.environ[name] for name in needed if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE"], str(home)),
        **dict.fromkeys(["TEMP", "TMP", "TMPDIR"], str(home / "temporary")),
        ELSEWHERE: os.devnull,
        "IPYTHONDIR": str(home / "ipython"),
        "MPLBACKEND": "Agg",
        "MPLCONFIGDIR": str(home / "matplotlib"),
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONIOENCODING": "utf-8:replace",
        "PYTHONUSERBASE": site.getuserbase(),  # For `pip install --user`, now that home has moved.
    }


@cache
def _compile_libraries() -> None:
    """A notebook cannot save what Python compiles, so in a new install each would do it afresh."""
    for name in () if sys.dont_write_bytecode else _SLOW_TO_COMPILE:
        with suppress(Exception):  # A broken library matters only to a notebook that uses it.
            if (spec := find_spec(name)) and spec.cached and not os.path.exists(spec.cached):
                import_module(name)


@cache
def _font_list() -> tuple[str, bytes]:
    """Its name and content. Without one, matplotlib would search the computer for fonts."""
    from matplotlib import font_manager, get_data_path

    fonts, readable = copy(font_manager.fontManager), (get_data_path(), "/usr/share/")
    fonts.ttflist = [font for font in fonts.ttflist if font.fname.startswith(readable)]
    with TemporaryDirectory() as folder:
        path = Path(folder, f"fontlist-v{vars(type(fonts))['__version__']}.json")
        font_manager.json_dump(fonts, path)
        return path.name, path.read_bytes()
