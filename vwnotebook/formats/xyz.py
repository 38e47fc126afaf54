"""The reader for tables with a point on each line: XYZ, PTS, CSV and the like.

None of these has a specification. Columns are identified by their titles where there is a header,
and otherwise by their values. A column's *title* is its text in the header. Its *name* is its key
here and in `mesh.data`: either the title, or one such as "column 4".
"""

import re
from collections.abc import Collection, Iterable

import numpy as np

from ..color_ranges import MIN_16_BIT_PEAK
from ..geometry.point_clouds import are_unit_vectors
from ..scene.nodes.group import Scene
from ..scene.nodes.shape import Shape
from ..transforms import Array
from . import limits
from .errors import LoadError
from .load_context import LoadContext
from .polygon_files import PolygonFile, build_shapes
from .text_table import Table, read_table

Columns = dict[str, Array]
"""The columns of a table by name, in the file's order."""
ColumnNames = tuple[str, ...]

_ATTRIBUTE_TITLES: dict[str, list[ColumnNames]] = {
    "normals": [
        ("nx", "ny", "nz"),
        ("normal_x", "normal_y", "normal_z"),
        ("normals:0", "normals:1", "normals:2"),
    ],
    "colors": [("r", "g", "b"), ("red", "green", "blue"), ("rf", "gf", "bf")],
}
_XY_TITLES: list[ColumnNames] = [
    ("x", "y"),
    ("points:0", "points:1"),
    ("easting", "northing"),
    ("east", "north"),
    ("e", "n"),
    ("lon", "lat"),
    ("long", "lat"),
    ("longitude", "latitude"),
]
_Z_TITLES = ("z", "points:2", "elevation", "elev", "height", "altitude", "alt", "rl", "up", "h")
_PTS_TITLES = ("x", "y", "z", "intensity", "r", "g", "b")
_ROW_NUMBER_TITLE = re.compile(r"|(point[ _]?)?(id|index|no\.?|number)|point|unnamed: 0")
_AXIS_TITLE = re.compile(
    r"(?:(?:pos|position|point|coord)[_. ]?)?([xyz])(?:[_ ](?:[cmk]?m|ft|coord.*))?"
)
_MOLECULE = re.compile(rb"\s*\d+\s*?\n[^\n]*\n *[A-Z][a-z]?[ \t]+[-+.\d]")
_MOLECULE_SAMPLE_BYTES = 1000
_MAX_FRACTIONAL_CHANNEL = 2  # A colour channel above this must have 8 or 16 bits.
_MAX_GUESSED_VALUE = 1e9  # Values are clamped to this, so that tests on them cannot overflow.


def read(context: LoadContext) -> Scene:
    """Read a table of points as a scene of one point cloud."""
    table = read_table(context, min_columns=3)
    if table is None:
        raise LoadError(context.path, "it has no lines of x, y and z", "the end")
    starts_with_one_label = table.column_indices[0] == 1
    if starts_with_one_label and _is_molecule(context):
        raise LoadError(context.path, "it is a molecule, with no lines of x, y and z", "line 3")

    return cloud_from_columns(context, *_name_columns(table, context))


def cloud_from_columns(context: LoadContext, columns: Columns, titles: dict[str, str]) -> Scene:
    """Return a scene of one point cloud, and guess the meaning of columns that have no title."""
    # Each step removes the columns that it uses, and what remains goes to `mesh.data`.
    titled_axes = _find_titled_axes(columns, context)
    axes = titled_axes or _guess_axes(columns, titles, context)
    positions = _pop_positions(columns, axes, context)
    has_position = np.asarray(limits.is_valid_coordinate(positions).all(axis=1))
    columns = {name: column for name, column in columns.items() if not np.isnan(column).all()}

    no_faces = np.empty(0, np.int32)
    file = PolygonFile(positions, corners=no_faces, sizes=no_faces)
    for kind in ("normals", "colors"):
        values = _pop_attribute(columns, kind, has_position, context, may_guess=not titled_axes)
        if values is not None:
            file.attributes[kind] = ("vertex", values)
    if not titled_axes and columns and _may_be_row_numbers(positions, list(columns.values())):
        context.note(
            "The first column is taken as x, though it may number the points. If it does, name "
            "the columns in a first line, such as id,x,y,z."
        )
    for name, column in columns.items():
        file.data[name] = ("vertex", np.where(has_position, column, np.nan))

    (cloud,) = build_shapes(context, file, context.stem)
    if not has_position.all():
        # Incomplete points stay as rows of NaN, so that the others keep their indices.
        assert isinstance(cloud, Shape)
        cloud.mesh.positions = np.where(has_position[:, None], cloud.mesh.positions, np.nan)
    return Scene(cloud)


