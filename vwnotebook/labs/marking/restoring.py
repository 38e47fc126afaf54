"""The restoration of the instructor's checks in a student's notebook, which keeps all its code.

Students delete cells, move them, and paste copies, which keep the metadata of their originals.
The instructor's notebook is called the master. A *check* is a cell that tests the *answer* cells
before it, and together they are a *task*. A cell's name is its nbgrader `grade_id`.
"""

import re

from .cells import Cell
from .statements import added_code, defined_names

# This finds an `assert`, or a call such as `labs.close_to`.
_ASSERTION = re.compile(r"\bassert|\blabs\.")


def restore_checks(master: list[Cell], cells: list[Cell]) -> list[Cell]:
    """Return a student's cells with the master's checks and points in place of the student's.

    A check is listed a second time if its answer may come after it. The better result counts.
    """
    originals = {cell.name: cell for cell in master if cell.name}
    restored = []
    for cell in cells:
        original = originals.get(cell.name)
        if original is None:
            restored.append(cell._replace(name="", kind=""))  # It runs as an ordinary cell.
        elif original.kind == "check":
            restored += _restore_check_cell(original, cell, cells)
        else:
            restored.append(_restore_role(original, cell, cells))

    submitted_names = {cell.name for cell in cells}
    for original in originals.values():
        is_deleted = original.name not in submitted_names
        if original.kind == "manual" and is_deleted:
            restored.append(original._replace(code="", source=""))  # Its text is the solution.
        elif original.kind == "check":
            if is_deleted:
                restored.insert(_find_place_for_check(original, master, restored), original)
            _repeat_check_after_late_answer(original, master, restored, is_deleted)
    return restored


def infer_master(cells: list[Cell]) -> list[Cell]:
    """Make a master of a notebook that has none, by keeping a single check of each name.

    Of a check and its copies, the real one is taken to be the shortest with the most assertions.
    """

    def rank(check: Cell) -> tuple[int, int]:
        return len(_ASSERTION.findall(check.code)), -len(check.code)

    checks = [cell for cell in cells if cell.kind == "check"]
    best_checks = {check.name: check for check in sorted(checks, key=rank)}  # The last one wins.
    return [
        cell for cell in cells if cell.name not in best_checks or cell is best_checks[cell.name]
    ]


def find_answer_cells(check: Cell, cells: list[Cell]) -> list[Cell]:
    """Return the answers that a check tests: the last ones before it with no check between them.

    The nearest answer comes first.
    """
    answers: list[Cell] = []
    for cell in reversed(cells[: cells.index(check)]):
        if cell.kind == "answer":
            answers.append(cell)
        elif cell.kind == "check" and answers:
            break
    return answers


def _restore_role(original: Cell, cell: Cell, cells: list[Cell]) -> Cell:
    """Give a cell the master's kind and points, and have it run even if it was turned into text."""
    has_copy_with_code = any(other.code for other in cells if other.name == cell.name)
    is_turned_into_text = bool(original.code) and not has_copy_with_code
    code = cell.source if is_turned_into_text else cell.code
    return cell._replace(code=code, kind=original.kind, points=original.points)


def _restore_check_cell(check: Cell, cell: Cell, cells: list[Cell]) -> list[Cell]:
    """Return what to run for a cell that has a check's name: the check, added code, or both.

    Of all the cells with that name, the one that is most like the master's `check` stands for it.
    """
    check_lines = set(check.code.splitlines())

    def count_missing_and_added_lines(copy: Cell) -> tuple[int, int]:
        lines = set(copy.source.splitlines())
        return len(check_lines - lines), len(lines - check_lines)

    copies = [copy for copy in cells if copy.name == check.name]
    closest_copy = min(copies, key=count_missing_and_added_lines)
    addition = cell._replace(code=added_code(cell.code, check.code), kind="")
    if cell is not closest_copy:
        return [addition] if addition.code else []

    restored_check = check._replace(source=cell.source, number=cell.number)
    if _is_students_work(addition.code, check):
        return [restored_check, addition]
    return [restored_check]


def _is_students_work(code: str, check: Cell) -> bool:
    """Return whether code added to a check is more than an altered or older version of it."""
    if names := defined_names(code):
        return not names.issubset(defined_names(check.code))
    return bool(code) and not _ASSERTION.search(code)


def _find_place_for_check(check: Cell, master: list[Cell], cells: list[Cell]) -> int:
    """Return the index in `cells` at which to put back a deleted check.

    It goes after its answer and whatever follows that, just before the next task.
    """
    master_index = master.index(check)
    earlier_names = {cell.name for cell in master[:master_index] if cell.name}
    later_names = {cell.name for cell in master[master_index + 1 :] if cell.name}
    answer_names = {cell.name for cell in find_answer_cells(check, master)}

    has_answer = any(cell.name in answer_names for cell in cells)
    start = _index_after_last(cells, answer_names if has_answer else earlier_names)

    names_before_start = {cell.name for cell in cells[:start]}
    for index, cell in enumerate(cells[start:], start):
        if cell.name in names_before_start or not cell.kind:
            continue  # A copy of an earlier cell, or an ordinary cell, starts no task.
        is_moved_answer = cell.kind == "answer" and cell.name in earlier_names
        if cell.name in later_names or is_moved_answer:
            return index
    return len(cells)


def _index_after_last(cells: list[Cell], names: set[str]) -> int:
    """Return the index after the last cell that has one of the names, or 0 if none has."""
    return max((index + 1 for index, cell in enumerate(cells) if cell.name in names), default=0)


def _repeat_check_after_late_answer(
    check: Cell, master: list[Cell], cells: list[Cell], is_deleted: bool
) -> None:
    """Insert a check into `cells` again, after the last later cell that may hold its answer.

    The checks in between are repeated with it. `is_deleted` says that the student had removed it.
    """
    answers = find_answer_cells(check, master)
    task_cell_names = {check.name, *(answer.name for answer in answers)}
    answer_definitions = {name for answer in answers for name in defined_names(answer.code)}
    provided_code = {cell.code for cell in master if not cell.kind}
    cell_names = [cell.name for cell in cells]

    def can_hold_answer(cell: Cell) -> bool:
        if cell.kind == "check" or not cell.code:
            return False
        if cell.name in task_cell_names:
            return True
        is_copy = bool(cell.name) and cell_names.count(cell.name) > 1
        is_added_by_student = is_copy or (is_deleted and not cell.name)
        if not is_added_by_student or cell.code in provided_code:
            return False
        return not answer_definitions.isdisjoint(defined_names(cell.code))

    check_index = next(
        index
        for index, cell in enumerate(cells)
        if cell.name == check.name and cell.kind == "check"
    )
    for index in reversed(range(check_index + 1, len(cells))):
        if can_hold_answer(cells[index]):
            # The checks in between may have failed only because they build on this answer.
            checks = {cell.name: cell for cell in cells[check_index:index] if cell.kind == "check"}
            cells[index + 1 : index + 1] = checks.values()
            return
