"""`vwnotebook build`, which makes a master and a handout of a lab that is written as text."""

import runpy
import sys

import nbformat
import pytest
from labs.classroom import TEXT_LAB, grading_of, read_lab
from measures import ROOT
from PIL import Image

from vwnotebook.cli import main


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/side.txt").write_text("3")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "goal.png")
    (tmp_path / "areas.py").write_text(TEXT_LAB)
    return tmp_path / "areas.py"


def sources(folder):
    return [cell.source for cell in read_lab(folder).cells]


def test_a_lab_becomes_a_master_that_passes_and_a_handout_that_fails(lab, capsys):
    assert main(["build", "areas.py"]) == 0
    printed = capsys.readouterr().out
    assert "the solution passes, with 5 of 5 points" in printed
    assert "the handout fails, as it should, with 0 of 5 points" in printed

    master, handout = (read_lab(lab.parent / kind / "areas") for kind in ("source", "release"))
    for notebook in master, handout:
        nbformat.validate(notebook)
        names = [grading_of(cell).get("grade_id") for cell in notebook.cells]
        assert names == [None, None, "area", "area_check", "volume", "volume_check", "why"]
        assert "data:image/png;base64," in notebook.cells[0].source
    for secret in "side * side", "1234", "It grows":
        assert secret in nbformat.writes(master) and secret not in nbformat.writes(handout)
    assert (lab.parent / "release/areas/data/side.txt").read_text() == "3"


def test_a_lab_as_windows_jupytext_or_jupyter_saves_it_gives_the_same_handout(lab):
    import jupytext

    assert main(["build", "areas.py", "-o", "plain"]) == 0
    notebook = jupytext.read(lab)
    notebook.cells[2].outputs = [nbformat.v4.new_output("stream", text="side * side")]
    notebook.metadata = {"widgets": {"state": "side * side"}}
    nbformat.write(notebook, "areas.ipynb")
    header = "# ---\n# jupyter:\n#   jupytext:\n#     formats: ipynb,py:percent\n# ---\n\n"
    lab.write_text(header + TEXT_LAB, encoding="utf-8-sig", newline="\r\n")
    for name in "areas.py", "areas.ipynb":
        assert main(["build", name, "-o", "other"]) == 0
        assert sources(lab.parent / "other/release/areas") == sources(
            lab.parent / "plain/release/areas"
        )
        assert "side * side" not in (lab.parent / "other/release/areas/areas.ipynb").read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("side * side", "side + side", "the solution loses points in area: the area is 6"),
        ("labs.close_to(volume(2), 8, 'the volume')", "pass", "the handout earns points in volume"),
        (' files=["data"]', "", "the solution has an error: FileNotFoundError"),
    ],
)
def test_a_lab_that_is_not_ready_is_told_why(lab, capsys, old, new, message):
    lab.write_text(TEXT_LAB.replace(old, new))
    assert main(["build", "areas.py"]) == 1
    assert message in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('answer="area"', 'anwser="area"', 'needs the marker answer="NAME"'),
        ('answer="area"', "answer area", 'needs the marker answer="NAME"'),
        ('answer="area"', "answer=area", "write names in double quotes"),
        ('answer="area"', 'answer="an area"', "needs a name of up to 50 letters"),
        ('answer="area"', 'answer="area" check="area"', "both answer and check"),
        ('answer="volume"', 'answer="area"', "the same name as an earlier cell: area"),
        ('check="area" points=2', 'check="area"', "needs its points"),
        ('check="area" points=2', 'check="area" points=-1', "needs its points"),
        ('check="area" points=2', 'chek="area" points=2', "has points, which go with"),
        ('manual="why" points=1', 'answer="why"', "is text, which a person must mark"),
        ("BEGIN HIDDEN TESTS", "BEGIN HIDEN TESTS", "END HIDDEN TESTS out of place"),
        ("goal.png", "gaol.png", "no such picture"),
        ('["data"]', '["../secret"]', "not inside the lab's folder"),
        ('["data"]', '["."]', "not inside the lab's folder"),
        ('["data"]', '["missing.obj"]', "names the file missing.obj"),
        ('["data"]', '["areas.py"]', "would hand it out"),
    ],
)
def test_a_mistake_in_the_markers_is_named_and_nothing_is_written(lab, capsys, old, new, message):
    lab.write_text(TEXT_LAB.replace(old, new))
    assert main(["build", "areas.py"]) == 1
    assert message in capsys.readouterr().err
    assert not (lab.parent / "release").exists()


def test_a_build_replaces_its_own_notebooks_but_not_someones_edits(lab, capsys):
    assert main(["build", "areas.py"]) == 0
    lab.write_text(TEXT_LAB.replace("Areas", "Squares"))
    assert main(["build", "areas.py"]) == 0
    handout = lab.parent / "release/areas/areas.ipynb"
    assert "Squares" in handout.read_text()

    handout.write_text(handout.read_text().replace("# YOUR CODE HERE", "return 1"))
    assert main(["build", "areas.py"]) == 1
    assert "has been edited" in capsys.readouterr().err
    assert "return 1" in handout.read_text()


def test_without_jupytext_the_message_names_the_extra(lab, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupytext", None)
    assert main(["build", "areas.py"]) == 1
    assert "vwnotebook[teach]" in capsys.readouterr().err


def test_the_courses_notebooks_are_built_from_its_text():
    notebooks = runpy.run_path(str(ROOT / "notebooks/build_labs.py"))["build_notebooks"]()
    assert set(notebooks) == set(ROOT.glob("notebooks/labs/*.ipynb"))
    stale = [path.name for path, contents in notebooks.items() if path.read_bytes() != contents]
    assert not stale, "run python notebooks/build_labs.py"
