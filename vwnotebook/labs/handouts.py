"""The course's notebooks, written out as handouts for students or with solutions for a teacher."""

import json
import os
from pathlib import Path
from typing import Literal

from ..outputs import PathLike, atomic_write
from ..stripping import JsonObject, make_handout

_PACKAGE_FOLDER = Path(__file__).parent.parent


def write_labs(folder: PathLike, *, solutions: bool | PathLike = False) -> dict[Path, bool]:
    """Write each lab into `folder/lab1` and so on, which is nbgrader's layout.

    A lab is a notebook and the models that it uses. A file that is already there is never touched.

    Parameters
    ----------
    folder : str or path
        The folder to write into. It is made if it does not exist.
    solutions : bool, str or path, default False
        False writes the students' handouts. A path names a clone of the project, from which the
        labs are taken with their solutions and hidden tests. True takes them from the current
        folder, or else from the clone behind an editable install.

    Returns
    -------
    dict of Path to bool
        For each file of the course, True if it was written and False if it was already there.

    Raises
    ------
    FileNotFoundError
        If solutions are asked for, and the folder is not a clone.
    """
    is_written: dict[Path, bool] = {}
    for notebook_name, notebook in load_course(solutions).items():
        files = _lab_files(notebook_name, notebook)
        lab_name = notebook_name.partition("_")[0]  # "lab3_cameras.ipynb" goes into "lab3".
        lab_folder = Path(folder) / lab_name
        lab_folder.mkdir(parents=True, exist_ok=True)
        for file_name, content in files.items():
            path = lab_folder / file_name
            is_written[path] = not os.path.lexists(path)
            if is_written[path]:
                with atomic_write(path) as file:
                    file.write(content)
    return is_written


def load_course(solutions: bool | PathLike = False) -> dict[str, JsonObject]:
    """Read the labs in order, and return each notebook under the name of its file.

    `solutions` is as in `write_labs`. Only a git clone of the project has the solutions.
    """
    if solutions is not False:
        return _read_labs(find_clone(solutions) / "notebooks" / "labs")

    # A wheel has only the handouts. An editable install has none, but its clone has their sources.
    if built_handouts := _read_labs(_PACKAGE_FOLDER / "labs" / "notebooks"):
        return built_handouts
    sources = _read_labs(_PACKAGE_FOLDER.parent / "notebooks" / "labs")
    return {name: make_handout(notebook) for name, notebook in sources.items()}


def find_clone(folder: Literal[True] | PathLike) -> Path:
    """Return the clone of the project that has the solutions, or raise FileNotFoundError.

    True tries the current folder, and then the clone behind an editable install.
    """
    candidates = [Path.cwd(), _PACKAGE_FOLDER.parent] if folder is True else [Path(folder)]
    for candidate in candidates:
        if any(candidate.glob("notebooks/labs/lab*.ipynb")):
            return candidate
    raise FileNotFoundError(
        f"{candidates[0]} is not a clone of vwnotebook, and an install has no solutions. Get one "
        "with `git clone` of the project's repository, and run this there or give "
        "--solutions FOLDER"
    )


def _read_labs(folder: Path) -> dict[str, JsonObject]:
    """Read the labs in a folder in the order of their numbers, by the names of their files."""

    def numeric_order(path: Path) -> tuple[int, str]:
        prefix_length = path.name.find("_")  # Sorting by this puts "lab9_" before "lab10_".
        return prefix_length, path.name

    paths = sorted(folder.glob("lab*.ipynb"), key=numeric_order)
    return {path.name: json.loads(path.read_bytes()) for path in paths}


def _lab_files(notebook_name: str, notebook: JsonObject) -> dict[str, bytes]:
    """Return the contents of a lab's notebook and of its models, by the names of their files."""
    files = {notebook_name: encode_notebook(notebook)}
    for model_name in notebook["metadata"]["vwnotebook"]["models"]:
        files[model_name] = (_PACKAGE_FOLDER / "models" / model_name).read_bytes()
    return files


def encode_notebook(notebook: JsonObject) -> bytes:
    """Return the contents of a notebook's file, laid out as Jupyter saves it."""
    text = json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)
    return f"{text}\n".encode()
