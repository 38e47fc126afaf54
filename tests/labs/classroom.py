"""Small labs and submissions, and the command that marks them."""

import csv
import io

import nbformat
from nbformat.v4 import new_code_cell

from vwnotebook.cli import main

TEXT_LAB = """\
# %% [markdown] files=["data"]
# # Areas
#
# ![The goal](goal.png) is written as `![words](file.png)`.

# %%
SIDE = int(open("data/side.txt").read())

# %% answer="area"
def area(side):
    ### BEGIN SOLUTION
    return side * side
    ### END SOLUTION

# %% check="area" points=2
from vwnotebook.labs.sealed import labs
labs.close_to(area(SIDE), 9, "the area")
### BEGIN HIDDEN TESTS
labs.close_to(area(1234), 1234**2, "the secret area")
### END HIDDEN TESTS

# %% answer="volume"
def volume(side):
    ### BEGIN SOLUTION
    return side**3
    ### END SOLUTION

# %% check="volume" points=3
from vwnotebook.labs.sealed import labs
labs.close_to(volume(2), 8, 'the volume')

# %% [markdown] manual="why" points=1
# It grows with the square.
"""


def code_cell(source):
    return new_code_cell(source)


def answer_cell(name, source):
    grading = {"grade_id": name, "solution": True, "grade": False}
    return new_code_cell(source, metadata={"nbgrader": grading})


def check_cell(name, source, points=1):
    grading = {"grade_id": f"{name}_check", "solution": False, "grade": True, "points": points}
    return new_code_cell(source, metadata={"nbgrader": grading})


def write_notebook(path, cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    path.write_text(nbformat.v4.writes_json(nbformat.from_dict(notebook)))
    return path


def read_lab(folder):
    """Read the only notebook in a folder."""
    [path] = folder.glob("*.ipynb")
    return nbformat.read(path, as_version=4)


def grading_of(cell):
    """Return a cell's nbgrader metadata, which is empty for an ordinary cell."""
    return cell.metadata.get("nbgrader", {})


class Classroom:
    """An instructor's notebook, and a folder of submissions beside it."""

    def __init__(self, root, capsys):
        self.root = root
        self.capsys = capsys
        self.master = root / "source" / "lab.ipynb"
        self.folder = root / "submitted"
        self.folder.mkdir()

    def set_lab(self, *cells):
        write_notebook(self.master, cells)

    def submit(self, name, *cells):
        return write_notebook(self.folder / name, cells)

    def mark(self, *options):
        """Mark the class, and return the rows of the table by their notebooks' names."""
        against = ["--against", self.master] if self.master.exists() else []
        assert main(["check", *map(str, [self.folder, *against, *options])]) == 0
        table, self.warnings = self.capsys.readouterr()
        return {row["notebook"]: row for row in csv.DictReader(io.StringIO(table))}

    def submit_and_mark(self, *cells):
        """Submit cells as Ada's notebook, mark the class, and return her row."""
        self.submit("ada/lab.ipynb", *cells)
        return self.mark()["ada/lab.ipynb"]


def answered(handout, **code_by_name):
    """Return the JSON text of a handout's file, with new code in the named cells."""
    notebook = nbformat.read(handout, as_version=4)
    for cell in notebook.cells:
        cell.source = code_by_name.get(grading_of(cell).get("grade_id"), cell.source)
    return nbformat.writes(notebook)
