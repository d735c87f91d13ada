"""A first cell that installs the kit, for a notebook that goes out alone, as to Colab."""

from importlib.metadata import requires
from typing import Any
from urllib.parse import urlsplit

from blackjack_kit.checks.course import stamp_of
from blackjack_kit.classroom.editions import stamp
from blackjack_kit.engine.inputs import quoted

CELL_ID = "install-the-kit"
# pip gets a list, with no shell between, because %pip would act on a $, a { or a ; in the address.
_CODE = """\
# Run this cell first. It installs the kit, unless the kit is here already.
# In Colab, links to other notebooks do not open: use File > Open notebook. Colab keeps your code,
# but forgets your games, ticks and answer boxes when it ends your session.
import importlib.util

if not importlib.util.find_spec("blackjack_kit"):
    import subprocess
    import sys

    libraries = {libraries!r}
    kit = {source!r}
    for wanted in (libraries, ["--no-deps", kit]):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", *wanted]
        done = subprocess.run(pip, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise RuntimeError("The kit was not installed. Show your teacher:\\n" + done.stderr)
    importlib.invalidate_caches()
print("Ready.")"""


def install_code(source: str) -> str:
    """`source` is a wheel or a git repository, as the learner's computer will find it."""
    return _CODE.format(source=_for_pip(source), libraries=_libraries())


def add_install_cell(notebook: dict[str, Any], code: str) -> None:
    """The result is an edition of its own, so it counts as unedited."""
    cells = [cell for cell in notebook["cells"] if cell.get("id") != CELL_ID]
    first = {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"tags": ["screen-only"]},
        "outputs": [],
        "source": code.splitlines(keepends=True),
    }
    if notebook.get("nbformat_minor", 0) >= 5:  # Before that, cells may not have ids.
        first["id"] = CELL_ID
    notebook["cells"] = [first, *cells]
    stamp(notebook, **stamp_of(notebook))


def _libraries() -> list[str]:
    """What the kit needs inside a kernel. Bare names, so that pip replaces nothing in use."""
    from packaging.requirements import Requirement  # Not at the top, as the site may lack it.

    needs = map(Requirement, requires("blackjack-kit") or ())
    return [need.name for need in needs if not need.marker and need.name != "jupyterlab"]


def _for_pip(typed: str) -> str:
    """pip would look up anything else as a name, and could install a stranger's package."""
    source = typed.strip()
    try:
        address = urlsplit(source)
    except ValueError:
        raise _not_a_source(typed) from None
    is_web = address.scheme in ("http", "https")
    if address.password or (address.username and address.scheme.endswith(("http", "https"))):
        raise ValueError(
            "--install-from has a login in it, which every student could read. "
            "Give an address that needs none."
        )
    if source.isprintable() and not source.startswith("-"):
        if (address.path if is_web else source).endswith(".whl"):
            return source
        if address.scheme.startswith("git+") and "://" in source and address.path.strip("/"):
            return source
        if is_web and address.path.partition("@")[0].endswith(".git"):
            return f"git+{source}"
    raise _not_a_source(typed)


def _not_a_source(typed: str) -> ValueError:
    return ValueError(
        f"--install-from needs a wheel or a git address, not {quoted(typed)}. For example:\n"
        "    https://example.org/blackjack_kit-0.1.0-py3-none-any.whl\n"
        "    git+https://example.org/you/blackjack-kit"
    )
