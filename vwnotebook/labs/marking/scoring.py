"""The scoring of a notebook, which runs its cells and gives each task a score and a reason.

A *task* is either a *check*, which is a cell that tests a student's answer, or a *manual* cell that
a person grades. The *master* is the instructor's notebook, which has the true checks.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..sandbox.policy import Policy
from .causes import CellFailure, explain_lost_points
from .cells import Cell
from .restoring import find_answer_cells, infer_master, restore_checks
from .runner import Outcome, Runner, WorkerCrash, start_runner
from .workspace import Workspace

_MAX_PICTURES_PER_TASK = 6
_MAX_ANSWER_LENGTH = 10_000


class Mark(NamedTuple):
    """The result of one task."""

    task: str
    """The task's name, which is usually that of its check without the ending "_check"."""
    score: float | None
    """The points earned, or None if a person must decide."""
    points: float
    """The most points that the task can earn."""
    reason: str = ""
    """The reason why the score is not the full points, or an empty string."""
    is_manual: bool = False
    """Whether the task is one that a person marks. Totals leave those out."""
    pictures: tuple[bytes, ...] = ()
    """The PNGs that the check showed and then those of its answer, if they were asked for."""
    answer: str = ""
    """What the student wrote, in a task that a person marks."""

    @property
    def points_earned(self) -> float:
        """The score, or 0 if a person must decide it."""
        return 0 if self.score is None else self.score


def total_marks(marks: list[Mark]) -> tuple[float, float]:
    """Return the points earned and the points possible, without the tasks that a person marks."""
    automatic_marks = [mark for mark in marks if not mark.is_manual]
    total_score = sum(mark.points_earned for mark in automatic_marks)
    total_points = sum(mark.points for mark in automatic_marks)
    return total_score, total_points


def mark_cells(cells: list[Cell], folder: Path) -> list[Mark]:
    """Mark cells by the checks that are among them, in a sandboxed copy of a folder."""
    return mark_against(
        infer_master(cells), cells, Workspace(folder, notebook=None, policy=Policy())
    )


def mark_against(
    master: list[Cell],
    cells: list[Cell],
    workspace: Workspace,
    *,
    with_pictures: bool = False,
    on_failure: Callable[[CellFailure], object] = lambda failure: None,
) -> list[Mark]:
    """Mark a student's cells by the checks of a master, in the order of the master's tasks.

    `on_failure` is told of each cell other than a check that does not run to its end.
    """
    cells = restore_checks(master, cells)
    marks_by_cell_name: dict[str, Mark] = {}
    failures: list[CellFailure] = []
    answer_pictures: list[bytes] | None = None  # It is None from a check until the next answer.
    for cell, outcome in _run_despite_crashes(cells, workspace, with_pictures):
        if cell.kind == "check":
            pictures = (*outcome.pictures, *(answer_pictures or ()))[:_MAX_PICTURES_PER_TASK]
            answer_pictures = None
            mark = _mark_check(cell, outcome, master, cells, failures)._replace(pictures=pictures)
            earlier_mark = marks_by_cell_name.get(cell.name)  # A check may be run more than once.
            if earlier_mark is None or mark.points_earned >= earlier_mark.points_earned:
                marks_by_cell_name[cell.name] = mark
            continue

        if outcome.error:
            failures.append(CellFailure(cell, outcome.error))
            on_failure(failures[-1])
        if cell.kind == "answer" or answer_pictures is not None:
            answer_pictures = [*(answer_pictures or ()), *outcome.pictures]
        if cell.kind == "manual":
            marks_by_cell_name[cell.name] = _mark_manual_cell(cell, cells)

    names_in_order = [cell.name for cell in master if cell.name in marks_by_cell_name]
    return _make_task_names_distinct({name: marks_by_cell_name[name] for name in names_in_order})


def _task_name(cell: Cell) -> str:
    return cell.name.removesuffix("_check")


