"""Autograders, run by their own scripts in folders that are laid out as Gradescope's are."""

import json
import os
import shutil
import subprocess
import zipfile

import pytest
from labs.classroom import TEXT_LAB, answered
from PIL import Image

from vwnotebook.cli import main

pytestmark = pytest.mark.slow

RIGHT = {"area": "def area(side): return side**2", "volume": "def volume(side): return side**3"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Build a lab and its autograder, and set that up as Gradescope does for its image."""
    folder = tmp_path_factory.mktemp("gradescope")
    (folder / "data").mkdir()
    (folder / "data/side.txt").write_text("3")
    Image.new("RGB", (4, 4)).save(folder / "goal.png")
    (folder / "areas.py").write_text(TEXT_LAB)
    assert main(["build", str(folder / "areas.py"), "-o", str(folder)]) == 0
    assert main(["gradescope", str(folder / "areas.py"), "-o", str(folder / "autograder.zip")]) == 0

    source = folder / "autograder/source"
    with zipfile.ZipFile(folder / "autograder.zip") as archive:
        for member in archive.infolist():
            os.chmod(archive.extract(member, source), member.external_attr >> 16)  # noqa: PTH101
    shutil.copy(source / "run_autograder", source.parent)
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(["bash", source / "setup.sh"], cwd="/", env=variables, check=True)
    return folder


def submit(folder, files):
    root = folder / "autograder"
    for name in "submission", "results":
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    for name, text in files.items():
        (root / "submission" / name).write_text(text)
    subprocess.run([root / "run_autograder"], cwd=root, check=True)
    return json.loads((root / "results/results.json").read_text())


def test_a_right_notebook_gets_every_checked_point_and_the_labs_data(folder):
    results = submit(
        folder, {"mine.ipynb": answered(folder / "release/areas/areas.ipynb", **RIGHT)}
    )
    assert results["score"] == 5 and "A person marks these tasks: why" in results["output"]
    tests = [
        (test["name"], test["score"], test["max_score"], test["status"])
        for test in results["tests"]
    ]
    assert tests == [("area", 2, 2, "passed"), ("volume", 3, 3, "passed")]


def test_a_wrong_notebook_is_told_what_the_visible_checks_found_and_no_more(folder):
    handout = folder / "release/areas/areas.ipynb"
    wrong = answered(
        handout, area="def area(side): return 9", volume="def volume(side): return '<b>'"
    )
    results = submit(
        folder, {"areas.ipynb": wrong, "areas-Copy1.ipynb": answered(handout, **RIGHT)}
    )
    area, volume = results["tests"]
    assert results["score"] == 0
    assert "a hidden test failed" in area["output"] and "1234" not in json.dumps(results)
    assert "&lt;b&gt;" in volume["output"] and volume["output_format"] == "html"
    assert "side * side" not in (folder / "autograder/source/lab/master.ipynb").read_text()


def test_a_submission_that_cannot_be_marked_is_told_why(folder):
    right = answered(folder / "release/areas/areas.ipynb", **RIGHT)
    for files, message in [
        ({"areas.pdf": ""}, "hand in your copy of areas.ipynb"),
        ({"areas.ipynb": right[:-20]}, "is damaged"),
        ({"a.ipynb": right, "b.ipynb": right}, "several copies of the lab"),
    ]:
        results = submit(folder, files)
        assert results["score"] == 0 and message in results["output"]
