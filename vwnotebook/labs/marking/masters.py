"""The masters: the instructor's notebooks, by whose test cells a class is graded.

A test cell is called a check, and a student's notebook a submission.
"""

from pathlib import Path
from typing import NamedTuple

from ...outputs import PathLike
from ...stripping import strip_code
from .. import handouts
from .cells import Cell, parse_cells
from .lab_file import find_data_files, read_lab


class Masters(NamedTuple):
    """The instructor's notebooks, and where they are stored."""

    notebooks: list[list[Cell]]
    """The cells of each notebook."""
    solution_paths: list[Path]
    """The files and folders that hold solutions. A symlink to one is not a submission."""
    private_paths: list[Path]
    """What no submission may read: the solutions, and the places with earlier versions of them."""
    data_files: dict[str, Path]
    """The lab's files by their relative names. Every submission is marked with these."""
    is_course: bool
    """Whether they are the package's own labs, and not one that the instructor has named."""

    @property
    def is_handout(self) -> bool:
        """Whether the instructor has named a handout, which has no hidden tests, as the master."""
        return not self.is_course and any(
            "# YOUR CODE HERE" in cell.code for cell in self.notebooks[0] if cell.kind == "answer"
        )

    def find_match(self, cells: list[Cell]) -> list[Cell] | None:
        """Return the master that a submission's cells were made from, or None.

        That is the one with the largest fraction of its answer cells among them, if over half.
        """
        best = max(self.notebooks, key=lambda master: _task_fraction(master, cells), default=[])
        return best if _task_fraction(best, cells) > 1 / 2 else None


def load_masters(solutions: bool | PathLike, against: Path | None) -> Masters:
    """Load the lab `against` as the only master, or else load the course's labs.

    `solutions` is the path of a git clone of the project, or True to look for one, from which the
    labs are read with their hidden tests. With False, they are the students' handouts.
    """
    solution_paths: list[Path] = []
    private_paths: list[Path] = []
    data_files: dict[str, Path] = {}
    if solutions is not False:
        clone = handouts.find_clone(solutions)
        solution_paths.append(clone / "notebooks" / "labs")
        private_paths += [clone, clone / "notebooks" / "labs"]

    if against is None:
        notebooks = [parse_cells(lab) for lab in handouts.load_course(solutions).values()]
    else:
        lab = read_lab(against)
        master = parse_cells(lab)
        data_files = find_data_files(lab, against)
        if not any(cell.is_graded for cell in master):
            raise ValueError(f"{against.name} has no checks to mark a class by")
        notebooks = [master]
        solution_paths.append(against)
        private_paths += [against, against.parent / ".ipynb_checkpoints"]
    return Masters(notebooks, solution_paths, private_paths, data_files, is_course=against is None)


def without_hidden_tests(master: list[Cell]) -> list[Cell]:
    """Return a master whose checks are those that the students were given."""
    cells = []
    for cell in master:
        try:
            code = strip_code(cell.code)[0] if cell.kind == "check" else cell.code
        except ValueError as error:
            raise ValueError(f"the master's check {cell.name} {error}") from None
        cells.append(cell if code == cell.code else cell._replace(code=code, source=code))
    return cells


def _task_fraction(master: list[Cell], cells: list[Cell]) -> float:
    """Return the fraction of a master's answer cells that a submission has.

    If the master has no answer cells, its checks are counted instead.
    """
    task_names = {cell.name for cell in master if cell.kind in ("answer", "manual")}
    if not task_names:
        task_names = {cell.name for cell in master if cell.kind == "check"}
    shared_names = task_names & {cell.name for cell in cells}
    return len(shared_names) / max(len(task_names), 1)
