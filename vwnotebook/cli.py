"""The `vwnotebook` command, which handles models, publishes notebooks and grades the labs.

The labs are the notebooks of a graphics course. To "mark" one is to grade it.
"""

import argparse
import sys
import tempfile
import webbrowser
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

import vwnotebook as vw

from .fields import values
from .geometry.directions import SIDES
from .geometry.up_axes import UP_AXES
from .outputs import atomic_write, check_output
from .scene.description import measure_rows
from .scene.graph.placements import flatten
from .scene.nodes.group import LOOKS
from .scene.statistics import describe_counts

if TYPE_CHECKING:
    from .labs.marking import Policy

_MIN_MEMORY_GIGABYTES = 0.5
_MAX_MEMORY_GIGABYTES = 2**20

_AddParser = Callable[..., "_Parser"]
"""The `add_parser` method of argparse's subparsers, which adds a command."""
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


class _Parser(argparse.ArgumentParser):
    """An argument parser that reports a mistake in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(status=2, message=f"{self.prog}: {message} (see --help)\n")


def _build_parser() -> _Parser:
    """Return the parser. Each command sets `run` to the function that carries it out."""
    parser = _Parser(
        prog="vwnotebook",
        description="Look at 3D models, publish notebooks, and hand out and mark the labs.",
    )
    parser.add_argument("--version", action="version", version=vw.__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    _add_model_commands(commands.add_parser)
    _add_publish_command(commands.add_parser)
    _add_labs_command(commands.add_parser)
    _add_check_command(commands.add_parser)
    return parser


def _add_model_commands(add_parser: _AddParser) -> None:
    """Add `view`, `render`, `convert` and `info`, each of which loads a model's file."""

    def add_command(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> _Parser:
        command = add_parser(name, help=summary, description=summary)
        command.add_argument("file", type=Path, help="an OBJ, 3DS, X3D or other model")
        command.add_argument("--root", type=Path, help="the folder that side files may come from")
        command.set_defaults(run=run)
        return command

    view = add_command("view", _run_view, "open a model in a web browser")
    view.add_argument("-o", "--output", type=Path, help="write the page here, and do not open it")

    render = add_command("render", _run_render, "draw a model into an image file")
    render.add_argument(
        "-o", "--output", type=Path, required=True, help="the image to write, such as out.png"
    )
    render.add_argument(
        "--size",
        type=_parse_size,
        default=(640, 480),
        help="the width and height in pixels (default: 640x480)",
    )
    render.add_argument(
        "--scale",
        type=float,
        default=1,
        help="how many times as many pixels across to give the same picture (default: 1)",
    )
    render.add_argument(
        "--look", choices=LOOKS.options, help="how the model is presented (default: auto)"
    )
    render.add_argument("--background", help='a colour such as white or "#203040", or transparent')
    render.add_argument("--up", choices=UP_AXES.options, help="the model's up axis, as in --up=-z")
    render.add_argument(
        "--direction",
        type=_parse_direction,
        help=f"the side to look from: {', '.join(SIDES)}, or a vector such as 1,2,3",
    )

    convert = add_command("convert", _run_convert, "save a model in another format")
    convert.add_argument("output", type=Path, help="a .glb, .gltf, .x3d, .obj, .ply or .stl file")

    add_command(
        "info", _run_info, "print a model's tree, counts, size, area, volume, open edges and notes"
    )


def _add_publish_command(add_parser: _AddParser) -> None:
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


def _add_labs_command(add_parser: _AddParser) -> None:
    """Add `labs`, which writes the course's notebooks into a folder."""
    labs = add_parser("labs", help="write the course's handouts and models into a folder")
    labs.add_argument("folder", type=Path, nargs="?", help="the folder to write the labs into")
    _add_solutions_option(labs, "write the instructor's set, from a clone of the project")
    labs.set_defaults(run=_run_labs, exit_with_usage_error=labs.error)


def _add_check_command(add_parser: _AddParser) -> None:
    """Add `check`, which grades a notebook or a folder of them."""
    check = add_parser("check", help="run a lab's notebook, or a folder of them, and mark it")
    check.add_argument("path", type=Path, help="a notebook gives a report, and a folder a CSV")
    check.add_argument("-o", "--output", type=Path, help="write the CSV here")
    _add_solutions_option(check, "use the hidden tests too, from a clone of the project")
    check.add_argument("--against", type=Path, help="use the checks of this notebook of yours")
    check.add_argument(
        "--allow",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="let notebooks read this file or folder; it may be given more than once",
    )
    check.add_argument(
        "--memory", type=float, metavar="GB", help="the memory that a notebook may use (default: 2)"
    )
    check.add_argument(
        "--jobs",
        type=int,
        metavar="N",
        help="how many notebooks run at once (default: one for each core, if there is memory)",
    )
    check.set_defaults(run=_run_check)


def _add_solutions_option(command: _Parser, help_text: str) -> None:
    """Add `--solutions`, which is False if absent, True if alone, and otherwise a clone's path."""
    command.add_argument(
        "--solutions", nargs="?", const=True, default=False, metavar="CLONE", help=help_text
    )


def _parse_direction(text: str) -> str | tuple[float, ...]:
    """Convert the name of a side, or three numbers such as "1,2,3"."""
    if text in SIDES:
        return text
    try:
        return values.direction([float(number) for number in text.split(",")])
    except (TypeError, ValueError):
        raise argparse.ArgumentTypeError(
            f"expected {', '.join(SIDES)}, or three numbers such as 1,2,3"
        ) from None


def _parse_size(text: str) -> tuple[int, int]:
    """Return the width and height in text such as "640x480"."""
    width, _, height = text.lower().partition("x")
    if not (width.isdigit() and height.isdigit()):
        raise argparse.ArgumentTypeError(f"expected a size such as 640x480, not {text!r}")
    return int(width), int(height)


def _run_view(arguments: argparse.Namespace) -> None:
    """Write a model as a web page, and open that in a browser unless an output is named."""
    view = vw.View(vw.load(arguments.file, root=arguments.root))
    page = arguments.output
    if page is None:
        page = Path(tempfile.mkdtemp(prefix="vwnotebook-"), "view.html")
    view.to_html(page)
    _print_sanitized(str(page))

    if arguments.output is None:
        is_opened = webbrowser.open(page.as_uri())
        if not is_opened:
            raise OSError(f"no web browser would open; the page is at {page}")


def _run_render(arguments: argparse.Namespace) -> None:
    """Draw a model into an image file, whose suffix chooses the format."""
    scene = vw.load(arguments.file, root=arguments.root)
    settings = {name: getattr(arguments, name) for name in ("look", "background", "up")}
    scene.update(**{name: value for name, value in settings.items() if value is not None})

    frame = vw.render(
        scene,
        size=arguments.size,
        direction=arguments.direction,
        antialias=True,
        scale=arguments.scale,
    )
    frame.save(arguments.output)
    _print_notes(scene.notes)


def _run_convert(arguments: argparse.Namespace) -> None:
    """Save a model in another format, and print the notes from loading and from saving it."""
    scene = vw.load(arguments.file, root=arguments.root)
    _print_notes([*scene.notes, *vw.save(scene, arguments.output)])


def _run_info(arguments: argparse.Namespace) -> None:
    """Print a model's tree of nodes, its counts, its measures and its notes."""
    scene = vw.load(arguments.file, root=arguments.root)
    lines = [scene.tree(), "", describe_counts(flatten(scene))]
    bounds = scene.bounds
    if bounds is not None:
        low, high = (f"({x:.7g}, {y:.7g}, {z:.7g})" for x, y, z in bounds)
        lines.append(f"bounds {low} to {high}")
        rows = measure_rows(vw.describe(scene))
        lines += [f"{name} {text}" for name, text in rows.items()]
    _print_sanitized("\n".join(lines))
    _print_notes(scene.notes)


def _run_publish(arguments: argparse.Namespace) -> None:
    """Write the pages of a notebook or a folder, and say which to open."""
    if arguments.timeout is not None and arguments.timeout < 1:
        raise ValueError(f"--timeout takes seconds, from 1 up, not {arguments.timeout}")
    try:
        from .publish import publish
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
        report=_print_sanitized,
    )
    _print_sanitized(f"wrote {first_page}")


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
        _print_sanitized(f"wrote {path}" if is_written else f"kept {path}, which was already there")


