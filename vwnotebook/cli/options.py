"""The options that several of an instructor's commands have."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from .terminal import Parser, print_warning

if TYPE_CHECKING:
    from ..labs.marking import Policy

_MIN_MEMORY_GIGABYTES = 0.5
_MAX_MEMORY_GIGABYTES = 2**20


def add_solutions_option(command: Parser, help_text: str) -> None:
    """Add `--solutions`, which is False if absent, True if alone, and otherwise a clone's path."""
    command.add_argument(
        "--solutions", nargs="?", const=True, default=False, metavar="CLONE", help=help_text
    )


def add_sandbox_options(command: Parser) -> None:
    """Add `--allow` and `--memory`, which `make_policy` reads."""
    command.add_argument(
        "--allow",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="let notebooks read this file or folder; it may be given more than once",
    )
    command.add_argument(
        "--memory", type=float, metavar="GB", help="the memory that a notebook may use (default: 2)"
    )


def make_policy(arguments: argparse.Namespace) -> "Policy":
    """Check `--allow` and `--memory`, and return the sandbox's policy that they describe."""
    from ..labs import marking

    allowed_paths = [path.expanduser() for path in arguments.allow]
    for path in allowed_paths:
        if not path.exists():
            raise FileNotFoundError(f"--allow names {path}, which does not exist")
    policy = marking.Policy(allowed=allowed_paths, on_warning=print_warning)

    if arguments.memory is not None:
        if not _MIN_MEMORY_GIGABYTES <= arguments.memory <= _MAX_MEMORY_GIGABYTES:
            raise ValueError(
                f"--memory takes gigabytes, from {_MIN_MEMORY_GIGABYTES} up, "
                f"not {arguments.memory:g}"
            )
        policy.gigabytes = arguments.memory
    return policy
