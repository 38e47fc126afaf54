"""Build the course's notebooks in labs/ from their text in labs/text/.

The notebooks are committed, so that installing the package and marking need no jupytext.

python notebooks/build_labs.py
"""

from pathlib import Path

from vwnotebook.labs.handouts import encode_notebook
from vwnotebook.labs.master_notebook import make_master

LABS = Path(__file__).resolve().parent / "labs"

# These sample models are written beside each lab, for students to read.
MODELS = {
    "lab2": [
        "pyramid.obj",
        "house.obj",
        "house.mtl",
        "car.obj",
        "car.mtl",
        "figure.obj",
        "figure.mtl",
    ],
    "lab3": ["car.obj", "car.mtl"],
    "lab4": ["teapot.x3d"],
    "lab5": ["teapot.x3d"],
}


def build_notebooks() -> dict[Path, bytes]:
    """Return what each lab's notebook should contain, by its path."""
    notebooks = {}
    for path in sorted(LABS.glob("text/lab*.py")):
        master = make_master(path)
        master["metadata"]["vwnotebook"] = {"models": MODELS.get(path.name.partition("_")[0], [])}
        notebooks[LABS / f"{path.stem}.ipynb"] = encode_notebook(master)
    return notebooks


if __name__ == "__main__":
    for path, contents in build_notebooks().items():
        path.write_bytes(contents)
