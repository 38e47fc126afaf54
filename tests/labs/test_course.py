"""The course's labs, run with their solutions, as handouts, and with other answers."""

import contextlib
import csv
import shutil
import subprocess
import sys

import nbformat
import pytest
from labs.answers import VARIANTS
from labs.classroom import grading_of, read_lab
from measures import ROOT
from nbclient import NotebookClient

import vwnotebook as vw
from vwnotebook.cli import main

LABS = list(VARIANTS)
WIDGET_MIME_TYPE = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    assert main(["labs", str(folder / "source"), "--solutions"]) == 0
    assert main(["labs", str(folder / "handouts")]) == 0
    return folder


def check_name(cell):
    """Return the name of the task that a cell checks, or None if it is not a check."""
    grading = grading_of(cell)
    if grading.get("grade") and not grading["solution"]:
        return grading["grade_id"].removesuffix("_check")
    return None


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def has_stderr(outputs):
    return any(output.get("name") == "stderr" for output in outputs)


def failed_checks(notebook, folder, *edits):
    """Run a lab as nbgrader does, on past errors, but in this process, which is quicker."""
    answer_cells = [cell for cell in notebook.cells if grading_of(cell).get("solution")]
    for old, new in edits:
        [cell] = [cell for cell in answer_cells if old in cell.source]
        cell.source = cell.source.replace(old, new)

    namespace = {"display": lambda *_: None, "__name__": "__main__"}
    failed = set()
    with contextlib.chdir(folder):
        for cell in code_cells(notebook):
            if edits and cell.id.startswith("code-") and "pipeline.compare" in cell.source:
                continue  # This cell only draws a picture, and is slow.
            try:
                exec(cell.source, namespace)
            except Exception:
                failed.add(check_name(cell))
    return failed - {None}


@pytest.mark.parametrize(
    "lab", [*LABS[:3], *(pytest.param(lab, marks=pytest.mark.slow) for lab in LABS[3:])]
)
def test_a_solution_runs_clean_in_a_kernel_with_full_marks(course, lab, tmp_path):
    resources = {"metadata": {"path": tmp_path}}  # It runs in a folder with no models.
    solution = read_lab(course / "source" / lab)
    notebook = NotebookClient(solution, timeout=30, resources=resources).execute()
    assert "data:image/png" in notebook.cells[0].source
    for cell in notebook.cells:
        assert not has_stderr(cell.get("outputs", []))
        if check_name(cell):
            assert not cell.outputs  # nbgrader would take a value as partial credit.


@pytest.mark.parametrize("name", ["tour", "data", pytest.param("figures", marks=pytest.mark.slow)])
def test_the_examples_run_clean(name):
    notebook = nbformat.read(ROOT / f"notebooks/{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=60).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not has_stderr(outputs)
    assert sum("image/png" in output.get("data", {}) for output in outputs) >= 6

    # With no kernel, each widget has a picture or a table in its place.
    for cell in notebook.cells:
        bundles = [output.get("data", {}) for output in cell.get("outputs", [])]
        if any(WIDGET_MIME_TYPE in bundle for bundle in bundles):
            has_picture = any("image/png" in bundle for bundle in bundles)
            has_table = any("<table" in bundle.get("text/html", "") for bundle in bundles)
            assert has_picture or has_table


@pytest.mark.parametrize("lab", LABS)
def test_an_untouched_handout_gets_no_marks(course, lab):
    handout = read_lab(course / "handouts" / lab)
    source = read_lab(course / "source" / lab)
    assert "###" not in "".join(cell.source for cell in code_cells(handout))
    checks = {check_name(cell) for cell in source.cells} - {None}
    assert failed_checks(handout, course / "handouts" / lab) == checks


@pytest.mark.parametrize(
    ("lab", "old", "new", "lost_tasks"),
    [(lab, *variant) for lab in LABS for variant in VARIANTS[lab]],
)
@pytest.mark.slow
def test_another_answer_loses_just_the_points_it_should(course, lab, old, new, lost_tasks):
    folder = course / "source" / lab
    assert failed_checks(read_lab(folder), folder, (old, new)) == lost_tasks


def test_lab_2_passes_with_other_models_of_other_sizes(course, tmp_path):
    edits = []
    for name, scale in [("house", 0.01), ("car", 40), ("figure", 7)]:
        model = vw.load(vw.sample(f"{name}.obj")).translate(3 * scale, -scale, 0).scale(scale)
        path = tmp_path / f"{name}.obj"
        vw.save(model, path)
        edits.append((f'vw.load(vw.sample("{name}.obj"))', f"vw.load({str(path)!r})"))
    assert failed_checks(read_lab(course / "source/lab2"), course / "source/lab2", *edits) == set()


def test_writing_the_labs_again_keeps_peoples_work(tmp_path):
    notebook, model, *_ = (path for path in vw.labs.write_labs(tmp_path) if "lab2" in path.parts)
    notebook.write_text("my work")
    model.unlink()
    is_written = vw.labs.write_labs(tmp_path, solutions=True)
    assert notebook.read_text() == "my work"
    assert [path for path in is_written if is_written[path]] == [model]


@pytest.mark.slow
def test_a_lab_goes_through_nbgrader_to_feedback_with_pictures(course, tmp_path, browser):
    def run_nbgrader(*arguments):
        subprocess.run([sys.executable, "-m", "nbgrader", *arguments], cwd=tmp_path, check=True)

    shutil.copytree(course / "source/lab2", tmp_path / "source/lab2")
    (tmp_path / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'graphics'")
    run_nbgrader("generate_assignment", "lab2")
    released = read_lab(tmp_path / "release/lab2")
    handout = read_lab(course / "handouts/lab2")
    assert [cell.source for cell in released.cells] == [cell.source for cell in handout.cells]

    # One student starts from our handout, and leaves the car floating as it drives.
    submission = shutil.copytree(course / "handouts/lab2", tmp_path / "submitted/student/lab2")
    for cell, solution_cell in zip(handout.cells, read_lab(course / "source/lab2").cells):
        if grading_of(cell).get("solution"):
            cell.source = solution_cell.source.replace(
                "Y).translate(0, 0, 8.5)", "Y).translate(0, 0.42, 8.5)"
            )
    nbformat.write(handout, next(submission.glob("*.ipynb")))
    for step in "autograde", "generate_feedback":
        run_nbgrader(step, "lab2")
    run_nbgrader("export")
    [marks] = csv.DictReader((tmp_path / "grades.csv").read_text().splitlines())
    assert (marks["score"], marks["max_score"]) == ("17.0", "20.0")

    with browser.new_context() as context:
        page = context.new_page()
        page.goto(next((tmp_path / "feedback/student/lab2").glob("*.html")).as_uri())
        assert "car floats 0.42 above the floor" in page.inner_text("body")
        widths = page.evaluate(
            "[...document.images].map(image => image.offsetWidth && image.naturalWidth)"
        )
    assert widths.count(420) == 1
    # These are the small views, the failed check's picture, and the street.
    assert {400, 420, 640} <= set(widths)
