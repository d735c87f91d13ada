"""What the site needs from Pyodide, and whether a local distribution has it."""

import json
import sys
from pathlib import Path

_WITHOUT = {"numpy": "only the table will work", "matplotlib": "charts will be given in words"}
LIBRARIES = list(_WITHOUT)
_FOR_THE_KERNEL = ["micropip", "ipython", "jedi"]
_RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]


def local_libraries(folder: Path) -> list[str]:
    """The libraries that `folder` offers. A gap found later would be a kernel that never starts."""
    try:
        packages = json.loads((folder / "pyodide-lock.json").read_bytes())["packages"]
        libraries = [name for name in LIBRARIES if name in packages]
        files, waiting = {}, [*_FOR_THE_KERNEL, *libraries]
        while waiting:
            name = waiting.pop().lower().replace("_", "-")
            if name not in files:
                files[name] = packages[name]["file_name"]
                waiting += packages[name]["depends"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ValueError(
            f"{folder} is not an unpacked Pyodide distribution: it has no usable "
            f"pyodide-lock.json ({type(error).__name__}: {error})."
        ) from error
    for file in [*_RUNTIME, *files.values()]:
        if not (folder / file).is_file():
            raise ValueError(f"{folder} lacks {file}. Use Pyodide's full distribution.")
    for name in LIBRARIES:
        if name not in libraries:
            print(f"{folder} has no {name}, so {_WITHOUT[name]}.", file=sys.stderr)
    return libraries
