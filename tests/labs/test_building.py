"""`vwnotebook build`, which makes a master and a handout of a lab that is written as text."""

import runpy
import shutil
import sys

import nbformat
import pytest
from labs.classroom import TEXT_LAB, answered, grading_of, read_lab
from measures import ROOT
from PIL import Image

from vwnotebook.cli import main
from vwnotebook.labs.master_notebook import make_master
from vwnotebook.stripping import make_handout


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


@pytest.mark.slow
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
@pytest.mark.slow
def test_a_lab_that_is_not_ready_is_told_why(lab, capsys, old, new, message):
    lab.write_text(TEXT_LAB.replace(old, new))
    assert main(["build", "areas.py"]) == 1
    assert message in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('answer="area"', 'anwser="area"', "did you mean answer?"),
        ('answer="area"', "answer area", 'needs the marker answer="NAME"'),
        ('answer="area"', "answer=area", "write names in double quotes"),
        ('answer="area"', 'answer="an area"', "needs a name of up to 50 letters"),
        ('answer="area"', 'answer="area" check="area"', "both answer and check"),
        ('answer="volume"', 'answer="area"', "the same name as an earlier cell: area"),
        ('check="area" points=2', 'check="area"', "needs its points"),
        ('check="area" points=2', 'check="area" points=-1', "needs its points"),
        ('check="area" points=2', "points=2", "has points, which go with"),
        ('manual="why" points=1', 'answer="why"', "is text, which a person must mark"),
        ("BEGIN HIDDEN TESTS", "BEGIN HIDEN TESTS", "BEGIN HIDEN TESTS"),
        ("HIDDEN TESTS", "HIDDEN TEST", "write BEGIN or END, and then"),
        ("HIDDEN TESTS", "hidden tests", "write BEGIN or END, and then"),
        ('manual="why" points=1', 'manaul="why"', "did you mean manual?"),
        ("%% [markdown] manual", "% [markdown] manual", "a marker starts with # %%"),
        ('check="area" points=2', 'check="area", points=2', "the cell at line 15"),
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


@pytest.mark.slow
def test_a_build_removes_files_that_are_no_longer_listed_but_none_that_was_edited(lab, capsys):
    (lab.parent / "data/answers.txt").write_text("9")
    assert main(["build", "areas.py"]) == 0
    (lab.parent / "data/answers.txt").unlink()
    released = lab.parent / "release/areas/data"
    (released / "side.txt").write_text("3 ")
    assert main(["build", "areas.py"]) == 1
    assert "side.txt has been edited" in capsys.readouterr().err

    (released / "side.txt").unlink()
    assert main(["build", "areas.py"]) == 0
    assert [path.name for path in released.iterdir()] == ["side.txt"]
    assert main(["build", "release/areas/areas.ipynb"]) == 1
    assert "is a handout" in capsys.readouterr().err


@pytest.mark.parametrize("image", ["![a](goal.png)", "![a](<goal.png>)", '<img src="goal.png">'])
def test_a_picture_in_a_solution_is_in_the_master_alone(lab, image):
    answer = f"Draw it.\n# BEGIN SOLUTION\n# {image}\n# END SOLUTION"
    lab.write_text(TEXT_LAB.replace("It grows with the square.", answer))
    master = make_master(lab)
    assert "data:image/png" in "".join(master["cells"][-1]["source"])
    assert "".join(make_handout(master)["cells"][-1]["source"]) == "Draw it.\nYOUR ANSWER HERE"


@pytest.mark.slow
def test_a_class_is_marked_with_the_labs_own_files_and_keeps_marks_that_are_typed_in(lab, capsys):
    assert main(["build", "areas.py"]) == 0
    ada = shutil.copytree("source/areas", lab.parent / "class/ada")
    (ada / "data/side.txt").write_text("4")
    (ada / "areas.ipynb").write_text(answered(ada / "areas.ipynb", why="<Mine>"))
    shutil.copy(ROOT / "notebooks/labs/lab3_cameras.ipynb", "class")
    command = ["check", "class", "--against", "areas.py", "-o", "marks.csv", "--feedback", "pages"]
    assert main(command) == 0
    table = lab.parent / "marks.csv"
    _, ada_row, other_row = table.read_text().splitlines()
    assert ada_row == "ada/areas.ipynb,5,5,2,3,," and "it is another lab" in other_row
    assert "&lt;Mine&gt;" in (lab.parent / "pages/summary.html").read_text()

    table.write_text(table.read_text().replace("2,3,,", "2,3,0.5,"))
    assert main(command) == 0
    assert "2,3,0.5," in table.read_text() and not list(lab.parent.glob("*.old*"))
    page = (lab.parent / "pages/students/ada/areas.ipynb.html").read_text()
    assert "0.5 of 1" in page and "&lt;Mine&gt;" in page

    table.write_text(edited := table.read_text().replace("5,5", "4,5"))
    assert main(command) == 0
    assert (lab.parent / "marks.old1.csv").read_text() == edited


def test_the_model_answer_does_not_stand_in_for_one_that_was_deleted(lab, capsys):
    assert main(["build", "areas.py"]) == 0
    notebook = read_lab(lab.parent / "release/areas")
    notebook.cells.pop()
    nbformat.write(notebook, "mine.ipynb")
    assert main(["check", "mine.ipynb", "--against", "areas.py", "--feedback", "pages"]) == 0
    [page] = lab.parent.glob("pages/students/*/*.html")
    assert "why" in page.read_text() and "It grows" not in page.read_text()

    assert main(["check", "mine.ipynb", "--against", "release/areas/areas.ipynb"]) == 0
    assert "seems to be a handout" in capsys.readouterr().err


def test_no_autograder_is_made_of_a_lab_whose_solution_fails(lab, capsys):
    lab.write_text(TEXT_LAB.replace("side * side", "side + side"))
    assert main(["gradescope", "areas.py", "-o", "autograder.zip"]) == 1
    assert "the solution loses points in area" in capsys.readouterr().err
    assert not (lab.parent / "autograder.zip").exists()
