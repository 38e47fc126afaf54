"""Redraw the picture at the top of each lab from its solution:  python notebooks/draw_goals.py [N ...]"""

import base64
import contextlib
import io
import sys
from pathlib import Path

import nbformat

patterns = [f"labs/lab{number}_*.ipynb" for number in sys.argv[1:] or ["*"]]
for path in (path for own in patterns for path in Path(__file__).resolve().parent.glob(own)):
    notebook, names = nbformat.read(path, 4), {"display": lambda *_: None}
    with contextlib.redirect_stdout(None):
        for cell in notebook.cells:
            if cell.cell_type == "code" and not cell.id.endswith("-check"):
                exec(cell.source, names)
        frame = eval(notebook.metadata.vwnotebook.goal, names)
    frame.image.convert("RGB").save(file := io.BytesIO(), "PNG", optimize=True)
    picture = {"image/png": base64.b64encode(file.getvalue()).decode()}
    notebook.cells[0].attachments = {"goal.png": picture}
    nbformat.write(notebook, path)
