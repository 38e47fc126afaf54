"""The command `check`, which marks a notebook, or a class's folder or zip of them."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ..outputs import atomic_write, check_output
from .options import add_sandbox_options, add_solutions_option, make_policy
from .terminal import AddParser, print_sanitized

if TYPE_CHECKING:
    from ..labs.marking import FeedbackPages, MarkedSubmission, Policy


def add_check_command(add_parser: AddParser) -> None:
    """Add `check` and its options."""
    summary = "run and mark a lab's notebook, or a class's folder or zip of them"
    check = add_parser("check", help=summary, description=summary)
    check.add_argument(
        "path", type=Path, help="a notebook gives a report, and a folder or a zip gives a CSV table"
    )
    check.add_argument("-o", "--output", type=Path, help="write the CSV table here")
    check.add_argument(
        "--feedback", type=Path, metavar="DIR", help="write a page for each student, and a summary"
    )
    add_solutions_option(check, "use the hidden tests too, from a clone of the project")
    check.add_argument("--against", type=Path, metavar="LAB", help="use the checks of your own lab")
    add_sandbox_options(check)
    check.add_argument(
        "--jobs",
        type=int,
        metavar="N",
        help="how many notebooks run at once (default: one for each core, if there is memory)",
    )
    check.set_defaults(run=_run_check)


def _run_check(arguments: argparse.Namespace) -> None:
    """Mark a single notebook and print its report, or mark a class into a table."""
    policy = make_policy(arguments)
    if not arguments.path.exists():
        raise FileNotFoundError(f"there is no notebook or folder {arguments.path}")

    if arguments.path.is_dir() or arguments.path.suffix.lower() == ".zip":
        _mark_class(arguments, policy)
    elif arguments.output:
        raise ValueError("-o is for a folder or a zip of notebooks")
    else:
        _mark_notebook(arguments, policy)


def _mark_notebook(arguments: argparse.Namespace, policy: "Policy") -> None:
    """Print one notebook's report."""
    from ..labs import marking

    masters = None
    if arguments.solutions or arguments.against:
        masters = marking.load_masters(arguments.solutions, arguments.against)
    pages = _open_feedback(arguments, policy)
    on_feedback = pages.write_student_page if pages else None

    submission = marking.mark_notebook(arguments.path, policy, masters, on_feedback)
    print_sanitized(marking.format_report(submission, is_by_own_checks=masters is None))
    if pages:
        print_sanitized(f"wrote {pages.student_path(submission.name)}")


def _mark_class(arguments: argparse.Namespace, policy: "Policy") -> None:
    """Mark every notebook in a folder or a zip, and give the table and any feedback."""
    from tqdm import tqdm

    from ..labs import marking

    if arguments.jobs is not None and arguments.jobs < 1:
        raise ValueError(f"--jobs takes a number from 1 up, not {arguments.jobs}")
    output = None
    if arguments.output is not None:
        output = check_output(arguments.output, [".csv"])
        marking.check_writable(output)
        policy.private.append(output)

    masters = marking.load_masters(arguments.solutions, arguments.against)
    pages = _open_feedback(arguments, policy)
    on_feedback = pages.write_student_page if pages else None
    mark = marking.mark_class if arguments.path.is_dir() else marking.mark_download
    # The bar goes to stderr, and only if that is a terminal.
    with tqdm(unit="notebook", disable=None, leave=False, delay=0.1, mininterval=0) as bar:

        def show_progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        submissions = mark(
            arguments.path, masters, policy, arguments.jobs, show_progress, on_feedback
        )
    if not submissions:
        raise ValueError(f"there are no notebooks in {arguments.path}")

    _give_table(submissions, output)
    if pages:
        pages.write_summary(submissions)
        # Where the table is printed, it may be on its way into a file.
        stream = sys.stdout if output else sys.stderr
        print_sanitized(f"wrote the feedback; start at {pages.summary_path}", stream)


def _open_feedback(arguments: argparse.Namespace, policy: "Policy") -> "FeedbackPages | None":
    """Make the folder that `--feedback` names, if it is given, and keep notebooks out of it."""
    from ..labs import marking

    if arguments.feedback is None:
        return None
    folder = arguments.feedback.expanduser()
    if folder.resolve().is_relative_to(arguments.path.resolve()):
        raise ValueError(f"--feedback must name a folder outside {arguments.path}")
    pages = marking.FeedbackPages(folder)
    policy.private += pages.private_paths
    return pages


def _give_table(submissions: "list[MarkedSubmission]", output: Path | None) -> None:
    """Write the table of marks to a file, or print it."""
    from ..labs import marking

    table = marking.format_csv(submissions)
    if output is None:
        print_sanitized(table.rstrip("\n"))
        return
    try:
        with atomic_write(output) as file:
            file.write(table.encode("utf-8-sig"))  # Excel misreads accents with no byte order mark.
    except OSError:
        print_sanitized(table.rstrip("\n"))  # The class then need not be marked again.
        raise
    marked_count = sum(bool(submission.marks) for submission in submissions)
    print_sanitized(f"wrote {output}, with marks in {marked_count} of its {len(submissions)} rows")
