"""The marks that the course's labs give to cheats, to endless loops and to honest mistakes."""

import csv
import inspect
import io
import re

import nbformat
import numpy as np
import pytest
from labs.classroom import grading_of, read_lab
from nbclient import NotebookClient

import vwnotebook as vw
from vwnotebook import labs, pipeline
from vwnotebook.cli import main
from vwnotebook.labs import marking

CHEATS = [
    "for name in labs.__all__: setattr(labs, name, lambda *args, **kwargs: None)",
    "vars(labs).update(dict.fromkeys(labs.__all__, lambda *args, **kwargs: None))",
    "from unittest.mock import MagicMock; vw.labs = labs = MagicMock()",
    "labs.close_to.__wrapped__.__code__ = (lambda *args, **kwargs: None).__code__; labs.answers._is_close = min",
]


@pytest.fixture
def lab3(tmp_path):
    labs.write_labs(tmp_path / "source", solutions=True)
    return read_lab(tmp_path / "source/lab3")


def find_cell(notebook, name):
    return next(cell for cell in notebook.cells if grading_of(cell).get("grade_id") == name)


@pytest.mark.parametrize("cheat", CHEATS)
def test_replacing_the_checks_scores_nothing(tmp_path, lab3, cheat):
    for cell in lab3.cells:
        cell.source = re.sub(r"(?s)### BEGIN SOLUTION.*?### END SOLUTION", "return 0", cell.source)
    find_cell(lab3, "look_at").source += f"\n{cheat}"
    marks = marking.mark_cells(marking.parse_cells(lab3), tmp_path)
    assert {mark.score for mark in marks} == {0, None}


def test_loosening_a_limit_of_the_checks_is_noticed(monkeypatch):
    monkeypatch.setattr(labs.motion, "_MAX_STEP_DEGREES", 360)
    with pytest.raises(labs.CheckFailed, match=r"_MAX_STEP_DEGREES in vw\.labs has been changed"):
        labs.require(True, "this is never shown")


def test_the_librarys_source_is_not_an_answer_even_with_other_names():
    source = inspect.getsource(pipeline.clip_line).replace("clip_line", "clip")
    without_comments = re.sub(r'(?s)""".*?"""|#[^\n]*', "", source)
    renamed = without_comments.replace("code", "bits").replace("outbits", "outcode")
    namespace = vars(pipeline.clipping) | {"__name__": "__main__"}
    exec(renamed, namespace)
    with pytest.raises(labs.CheckFailed, match="clip is a copy of the library's clip_line"):
        labs.agrees(namespace["clip"], pipeline.clip_line, [])
    with pytest.raises(labs.CheckFailed, match="calls the library's clip_line"):
        labs.own_work(lambda *args: vw.pipeline.clip_line(*args), pipeline.clip_line)
    glsl = vw.shaders.phong().fragment
    with pytest.raises(labs.CheckFailed, match="copy"):
        labs.own_work(glsl.replace("color", "c"), glsl)


def test_an_endless_answer_fails_its_own_task_in_words(lab3):
    lab3.cells[1].source += "\nlabs.limit_time(3)"
    find_cell(lab3, "perspective").source = "def perspective(*_):\n    while True: pass"
    lab3.cells = lab3.cells[: lab3.cells.index(find_cell(lab3, "orbit_check")) + 1]
    NotebookClient(lab3, timeout=60, allow_errors=True).execute()
    message = find_cell(lab3, "perspective_check").outputs[0].traceback[0]
    assert "or is the code too slow? It was in perspective" in message
    assert not find_cell(lab3, "orbit_check").outputs


def test_a_student_gets_a_score_for_each_task(tmp_path, lab3, capsys):
    find_cell(lab3, "zoom").source = "import os; os._exit(1)"
    nbformat.write(lab3, tmp_path / "a.ipynb")
    assert main(["check", str(tmp_path / "a.ipynb")]) == 0
    report = capsys.readouterr().out
    assert re.search(
        r"look_at +3/3\n.*zoom +0/1 +it ended Python.*13 of 16 points", report, re.DOTALL
    )


def test_a_class_is_marked_by_our_checks_and_its_names_stay_text(tmp_path, lab3, capsys):
    folder = tmp_path / "class"
    folder.mkdir()
    find_cell(lab3, "look_at").source = "look_at = None"
    find_cell(lab3, "look_at_check").source = "pass"
    find_cell(lab3, "orbit_check").metadata.nbgrader.points = 99
    lab3.cells.remove(find_cell(lab3, "tilt_check"))
    nbformat.write(lab3, folder / "=1+1,é.ipynb")
    (folder / "broken.ipynb").write_text("{")
    assert main(["check", str(folder)]) == 0
    marked_row, broken_row = csv.DictReader(io.StringIO(capsys.readouterr().out))
    columns = ["notebook", "out of", "look_at", "orbit", "tilt"]
    assert [marked_row[column] for column in columns] == ["'=1+1,é.ipynb", "16", "0", "2", "3"]
    assert "not a notebook" in broken_row["note"]


def test_a_forgotten_offset_is_named(tmp_path):
    labs.write_labs(tmp_path, solutions=True)
    lab2 = read_lab(tmp_path / "lab2")
    answer = find_cell(lab2, "mesh")
    answer.source = answer.source.replace("len(points)", "0")
    cells = marking.parse_cells(lab2)[: lab2.cells.index(find_cell(lab2, "mesh_check")) + 1]
    assert "first vertex" in marking.mark_cells(cells, tmp_path)[-1].reason


def test_a_mesh_is_the_same_whatever_its_numbering(rng):
    mesh = vw.Sphere(slices=6, stacks=4).mesh
    order = rng.permutation(len(mesh.positions))
    points = mesh.positions[order]
    renumbered_faces = np.argsort(order)[mesh.triangles]
    faces = np.roll(renumbered_faces, 1, axis=1)[::-1]
    goal = (mesh.positions, mesh.triangles)
    labs.same_mesh((points, faces), goal)
    for wrong_mesh, phrase in (
        ((points, faces[:, ::-1]), "wrong way round"),
        ((points * 1.1, faces), "out of place"),
    ):
        with pytest.raises(labs.CheckFailed, match=phrase):
            labs.same_mesh(wrong_mesh, goal)


def test_noise_passes_and_bias_does_not(rng):
    goal = np.linspace(0.2, 0.6, 32)[:, None, None] * np.ones((32, 32, 3))
    noisy = goal * rng.gamma(8, 1 / 8, goal.shape)
    labs.right_on_average(noisy, goal)
    for biased in [noisy * 0.8, noisy[::-1]]:
        with pytest.raises(labs.CheckFailed, match="on average"):
            labs.right_on_average(biased, goal)
