"""The commands in the docs are ones that a school's computer can run."""

import re

from tests.helpers import ROOT


def commands(page):
    blocks = re.findall(r"(?ms)^ *```sh\n(.*?)^ *```", page.read_text(encoding="utf-8"))
    return [line.partition("#")[0].strip() for block in blocks for line in block.splitlines()]


def test_no_command_needs_bash_or_pips_scripts_on_the_path():
    lines = [line for page in ROOT.glob("docs/**/*.md") for line in commands(page)]
    assert [line for line in lines if re.search(r"&&|\|\||\$|^(pip|source) ", line)] == []
    readme = commands(ROOT / "README.md")
    assert [line for line in readme if not re.fullmatch(r"python -m [^&|$]+", line)] == []


def test_ci_runs_the_readmes_one_test_command():
    (command,) = (line for line in commands(ROOT / "README.md") if "pytest" in line)
    assert command.removeprefix("python -m ") in (ROOT / ".ci/run").read_text().splitlines()
