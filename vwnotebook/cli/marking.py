"""The command `check`, which marks a notebook, or a class's folder or zip of them."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from .options import add_sandbox_options, add_solutions_option, make_policy
from .terminal import AddParser, print_sanitized

if TYPE_CHECKING:
    from ..labs.marking import FeedbackPages, Mark, MarkedSubmission, MarksFile, Masters, Policy
    from ..labs.marking.downloads import Download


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
    from ..labs import marking

    policy = make_policy(arguments)
    path = arguments.path
    zip_path = next(filter(_is_zip, (path, *path.parents)), None)
    if zip_path is None:
        _check_path(path, arguments, policy)
        return
    with marking.unpack_download(zip_path, policy) as download:
        _check_path(download.folder / path.relative_to(zip_path), arguments, policy, download)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _check_path(
    path: Path, arguments: argparse.Namespace, policy: "Policy", download: "Download | None" = None
) -> None:
    """Mark the notebook or folder at a path, which may be inside an unpacked download."""
    if not path.exists():
        raise FileNotFoundError(f"there is no notebook or folder {arguments.path}")
    if path.is_dir():
        is_whole_download = download is not None and path == download.folder
        _mark_class(path, arguments, policy, download if is_whole_download else None)
    elif arguments.output:
        raise ValueError("-o is for a folder or a zip of notebooks")
    else:
        _mark_notebook(path, arguments, policy)


def _mark_notebook(path: Path, arguments: argparse.Namespace, policy: "Policy") -> None:
    """Print one notebook's report."""
    from ..labs import marking

    masters = _load_masters(arguments, policy) if arguments.solutions or arguments.against else None
    pages = _open_feedback(arguments, policy)
    on_feedback = pages.write_student_page if pages else None

    submission = marking.mark_notebook(path, policy, masters, on_feedback)
    print_sanitized(marking.format_report(submission, is_by_own_checks=masters is None))
    if pages:
        print_sanitized(f"wrote {pages.student_path(submission.name)}")


def _mark_class(
    folder: Path, arguments: argparse.Namespace, policy: "Policy", download: "Download | None"
) -> None:
    """Mark every notebook below a folder, and give the table and any feedback."""
    from ..labs import marking

    if arguments.jobs is not None and arguments.jobs < 1:
        raise ValueError(f"--jobs takes a number from 1 up, not {arguments.jobs}")
    marks_file = marking.MarksFile(arguments.output) if arguments.output else None
    policy.private += marks_file.private_paths if marks_file else []
    masters = _load_masters(arguments, policy)
    pages = _open_feedback(arguments, policy)

    def add_typed_marks(name: str, marks: "list[Mark]") -> "list[Mark]":
        return marks_file.add_typed_marks(name, marks) if marks_file else marks

    def write_page(name: str, marks: "list[Mark]") -> None:
        assert pages
        pages.write_student_page(name, add_typed_marks(name, marks))

    with _progress_bar() as show_progress:
        submissions = marking.mark_class(
            folder, masters, policy, arguments.jobs, show_progress, write_page if pages else None
        )
    submissions = [row._replace(marks=add_typed_marks(row.name, row.marks)) for row in submissions]
    if download:
        download.add_notes(submissions)
    if not submissions:
        raise ValueError(f"there are no notebooks in {arguments.path}")

    _give_table(submissions, marks_file)
    if pages:
        pages.write_summary(submissions)
        for old_page in pages.find_old_pages(submissions):
            policy.warn(f"{old_page} is left from an earlier run.")
        # Where the table is printed, it may be on its way into a file.
        stream = sys.stdout if marks_file else sys.stderr
        print_sanitized(f"wrote the feedback; start at {pages.summary_path}", stream)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Yield a function that shows how many of a total are done, if stderr is a terminal."""
    from tqdm import tqdm

    with tqdm(unit="notebook", disable=None, leave=False, delay=0.1, mininterval=0) as bar:

        def show_progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show_progress


def _load_masters(arguments: argparse.Namespace, policy: "Policy") -> "Masters":
    from ..labs import marking

    masters = marking.load_masters(arguments.solutions, arguments.against)
    if masters.is_handout:
        policy.warn(f"{arguments.against} seems to be a handout, so no hidden tests are run.")
    return masters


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


def _give_table(submissions: "list[MarkedSubmission]", marks_file: "MarksFile | None") -> None:
    """Write the table of marks to a file, or print it."""
    from ..labs import marking

    table = marking.format_csv(submissions)
    if marks_file is None:
        print_sanitized(table.rstrip("\n"))
        return
    try:
        backup = marks_file.write(table)
    except OSError:
        print_sanitized(table.rstrip("\n"))  # The class then need not be marked again.
        raise
    marked_count = sum(bool(submission.marks) for submission in submissions)
    print_sanitized(
        f"wrote {marks_file.path}, with marks in {marked_count} of {len(submissions)} rows"
    )
    if backup:
        print_sanitized(f"the earlier table differs, and is kept as {backup}")
