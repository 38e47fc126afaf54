"""A mesh's named arrays."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from ..fields import values
from ..tensors import as_array
from ..transforms import Array


class LabelledArrays(dict[str, Array]):
    """Arrays from a source that knows which are per face, and has said so in their names."""


def named_arrays(value: Any) -> dict[str, Array]:
    """Read-only copies of arrays of numbers, by name."""
    if not isinstance(value, Mapping) or not all(isinstance(name, str) for name in value):
        raise TypeError("expected a dict from names to arrays")
    tables = {name: as_array(table) for name, table in value.items()}
    for name, table in tables.items():
        if table.dtype.kind not in "biuf" or not table.ndim:
            raise ValueError(f"{name!r} is not an array of numbers")
    if isinstance(value, Data):
        return tables
    copies = {name: values.frozen(table.copy()) for name, table in tables.items()}
    return LabelledArrays(copies) if isinstance(value, LabelledArrays) else copies


def is_per_face(name: str, table: Array, mesh: Any) -> bool:
    """Where a mesh has as many faces as vertices, only a name that starts with "face " says so."""
    is_said = name.startswith("face ") and len(table) == len(mesh.faces)
    return is_said or len(table) != len(mesh.positions)


def joined(of_vertices: Mapping[str, Any], of_faces: Mapping[str, Any], vertices: int) -> Any:
    """The arrays of numbers among both. One of faces says so in its name, if nothing else would."""
    named = {
        f"face {name}" if name in of_vertices or len(table) == vertices else name: table
        for name, table in of_faces.items()
    }
    tables = {name: as_array(table) for name, table in (dict(of_vertices) | named).items()}
    return LabelledArrays({n: table for n, table in tables.items() if table.dtype.kind in "biuf"})


class Data(MutableMapping[str, Array]):
    """What `mesh.data` gives: a dict whose edits are edits of the mesh."""

    def __init__(self, mesh: Any, tables: dict[str, Array]) -> None:
        self._mesh, self._tables = mesh, tables

    def __getitem__(self, name: str) -> Array:
        return self._tables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def __setitem__(self, name: str, table: Any) -> None:
        self._assign({**self._mesh.data, **named_arrays({name: table})})

    def __delitem__(self, name: str) -> None:
        del (tables := dict(self._mesh.data))[name]
        self._assign(tables)

    def __repr__(self) -> str:
        return f"Data({', '.join(f'{name}: {table.shape}' for name, table in self.items())})"

    def _assign(self, tables: dict[str, Array]) -> None:
        self._mesh.data = Data(self._mesh, tables)
        self._tables = tables
