"""The command `publish`, which turns notebooks into web pages."""

import argparse
from pathlib import Path

from .terminal import AddParser, print_sanitized


def add_publish_command(add_parser: AddParser) -> None:
    """Add `publish`, which turns notebooks into web pages."""
    summary = "run a notebook, or a folder of them, and write web pages with live views"
    publish = add_parser("publish", help=summary, description=summary)
    publish.add_argument("path", type=Path, help="a notebook, or a folder of them")
    publish.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the folder for the pages"
    )
    publish.add_argument(
        "--solutions", action="store_true", help="publish the labs' solutions and hidden tests too"
    )
    publish.add_argument(
        "--timeout", type=int, metavar="SECONDS", help="how long a cell may run (default: no limit)"
    )
    publish.set_defaults(run=_run_publish)


def _run_publish(arguments: argparse.Namespace) -> None:
    """Write the pages of a notebook or a folder, and say which to open."""
    if arguments.timeout is not None and arguments.timeout < 1:
        raise ValueError(f"--timeout takes seconds, from 1 up, not {arguments.timeout}")
    try:
        from ..publish import publish
    except ImportError as error:
        raise ValueError(
            f"publishing needs more packages ({error}). "
            'Get them with: pip install "vwnotebook[publish]"'
        ) from None

    first_page = publish(
        arguments.path.expanduser(),
        arguments.output.expanduser(),
        with_solutions=arguments.solutions,
        timeout=arguments.timeout,
        report=print_sanitized,
    )
    print_sanitized(f"wrote {first_page}")
