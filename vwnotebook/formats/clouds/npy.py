"""The reader of point clouds in NumPy's .npy files. It never unpickles."""

import io
import math
import tokenize
import warnings

import numpy as np
from numpy.lib import format as npy_format

from ...scene.nodes.group import Scene
from ...transforms import Array
from ..errors import LoadError
from ..load_context import LoadContext
from ..xyz import cloud_from_columns
from .named_columns import build_cloud

_MAX_COLUMNS = 64
_MAX_GRID_COLUMNS = 9  # A 3D array with a longer last axis is a volume.
_NUMBER_KINDS = "biuf"


def read(context: LoadContext) -> Scene:
    """Read an array with a row for each point, or with fields that are named x, y and z."""
    array = _read_array(context)
    if array.dtype.names:
        columns = {name: array.ravel()[name] for name in array.dtype.names}
        numeric = {
            name: column for name, column in columns.items() if column.dtype.kind in _NUMBER_KINDS
        }
        return build_cloud(context, numeric)

    shape = array.shape
    if array.ndim == 2 and 3 <= shape[0] <= _MAX_GRID_COLUMNS and shape[1] > _MAX_COLUMNS:
        array = array.T
    max_columns = _MAX_COLUMNS if array.ndim == 2 else _MAX_GRID_COLUMNS
    if (
        array.dtype.kind not in _NUMBER_KINDS
        or array.ndim not in (2, 3)
        or not 2 <= array.shape[-1] <= max_columns
    ):
        hint = "; for a volume, show vw.Isosurface(np.load(path))" if array.ndim == 3 else ""
        cause = f"it has an array of {array.dtype} with the shape {shape}, not rows of x, y and z"
        raise LoadError(context.path, cause + hint)

    with np.errstate(invalid="ignore"):
        table = array.reshape(-1, array.shape[-1]).astype(float)
    table = np.pad(table, ((0, 0), (0, max(3 - table.shape[1], 0))))
    columns = {f"column {number}": column for number, column in enumerate(table.T, 1)}
    return cloud_from_columns(context, columns, titles={})


def _read_array(context: LoadContext) -> Array:
    data = context.read(context.path)
    file = io.BytesIO(data)
    try:
        is_first_version = npy_format.read_magic(file) == (1, 0)
        read_header = (
            npy_format.read_array_header_1_0
            if is_first_version
            else npy_format.read_array_header_2_0
        )
        with warnings.catch_warnings(action="ignore"):
            shape, is_fortran_order, dtype = read_header(file)
    except (ValueError, TypeError, SyntaxError, tokenize.TokenError):
        raise LoadError(context.path, "it has no header of a NumPy array", "byte 0") from None
    if dtype.hasobject:
        raise LoadError(context.path, "it holds pickled Python objects, which are never loaded")
    count = math.prod(shape)
    if min(shape, default=0) < 1 or not 0 < count * dtype.itemsize <= len(data) - file.tell():
        raise LoadError(context.path, f"it is empty, or cut short for the shape {shape}")
    flat = np.frombuffer(data, dtype, count, file.tell())
    return flat.reshape(shape, order="F" if is_fortran_order else "C")
