"""Web pages of feedback: one for each submission, and a summary of the class for the instructor.

The pages have no scripts and need no other files. All that a notebook gives is escaped as text.
"""

import base64
from collections import Counter, defaultdict
from contextlib import suppress
from html import escape
from importlib import resources
from pathlib import Path
from urllib.parse import quote

from ...outputs import atomic_write
from .scoring import Mark, total_marks
from .submissions import MarkedSubmission

_STUDENTS_FOLDER = "students"  # The summary stays outside, so that it is not handed out with them.
_MAX_COMMON_REASONS = 3


class FeedbackPages:
    """A folder of feedback, which is made at once, so that a fault shows before any marking."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.summary_path = folder / "summary.html"
        self.private_paths = [self.summary_path, folder / _STUDENTS_FOLDER]
        """What no notebook may read."""
        (folder / _STUDENTS_FOLDER).mkdir(parents=True, exist_ok=True)

    def student_path(self, name: str) -> Path:
        """Return the path of the page for the submission of this name."""
        return self.folder / _page_name(name)

    def write_student_page(self, name: str, marks: list[Mark]) -> None:
        """Write a submission's page, from marks that its student may see."""
        total = f'<p class="total">{_format_total(marks)} points from the checks</p>'
        self._write_student_page(name, [total, *map(_task_section, marks)])

    def write_summary(self, submissions: list[MarkedSubmission]) -> None:
        """Write the summary, and a page for each submission that could not be marked."""
        submissions_by_lab: dict[tuple[str, ...], list[MarkedSubmission]] = defaultdict(list)
        for submission in submissions:
            if submission.marks:
                submissions_by_lab[tuple(mark.task for mark in submission.marks)].append(submission)
            else:
                self._write_unmarked_page(submission)

        parts = [
            "<h1>How the class did</h1>",
            "<p>This page is for the instructor. It has everyone's marks, and what the hidden "
            "tests found.</p>",
            *map(_difficulty_table, submissions_by_lab.values()),
            _submissions_table(submissions),
            *map(_manual_answers, submissions_by_lab.values()),
        ]
        _write_page(self.summary_path, "How the class did", parts)

    def find_old_pages(self, submissions: list[MarkedSubmission]) -> list[Path]:
        """Return the students' pages that an earlier run left, and that are of none of these."""
        pages = set((self.folder / _STUDENTS_FOLDER).rglob("*.html"))
        return sorted(pages - {self.student_path(submission.name) for submission in submissions})

    def _write_unmarked_page(self, submission: MarkedSubmission) -> None:
        # A note about a link has a path on the instructor's disk.
        reasons = [note for note in submission.notes if " link " not in note]
        text = "; ".join(reasons) or "ask your instructor why"
        with suppress(OSError):  # The summary has the same words.
            self._write_student_page(
                submission.name, [f"<p>Nothing was marked: {escape(text)}.</p>"]
            )

    def _write_student_page(self, name: str, parts: list[str]) -> None:
        heading = f"<h1>{escape(name)}</h1>"
        _write_page(self.student_path(name), f"Feedback on {name}", [heading, *parts])


def format_findings(mark: Mark, max_picture_bytes: float = float("inf")) -> str:
    """Return HTML for what a task's check found, and for as many of its pictures as fit a size."""
    parts = [f'<p class="reason">{escape(mark.reason)}</p>'] if mark.reason else []
    for png in mark.pictures:
        if len(png) <= max_picture_bytes:
            max_picture_bytes -= len(png)
            source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
            parts.append(f'<img src="{source}" alt="A picture from the task {escape(mark.task)}">')
    return "\n".join(parts)


def _page_name(submission_name: str) -> str:
    return f"{_STUDENTS_FOLDER}/{submission_name}.html"


def _format_total(marks: list[Mark]) -> str:
    score, points = total_marks(marks)
    return f"{score:g} of {points:g}"


def _task_section(mark: Mark) -> str:
    if mark.score is None:
        status, score = "open", "?"
    else:
        status = "passed" if mark.score == mark.points else "failed"
        score = f"{mark.score:g}"
    heading = f"<h2>{escape(mark.task)} <span>{score} of {mark.points:g}</span></h2>"
    answer = f"<blockquote>{escape(mark.answer)}</blockquote>" if mark.answer else ""
    return f'<section class="{status}">{heading}\n{answer}{format_findings(mark)}</section>'


def _manual_answers(submissions: list[MarkedSubmission]) -> str:
    """Return a table of the answers to each of one lab's tasks that a person marks."""
    tables = []
    for marks in zip(*(submission.marks for submission in submissions)):
        if marks[0].is_manual:
            rows = [
                [escape(submission.name), f"<blockquote>{escape(mark.answer)}</blockquote>"]
                for submission, mark in zip(submissions, marks)
            ]
            heading = f"<h2>Answers to {escape(marks[0].task)}, which you mark</h2>"
            tables += [heading, _table(["notebook", "answer"], rows)]
    return "\n".join(tables)


def _difficulty_table(submissions: list[MarkedSubmission]) -> str:
    """Return a table of one lab's checked tasks, with the hardest first."""
    marks_by_submission = [submission.marks for submission in submissions]
    marks_by_task = [list(marks) for marks in zip(*marks_by_submission) if not marks[0].is_manual]
    rows = []
    for marks in sorted(marks_by_task, key=_share_earned):
        lost_marks = [mark for mark in marks if mark.score != mark.points]
        reasons = Counter(mark.reason for mark in lost_marks).most_common(_MAX_COMMON_REASONS)
        share = _share_earned(marks)
        rows.append(
            [
                escape(marks[0].task),
                f'<meter value="{share:.3f}"></meter> {share:.0%}',
                f"{len(marks) - len(lost_marks)} of {len(marks)}",
                "<br>".join(f"<b>{count}:</b> {escape(reason)}" for reason, count in reasons),
            ]
        )
    headings = ["task", "points earned", "full marks", "how many had each common finding"]
    return f"<h2>Tasks, hardest first</h2>\n{_table(headings, rows)}"


def _share_earned(marks: list[Mark]) -> float:
    score, points = total_marks(marks)
    return score / points if points else 1


def _submissions_table(submissions: list[MarkedSubmission]) -> str:
    rows = []
    for name, marks, notes in submissions:
        address = quote(_page_name(name), errors="surrogateescape")
        link = f'<a href="{address}">{escape(name)}</a>'
        rows.append([link, _format_total(marks) if marks else "", escape("; ".join(notes))])
    return f"<h2>Submissions</h2>\n{_table(['notebook', 'points', 'note'], rows)}"


def _table(headings: list[str], rows: list[list[str]]) -> str:
    """Return a table whose cells are given as HTML."""
    lines = ["<tr>" + "".join(f"<th>{heading}</th>" for heading in headings) + "</tr>"]
    lines += ["<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows]
    return "<table>\n" + "\n".join(lines) + "\n</table>"


def _write_page(path: Path, title: str, parts: list[str]) -> None:
    style = resources.files(__package__).joinpath("feedback.css").read_text()
    lines = [
        "<!doctype html>",
        '<html lang="en">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>",
        f"<style>{style}</style>",
        *parts,
        "</html>\n",
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as file:
        file.write("\n".join(lines).encode(errors="replace"))
