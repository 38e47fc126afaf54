"""One node that draws a geometry many times."""

import functools
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ... import quaternions
from ...fields import values
from ...fields.controls import Control
from ...fields.field import Conflict, Derived, Field, describe
from ...fields.live import given
from ...geometry import arrays
from ...geometry.instances import Instances
from ...geometry.mesh import Geometry, Mesh, mesh_data_of, sealed, trusted_mesh
from ...geometry.primitives import Cone, Cylinder
from ...geometry.tessellation import PLAIN_FIELDS
from ...tensors import as_array
from ...transforms import Array, normalize
from ..graph.drawable import Drawable
from ..provenance import add_files, files_of
from .shape import Shape


def _each(*shapes: tuple[int, ...]) -> values.Optional[Array]:
    """Numbers for each copy, in one of these shapes; or once, for them all."""

    def convert(value: Any) -> Array:
        table = np.array(as_array(value), float)
        if not table.size:
            return values.frozen(table.reshape(0, *shapes[0]))
        table[np.isinf(table)] = np.nan
        if np.fmax.reduce(np.abs(table), axis=None, initial=0) > 1e30:
            raise ValueError("some numbers are too large")
        if table.ndim and table.shape[1:] in shapes:
            return values.frozen(table)
        if table.shape in shapes:
            return values.frozen(table[None])
        if table.ndim > 1 and table.shape[2:] in shapes:
            is_batch_or_grid = len(table) == 1 or table.ndim > 2
            if is_batch_or_grid:
                return values.frozen(table.reshape(-1, *table.shape[2:]))
        wanted = " or ".join(str(("n", *shape)).replace("'", "") for shape in shapes)
        raise ValueError(f"expected the shape {wanted}, not {table.shape}")

    return values.Optional(convert)


def _points(value: Any) -> Array | None:
    table = _each((3,), (2,))(value)
    return None if table is None else values.frozen(np.pad(table, ((0, 0), (0, 3 - len(table.T)))))


def _colors(value: Any) -> Array:
    table = as_array(value)
    is_one = isinstance(value, str) or (table.shape in ((3,), (4,)) and table.dtype.kind in "biuf")
    return arrays.colors([value] if is_one else value)


class Copies(Shape):
    """Many copies of a geometry: `Copies(Sphere(0.1), positions, colors=colors)`.

    A copy is scaled, rotated, put through its matrix, and then moved to its position. Each array
    has a row for each copy, or one for all. A copy with a NaN is not drawn.
    """

    positions = Field(None, _points, "(n, 3) or (n, 2).")
    scales = Field(None, _each((), (3,)), "(n,), or (n, 3) for the geometry's own axes.")
    rotations = Field(None, _each((3,), (3, 3)), "Degrees about X, Y and Z; or 3x3 matrices.")
    matrices = Field(None, _each((4, 4)), "(n, 4, 4).")
    colors = Field(None, values.Optional(_colors), "In place of the material's.")

    _is_mark = True
    _PLACING: tuple[str, ...] = ("positions", "scales", "rotations", "matrices")

    def __init__(
        self,
        geometry: Geometry,
        positions: ArrayLike | None = None,
        color: Any = None,
        **fields: Any,
    ) -> None:
        super().__init__(geometry, **given(positions=positions), **given(material=color) | fields)

    @property
    def count(self) -> int:
        """How many there are."""
        instances: Instances = self._field_values["_instances"]
        return instances.count

    def drawable(self) -> Drawable:
        """Return that this node draws its geometry once for each copy."""
        return Drawable(is_shape=True, instances=self._field_values["_instances"])

    def merged(self) -> Mesh:
        """All the copies as one mesh, in this node's space."""
        instances, mesh = self._field_values["_instances"], self.geometry.mesh
        whole = instances.merged(mesh_data := mesh_data_of(mesh))
        tables = {name: getattr(whole, name) for name in PLAIN_FIELDS}
        faces = None
        if mesh_data.face_of is not None:
            faces = (
                np.arange(len(instances.matrices))[:, None] * len(mesh.faces) + mesh_data.face_of
            ).ravel()
        merged_mesh = trusted_mesh(faces, **tables)
        add_files(merged_mesh, (*files_of(self), *files_of(self.geometry)))
        return merged_mesh.update(positions=whole.positions + np.array(whole.origin))

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.count:,} of {self.geometry!r}"

    def _store(self, fields: dict[str, Any]) -> None:
        instances: Instances | None = self._field_values.get("_instances")
        if instances is not None and fields.keys().isdisjoint((*self._PLACING, "colors")):
            return super()._store(fields)
        now = {n: fields.get(n, getattr(self, n)) for n in (*self._PLACING, "colors")}
        counts = {name: len(table) for name, table in now.items() if isinstance(table, np.ndarray)}
        many = {name: count for name, count in counts.items() if count != 1}
        if len(set(many.values())) > 1:
            found = ", ".join(f"{count} {name}" for name, count in many.items())
            remedy = "; update(...) changes several arrays at once" if instances else ""
            raise Conflict(f"{describe(self)}: there are {found}{remedy}")
        count = next(iter(many.values()), 1)
        if not (instances and instances.count == count and fields.keys().isdisjoint(self._PLACING)):
            instances = Instances.of(self._place(count, now))
        super()._store(fields | {"_instances": instances.colored(now["colors"])})

    def _instances_after(self, fields: dict[str, Any]) -> Instances:
        instances: Instances = fields.get("_instances") or self._field_values["_instances"]
        return instances

    def _place(self, count: int, now: dict[str, Any]) -> Array:
        result = np.tile(np.eye(4), (count, 1, 1))
        if (scales := now["scales"]) is not None:
            result[:, :3, :3] *= scales[:, None, None] if scales.ndim == 1 else scales[:, None]
        if (turns := now["rotations"]) is not None:
            result[:, :3, :3] = (
                quaternions.to_matrices(quaternions.from_euler(turns)) if turns.ndim == 2 else turns
            ) @ result[:, :3, :3]
        if (matrices := now["matrices"]) is not None:
            if (np.abs(matrices[:, 3] - (0, 0, 0, 1)) > 1e-6).any():
                raise Conflict(f"{describe(self)}: the last row of a matrix must be 0 0 0 1")
            result = matrices @ result
        if (positions := now["positions"]) is not None:
            result[:, :3, 3] += positions
        return result