def _is_molecule(context: LoadContext) -> bool:
    """Return whether the file is chemistry's XYZ: a count, a title, and then lines of atoms."""
    with context.path.open("rb") as file:
        return _MOLECULE.match(file.read(_MOLECULE_SAMPLE_BYTES)) is not None


def _name_columns(table: Table, context: LoadContext) -> tuple[Columns, dict[str, str]]:
    """Return the columns by name, and the title of each name in the likeliest header, if any.

    Titles become names only if some of them are recognised, since a line of prose may happen to
    have a word for each column. Other columns are named "column 1" and so on.
    """
    headers = [
        [_normalize_title(cells[index]) for index in table.column_indices]
        for cells in table.headers
    ]
    if ".pts" in context.path.name.lower() and len(table.columns) == len(_PTS_TITLES):
        headers.append(list(_PTS_TITLES))
    headers = [header for header in headers if not _has_repeated_titles(header)]

    attribute_titles = [*_ATTRIBUTE_TITLES["colors"], *_ATTRIBUTE_TITLES["normals"]]
    recognised = [header for header in headers if _find_titles(_XY_TITLES, header)]
    recognised += [header for header in headers if _find_titles(attribute_titles, header)]
    names = [f"column {index + 1}" for index in table.column_indices]
    if recognised:
        names = [title or default for title, default in zip(recognised[0], names)]

    columns = dict(zip(names, table.columns))
    for header in [*recognised, *reversed(headers)]:
        title_count = len(header) - header.count("")
        if title_count >= 3:
            return columns, dict(zip(names, header))
    return columns, {}


def _has_repeated_titles(header: list[str]) -> bool:
    titles = [title for title in header if title]
    return len(set(titles)) < len(titles)


def _normalize_title(title: str) -> str:
    """Return a column's title in lower case and without its unit: "X (m)" becomes "x"."""
    name = re.split(r"[(\[/]", title.lower())[0].strip()
    axis = _AXIS_TITLE.fullmatch(name)
    return axis[1] if axis else name


def _find_titles(spellings: list[ColumnNames], names: Collection[str]) -> ColumnNames:
    """Return the first of the spellings whose titles are all among `names`, or an empty tuple."""
    return next((titles for titles in spellings if set(titles) <= set(names)), ())


def _find_titled_axes(columns: Columns, context: LoadContext) -> list[str]:
    """Return the names of the columns that the header gives as x, y and any z, or an empty list."""
    axes = list(_find_titles(_XY_TITLES, columns))
    if not axes:
        return []
    for title in _Z_TITLES:
        if title in columns:
            return [*axes, title]
    context.note("No column is named z, so the points lie flat; the others are in `mesh.data`.")
    return axes


def _guess_axes(columns: Columns, titles: dict[str, str], context: LoadContext) -> list[str]:
    """Return the names of the first three columns, after any empty ones and any row numbers."""
    names = list(columns)
    non_empty = [name for name in names if not np.isnan(columns[name]).all()]
    if len(non_empty) < 3:
        raise LoadError(context.path, "it has no lines of x, y and z", "the end")
    if len(non_empty) == 3:
        return non_empty

    first_title = titles.get(non_empty[0])
    has_row_numbers = first_title is not None and _ROW_NUMBER_TITLE.fullmatch(first_title)
    start = names.index(non_empty[1] if has_row_numbers else non_empty[0])
    return names[start : start + 3]


def _may_be_row_numbers(positions: Array, other_columns: list[Array]) -> bool:
    """Return whether x counts the rows, or has only integers while z and the next column do not."""
    x, z = positions[:, 0], positions[:, 2]
    if len(x) > 2 and (np.diff(x) == 1).all():
        return True
    return not _has_fractions(x) and _has_fractions(z) and _has_fractions(other_columns[0])


