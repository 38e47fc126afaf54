"""The reader of point clouds in NumPy's .npy files. It never unpickles."""

import io
import math
import tokenize
import warnings
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib import format as npy_format

from ...scene.nodes.group import Scene
from ..errors import LoadError
from ..load_context import LoadContext
from ..xyz import cloud_from_columns
from .named_columns import build_cloud

_MAX_COLUMNS = 64
_MAX_GRID_COLUMNS = 9  # A 3D array with a longer last axis is a volume.
_LIKELY_COLUMN_COUNTS = range(3, 17)  # Other tables load too, but are rarely of points.
_NUMBER_KINDS = "biuf"


class _Header(NamedTuple):
    shape: tuple[int, ...]
    is_fortran_order: bool
    dtype: np.dtype[Any]

    @property
    def is_transposed(self) -> bool:
        """Whether the array has a column for each point."""
        shape = self.shape
        return len(shape) == 2 and 3 <= shape[0] <= _MAX_GRID_COLUMNS and shape[1] > _MAX_COLUMNS

    @property
    def column_count(self) -> int:
        """The count of numbers for each point, or 0 if the array is no table or grid of points."""
        if self.dtype.kind not in _NUMBER_KINDS or len(self.shape) not in (2, 3):
            return 0
        count = self.shape[0 if self.is_transposed else -1]
        if len(self.shape) == 2:
            return count if 2 <= count <= _MAX_COLUMNS else 0
        is_image = self.dtype.itemsize == 1
        return count if 2 <= count <= _MAX_GRID_COLUMNS and not is_image else 0


def starts_as_cloud(path: Path) -> bool:
    """Return whether a file's header gives the shape or the fields of a point cloud."""
    try:
        first_block = next(LoadContext(path).blocks(path), b"")
        header = _read_header(io.BytesIO(first_block), path)
    except LoadError:
        return False
    names = {name.lower() for name in header.dtype.names or ()}
    return names >= {"x", "y", "z"} or header.column_count in _LIKELY_COLUMN_COUNTS


def read(context: LoadContext) -> Scene:
    """Read an array with a row for each point, or with fields that are named x, y and z."""
    path, data = context.path, context.read(context.path)
    file = io.BytesIO(data)
    shape, is_fortran_order, dtype = header = _read_header(file, path)
    if not (dtype.names or header.column_count):
        hint = "; for a volume, show vw.Isosurface(np.load(path))" if len(shape) == 3 else ""
        cause = f"it has an array of {dtype} with the shape {shape}, not rows of x, y and z"
        raise LoadError(path, cause + hint, "the header")
    count = math.prod(shape)
    if not 0 < count * dtype.itemsize <= len(data) - file.tell():
        raise LoadError(path, f"it is cut short for the shape {shape}", "the end")
    array = np.frombuffer(data, dtype, count, file.tell())

    if dtype.names:
        names = [name for name in dtype.names if array[name].dtype.kind in _NUMBER_KINDS]
        return build_cloud(context, {name: array[name] for name in names})
    array = array.reshape(shape, order="F" if is_fortran_order else "C")
    with np.errstate(all="ignore"):
        rows = array.T if header.is_transposed else array.reshape(-1, header.column_count)
        table = np.pad(rows.astype(float), ((0, 0), (0, max(3 - header.column_count, 0))))
        columns = {f"column {number}": column for number, column in enumerate(table.T, 1)}
        return cloud_from_columns(context, columns, titles={})


def _read_header(file: io.BytesIO, path: Path) -> _Header:
    """Read the header of an array that is not empty and holds no Python objects."""
    try:
        is_first_version = npy_format.read_magic(file) == (1, 0)
        read_header = (
            npy_format.read_array_header_1_0
            if is_first_version
            else npy_format.read_array_header_2_0
        )
        with warnings.catch_warnings(action="ignore"):
            header = _Header(*read_header(file))
    except (ValueError, TypeError, LookupError, SyntaxError, RecursionError, tokenize.TokenError):
        raise LoadError(path, "it has no header of a NumPy array", "byte 0") from None
    if header.dtype.hasobject:
        cause = "it holds pickled Python objects, which are never loaded"
        raise LoadError(path, cause, "the header")
    if min(header.shape, default=0) < 1:
        raise LoadError(path, f"it has no rows: its shape is {header.shape}", "the header")
    return header