@functools.cache
def _arrow() -> Mesh:
    """From the origin to (0, 1, 0)."""
    shaft = Cylinder(_SHAFT, 0.75, slices=8, top=False).mesh
    head = Cone(2.8 * _SHAFT, 0.25, slices=8).mesh
    mesh = Mesh(
        np.concatenate([shaft.positions + np.array([0, 0.375, 0]), head.positions + _TO_HEAD]),
        np.concatenate([shaft.triangles, head.triangles + len(shaft.positions)]),
        normals=np.concatenate([np.array(part.normals) for part in (shaft, head)]),
    )
    return sealed(mesh, "Arrows")


_SHAFT, _TO_HEAD = 0.035, np.array([0, 0.875, 0])


def _longest(arrows: "Arrows", _: Any = None) -> float:
    lengths = np.linalg.norm(np.zeros((1, 3)) if arrows.vectors is None else arrows.vectors, axis=1)
    return arrows.length or float(np.fmax.reduce(lengths, initial=0)) or 1.0


_LENGTH, _RADIUS = Control(unset=_longest), Control(unset=lambda a, _: _SHAFT * _longest(a))


class Arrows(Copies):
    """An arrow from each origin along its vector: `Arrows(points, normals, length=0.1)`."""

    origins = Derived(None, _points, "Its `positions`.")
    vectors = Field(None, _points, "(n, 3) or (n, 2).")
    length = Field(
        None, values.Optional(values.positive), "Of the longest; None is its own.", _LENGTH
    )
    radius = Field(
        None, values.Optional(values.positive), "Of a shaft; None goes with its length.", _RADIUS
    )

    _PLACING = (*Copies._PLACING, "vectors", "length", "radius")

    def __init__(
        self, origins: ArrayLike, vectors: ArrayLike, color: Any = "#f0883c", **fields: Any
    ) -> None:
        super().__init__(_arrow(), None, color, origins=origins, vectors=vectors, **fields)

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.count:,}"

    def _derive(self, name: str) -> Any:
        return self.positions if name == "origins" else super()._derive(name)

    def _store(self, fields: dict[str, Any]) -> None:
        super()._store({"positions" if n == "origins" else n: v for n, v in fields.items()})

    def _place(self, count: int, now: dict[str, Any]) -> Array:
        vectors = np.zeros((1, 3)) if now["vectors"] is None else now["vectors"]
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        along = normalize(vectors)
        across = normalize(np.cross(along, np.eye(3)[np.abs(along).argmin(1)]))
        lengths[lengths == 0] = np.nan
        if now["length"]:
            lengths *= now["length"] / np.fmax.reduce(lengths, axis=None, initial=1e-300)
        width = now["radius"] / _SHAFT if now["radius"] else lengths
        axes = np.tile(np.eye(4), (len(vectors), 1, 1))
        axes[:, :3, :3] = np.stack(
            [across * width, along * lengths, np.cross(across, along) * width], 2
        )
        result: Array = super()._place(count, now) @ axes
        return result
