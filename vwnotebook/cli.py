"""The `vwnotebook` command."""

import argparse
import contextlib
import sys
import tempfile
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from PIL import Image

import vwnotebook as vw

from .outputs import check_output, replacing
from .scene.graph.placements import flatten
from .scene.statistics import counts

if TYPE_CHECKING:
    from .labs.marking import Policy


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdigit() and height.isdigit()):
        raise argparse.ArgumentTypeError(f"expected a size such as 640x480, not {text!r}")
    return int(width), int(height)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="vwnotebook", description="Look at 3D models, and hand out and mark the labs."
    )
    parser.add_argument("--version", action="version", version=vw.__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def on_model(name: str, run: object, help: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=help, description=help)
        command.add_argument("file", type=Path, help="an OBJ, 3DS, X3D or other model")
        command.add_argument("--root", type=Path, help="the folder that side files may come from")
        command.set_defaults(run=run)
        return command

    view = on_model("view", _view, "open a model in a web browser")
    view.add_argument("-o", "--output", type=Path, help="write the page here, and do not open it")
    render = on_model("render", _render, "draw a model into an image file")
    render.add_argument("-o", "--output", type=Path, required=True, help="such as out.png")
    render.add_argument("--size", type=_size, default=(640, 480), help="such as 640x480")
    convert = on_model("convert", _convert, "save a model in another format")
    convert.add_argument("output", type=Path, help="a .glb, .gltf, .x3d, .obj, .ply or .stl file")
    on_model("info", _info, "print a model's tree, counts and notes")
    labs = commands.add_parser("labs", help="write the course's handouts and models into a folder")
    labs.add_argument("folder", type=Path, nargs="?")
    clone: dict[str, Any] = {"nargs": "?", "const": True, "default": False, "metavar": "CLONE"}
    labs.add_argument("--solutions", **clone, help="the instructor's set, from a clone of ours")
    labs.set_defaults(run=_labs, usage=labs.error)
    check = commands.add_parser(
        "check", help="run a lab's notebook, or a folder of them, and mark it"
    )
    check.add_argument("path", type=Path, help="a notebook gives a report, and a folder a CSV")
    check.add_argument("-o", "--output", type=Path, help="write the CSV here")
    check.add_argument("--solutions", **clone, help="use the hidden tests too, from a clone")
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
    check.set_defaults(run=_check)
    return parser


def _say(text: str) -> None:
    """Print, without letting a file's names drive the terminal."""
    print("".join(c if c.isprintable() or c == "\n" else "?" for c in text))


def _view(arguments: argparse.Namespace) -> None:
    view = vw.View(vw.load(arguments.file, root=arguments.root))
    page = arguments.output or Path(tempfile.mkdtemp(prefix="vwnotebook-"), "view.html")
    view.to_html(page)
    _say(str(page))
    if not arguments.output and not webbrowser.open(page.as_uri()):
        raise OSError(f"no web browser would open; the page is at {page}")


def _render(arguments: argparse.Namespace) -> None:
    suffix = arguments.output.suffix.lower()
    if (kind := Image.registered_extensions().get(suffix)) not in Image.SAVE:
        raise ValueError(f"cannot write an image named {arguments.output.name}; try .png")
    scene = vw.load(arguments.file, root=arguments.root)
    path = check_output(arguments.output, [suffix], scene.files)
    image = vw.render(scene, size=arguments.size, antialias=True).image.convert("RGB")
    with replacing(path) as file:
        image.save(file, kind)
    for note in scene.notes:
        _say(f"note: {note}")


def _convert(arguments: argparse.Namespace) -> None:
    scene = vw.load(arguments.file, root=arguments.root)
    for note in *scene.notes, *vw.save(scene, arguments.output):
        _say(f"note: {note}")


def _info(arguments: argparse.Namespace) -> None:
    scene = vw.load(arguments.file, root=arguments.root)
    lines = [scene.tree(), "", counts(flatten(scene))]
    if (box := scene.bounds) is not None:
        lines.append("bounds " + " to ".join(f"({x:.7g}, {y:.7g}, {z:.7g})" for x, y, z in box))
    _say("\n".join([*lines, *(f"note: {note}" for note in scene.notes)]))


def _labs(arguments: argparse.Namespace) -> None:
    if arguments.folder is None:  # as in `labs --solutions source`
        if isinstance(arguments.solutions, bool):
            arguments.usage("name a folder to write the labs into")
        arguments.folder, arguments.solutions = arguments.solutions, True
    for path, is_new in vw.labs.write_labs(arguments.folder, solutions=arguments.solutions).items():
        _say(f"wrote {path}" if is_new else f"kept {path}, which was already there")


def _check(arguments: argparse.Namespace) -> None:
    from .labs import marking

    policy = marking.Policy(
        allowed=[path.expanduser() for path in arguments.allow], on_warning=_warn
    )
    for path in policy.allowed:
        if not path.exists():
            raise FileNotFoundError(f"--allow names {path}, which does not exist")
    if arguments.memory is not None:
        if not 0.5 <= arguments.memory <= 2**20:
            raise ValueError(f"--memory takes gigabytes, from 0.5 up, not {arguments.memory:g}")
        policy.gigabytes = arguments.memory
    if not arguments.path.exists():
        raise FileNotFoundError(f"there is no notebook or folder {arguments.path}")
    if arguments.path.is_dir():
        _check_class(arguments, policy)
    elif arguments.output or arguments.solutions or arguments.against:
        raise ValueError("-o, --solutions and --against are for a folder of notebooks")
    else:
        _say("\n".join(marking.report(marking.mark_notebook(arguments.path, policy))))


def _check_class(arguments: argparse.Namespace, policy: "Policy") -> None:
    from .labs import marking

    output = arguments.output and check_output(arguments.output, [".csv"], ())
    if output:
        marking.check_writable(output)
        policy.private.append(output)
    masters = marking.load_masters(arguments.solutions, arguments.against)
    rows = list(marking.mark_class(arguments.path, masters, policy))
    if not rows:
        raise ValueError(f"there are no notebooks in {arguments.path}")
    table = marking.as_csv(rows)
    if not output:
        return _say(table.rstrip("\n"))
    try:
        with replacing(output) as file:
            file.write(table.encode("utf-8-sig"))  # or Excel misreads accents
    except OSError:
        _say(table.rstrip("\n"))  # The class need not be marked again.
        raise


def _warn(text: str) -> None:
    with contextlib.redirect_stdout(sys.stderr):
        _say(f"warning: {text}")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (ValueError, OSError) as error:
        print("vwnotebook:", " ".join(str(error).split()), file=sys.stderr)
        return 1
    return 0
