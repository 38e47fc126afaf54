"""An OBJ file's own tables, for people who build the mesh themselves."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...outputs import PathLike
from ...transforms import Array
from ..load_context import LoadContext
from .parser import parse


class ObjTables(NamedTuple):
    """What `read_obj` returns. Each index list has a tuple for each face, counted from 0.

    A face with no texture coordinates or no normals has an empty tuple in that list.
    """

    positions: Array
    normals: Array
    uvs: Array
    position_indices: list[tuple[int, ...]]
    normal_indices: list[tuple[int, ...]]
    uv_indices: list[tuple[int, ...]]


def read_obj(path: PathLike) -> ObjTables:
    """The positions, normals, uvs and three separate index lists of an OBJ file, in file order."""
    file = parse(LoadContext(Path(path).expanduser()))
    lists: list[list[tuple[int, ...]]] = [[], [], []]
    if faces := file.elements.get("f"):
        ends = np.cumsum(faces.sizes).tolist()
        for result, index in zip(lists, faces.indices):
            flat = [] if index is None else index.tolist()
            corners = (tuple(flat[start:end]) for start, end in zip([0, *ends], ends))
            result += [() if -1 in face else face for face in corners]
    return ObjTables(file.positions, file.normals, file.uvs, lists[0], lists[2], lists[1])