def _run_check(arguments: argparse.Namespace) -> None:
    """Mark a single notebook and print its report, or mark a folder of them into a table."""
    from .labs import marking

    policy = _make_policy(arguments)
    if not arguments.path.exists():
        raise FileNotFoundError(f"there is no notebook or folder {arguments.path}")

    if arguments.path.is_dir():
        _mark_class_folder(arguments, policy)
    elif arguments.output or arguments.solutions or arguments.against:
        raise ValueError("-o, --solutions and --against are for a folder of notebooks")
    else:
        _print_sanitized(marking.format_report(marking.mark_notebook(arguments.path, policy)))


def _make_policy(arguments: argparse.Namespace) -> "Policy":
    """Check `--allow` and `--memory`, and return the sandbox's policy that they describe."""
    from .labs import marking

    allowed_paths = [path.expanduser() for path in arguments.allow]
    for path in allowed_paths:
        if not path.exists():
            raise FileNotFoundError(f"--allow names {path}, which does not exist")
    policy = marking.Policy(allowed=allowed_paths, on_warning=_print_warning)

    if arguments.memory is not None:
        if not _MIN_MEMORY_GIGABYTES <= arguments.memory <= _MAX_MEMORY_GIGABYTES:
            raise ValueError(
                f"--memory takes gigabytes, from {_MIN_MEMORY_GIGABYTES} up, "
                f"not {arguments.memory:g}"
            )
        policy.gigabytes = arguments.memory
    return policy


