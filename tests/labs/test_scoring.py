"""Scores as nbgrader gives them, and the reason for each lost point."""

import hashlib

import nbformat
import pytest
from labs.classroom import answer_cell, check_cell, code_cell
from nbclient import NotebookClient
from nbgrader.utils import compute_checksum, determine_grade

from vwnotebook.labs import marking

# Each of these is the code of a check that is worth two points.
CHECK_SOURCES = [
    "0.5",
    "0",
    "0.0",
    "-0.0",
    "1",
    "2",
    "2.0",
    "1e-1",
    "1 / 3",
    "-1",
    "2.5",
    "0.5;",
    "None",
    "float('nan')",
    "float('inf')",
    "float('-inf')",
    "True",
    "False",
    "'0.5'",
    "[0.5]",
    "1j",
    "np.float64(0.5)",
    "np.array(0.5)",
    "Decimal('0.5')",
    "Shown('0.5')",
    "Shown(' 1_0e-1 ')",
    "Shown('')",
    "Shown(None)",
    "print(0.5)",
    "display(0.5)",
    "x = 0.5",
    "if True:\n    0.5",
    "print('ok')\n0.5",
    "display(1)\n0.5",
    "0.5\npass",
    "assert False\n0.5",
    "1 +",
    "%nothing",
    "print('x', file=sys.stderr)",
    "print('x', file=sys.stderr)\n0.5",
    "sys.stderr.write('')",
    "warnings.warn('x')",
    "np.ones(1) / 0",
    "logging.warning('x')",
    "sys.exit(0)",
    "import os, time; os.write(2, b'x\\n'); time.sleep(0.5)",
    "!echo x 1>&2",
    "%matplotlib inline",
    "clear_output()",
    "warnings.warn('y')\nclear_output()\n0.5",
    "warnings.warn('z')\nclear_output(wait=True)",
    "warnings.warn('w')\nclear_output(wait=True)\nprint()",
    "import asyncio\nawait asyncio.sleep(0)\n1.5",
    "import ipywidgets\nb = ipywidgets.Button()\nb.on_click(lambda _: 1 / 0)\nb.click()",
]
SETUP = """
import logging, sys, warnings
from decimal import Decimal
import numpy as np
from IPython.display import clear_output

class Shown:
    def __init__(self, text): self.text = text
    def __repr__(self): return self.text
"""


def nbgrader_score(cell):
    try:
        return determine_grade(cell)[0]
    except (ValueError, KeyError):
        return None


