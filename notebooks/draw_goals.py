"""Redraw the picture at the top of each lab from the lab's solution.

python notebooks/draw_goals.py        # every lab
python notebooks/draw_goals.py 3 7    # only labs 3 and 7
"""

import base64
import contextlib
import io
import sys
from pathlib import Path

import nbformat

import vwnotebook as vw

LABS = Path(__file__).resolve().parent / "labs"


def render_goal(notebook: nbformat.NotebookNode) -> vw.Frame:
    """Run a lab's code, except its checks, and evaluate the goal that its metadata names."""
    namespace = {"display": lambda *_: None}
    with contextlib.redirect_stdout(None):
        for cell in notebook.cells:
            if cell.cell_type == "code" and not cell.id.endswith("-check"):
                exec(cell.source, namespace)
        return eval(notebook.metadata.vwnotebook.goal, namespace)


def redraw_goal(path: Path) -> None:
    """Replace the picture that is attached to the first cell of a lab's notebook."""
    notebook = nbformat.read(path, as_version=4)
    png_file = io.BytesIO()
    render_goal(notebook).image.convert("RGB").save(png_file, "PNG", optimize=True)

    attachment = {"image/png": base64.b64encode(png_file.getvalue()).decode()}
    notebook.cells[0].attachments = {"goal.png": attachment}
    nbformat.write(notebook, path)


def main() -> None:
    lab_numbers = sys.argv[1:] or ["*"]
    for number in lab_numbers:
        for path in LABS.glob(f"lab{number}_*.ipynb"):
            redraw_goal(path)


if __name__ == "__main__":
    main()
