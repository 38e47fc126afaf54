"""Checks for meshes whose positions are an (h, w, 3) grid, and for arrays that must match it."""

from typing import Any, TypeVar

from ..fields.field import Field, FieldError, describe
from ..fields.live import Live
from ..tensors import as_array
from ..transforms import Array

T = TypeVar("T")


def _grid_shape(mesh: Live) -> tuple[int, int] | None:
    """Return the height and width of a mesh's grid of vertices, or None if it is not a grid."""
    shape: tuple[int, int] | None = mesh._field_values.get("_grid_shape")
    return shape


def check_orientation(mesh: Live, shape: tuple[int, ...]) -> None:
    """Raise a ValueError if an array has the size of the mesh's grid, but another shape.

    `shape` is that of the array's first two axes. The array may be per vertex or per quad.
    """
    grid = _grid_shape(mesh)
    if grid is None or len(shape) != 2 or 1 in shape:
        return

    height, width = grid
    for rows, columns in (height, width), (height - 1, width - 1):
        if shape != (rows, columns) and shape[0] * shape[1] == rows * columns:
            hint = "; transpose it" if shape == (columns, rows) else ""
            raise ValueError(
                f"the array is {shape[0]}x{shape[1]}, but the grid is {rows}x{columns}{hint}"
            )


class VertexField(Field[T]):
    """A field of a Mesh with a row for each vertex, which may be given in the shape of its grid."""

    def validate(self, mesh: Any, value: object) -> T:
        """Convert a value, and refuse it if it does not have the orientation of the mesh's grid."""
        converted = super().validate(mesh, value)
        # With no faces, nothing ties new positions to the old grid.
        is_new_point_cloud = self.name == "positions" and not len(mesh.triangles)
        if converted is None or is_new_point_cloud or _grid_shape(mesh) is None:
            return converted

        array = as_array(value)
        # A grid of colour names is (h, w), whereas a grid of numbers is (h, w, k).
        shape = array.shape if array.dtype.kind == "U" else array.shape[-3:-1]
        try:
            check_orientation(mesh, shape)
        except ValueError as error:
            raise FieldError(f"{describe(mesh)}: {self.name}: {error}") from None
        return converted


def flatten_grid_data(mesh: Live, data: dict[str, Array]) -> dict[str, Array]:
    """Reshape any named array that has the grid's shape to have a row per vertex or per quad.

    Returns a dict of all the arrays. Raises a FieldError if one is oriented unlike the grid.
    """
    grid = _grid_shape(mesh)
    if grid is None:
        return data

    height, width = grid
    flattened = type(data)(data)  # The copy must keep the class, which may be a subclass of dict.
    for name, array in data.items():
        try:
            check_orientation(mesh, array.shape[:2])
        except ValueError as error:
            raise FieldError(f"{describe(mesh)}: data {name!r}: {error}") from None
        if array.shape[:2] in ((height, width), (height - 1, width - 1)):
            flattened[name] = array.reshape(-1, *array.shape[2:])
    return flattened


def refuse_batch(shape: tuple[int, ...], triangles: Array) -> None:
    """Refuse (b, n, 3) positions whose faces use only the first n, since those are b meshes."""
    mesh_count, vertex_count, _ = shape
    if mesh_count > 1 and len(triangles) and triangles.max() < vertex_count:
        raise FieldError(
            f"Mesh: positions of the shape {shape} seem to be a batch of {mesh_count} meshes; "
            "give one of them, such as positions[0]"
        )
