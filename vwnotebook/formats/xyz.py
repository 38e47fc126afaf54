"""Point tables: XYZ, PTS, CSV and the like, with a point on each line. None has a specification."""

import re
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from ..color_ranges import MIN_16_BIT_PEAK
from ..geometry.point_clouds import are_unit_vectors
from ..scene.nodes.group import Scene
from ..scene.nodes.shape import Shape
from ..transforms import Array
from . import limits
from .errors import LoadError
from .load_context import LoadContext
from .polygon_files import PolygonFile, shapes
from .text_table import Table, read_table

_SPELLINGS: dict[str, tuple[tuple[str, ...], ...]] = {
    "normals": (
        ("nx", "ny", "nz"),
        ("normal_x", "normal_y", "normal_z"),
        ("normals:0", "normals:1", "normals:2"),
    ),
    "colors": (("r", "g", "b"), ("red", "green", "blue"), ("rf", "gf", "bf")),
}
_HORIZONTAL_AXES = (
    *(("x", "y"), ("points:0", "points:1"), ("easting", "northing"), ("east", "north"), ("e", "n")),
    *(("lon", "lat"), ("long", "lat"), ("longitude", "latitude")),
)
_VERTICAL_AXES = "z", "points:2", "elevation", "elev", "height", "altitude", "alt", "rl", "up", "h"
_ROW_NUMBERS = re.compile(r"|(point[ _]?)?(id|index|no\.?|number)|point|unnamed: 0")
_PTS_COLUMNS = "x", "y", "z", "intensity", "r", "g", "b"
_MOLECULE = re.compile(rb"\s*\d+\s*?\n[^\n]*\n *[A-Z][a-z]?[ \t]+[-+.\d]")
_AXIS = re.compile(r"(?:(?:pos|position|point|coord)[_. ]?)?([xyz])(?:[_ ](?:[cmk]?m|ft|coord.*))?")

Columns = dict[str, Array]


def read(context: LoadContext) -> Scene:
    """Load a file."""
    table = read_table(context, min_columns=3)
    if table is None:
        raise LoadError(context.path, "it has no lines of x, y and z", "the end")
    if table.places[0] == 1 and _is_molecule(context):
        raise LoadError(context.path, "it is a molecule, with no lines of x, y and z", "line 3")
    columns, titles = _by_name(table, context)
    axes = _named_axes(columns, context)
    names = axes or _unnamed_axes(columns, titles, context)
    for name in names:
        if np.isnan(columns[name]).all():
            raise LoadError(context.path, f"a coordinate is missing from every row: {name}")
    positions = np.pad(_take(columns, names), ((0, 0), (0, 3 - len(names))))
    is_point: Any = limits.sound(positions).all(1)
    columns = {name: column for name, column in columns.items() if not np.isnan(column).all()}
    no_faces = np.empty(0, np.int32)
    file = PolygonFile(positions, no_faces, no_faces)
    for kind in "normals", "colors":
        if spelling := _named(kind, columns):
            found = [spelling]
        else:
            found = [] if axes else _runs_that_fit(kind, columns)
        if len(found) > 1:
            context.note(f"Which columns are {kind} cannot be told; name them in a first line.")
        elif found:
            numbers = _take(columns, found[0])
            if np.isnan(numbers[is_point]).any():
                context.note(f"Some points lack their {kind}, which are taken as 0.")
            if kind == "colors":
                numbers = _in_0_to_1(numbers, context)
            file.tables[kind] = "vertex", numbers
    if not axes and columns and _may_be_row_numbers(positions, list(columns.values())):
        context.note(
            "The first column is taken as x, though it may number the points. If it does, name "
            "the columns in a first line, such as id,x,y,z."
        )
    for name, column in columns.items():
        file.data[name] = "vertex", np.where(is_point, column, np.nan)
    (cloud,) = shapes(context, file, context.stem)
    if not is_point.all():  # they keep their rows, so that the others keep their numbers
        assert isinstance(cloud, Shape)
        cloud.mesh.positions = np.where(is_point[:, None], cloud.mesh.positions, np.nan)
    return Scene(cloud)


def _is_molecule(context: LoadContext) -> bool:
    """Chemistry has an XYZ of its own: a count, a title, and an element before each position."""
    with context.path.open("rb") as file:
        return _MOLECULE.match(file.read(1000)) is not None


