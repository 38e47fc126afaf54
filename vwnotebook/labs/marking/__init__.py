"""The marking of notebooks without nbgrader, which is what `vwnotebook check` runs.

A *master* is the instructor's notebook for a lab, and a *submission* is a student's. A *task* is
an answer together with the *check* cell that tests it, or an answer that a person marks. To
*mark* is to grade, and the *marker* is the process that does so.
"""

from ..sandbox.policy import Policy
from .cells import Cell, parse_cells, read_cells
from .feedback_pages import FeedbackPages
from .masters import load_masters
from .reports import check_writable, format_csv, format_report
from .scoring import Mark, mark_cells
from .submissions import MarkedSubmission, mark_class, mark_download, mark_notebook

__all__ = [
    "Cell",
    "FeedbackPages",
    "Mark",
    "MarkedSubmission",
    "Policy",
    "check_writable",
    "format_csv",
    "format_report",
    "load_masters",
    "mark_cells",
    "mark_class",
    "mark_download",
    "mark_notebook",
    "parse_cells",
    "read_cells",
]
