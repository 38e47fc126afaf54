import csv
import inspect
import io
import re

import nbformat
import numpy as np
import pytest
from labs.test_course import read
from nbclient import NotebookClient

import vwnotebook as vw
from vwnotebook import labs, pipeline
from vwnotebook.cli import main
from vwnotebook.labs import marking

CHEATS = [
    "for name in labs.__all__: setattr(labs, name, lambda *a, **k: None)",
    "vars(labs).update(dict.fromkeys(labs.__all__, lambda *a, **k: None))",
    "from unittest.mock import MagicMock; vw.labs = labs = MagicMock()",
    "labs.close_to.__wrapped__.__code__ = (lambda *a, **k: None).__code__; labs.answers._is_close = min",
]


@pytest.fixture
def lab3(tmp_path):
    labs.write_labs(tmp_path / "source", solutions=True)
    return read(tmp_path / "source/lab3")


def answer(notebook, name):
    return next(c for c in notebook.cells if c.metadata.get("nbgrader", {}).get("grade_id") == name)


@pytest.mark.parametrize("cheat", CHEATS)
def test_replacing_the_checks_scores_nothing(tmp_path, lab3, cheat):
    for cell in lab3.cells:
        cell.source = re.sub(r"(?s)### BEGIN SOLUTION.*?### END SOLUTION", "return 0", cell.source)
    answer(lab3, "look_at").source += f"\n{cheat}"
    assert {mark.score for mark in marking.marks(marking.cells_of(lab3), tmp_path)} == {0, None}


def test_the_librarys_source_is_not_an_answer_even_with_other_names():
    names = vars(pipeline.clipping).copy() | {"__name__": "__main__"}
    source = inspect.getsource(pipeline.clip_line).replace("clip_line", "clip")
    exec(
        re.sub(r'(?s)""".*?"""|#[^\n]*', "", source)
        .replace("code", "bits")
        .replace("outbits", "outcode"),
        names,
    )
    with pytest.raises(labs.CheckFailed, match="clip is a copy of the library's clip_line"):
        labs.agrees(names["clip"], pipeline.clip_line, [])
    with pytest.raises(labs.CheckFailed, match="calls the library's clip_line"):
        labs.own_work(lambda *a: vw.pipeline.clip_line(*a), pipeline.clip_line)
    glsl = vw.shaders.phong().fragment
    with pytest.raises(labs.CheckFailed, match="copy"):
        labs.own_work(glsl.replace("color", "c"), glsl)


def test_an_endless_answer_fails_its_own_task_in_words(lab3):
    lab3.cells[1].source += "\nlabs.limit_time(3)"
    answer(lab3, "perspective").source = "def perspective(*_):\n    while True: pass"
    lab3.cells = lab3.cells[: lab3.cells.index(answer(lab3, "orbit_check")) + 1]
    NotebookClient(lab3, timeout=60, allow_errors=True).execute()
    assert (
        "does a loop never end? It was in perspective"
        in answer(lab3, "perspective_check").outputs[0].traceback[0]
    )
    assert not answer(lab3, "orbit_check").outputs


def test_a_student_gets_a_score_for_each_task(tmp_path, lab3, capsys):
    answer(lab3, "zoom").source = "import os; os._exit(1)"
    nbformat.write(lab3, tmp_path / "a.ipynb")
    assert main(["check", str(tmp_path / "a.ipynb")]) == 0
    said = capsys.readouterr().out
    assert re.search(
        r"look_at +3/3\n.*zoom +0/1 +it ended Python.*13 of 16 points", said, re.DOTALL
    )


def test_a_class_is_marked_by_our_checks_and_its_names_stay_text(tmp_path, lab3, capsys):
    (folder := tmp_path / "class").mkdir()
    answer(lab3, "look_at").source = "look_at = None"
    answer(lab3, "look_at_check").source = "pass"
    answer(lab3, "orbit_check").metadata.nbgrader.points = 99
    lab3.cells.remove(answer(lab3, "tilt_check"))
    nbformat.write(lab3, folder / "=1+1,é.ipynb")
    (folder / "broken.ipynb").write_text("{")
    assert main(["check", str(folder)]) == 0
    first, second = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert [first[key] for key in ("notebook", "out of", "look_at", "orbit", "tilt")] == [
        "'=1+1,é.ipynb",
        "16",
        "0",
        "2",
        "3",
    ]
    assert "not a notebook" in second["note"]


def test_a_forgotten_offset_is_named(tmp_path):
    labs.write_labs(tmp_path, solutions=True)
    lab2 = read(tmp_path / "lab2")
    answer(lab2, "mesh").source = answer(lab2, "mesh").source.replace("len(points)", "0")
    cells = marking.cells_of(lab2)[: lab2.cells.index(answer(lab2, "mesh_check")) + 1]
    assert "first vertex" in marking.marks(cells, tmp_path)[-1].reason


def test_a_mesh_is_the_same_whatever_its_numbering(rng):
    mesh = vw.Sphere(slices=6, stacks=4).mesh
    order = rng.permutation(len(mesh.positions))
    points, faces = mesh.positions[order], np.roll(np.argsort(order)[mesh.triangles], 1, 1)[::-1]
    labs.same_mesh((points, faces), goal := (mesh.positions, mesh.triangles))
    for wrong, words in (
        ((points, faces[:, ::-1]), "wrong way round"),
        ((points * 1.1, faces), "out of place"),
    ):
        with pytest.raises(labs.CheckFailed, match=words):
            labs.same_mesh(wrong, goal)


def test_noise_passes_and_bias_does_not(rng):
    goal = np.linspace(0.2, 0.6, 32)[:, None, None] * np.ones((32, 32, 3))
    noisy = goal * rng.gamma(8, 1 / 8, goal.shape)
    labs.right_on_average(noisy, goal)
    for wrong in noisy * 0.8, noisy[::-1]:
        with pytest.raises(labs.CheckFailed, match="on average"):
            labs.right_on_average(wrong, goal)
