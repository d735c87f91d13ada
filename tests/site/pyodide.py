"""A small Pyodide, put together from npm and PyPI. PyPI has no matplotlib for it."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

RUN_IN_PYODIDE = """
const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
pyodide.mountNodeFS("/pyodide", ".");
pyodide.runPython(process.argv[1]);
"""


def pip_command():
    """An environment made by uv has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    return [shutil.which("uv"), "tool", "run", "pip"] if shutil.which("uv") else None


def _run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr


def _with_dependencies(packages, names):
    found = set()
    for name in names:
        name = name.replace("_", "-")
        found |= {name} | _with_dependencies(packages, packages[name]["depends"])
    return found


def assemble_pyodide(home):
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    _run(shutil.which("npm"), "pack", f"pyodide@{PYODIDE_VERSION}", cwd=home)
    folder = home / "pyodide"
    folder.mkdir()
    with tarfile.open(home / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            name = member.name.rpartition("/")[2]
            (folder / name).write_bytes(archive.extractfile(member).read())

    # npm's package lists every wheel of the standard distribution, and holds none.
    lock = json.loads((folder / "pyodide-lock.json").read_text())
    standard = lock["packages"]
    pure = _with_dependencies(standard, ["micropip", "ipython", "jedi"])
    _run(
        *pip_command(),
        *("download", "--no-deps", "--only-binary=:all:", "--pre"),
        f"--python-version={PYODIDE_PYTHON_VERSION}",
        f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32",
        *(f"{name}=={standard[name]['version']}" for name in sorted(pure)),
        "numpy",  # PyPI has no WebAssembly wheel of the standard version.
        cwd=folder,
    )
    script = Path(__file__).with_name("compile_the_archives.py").read_text(encoding="utf-8")
    _run("node", "--input-type=module", "--eval", RUN_IN_PYODIDE, script, cwd=folder)
    lock["packages"] = {}
    for wheel in folder.glob("*.whl"):
        name, version = wheel.name.lower().split("-")[:2]
        name = name.replace("_", "-")
        lock["packages"][name] = standard[name] | {
            "version": version,
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        }
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    return folder
