"""What a student may be told of their marks: all that the visible checks find, and no more."""

from .cells import Cell
from .masters import without_hidden_tests
from .scoring import Mark, mark_against
from .workspace import Workspace

HIDDEN_TEST_FAILED = "a hidden test failed"


def marks_for_student(
    marks: list[Mark], master: list[Cell], cells: list[Cell], workspace: Workspace
) -> list[Mark]:
    """Return marks with the same scores, and with reasons and pictures that reveal no hidden test.

    The notebook is run again in a process that never sees the hidden tests, since an answer could
    keep their arguments and show them later. Drawing pictures there cannot change a score either.
    """
    visible_master = without_hidden_tests(master)
    visible_marks = mark_against(visible_master, cells, workspace, with_pictures=True)
    has_hidden_tests = visible_master != master

    student_marks = []
    for mark, visible_mark in zip(marks, visible_marks, strict=True):
        if mark.score == mark.points or mark.is_manual or not has_hidden_tests:
            reason = mark.reason
        elif visible_mark.score == mark.points:
            reason = HIDDEN_TEST_FAILED
        else:
            reason = visible_mark.reason
        student_marks.append(mark._replace(reason=reason, pictures=visible_mark.pictures))
    return student_marks