def _mark_class_folder(arguments: argparse.Namespace, policy: "Policy") -> None:
    """Mark every notebook below a folder, and print the table of marks or write it to a file."""
    from tqdm import tqdm

    from .labs import marking

    if arguments.jobs is not None and arguments.jobs < 1:
        raise ValueError(f"--jobs takes a number from 1 up, not {arguments.jobs}")
    output = None
    if arguments.output is not None:
        output = check_output(arguments.output, [".csv"])
        marking.check_writable(output)
        policy.private.append(output)

    masters = marking.load_masters(arguments.solutions, arguments.against)
    # The bar goes to stderr, and only if that is a terminal.
    with tqdm(unit="notebook", disable=None, leave=False, delay=0.1, mininterval=0) as bar:

        def show_progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        submissions = marking.mark_class(
            arguments.path, masters, policy, arguments.jobs, show_progress
        )
    if not submissions:
        raise ValueError(f"there are no notebooks in {arguments.path}")

    table = marking.format_csv(submissions)
    if output is None:
        _print_sanitized(table.rstrip("\n"))
        return
    try:
        with atomic_write(output) as file:
            file.write(table.encode("utf-8-sig"))  # Excel misreads accents with no byte order mark.
    except OSError:
        _print_sanitized(table.rstrip("\n"))  # The class then need not be marked again.
        raise


def _print_sanitized(text: str, file: TextIO | None = None) -> None:
    """Print text with "?" for control characters, so that a file cannot drive the terminal."""
    characters = [
        character if character.isprintable() or character == "\n" else "?" for character in text
    ]
    print("".join(characters), file=file)


def _print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        _print_sanitized(f"note: {note}")


def _print_warning(text: str) -> None:
    _print_sanitized(f"warning: {text}", file=sys.stderr)