def test_every_score_is_the_one_that_nbgrader_gives(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # With it, ipykernel captures no file descriptors.
    cells = [check_cell(f"t{index}", source, 2) for index, source in enumerate(CHECK_SOURCES)]
    notebook = nbformat.v4.new_notebook(cells=[code_cell(SETUP), *cells])
    marks = marking.mark_cells(marking.parse_cells(notebook), tmp_path)
    NotebookClient(notebook, timeout=60, allow_errors=True).execute()
    expected = dict(zip(CHECK_SOURCES, map(nbgrader_score, notebook.cells[1:])))
    assert dict(zip(CHECK_SOURCES, (mark.score for mark in marks))) == expected
    assert (expected["0.5"], expected["2.5"], expected["warnings.warn('x')"]) == (0.5, None, 0)
    assert all(bool(mark.reason) == (mark.score != 2) for mark in marks)


@pytest.mark.parametrize(("text", "score"), [("YOUR ANSWER HERE", 0), ("Because.", None)])
def test_a_written_answer_is_scored_as_nbgrader_does(tmp_path, text, score):
    grading = {"grade_id": "why", "grade": True, "solution": True, "points": 2}
    cell = nbformat.v4.new_markdown_cell("YOUR ANSWER HERE", metadata={"nbgrader": grading})
    cell.metadata.nbgrader.checksum = compute_checksum(cell)
    cell.source = text
    [mark] = marking.mark_cells(marking.parse_cells({"cells": [cell]}), tmp_path)
    assert mark.score == determine_grade(cell)[0] == score


def test_partial_credit_is_added_up_and_too_much_is_left_to_a_person(classroom):
    lab = answer_cell("a", ""), check_cell("a", "0.5"), check_cell("b", "3", 2), check_cell("c", "")
    classroom.set_lab(*lab)
    row = classroom.submit_and_mark(*lab)
    assert [row[key] for key in ("score", "out of", "a", "b", "c")] == ["1.5", "4", "0.5", "", "1"]
    assert "a: the check gave partial credit, 0.5 of 1; b: the check gave 3 of 2" in row["note"]


USES_MATH = "def a():\n    return math.floor(1.5)"
NO_MODULE = "ModuleNotFoundError: No module named 'absent'"


@pytest.mark.parametrize(
    ("setup", "source", "reason"),
    [
        ("import absent\nimport math", USES_MATH, f"a: {NO_MODULE} (in cell 1)"),
        ("import absent\nfrom math import *", "def a(): return floor(1)", NO_MODULE),
        ("import absent\nimport math", "x = math.pi\na = lambda: 1", f"a: {NO_MODULE} (in cell 1)"),
        ("", "import absent\na = lambda: 1", f"a: {NO_MODULE} (in cell 2)"),
        ("a = lambda: 0", "import absent\na = lambda: 1", f"(cell 2 had failed: {NO_MODULE})"),
        ("", "def a(:\n    return 1", "a: SyntaxError"),
        ("", "def a():\n    raise NotImplementedError()", "a: a is not written yet"),
        ("", "def a(): return 2", "a: AssertionError: at `assert a() == 1`"),
        ("", "def a(): raise ValueError('\\nsecond line')", "a: ValueError: second line"),
        ("", "def a(): open('absent.csv')", "'absent.csv'"),
        ("", "def a(): import os; os._exit(3)", "a: it ended Python, with exit status 3"),
        ("", "import os; os.abort()", "a: it ended Python, with exit status 134 (in cell 2)"),
        ("", "def a(): input()", "a: EOFError"),
        ("import warnings", "def a(): warnings.warn('old'); return 1", "UserWarning: old"),
    ],
)
def test_a_lost_point_has_its_reason(classroom, setup, source, reason):
    checks = check_cell("a", "assert a() == 1"), answer_cell("b", ""), check_cell("b", "pass")
    classroom.set_lab(code_cell(""), answer_cell("a", ""), *checks)
    row = classroom.submit_and_mark(code_cell(setup), answer_cell("a", source), *checks)
    assert (row["a"], row["b"]) == ("0", "1")
    assert reason in row["note"]


EDITOR = "import vwnotebook as vw\nshader = vw.Shader('// start')\nvw.ShaderEditor(shader);"


def short_hash(text):
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def write_autosave(notebook, name, text):
    """Write the file that an editor in the cell EDITOR would have written."""
    start_hash = short_hash("// start")
    cell_hash = short_hash(EDITOR)
    notebook.with_name(f"{name}.{start_hash}.{cell_hash}.frag").write_text(text)


def test_text_typed_into_a_shader_editor_is_marked_for_its_own_notebook(classroom):
    lab = answer_cell("a", EDITOR), check_cell("a", "assert shader.fragment == '// right'")
    classroom.set_lab(*lab)
    write_autosave(classroom.submit("ada/lab.ipynb", *lab), "lab", "// right")
    write_autosave(classroom.submit("bo/renamed.ipynb.txt", *lab), "lab", "// right")
    write_autosave(classroom.submit("cy.ipynb", *lab), "cy", "// right")
    write_autosave(classroom.submit("di.ipynb", *lab), "di", "// wrong")
    classroom.submit("ed.ipynb", *lab)
    rows = classroom.mark()
    assert [row["score"] for row in rows.values()] == ["1", "1", "1", "0", "0"]
    assert "the ShaderEditor's text in di." in rows["di.ipynb"]["note"]
    assert "no file of the editor's text" in rows["ed.ipynb"]["note"]


def test_the_file_that_a_kernels_editor_wrote_is_found(classroom, monkeypatch):
    editor = EDITOR.replace("vw.ShaderEditor", "editor = vw.ShaderEditor")
    lab = answer_cell("a", editor), check_cell("a", "assert shader.fragment == '// right'")
    classroom.set_lab(*lab)
    path = classroom.submit("ada/lab.ipynb", *lab)
    monkeypatch.setenv("JPY_SESSION_NAME", str(path))
    typing_cell = code_cell("editor.code['fragment'].value = '// right'")
    session = nbformat.v4.new_notebook(cells=[code_cell(editor), typing_cell])
    NotebookClient(session, resources={"metadata": {"path": path.parent}}).execute()
    assert classroom.mark()["ada/lab.ipynb"]["score"] == "1"