def _mark_check(
    check: Cell,
    outcome: Outcome,
    master: list[Cell],
    cells: list[Cell],
    failures: list[CellFailure],
) -> Mark:
    """Score one run of a check, and explain any lost points by the `failures` before it."""
    score, reason = _score_outcome(outcome, check.points)
    if score != check.points:
        original = next(cell for cell in master if cell.name == check.name)
        answers = find_answer_cells(original, master)
        reason = explain_lost_points(reason, answers, cells, failures)
    return Mark(_task_name(check), score, check.points, reason)


def _mark_manual_cell(cell: Cell, cells: list[Cell]) -> Mark:
    """Leave a cell for a person to mark, or give it 0 if no copy of it has been answered."""
    copies = [copy for copy in cells if copy.name == cell.name]
    if all(copy.is_unanswered for copy in copies):
        score, reason = 0, "it has no answer"
    else:
        score, reason = None, "a person marks this"
    answer = "\n\n".join(copy.source for copy in copies)[:_MAX_ANSWER_LENGTH]
    return Mark(_task_name(cell), score, cell.points, reason, is_manual=True, answer=answer)


def _score_outcome(outcome: Outcome, points: float) -> tuple[float | None, str]:
    """Return a check's score and its reason, by the rules of `nbgrader.utils.determine_grade`.

    Where nbgrader refuses to grade the notebook, the score is None.
    """
    if outcome.output_kind == "error":
        return 0, outcome.output
    if outcome.output_kind == "stderr":
        return 0, f"the check wrote to stderr, which scores nothing: {outcome.output.strip()}"
    if outcome.output_kind != "value":
        return points, ""  # The check ran to its end in silence, so it passed.
    if not outcome.output:
        return None, "the check's value has no text, which nbgrader refuses"

    try:
        value = float(outcome.output)
    except ValueError:
        return points, ""
    if value > points:
        return None, f"the check gave {value:g} of {points:g} points, which nbgrader refuses"
    if value < 0 or math.isnan(value) or value == points:
        return points, ""  # Only a number from 0 to below the full points is partial credit.
    score = abs(value)  # This turns -0.0 into 0.0.
    return score, f"the check gave partial credit, {score:g} of {points:g}"


def _run_despite_crashes(
    cells: list[Cell], workspace: Workspace, with_pictures: bool
) -> list[tuple[Cell, Outcome]]:
    """Run the cells. A cell that ends Python fails, and all are then run afresh without it."""
    crashes: dict[int, Outcome] = {}
    while True:
        with start_runner(workspace, with_pictures) as runner:
            results = _run_until_crash(runner, cells, crashes)
        if results is not None:
            return results


def _run_until_crash(
    runner: Runner, cells: list[Cell], crashes: dict[int, Outcome]
) -> list[tuple[Cell, Outcome]] | None:
    """Run the cells and return each with its outcome, or return None if the worker crashes.

    `crashes` has, by index, the outcomes of cells that are not to be run again, and gets any new
    crash. A check that has passed is not repeated.
    """
    results = []
    passed_checks: set[str] = set()
    for index, cell in enumerate(cells):
        if cell.kind == "check" and cell.name in passed_checks:
            continue
        try:
            outcome = crashes[index] if index in crashes else runner.run(cell)
        except WorkerCrash as crash:
            crashes[index] = Outcome(error=str(crash), output_kind="error", output=str(crash))
            return None

        results.append((cell, outcome))
        if cell.kind == "check":
            score, _ = _score_outcome(outcome, cell.points)
            if score == cell.points:
                passed_checks.add(cell.name)
    return results


def _make_task_names_distinct(marks_by_cell_name: dict[str, Mark]) -> list[Mark]:
    """List the marks, with a check such as "a_check" under its whole name if "a" has a mark too."""
    return [
        mark._replace(task=cell_name) if mark.task in marks_by_cell_name else mark
        for cell_name, mark in marks_by_cell_name.items()
    ]
