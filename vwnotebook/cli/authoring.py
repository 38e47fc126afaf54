"""The commands that make what an instructor hands out: `labs`, `build` and `gradescope`."""

import argparse
import tempfile
from pathlib import Path

import vwnotebook as vw

from ..outputs import check_output
from .options import add_sandbox_options, add_solutions_option, make_policy
from .terminal import AddParser, print_sanitized, print_warning

_LAB_HELP = "your lab with its solutions, as a .py file in the percent format or as a notebook"


def add_labs_command(add_parser: AddParser) -> None:
    """Add `labs`, which writes the course's notebooks into a folder."""
    labs = add_parser("labs", help="write the course's handouts and models into a folder")
    labs.add_argument("folder", type=Path, nargs="?", help="the folder to write the labs into")
    add_solutions_option(labs, "write the instructor's set, from a clone of the project")
    labs.set_defaults(run=_run_labs, exit_with_usage_error=labs.error)


def add_build_command(add_parser: AddParser) -> None:
    """Add `build`, which makes a master and a handout of an instructor's own lab."""
    summary = "write a lab's master and handout, and test that only the master passes its checks"
    build = add_parser("build", help=summary, description=summary)
    build.add_argument("lab", type=Path, help=_LAB_HELP)
    build.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="the folder to write source/ and release/ into (default: the current folder)",
    )
    add_sandbox_options(build)
    build.set_defaults(run=_run_build)


def add_gradescope_command(add_parser: AddParser) -> None:
    """Add `gradescope`, which makes an autograder."""
    summary = "make an autograder for Gradescope from a lab"
    gradescope = add_parser("gradescope", help=summary, description=summary)
    gradescope.add_argument("lab", type=Path, help=_LAB_HELP)
    gradescope.add_argument(
        "-o", "--output", type=Path, required=True, help="the zip to write, such as autograder.zip"
    )
    gradescope.add_argument(
        "--require",
        action="append",
        default=[],
        metavar="PACKAGE",
        help="have pip install this too, such as scipy; it may be given more than once",
    )
    gradescope.set_defaults(run=_run_gradescope)


def _run_labs(arguments: argparse.Namespace) -> None:
    """Write the course into a folder, and say what became of each file."""
    folder = arguments.folder
    solutions = arguments.solutions
    if folder is None:
        if isinstance(solutions, bool):
            arguments.exit_with_usage_error("name a folder to write the labs into")
        # In `labs --solutions source`, the parser has taken the folder for the option's value.
        folder = solutions
        solutions = True

    for path, is_written in vw.labs.write_labs(folder, solutions=solutions).items():
        print_sanitized(f"wrote {path}" if is_written else f"kept {path}, which was already there")


def _run_build(arguments: argparse.Namespace) -> None:
    """Build a lab, and say whether its solution passes and its handout fails."""
    from ..labs import building

    policy = make_policy(arguments)
    built = building.build_lab(arguments.lab.expanduser(), arguments.output.expanduser())
    print_sanitized(f"the master, for you, is {built.master_path}")
    print_sanitized(f"the handout, for students, is {built.handout_path}")

    has_problems = False
    for run_trial in building.try_solution, building.try_handout:
        summary, problems = run_trial(built, policy)
        print_sanitized("\n  ".join([summary, *problems]))
        has_problems |= bool(problems)
    if has_problems:
        raise ValueError(f"{arguments.lab.name} is not ready to be handed out")


def _run_gradescope(arguments: argparse.Namespace) -> None:
    """Write an autograder, and say how many points to give it in Gradescope."""
    from ..labs import building, marking
    from ..labs.gradescope.packing import write_autograder

    lab = arguments.lab.expanduser()
    output = check_output(arguments.output, [".zip"])
    with tempfile.TemporaryDirectory() as folder:
        built = building.build_lab(lab, Path(folder))
        problems = building.try_solution(built, marking.Policy(on_warning=print_warning)).problems
    if problems:
        raise ValueError(f"no autograder was made, since {'; '.join(problems)}")

    points = write_autograder(lab, output, arguments.require)
    print_sanitized(f"wrote {output}, whose checks are worth {points:g} points")
