"""The marking of notebooks without nbgrader, which is what `vwnotebook check` runs.

A *master* is the instructor's notebook for a lab, and a *submission* is a student's. A *task* is
an answer together with the *check* cell that tests it, or an answer that a person marks. To
*mark* is to grade, and the *marker* is the process that does so.
"""

from ..sandbox.policy import Policy
from .cells import Cell, parse_cells, read_cells
from .downloads import unpack_download
from .feedback_pages import FeedbackPages
from .marks_file import MarksFile
from .masters import Masters, load_masters
from .reports import format_csv, format_report
from .scoring import Mark, mark_cells
from .submissions import MarkedSubmission, mark_class, mark_notebook

__all__ = [
    "Cell",
    "FeedbackPages",
    "Mark",
    "MarkedSubmission",
    "MarksFile",
    "Masters",
    "Policy",
    "format_csv",
    "format_report",
    "load_masters",
    "mark_cells",
    "mark_class",
    "mark_notebook",
    "parse_cells",
    "read_cells",
    "unpack_download",
]