def _by_name(table: Table, context: LoadContext) -> tuple[Columns, dict[str, str]]:
    """The columns under their names, or else as "column 1" and so on; and their titles, if any."""
    numbered = [f"column {place + 1}" for place in table.places]
    headers = [[_plain_name(cells[place]) for place in table.places] for cells in table.headers]
    if ".pts" in context.path.name.lower() and len(table.columns) == len(_PTS_COLUMNS):
        headers.append(list(_PTS_COLUMNS))
    headers = [
        titles for titles in headers if len(set(filter(None, titles))) == sum(map(bool, titles))
    ]
    # A title line may happen to have a word for each column, so some of the names must be known.
    known = [titles for titles in headers if _horizontal(titles)]
    known += [titles for titles in headers if _named("colors", titles) or _named("normals", titles)]
    names = [title or other for title, other in zip(known[0], numbered)] if known else numbered
    whole = [titles for titles in known + headers[::-1] if sum(map(bool, titles)) >= 3]
    return dict(zip(names, table.columns)), dict(zip(names, whole[0] if whole else ()))


def _plain_name(title: str) -> str:
    """A column's title in lower case, without its unit: "X (m)" is "x"."""
    name = re.split(r"[(\[/]", title.lower())[0].strip()
    axis = _AXIS.fullmatch(name)
    return axis[1] if axis else name


def _named(kind: str, names: Collection[str]) -> tuple[str, ...]:
    """The three names that stand for normals or for colours, if these include any."""
    return next((spelling for spelling in _SPELLINGS[kind] if set(spelling) <= set(names)), ())


def _horizontal(names: Collection[str]) -> tuple[str, ...]:
    return next((pair for pair in _HORIZONTAL_AXES if set(pair) <= set(names)), ())


def _named_axes(columns: Columns, context: LoadContext) -> list[str]:
    """The columns that the heading calls x, y and any z, or else an empty list."""
    axes = list(_horizontal(columns))
    if not axes:
        return []
    if vertical := next((name for name in _VERTICAL_AXES if name in columns), None):
        return [*axes, vertical]
    context.note("No column is named z, so the points lie flat; the others are in `mesh.data`.")
    return axes


def _unnamed_axes(columns: Columns, titles: dict[str, str], context: LoadContext) -> list[str]:
    """The first three columns, after one of row numbers or any that are empty margins."""
    names = list(columns)
    filled = [name for name in names if not np.isnan(columns[name]).all()]
    if len(filled) < 3:
        raise LoadError(context.path, "it has no lines of x, y and z", "the end")
    has_row_numbers = _ROW_NUMBERS.fullmatch(titles.get(filled[0], "x")) and len(filled) > 3
    start = names.index(filled[1 if has_row_numbers else 0])
    return filled if len(filled) == 3 else names[start : start + 3]


def _may_be_row_numbers(positions: Array, others: list[Array]) -> bool:
    """Whether x counts the rows, or is whole while z and the column after it are not."""
    x = positions[:, 0]
    counts_rows = len(x) > 2 and (np.diff(x) == 1).all()
    have_fractions = [
        (np.nan_to_num(c, posinf=0, neginf=0) % 1).any() for c in (x, positions[:, 2], others[0])
    ]
    return bool(counts_rows or have_fractions == [False, True, True])


def _take(columns: Columns, names: Iterable[str]) -> Array:
    return np.column_stack([columns.pop(name) for name in names])


def _in_0_to_1(colors: Array, context: LoadContext) -> Array:
    """Colours of 8 or 16 bits are scaled. Fractions, which may stray a little above 1, are not."""
    known = np.nan_to_num(colors)
    if known.max() >= MIN_16_BIT_PEAK:
        return colors / 65535
    if known.max() > 256:
        context.note("Some colours are a little above 255, and are taken as 255.")
    are_bytes = known.max() > 2 or (known.max() > 1 and not (known % 1).any())
    return colors / 255 if are_bytes else colors


def _runs_that_fit(kind: str, columns: Columns) -> list[tuple[str, ...]]:
    """Each run of three columns whose numbers could be normals, or colours."""
    names = list(columns)
    runs = {
        run: np.nan_to_num(np.column_stack([columns[name] for name in run])).clip(-1e9, 1e9)
        for run in zip(names, names[1:], names[2:])
    }
    if kind == "normals":
        return [run for run, numbers in runs.items() if are_unit_vectors(numbers)]
    narrow, wide = list[tuple[str, ...]](), list[tuple[str, ...]]()
    for run, numbers in runs.items():
        peaks, are_whole = numbers.max(0), not (numbers % 1).any()
        if numbers.min() < 0:
            continue
        if peaks.max() <= 1 or (are_whole and peaks.max() <= 255):
            ends_in_alpha = narrow and (numbers[:, 2] == 255).all()
            if not ends_in_alpha:
                narrow.append(run)
        elif (
            are_whole and MIN_16_BIT_PEAK <= peaks.max() <= 65535 and (peaks[peaks > 0] > 255).all()
        ):
            wide.append(run)
    return narrow or wide
