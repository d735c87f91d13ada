"""A script for Pyodide. It adds bytecode to each archive in /pyodide, and drops what is never run.

Every kernel starts from these archives, and would otherwise spend most of its start compiling.
"""

import marshal
import re
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile

UNUSED = re.compile(r"/tests/|\.pyi$")
SELDOM_IMPORTED = re.compile(r"/(lexers|styles|f2py|testing)/|^(encodings|xml|_pyrepl)/")
UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # The header of a .pyc that needs no date.

for path in [Path("/pyodide/python_stdlib.zip"), *Path("/pyodide").glob("*.whl")]:
    with ZipFile(path) as old:
        files = {name: old.read(name) for name in old.namelist() if not UNUSED.search(name)}
    with ZipFile(path, "w") as new:
        for name, content in files.items():
            new.writestr(name, content)
            if name.endswith(".py") and not SELDOM_IMPORTED.search(name):
                place = cache_from_source(name) if path.suffix == ".whl" else f"{name}c"
                code = compile(content, name, "exec", dont_inherit=True)
                new.writestr(place, UNCHECKED + marshal.dumps(code))