def _has_fractions(values: Array) -> bool:
    """Return whether any finite value is not a whole number."""
    return bool((np.nan_to_num(values, posinf=0, neginf=0) % 1).any())


def _pop_columns(columns: Columns, names: Iterable[str]) -> Array:
    """Remove some columns, and return them side by side."""
    return np.column_stack([columns.pop(name) for name in names])


def _pop_positions(columns: Columns, axes: list[str], context: LoadContext) -> Array:
    """Remove the two or three columns of coordinates, and return them as (n, 3)."""
    for name in axes:
        if np.isnan(columns[name]).all():
            raise LoadError(context.path, f"a coordinate is missing from every row: {name}")
    return np.pad(_pop_columns(columns, axes), ((0, 0), (0, 3 - len(axes))))


def _pop_attribute(
    columns: Columns, kind: str, has_position: Array, context: LoadContext, *, may_guess: bool
) -> Array | None:
    """Remove the columns of "normals" or "colors", and return them as (n, 3), if there are any."""
    names = _find_titles(_ATTRIBUTE_TITLES[kind], columns)
    if not names and may_guess:
        candidates = _guess_normals(columns) if kind == "normals" else _guess_colors(columns)
        if len(candidates) == 1:
            names = candidates[0]
        elif candidates:
            context.note(f"Which columns are {kind} cannot be told; name them in a first line.")
    if not names:
        return None

    values = _pop_columns(columns, names)
    if np.isnan(values[has_position]).any():
        context.note(f"Some points lack their {kind}, which are taken as 0.")
    values[np.isnan(values)] = 0
    return _normalize_colors(values, context) if kind == "colors" else values


def _normalize_colors(colors: Array, context: LoadContext) -> Array:
    """Scale colours of 8 or 16 bits to 0..1. Fractions that stray a little above 1 are kept."""
    finite_colors = np.nan_to_num(colors)
    peak = finite_colors.max()
    if peak >= MIN_16_BIT_PEAK:
        return colors / 65535
    if peak > 256:
        context.note("Some colours are a little above 255, and are taken as 255.")
        return np.minimum(colors, 255) / 255
    are_bytes = peak > _MAX_FRACTIONAL_CHANNEL or (peak > 1 and not (finite_colors % 1).any())
    return colors / 255 if are_bytes else colors


def _adjacent_triples(columns: Columns) -> dict[ColumnNames, Array]:
    """Return each run of three adjacent columns by their names, as (n, 3) finite values."""
    names = list(columns)
    triples: dict[ColumnNames, Array] = {}
    for triple in zip(names, names[1:], names[2:]):
        values = np.nan_to_num(np.column_stack([columns[name] for name in triple]))
        triples[triple] = values.clip(-_MAX_GUESSED_VALUE, _MAX_GUESSED_VALUE)
    return triples


def _guess_normals(columns: Columns) -> list[ColumnNames]:
    """Return the names of each three adjacent columns that hold unit vectors."""
    triples = _adjacent_triples(columns)
    return [names for names, values in triples.items() if are_unit_vectors(values)]


def _guess_colors(columns: Columns) -> list[ColumnNames]:
    """Return the names of each three adjacent columns that could be red, green and blue.

    Colours of 16 bits are offered only if there are none in 0..1 or of 8 bits.
    """
    ordinary_colors: list[ColumnNames] = []
    sixteen_bit_colors: list[ColumnNames] = []
    for names, values in _adjacent_triples(columns).items():
        if values.min() < 0:
            continue
        channel_peaks = values.max(axis=0)
        peak = channel_peaks.max()
        are_integers = not (values % 1).any()
        if peak <= 1 or (are_integers and peak <= 255):
            # After red, green and blue, a column that is always 255 is their alpha.
            ends_in_alpha = bool(ordinary_colors) and (values[:, 2] == 255).all()
            if not ends_in_alpha:
                ordinary_colors.append(names)
        elif are_integers and MIN_16_BIT_PEAK <= peak <= 65535:
            all_exceed_8_bits = (channel_peaks[channel_peaks > 0] > 255).all()
            if all_exceed_8_bits:
                sixteen_bit_colors.append(names)
    return ordinary_colors or sixteen_bit_colors
