"""The making of an autograder's zip, which holds a lab's checks and this copy of the package."""

import stat
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from ...outputs import atomic_write
from ...stripping import JsonObject, make_handout
from ..handouts import encode_notebook
from ..marking.cells import parse_cells
from ..marking.lab_file import find_data_files
from ..marking.statements import defined_names
from ..master_notebook import make_master

_SCRIPTS = ("setup.sh", "run_autograder")
_PACKAGE_FOLDER = Path(__file__).parents[2]


def write_autograder(lab_path: Path, zip_path: Path, extra_requirements: list[str]) -> float:
    """Write the zip to upload to Gradescope, and return the points that its checks are worth.

    The requirements are more packages for pip to install.
    """
    master = make_master(lab_path)
    data_files = find_data_files(master, lab_path)
    master["metadata"]["vwnotebook"]["notebook_name"] = f"{lab_path.stem}.ipynb"
    requirements = [*_requirements(), *extra_requirements]

    with (
        atomic_write(zip_path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        for name in _SCRIPTS:
            script = zipfile.ZipInfo(name)
            script.create_system = 3  # This stands for Unix, whose permissions follow.
            script.external_attr = (stat.S_IFREG | 0o755) << 16
            # Reading it as text removes any carriage returns from a checkout on Windows.
            archive.writestr(script, Path(__file__).with_name(name).read_text())
        archive.writestr("requirements.txt", "".join(f"{line}\n" for line in requirements))
        archive.writestr("lab/master.ipynb", encode_notebook(_without_solutions(master)))
        for name, path in data_files.items():
            archive.write(path, f"lab/{name}")
        for path in _package_files():
            archive.write(path, Path("package", path.relative_to(_PACKAGE_FOLDER.parent)))
    return sum(cell.points for cell in parse_cells(master) if cell.kind == "check")


def _without_solutions(master: JsonObject) -> JsonObject:
    """Return a master with no solutions, which a submission could read if it is not confined."""
    cells = []
    for cell, cell_json, handout_cell in zip(
        parse_cells(master), master["cells"], make_handout(master)["cells"]
    ):
        if cell.kind == "answer":
            # Marking needs only the names that it defines, to find an answer that has been moved.
            definitions = [f"{name} = None\n" for name in sorted(defined_names(cell.code))]
            cells.append(cell_json | {"source": definitions or ["pass"]})
        else:
            cells.append(cell_json if cell.kind == "check" else handout_cell)
    return master | {"cells": cells}


def _requirements() -> list[str]:
    """Return the packages that this one needs, without those of its extras."""
    return [line for line in metadata.requires("vwnotebook") or [] if "extra ==" not in line]


def _package_files() -> Iterator[Path]:
    """Yield the package's files, so that the autograder marks exactly as this copy does."""
    for path in sorted(_PACKAGE_FOLDER.rglob("*")):
        if path.is_file() and path.suffix not in (".pyc", ".ipynb"):
            yield path
