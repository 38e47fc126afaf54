"""Building a point cloud from columns whose names say what they are."""

import numpy as np

from ...color_ranges import full_scale
from ...scene.nodes.group import Scene
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .. import limits
from ..errors import LoadError
from ..load_context import LoadContext
from ..polygon_files import PolygonFile, build_shapes

_NORMAL_SPELLINGS = ("normal_x", "normal_y", "normal_z"), ("nx", "ny", "nz")
_COLOR_SPELLINGS = ("red", "green", "blue"), ("r", "g", "b")
PACKED_COLOR_NAMES = "rgb", "rgba"


@np.errstate(all="ignore")  # Damaged numbers overflow, and are then refused or replaced.
def build_cloud(context: LoadContext, columns: dict[str, Array]) -> Scene:
    """Return a scene of the points in columns with a row for each. The rest go to `mesh.data`.

    A point with no position is not drawn, and keeps its row.
    """
    columns = dict(columns)
    positions = _pop_columns(columns, ("x", "y", "z"))
    if positions is None or not len(positions):
        raise LoadError(context.path, "it has no points with an x, a y and a z", "the header")
    is_valid = np.asarray(limits.is_valid_coordinate(positions).all(1))
    if not is_valid.any():
        raise LoadError(context.path, "all of its points are NaN or too large", "the points")
    no_faces = np.empty(0, np.int32)
    file = PolygonFile(
        np.where(is_valid[:, None], positions, positions[is_valid.argmax()]), no_faces, no_faces
    )

    if (normals := _pop_columns(columns, *_NORMAL_SPELLINGS)) is not None:
        file.attributes["normals"] = "vertex", np.nan_to_num(normals)
    if (colors := _pop_colors(columns)) is not None and colors.any():
        file.attributes["colors"] = "vertex", colors / np.float32(full_scale(colors))
    for name, column in columns.items():
        file.data[name] = "vertex", column

    (cloud,) = build_shapes(context, file, context.stem)
    assert isinstance(cloud, Shape)
    if not is_valid.all():
        cloud.mesh.points = np.flatnonzero(is_valid)
        cloud.mesh.positions = np.where(is_valid[:, None], cloud.mesh.positions, np.nan)
    return Scene(cloud)


def _pop_columns(columns: dict[str, Array], *spellings: tuple[str, ...]) -> Array | None:
    """Remove the columns of the first spelling that is there in any case, and stack them."""
    by_lower_name = {name.lower(): name for name, column in columns.items() if column.ndim == 1}
    for names in spellings:
        if by_lower_name.keys() >= set(names):
            table = np.column_stack([columns.pop(by_lower_name[name]) for name in names])
            return table if table.dtype.kind == "f" else table.astype(float)
    return None


def _pop_colors(columns: dict[str, Array]) -> Array | None:
    """Remove any colours, which may be packed in four bytes as PCL has them, and return RGB."""
    for name, column in columns.items():
        if name.lower() not in PACKED_COLOR_NAMES:
            continue
        if column.shape[1:] in ((3,), (4,)):
            return np.asarray(np.nan_to_num(columns.pop(name)[:, :3]))
        if column.ndim == 1 and column.itemsize == 4:
            packed = np.ascontiguousarray(columns.pop(name)).view(np.uint8).reshape(-1, 4)
            return packed[:, 2::-1]
    colors = _pop_columns(columns, *_COLOR_SPELLINGS)
    return None if colors is None else np.nan_to_num(colors)
