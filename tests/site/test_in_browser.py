import json
import re
import shutil
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from blackjack_kit.classroom.site import build_site
from tests.helpers import LESSONS, SOLUTIONS
from tests.site.visiting import expose_the_app, run, visit

pytestmark = pytest.mark.sweep
EXERCISES = "exercises/02_counting_hands.ipynb"


def test_every_notebook_prints_in_webassembly_what_it_printed_here(page, site):
    """WebAssembly's integers are 32 bits wide, which could change a seeded or exact figure."""
    visit(page, site, EXERCISES)
    page.set_default_timeout(900_000)
    output = run(page, (Path(__file__).parent / "rerun_the_course.py").read_text(encoding="utf-8"))
    output.get_by_text(re.compile("notebooks rerun|Traceback")).wait_for()
    assert output.inner_text().strip() == f"{len(LESSONS) + len(SOLUTIONS)} notebooks rerun"


def test_the_default_site_runs_the_kit_on_the_standard_distribution(
    page, pyodide, www, address, tmp_path
):
    """The address is answered from disk, with an empty package standing in for matplotlib."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

    mirror = shutil.copytree(pyodide, tmp_path / "mirror")
    wheel = mirror / "matplotlib-0-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        archive.writestr("matplotlib/__init__.py", "")
        archive.writestr("matplotlib-0.dist-info/METADATA", "Name: matplotlib\nVersion: 0\n")
    lock = json.loads((mirror / "pyodide-lock.json").read_text())
    lock["packages"]["matplotlib"] = lock["packages"]["numpy"] | {
        "name": "matplotlib",
        "imports": [],
        "file_name": wheel.name,
        "sha256": sha256(wheel.read_bytes()).hexdigest(),
    }
    (mirror / "pyodide-lock.json").write_text(json.dumps(lock))

    def answer(route):
        path = mirror / route.request.url.rpartition("/")[2]
        route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})

    page.context.route(f"{PYODIDE_CDN_URL}/*", answer)
    build_site(www / "standard")
    expose_the_app(www / "standard")
    visit(page, f"{address}/standard/", EXERCISES)
    output = run(
        page,
        "import matplotlib, tqdm.auto; from blackjack_kit import *; solution('02.2'); "
        "tqdm.auto.tqdm(total=1).close(); "
        "gap = simulate(HOUSE, rounds=200_000, seed=1).ev - exact(HOUSE).ev; "
        "print('agrees:', abs(gap) < 0.01)",
    )
    output.get_by_text("agrees: True").wait_for()
    expect(output).to_contain_text("def total")
    assert output.locator("[data-mime-type$='stderr']").all_inner_texts() == []
