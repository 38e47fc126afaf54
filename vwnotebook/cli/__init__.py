"""The `vwnotebook` command, which handles models, publishes notebooks and grades the labs.

The labs are the notebooks of a graphics course. To "mark" one is to grade it.
"""

import sys
from collections.abc import Sequence

import vwnotebook as vw

from .authoring import add_build_command, add_gradescope_command, add_labs_command
from .marking import add_check_command
from .models import add_model_commands
from .publishing import add_publish_command
from .terminal import Parser

_INTERRUPTED_STATUS = 130  # This is what shells give for Ctrl+C.


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that `argv` or else `sys.argv` names, and return its exit status."""
    arguments = _build_parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (ValueError, OSError) as error:
        single_line = " ".join(str(error).split())
        print(f"vwnotebook: {single_line}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("vwnotebook: interrupted before it had finished", file=sys.stderr)
        return _INTERRUPTED_STATUS
    return 0


def _build_parser() -> Parser:
    """Return the parser. Each command sets `run` to the function that carries it out."""
    parser = Parser(
        prog="vwnotebook",
        description="Look at 3D models, publish notebooks, and hand out and mark the labs.",
    )
    parser.add_argument("--version", action="version", version=vw.__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add_model_commands(commands.add_parser)
    add_publish_command(commands.add_parser)
    add_labs_command(commands.add_parser)
    add_build_command(commands.add_parser)
    add_check_command(commands.add_parser)
    add_gradescope_command(commands.add_parser)
    return parser
