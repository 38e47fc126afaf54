"""Converters from the arrays that users give to the read-only arrays that a Mesh stores.

Each converter raises a TypeError or a ValueError that says what it expected.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, overload

import numpy as np

from ..color_ranges import full_scale
from ..fields import values
from ..tensors import as_array
from ..transforms import Array
from .face_checks import are_in_columns, has_size_prefixes

_MAX_POINT_COLUMNS = 9  # Those are of a position, a normal and a colour.
_MAX_FLOAT32 = float(np.finfo(np.float32).max)
_MAX_INDEX = 2**31 - 1
_POSITION_SAMPLES = 50  # The quick test of whether points need float64 reads at most this many.

# A model needs float64 if it is farther from the origin than both _FAR_DISTANCE, in its own units,
# and _FAR_SIZE_RATIO times its size; or if it is farther than _VERY_FAR_SIZE_RATIO times its size.
_FAR_DISTANCE = 1e4
_FAR_SIZE_RATIO = 4
_VERY_FAR_SIZE_RATIO = 1000


class Polygons(Sequence[Array]):
    """A sequence of faces that differ in their number of corners.

    `corners` has the vertex indices of all the faces, end to end, and `sizes` has the number of
    corners in each face.
    """

    def __init__(self, corners: Array, sizes: Array) -> None:
        self.corners = values.frozen(corners)
        self.sizes = values.frozen(sizes)
        self._ends = np.cumsum(sizes)

    def __reduce__(self) -> tuple[type["Polygons"], tuple[Array, Array]]:
        # Going through the constructor makes a copy read-only too.
        return Polygons, (self.corners, self.sizes)

    def __len__(self) -> int:
        return len(self.sizes)

    @overload
    def __getitem__(self, index: int) -> Array: ...

    @overload
    def __getitem__(self, index: slice) -> list[Array]: ...

    def __getitem__(self, index: int | slice) -> Array | list[Array]:
        if isinstance(index, slice):
            return [self[i] for i in range(*index.indices(len(self)))]
        end = self._ends[index]
        return self.corners[end - self.sizes[index] : end]

    def __iter__(self) -> Iterator[Array]:
        return iter(np.split(self.corners, self._ends[:-1]))

    def __repr__(self) -> str:
        return f"Polygons({len(self):,} of {self.sizes.min()} to {self.sizes.max()} corners)"


Faces = Array | Polygons
"""The faces of a mesh: (n, k) vertex indices if all have k corners, and otherwise Polygons."""


def _flatten_grid(array: Array) -> Array:
    """Reshape an image-shaped (h, w, k) array, or a batch of one such array, to (h * w, k)."""
    while array.ndim > 3 and len(array) == 1:
        array = array[0]
    if array.ndim == 3 and array.size:
        return array.reshape(-1, array.shape[2])
    return array


def _as_rows(array: Array, *widths: int) -> Array:
    """Reshape an array to (n, k), and raise a ValueError unless k is one of `widths`."""
    if array.size == 0:
        return array.reshape(0, widths[0])
    rows = _flatten_grid(array)
    if rows.ndim == 2 and rows.shape[1] in widths:
        return rows

    expected = " or ".join(f"(n, {width})" for width in widths)
    hint = ""
    if rows.ndim == 2 and any(length in widths for length in array.shape[:-1]):
        hint = "; transpose it"
    elif array.ndim == 3 and widths == (3, 2) and min(array.shape) > _MAX_POINT_COLUMNS:
        hint = "; to show a volume of values, use Isosurface"
    elif rows.ndim == 2 and rows.shape[1] > max(widths):
        hint = f"; take its first columns, with [..., :{max(widths)}]"
    raise ValueError(f"expected the shape {expected}, not {array.shape}{hint}")


def float_rows(*widths: int) -> Callable[[object], Array]:
    """Return a converter to (n, k) float32 arrays, where k is one of `widths`.

    It turns NaN into 0, since attributes that are computed from missing positions are NaN.
    """

    def convert(value: object) -> Array:
        with np.errstate(over="ignore"):
            rows = _as_rows(as_array(value).astype(np.float32, order="C"), *widths)
        if not np.isfinite(rows).all():
            if np.isinf(rows).any():
                raise ValueError("some numbers are infinite; give finite ones")
            rows = np.nan_to_num(rows)
        return values.frozen(rows)

    return convert


def morph_targets(value: object) -> Array:
    """Convert the offsets of morph targets to a (targets, vertices, 3) float32 array."""
    offsets = as_array(value)
    if offsets.ndim != 3 or offsets.shape[2] != 3:
        raise ValueError(f"expected the shape (targets, vertices, 3), not {offsets.shape}")
    return float_rows(3)(offsets.reshape(-1, 3)).reshape(offsets.shape)


def positions(value: object) -> Array:
    """Convert points to an (n, 3) array, in which NaN marks a missing point.

    The array is float32, unless the points are so far from the origin that they need float64. An
    infinite coordinate becomes NaN, since depth cameras mark missing points with both.
    """
    points = _as_rows(as_array(value), 3, 2)
    if points.dtype != np.float32:
        points = points.astype(float, copy=False)
    if points.shape[1] == 2:
        points = np.pad(points, ((0, 0), (0, 1)))

    max_coordinate = np.fmax.reduce(np.abs(points), axis=None, initial=0)
    if np.isinf(max_coordinate):
        return positions(np.where(np.isinf(points), np.nan, points))
    if max_coordinate > _MAX_FLOAT32:
        raise ValueError("some numbers are too large; keep them below 3e38")

    dtype = float if _needs_float64(points, max_coordinate) else np.float32
    return values.frozen(points.astype(dtype, order="C"))


def _needs_float64(points: Array, max_coordinate: float) -> bool:
    """Return whether float32 would lose the differences between these (n, 3) points."""
    if points.dtype == np.float32 or not len(points):
        return False

    # A few points that are well apart show cheaply that the model is not far off, as is usual.
    sample = points[:: 1 + len(points) // _POSITION_SAMPLES]
    if np.ptp(sample, axis=0).max() * _FAR_SIZE_RATIO > max_coordinate:
        return False
    return bool(origin(points).any())


def origin(points: Array) -> Array:
    """Return the point to subtract from (n, 3) points before they are stored as float32.

    It is the centre of their bounding box if they are too far off for float32, and else zeros.
    """
    if not len(points):
        return np.zeros(3)
    low = np.array([np.fmin.reduce(column) for column in points.T], float)
    high = np.array([np.fmax.reduce(column) for column in points.T], float)
    centre: Array = (low + high) / 2
    if are_too_far_for_float32(distance=np.abs(centre).max(), size=(high - low).max()):
        return centre
    return np.zeros(3)


def are_too_far_for_float32(distance: Array, size: Array) -> Array:
    """Return whether models of these sizes need float64 at these distances from the origin."""
    is_far = (distance > _FAR_DISTANCE) & (distance > _FAR_SIZE_RATIO * size)
    is_very_far = (distance > _VERY_FAR_SIZE_RATIO * size) & (size > 0)
    needs_float64: Array = is_far | is_very_far
    return needs_float64


def colors(value: object) -> Array:
    """Convert colours to an (n, 4) float32 array of RGBA in 0..1.

    They may be names, or rows of RGB or RGBA in 0..1, in 8 bits or in 16 bits.
    """
    array = as_array(value)
    if array.dtype.kind in "UO":  # These are strings or other Python objects, such as names.
        array = np.array([values.color(name) for name in array.ravel().tolist()])
    rows = float_rows(3, 4)(array)
    scale = full_scale(array if array.dtype.kind in "iu" else rows)

    # CSS writes rgba(255, 0, 0, 1), with an alpha in 0..1 after channels of 8 bits.
    has_css_alpha = array.dtype != np.uint8 and rows[:, 3:].max(initial=0) == 1
    scales = np.array([scale, scale, scale, 1 if has_css_alpha else scale], np.float32)
    return values.frozen(with_alpha((rows / scales[: rows.shape[1]]).clip(0, 1)))


def with_alpha(rows: Array) -> Array:
    """Return rows of RGB or RGBA as RGBA. A missing alpha is 1."""
    return rows if rows.shape[1] == 4 else np.insert(rows, 3, values=1, axis=1)


def _as_int32(array: Array) -> Array:
    """Return vertex indices as int32, and raise if any is fractional, negative or too large."""
    if array.size:
        kind = array.dtype.kind
        if kind not in "iuf" or (kind == "f" and (np.trunc(array) != array).any()):
            raise TypeError("expected whole numbers, which index the positions")
        if (kind != "u" and array.min() < 0) or array.max().item() > _MAX_INDEX:
            raise ValueError("an index is negative or too large; they count the positions from 0")
    return array.astype(np.int32, order="C")


def indices(*row_shape: int) -> Callable[[object], Array]:
    """Return a converter to int32 vertex indices.

    `indices(3)` converts to (n, 3), also from a flat list. `indices()` converts to (n,).
    """

    def convert(value: object) -> Array:
        array = _as_int32(as_array(() if value is None else value))
        is_batch_of_one = array.ndim == 2 + len(row_shape) and len(array) == 1
        if is_batch_of_one:
            array = array[0]
        if array.ndim == 1 and row_shape and len(array) % row_shape[0] == 0:
            array = array.reshape(-1, *row_shape)
        if array.size and (array.ndim == 0 or array.shape[1:] != row_shape):
            width = row_shape[0] if row_shape else ""
            raise ValueError(f"expected the shape (n, {width}), not {array.shape}")
        return values.frozen(array.reshape(-1, *row_shape))

    return convert


_convert_triangles = indices(3)
_convert_corners = indices()


def faces(value: Any) -> Faces:
    """Convert faces to (n, k) indices, or to Polygons if they differ in size.

    A flat list of indices is read as triangles.
    """
    if value is None:
        value = ()
    if isinstance(value, np.ndarray) and value.shape[1:] == (3,) and value.dtype != object:
        return _convert_triangles(value)

    is_list = isinstance(value, Sequence) or getattr(value, "dtype", None) == np.dtype(object)
    if not is_list or not len(value):
        return _uniform_faces(as_array(value))
    is_batch_of_one = len(value) == 1 and as_array(value[0]).ndim == 2
    if is_batch_of_one:
        return faces(value[0])
    if not _is_sequence(value[0]):
        return _uniform_faces(as_array(value))

    if isinstance(value, Polygons):
        corners = _convert_corners(value.corners)
        if 3 <= value.sizes.min() == value.sizes.max():
            return corners.reshape(len(value.sizes), -1)
        return Polygons(corners, value.sizes)

    sizes = np.fromiter(map(len, value), np.int32, len(value))
    if sizes.min() < 3:
        raise ValueError(f"face {sizes.argmin()} has fewer than 3 corners")
    if sizes.min() < sizes.max():
        return Polygons(_convert_corners(np.concatenate(list(map(as_array, value)))), sizes)
    return _uniform_faces(as_array(list(value)))


def _uniform_faces(array: Array) -> Array:
    """Convert faces of one size to (n, k) indices, and refuse the usual mistakes in them."""
    is_batch_of_one = array.ndim == 3 and len(array) == 1
    if is_batch_of_one:
        array = array[0]
    if has_size_prefixes(array):
        raise ValueError("each face seems to start with its size, as VTK's do; leave those out")
    if are_in_columns(array):
        raise ValueError(f"each column of {array.shape} seems to be a face; transpose it")

    size = array.shape[1] if array.ndim == 2 and array.size else 3
    if size == 2:
        hint = ", or transpose it if each column is a face" if len(array) in (3, 4) else ""
        raise ValueError(f"a face has at least 3 corners; give pairs as `lines`{hint}")
    return indices(size)(array)


def _is_sequence(value: object) -> bool:
    """Return whether a value has items. A tensor of one number has `__len__`, but no items."""
    return hasattr(value, "__len__") and getattr(value, "ndim", 1) > 0


def corners_and_sizes(faces: Faces) -> tuple[Array, Array]:
    """Return the vertex indices of all the faces end to end, and the size of each face."""
    if isinstance(faces, Polygons):
        return faces.corners, faces.sizes
    return faces.ravel(), np.full(len(faces), faces.shape[1], np.int32)


def are_same_faces(first: Faces, second: Faces) -> bool:
    """Return whether two meshes' faces are equal."""
    if isinstance(first, Polygons) and isinstance(second, Polygons):
        has_same_sizes = np.array_equal(first.sizes, second.sizes)
        return has_same_sizes and np.array_equal(first.corners, second.corners)
    return first is second or (type(first) is type(second) and np.array_equal(first, second))
