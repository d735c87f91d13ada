"""Building a static JupyterLite site of the course."""

import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from blackjack_kit.checks.course import PACKAGE, Course
from blackjack_kit.classroom.copies import copy_course, first_lesson
from blackjack_kit.classroom.site_folder import check_destination, publish
from blackjack_kit.classroom.site_pyodide import LIBRARIES, local_libraries
from blackjack_kit.classroom.site_wheels import write_wheels

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = {
    "jupyterlite-pyodide-kernel": _KERNEL,
    "jupyterlab_widgets": "@jupyter-widgets/jupyterlab-manager",
}
# Pyodide resolves a wheel's address against the kernel's script, in extensions/<_KERNEL>/static/.
# A relative address lets the site live under any path.
_WHEELS_FROM_KERNEL = "../../../../wheels"
# JupyterLite's own front page cannot open a notebook. Its other pages read this script element.
_FRONT_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>blackjack-kit</title>
<meta http-equiv="refresh" content="0; url=lab/index.html">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{}</script>
</html>
"""


def build_site(
    destination: Path, pyodide: Path | None = None, course: Course | None = None
) -> None:
    """Write the site. It loads Pyodide's standard distribution, or carries a copy of `pyodide`."""
    check_destination(destination)
    libraries = LIBRARIES if pyodide is None else local_libraries(pyodide)
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        copy_course(source / "files", course=course)
        for notebook in source.glob("files/*/*.ipynb"):
            _name_the_kernel(notebook)
        wheels = write_wheels(Path(scratch, "wheels"))
        packages = [*libraries, *(f"{_WHEELS_FROM_KERNEL}/{wheel.name}" for wheel in wheels)]
        _configure(source, packages, local=pyodide is not None)
        _run_jupyterlite(source, built)
        Path(scratch, "wheels").rename(built / "wheels")
        (built / "index.html").write_text(_FRONT_PAGE, encoding="utf-8")
        if pyodide is not None:
            shutil.copytree(pyodide, built / "static/pyodide")
        publish(built, destination)


def _name_the_kernel(path: Path) -> None:
    """The site has no "python3" kernel, and would ask the learner to choose another."""
    notebook = json.loads(path.read_bytes())
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    notebook["metadata"]["kernelspec"] = kernel
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")


def _configure(source: Path, packages: list[str], local: bool) -> None:
    kernel: dict[str, object] = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            # Loaded as the kernel starts, so that no notebook needs a set-up cell.
            "packages": packages,
            # tqdm warns that a browser has no threads, and then works without them.
            "env": {"PYTHONWARNINGS": "ignore:tqdm"},
        },
    }
    if local:
        kernel["pyodideUrl"] = "./static/pyodide/pyodide.mjs"
    page = {
        "appName": "blackjack-kit",
        "blackjackKitSite": True,  # For the kit's own extension.
        "blackjackKitFirstLesson": first_lesson(),
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    extensions = [PACKAGE / "frontend", *(_extension(*item) for item in _EXTENSIONS.items())]
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # Whatever other extensions are installed here may need a server.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(folder) for folder in extensions],
    }
    files = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
    }
    for name, content in files.items():
        (source / name).write_text(json.dumps(content), encoding="utf-8")


def _extension(package: str, name: str) -> Path:
    for file in distribution(package).files or []:
        if file.match(f"share/jupyter/labextensions/{name}/package.json"):
            return Path(file.locate()).resolve().parent
    raise OSError(f"{package} is installed without its JupyterLab extension. Reinstall it.")


def _run_jupyterlite(source: Path, built: Path) -> None:
    result = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(built)],
        cwd=source,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode:
        raise OSError(f"JupyterLite could not build the site:\n{result.stdout[-2000:]}")
