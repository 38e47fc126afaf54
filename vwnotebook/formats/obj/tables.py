"""`read_obj`, which returns an OBJ file's raw tables for people who build the mesh themselves."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...outputs import PathLike
from ...transforms import Array
from ..load_context import LoadContext
from .parser import parse_obj

FaceIndices = list[tuple[int, ...]]


class ObjTables(NamedTuple):
    """The vertex data and faces of an OBJ file, as `read_obj` returns them.

    Attributes
    ----------
    positions : array of shape (n, 3)
        The `v` lines, in the file's units.
    normals : array of shape (n, 3)
        The `vn` lines.
    uvs : array of shape (n, 2)
        The `vt` lines.
    position_indices, normal_indices, uv_indices : list of tuple of int
        A tuple for each face, with the row of that table for each corner, counted from 0.
        The tuple is empty for a face that has no normals, or no texture coordinates.
    """

    positions: Array
    normals: Array
    uvs: Array
    position_indices: FaceIndices
    normal_indices: FaceIndices
    uv_indices: FaceIndices


def read_obj(path: PathLike) -> ObjTables:
    """Read an OBJ file's positions, normals, uvs and three separate index lists, in file order.

    Faces are not triangulated. Groups, materials, lines and points are ignored.

    Parameters
    ----------
    path : str or Path
        The OBJ file, which may be gzipped.

    Returns
    -------
    ObjTables
        A named tuple of the arrays `positions` (n, 3), `normals` (n, 3) and `uvs` (n, 2), and the
        lists `position_indices`, `normal_indices` and `uv_indices`. Each list has a tuple of
        indices for each face, counted from 0, which is empty if the face lacks that attribute.

    Raises
    ------
    LoadError
        If the file cannot be read.
    """
    file = parse_obj(LoadContext(Path(path).expanduser()))
    faces = file.elements.get("f")
    if faces is None:
        return ObjTables(file.positions, file.normals, file.uvs, [], [], [])

    position_indices, uv_indices, normal_indices = (
        _split_by_face(indices, faces.sizes) for indices in faces.indices
    )
    return ObjTables(
        file.positions, file.normals, file.uvs, position_indices, normal_indices, uv_indices
    )


def _split_by_face(indices: Array | None, sizes: Array) -> FaceIndices:
    """Split a flat array of indices into a tuple for each face, which is empty if any is -1."""
    if indices is None:
        return [()] * len(sizes)
    flat = indices.tolist()
    faces = (tuple(flat[start:end]) for start, end in pairwise([0, *np.cumsum(sizes).tolist()]))
    return [() if -1 in face else face for face in faces]
