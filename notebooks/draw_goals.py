"""Redraw the picture at the top of each lab from its solution:  python notebooks/draw_goals.py"""

import base64
import contextlib
import io
from pathlib import Path

import nbformat

import vwnotebook as vw

for path in sorted(Path(__file__).resolve().parent.glob("labs/*.ipynb")):
    notebook, names = nbformat.read(path, 4), {"display": lambda *_: None}
    with contextlib.chdir(Path(vw.__file__).parent / "models"), contextlib.redirect_stdout(None):
        for cell in notebook.cells:
            if cell.cell_type == "code" and not cell.id.endswith("-check"):
                exec(cell.source, names)
        frame = eval(notebook.metadata.vwnotebook.goal, names)
    frame.image.convert("RGB").save(file := io.BytesIO(), "PNG", optimize=True)
    picture = {"image/png": base64.b64encode(file.getvalue()).decode()}
    notebook.cells[0].attachments = {"goal.png": picture}
    nbformat.write(notebook, path)
