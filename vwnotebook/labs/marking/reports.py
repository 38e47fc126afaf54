"""The output of grades (marks), as a report for a student or as a CSV table for a class."""

import csv
import io

from .scoring import Mark, total_marks
from .submissions import MarkedSubmission

_FORMULA_PREFIXES = ("=", "+", "-", "@")

_CsvValue = str | float | None


def format_report(submission: MarkedSubmission, is_by_own_checks: bool = True) -> str:
    """Return a student's report, which has a line for each task, any notes, and the total."""
    name_width = max((len(mark.task) for mark in submission.marks), default=0)
    lines = []
    for mark in submission.marks:
        score = "?" if mark.score is None else f"{mark.score:g}"
        reason = _collapse_whitespace(mark.reason)
        lines.append(f"{mark.task:{name_width}}  {score}/{mark.points:g}  {reason}".rstrip())
    lines += [f"note: {note}" for note in submission.notes]

    total_score, total_points = total_marks(submission.marks)
    checks = "the checks that you can see" if is_by_own_checks else "the instructor's checks"
    lines.append(f"{total_score:g} of {total_points:g} points from {checks}")
    return "\n".join(lines)


def format_csv(submissions: list[MarkedSubmission]) -> str:
    """Return a table with a row for each submission and a column for each task.

    The last column is a note that gives the reason for each lost point.
    """
    all_tasks = [mark.task for submission in submissions for mark in submission.marks]
    tasks = list(dict.fromkeys(all_tasks))  # This drops repeats and keeps the order.

    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(map(format_csv_field, ["notebook", "score", "out of", *tasks, "note"]))
    for submission in submissions:
        writer.writerow(map(format_csv_field, _table_row(submission, tasks)))
    return table.getvalue()


def _table_row(submission: MarkedSubmission, tasks: list[str]) -> list[_CsvValue]:
    """Return a submission's name, totals, scores and note, with None for what it lacks."""
    totals = total_marks(submission.marks) if submission.marks else (None, None)
    scores_by_task = {mark.task: mark.score for mark in submission.marks}
    scores = [scores_by_task.get(task) for task in tasks]
    note = "; ".join([*submission.notes, *_group_reasons(submission.marks)])
    return [submission.name, *totals, *scores, note]


def _group_reasons(marks: list[Mark]) -> list[str]:
    """List each reason for lost points once, after the names of the tasks that it applies to."""
    tasks_by_reason: dict[str, list[str]] = {}
    for mark in marks:
        is_left_to_a_person = mark.is_manual and mark.score is None
        if mark.reason and not is_left_to_a_person:
            tasks_by_reason.setdefault(_collapse_whitespace(mark.reason), []).append(mark.task)
    return [f"{', '.join(tasks)}: {reason}" for reason, tasks in tasks_by_reason.items()]


def _collapse_whitespace(text: str) -> str:
    return " ".join(text.split())


def format_csv_field(value: _CsvValue) -> str:
    """Format a value for the table. Text that a spreadsheet would run as a formula gets a quote."""
    if value is None:
        return ""
    if not isinstance(value, str):
        return f"{value:g}"

    text = "".join(character if character.isprintable() else "?" for character in value)
    if text.lstrip().startswith(_FORMULA_PREFIXES):
        return f"'{text}"
    return text
