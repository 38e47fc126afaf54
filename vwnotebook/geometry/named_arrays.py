"""The named arrays in `Mesh.data`, each of which has a row per vertex or per face."""

import contextlib
from collections.abc import Iterator, Mapping, MutableMapping, Sized
from typing import Any, Protocol

from numpy.typing import ArrayLike

from ..fields import values
from ..tensors import as_array
from ..transforms import Array
from .labels import is_numeric, numbers_or_labels

_FACE_PREFIX = "face "


class MeshLike(Protocol):
    """What this module uses of a Mesh, which it cannot import."""

    @property
    def positions(self) -> Sized: ...

    @property
    def faces(self) -> Sized: ...

    @property
    def tetrahedra(self) -> Sized: ...

    @property
    def hexahedra(self) -> Sized: ...

    @property
    def data(self) -> Mapping[str, Array]: ...

    def update(self, **fields: Any) -> object: ...


class LabelledArrays(dict[str, Array]):
    """Named arrays from a file or library that knows which of them are per face.

    The name of a per-face array starts with "face " wherever its length would not show that.
    """


def named_arrays(value: object) -> dict[str, Array]:
    """Convert a mapping from names to arrays of numbers or labels into read-only copies."""
    if not isinstance(value, Mapping) or not all(isinstance(name, str) for name in value):
        raise TypeError("expected a dict from names to arrays")
    arrays = {name: _converted(name, array) for name, array in value.items()}
    if isinstance(value, Data):  # Its arrays are read-only copies already.
        return arrays
    copies = {name: values.frozen(array.copy()) for name, array in arrays.items()}
    return LabelledArrays(copies) if isinstance(value, LabelledArrays) else copies


def _converted(name: str, value: object) -> Array:
    """Convert one array, or raise a ValueError that has its name."""
    with contextlib.suppress(ValueError):
        array = numbers_or_labels(value)
        if array.ndim:
            return array
    raise ValueError(f"{name!r} is not an array of numbers or names")


def is_per_face(name: str, array: Array, mesh: MeshLike) -> bool:
    """Return whether a named array has a row for each face or cell, rather than for each vertex.

    If the mesh has as many faces as vertices, the array is per face only if its name says so.
    """
    has_cells = len(mesh.tetrahedra) + len(mesh.hexahedra) > 0
    is_named_per_face = name.startswith(_FACE_PREFIX) and (
        has_cells or len(array) == len(mesh.faces)
    )
    return is_named_per_face or len(array) != len(mesh.positions)


def combine_named_arrays(
    vertex_data: Mapping[str, Sized], face_data: Mapping[str, Sized], vertex_count: int
) -> LabelledArrays:
    """Combine per-vertex and per-face arrays into one dict, leaving out any that is not numeric.

    A per-face array gets the prefix "face " if a per-vertex array has the same name, or if its
    length is `vertex_count`.
    """
    combined = dict(vertex_data)
    for name, face_array in face_data.items():
        needs_prefix = name in vertex_data or len(face_array) == vertex_count
        combined[_FACE_PREFIX + name if needs_prefix else name] = face_array

    arrays = {name: as_array(array) for name, array in combined.items()}
    return LabelledArrays({name: array for name, array in arrays.items() if is_numeric(array)})


class Data(MutableMapping[str, Array]):
    """The dict that `mesh.data` returns. Setting or deleting an item changes the mesh."""

    def __init__(self, mesh: MeshLike, arrays: dict[str, Array]) -> None:
        self._mesh = mesh
        self._arrays = arrays

    def __getitem__(self, name: str) -> Array:
        return self._arrays[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._arrays)

    def __len__(self) -> int:
        return len(self._arrays)

    def __setitem__(self, name: str, array: ArrayLike) -> None:
        self._assign_to_mesh({**self._mesh.data, **named_arrays({name: array})})

    def __delitem__(self, name: str) -> None:
        arrays = dict(self._mesh.data)
        del arrays[name]
        self._assign_to_mesh(arrays)

    def __repr__(self) -> str:
        shapes = ", ".join(f"{name}: {array.shape}" for name, array in self.items())
        return f"Data({shapes})"

    def _assign_to_mesh(self, arrays: dict[str, Array]) -> None:
        self._mesh.update(data=Data(self._mesh, arrays))
        self._arrays = arrays
