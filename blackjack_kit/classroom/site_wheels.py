"""Wheels for the site, packed from what is installed, so no checkout or download is needed."""

from importlib.metadata import distribution, version
from pathlib import Path

from wheel.wheelfile import WheelFile

from blackjack_kit.checks.course import KIT_FOLDER, PACKAGE
from blackjack_kit.classroom.copies import course_folders

# Pure Python. Packing the installed ipywidgets also keeps it in step with the site's extension.
_LIBRARIES = ("comm", "ipywidgets", "lazy_loader", "tqdm")
_WHEEL = "Wheel-Version: 1.0\nGenerator: blackjack-kit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write_wheels(folder: Path) -> list[Path]:
    folder.mkdir(parents=True)
    contents = {"blackjack_kit": _kit_files()} | {name: _library_files(name) for name in _LIBRARIES}
    return [_write_wheel(folder, name, files) for name, files in contents.items()]


def _kit_files() -> dict[str, Path]:
    files = _inside(PACKAGE)
    for folder in course_folders(solutions=True):
        for notebook in (KIT_FOLDER / folder).glob("*.ipynb"):
            files[f"blackjack_kit/course/{folder}/{notebook.name}"] = notebook
    return files


def _library_files(name: str) -> dict[str, Path]:
    installed = distribution(name)
    licences = (file for file in installed.files or [] if file.name.upper().startswith("LICEN"))
    code = _inside(Path(str(installed.locate_file(name))))
    return code | {file.as_posix(): Path(file.locate()) for file in licences}


def _inside(package: Path) -> dict[str, Path]:
    files = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(package.parent).as_posix(): path for path in files}


def _write_wheel(folder: Path, name: str, files: dict[str, Path]) -> Path:
    """It names no requirements: the site lists every package, and JupyterLab is not one."""
    path = folder / f"{name}-{version(name)}-py3-none-any.whl"
    with WheelFile(path, "w") as wheel:
        for place, file in sorted(files.items()):
            wheel.write(file, place)
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version(name)}\n"
        wheel.writestr(f"{wheel.dist_info_path}/METADATA", metadata)
        wheel.writestr(f"{wheel.dist_info_path}/WHEEL", _WHEEL)
    return path
