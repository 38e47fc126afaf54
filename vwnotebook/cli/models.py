"""The commands that load a model's file: `view`, `render`, `convert` and `info`."""

import argparse
import tempfile
import webbrowser
from collections.abc import Callable
from pathlib import Path

import vwnotebook as vw

from ..fields import values
from ..geometry.directions import SIDES
from ..geometry.up_axes import UP_AXES
from ..scene.description import measure_rows
from ..scene.graph.placements import flatten
from ..scene.nodes.group import LOOKS
from ..scene.statistics import describe_counts
from .terminal import AddParser, Parser, print_notes, print_sanitized


def add_model_commands(add_parser: AddParser) -> None:
    """Add `view`, `render`, `convert` and `info`, each of which loads a model's file."""

    def add_command(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> Parser:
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
    print_sanitized(str(page))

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
    print_notes(scene.notes)


def _run_convert(arguments: argparse.Namespace) -> None:
    """Save a model in another format, and print the notes from loading and from saving it."""
    scene = vw.load(arguments.file, root=arguments.root)
    print_notes([*scene.notes, *vw.save(scene, arguments.output)])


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
    print_sanitized("\n".join(lines))
    print_notes(scene.notes)
