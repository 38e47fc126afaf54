"""Shapes that draw one geometry many times, by instancing."""

from __future__ import annotations

import functools

import numpy as np
from numpy.typing import ArrayLike

from ... import quaternions
from ...fields import values
from ...fields.controls import Control, SceneBoundingSphere
from ...fields.field import Conflict, Derived, Field, describe
from ...fields.live import without_none
from ...fields.values import FieldValues, UserValue
from ...geometry import arrays
from ...geometry.instances import Instances
from ...geometry.mesh import Geometry, Mesh, make_read_only, mesh_data_of, trusted_mesh
from ...geometry.primitives import Cone, Cylinder
from ...geometry.tessellation import MESH_DATA_FIELDS
from ...tensors import as_array
from ...transforms import Array, normalize
from ..graph.drawable import Drawable
from ..provenance import add_files, files_of
from .shape import MaterialLike, Shape

_MAX_MAGNITUDE = 1e30  # This leaves room for arithmetic in float32.
_LAST_ROW_TOLERANCE = 1e-6  # An affine matrix's last row may be this far from 0 0 0 1.
_MIN_LONGEST_LENGTH = 1e-300  # This keeps the divisor above 0 when no arrow has a length.

# These are the proportions of an arrow whose length is 1.
_SHAFT_RADIUS = 0.035
_SHAFT_LENGTH = 0.75
_HEAD_RADIUS = 2.8 * _SHAFT_RADIUS
_HEAD_LENGTH = 1 - _SHAFT_LENGTH


def _per_copy_converter(*row_shapes: tuple[int, ...]) -> values.Optional[Array]:
    """Return a converter to an array with a row for each copy, or one row for all.

    A row has one of these shapes. An infinity becomes NaN, which hides its copy.
    """

    def convert(value: ArrayLike) -> Array:
        table = np.array(as_array(value), float)
        if not table.size:
            return values.frozen(table.reshape(0, *row_shapes[0]))
        table[np.isinf(table)] = np.nan
        if np.fmax.reduce(np.abs(table), axis=None, initial=0) > _MAX_MAGNITUDE:
            raise ValueError(f"some numbers are too large; the limit is {_MAX_MAGNITUDE:g}")

        if table.ndim and table.shape[1:] in row_shapes:  # It has a row for each copy.
            return values.frozen(table)
        if table.shape in row_shapes:  # It is one row for all the copies.
            return values.frozen(table[None])
        # Two leading axes, as in a batch of one (1, n, ...) or a grid (rows, columns, ...), are
        # merged. A bare (rows, columns) is refused, since it may be vectors of the wrong length.
        if table.ndim > 1 and table.shape[2:] in row_shapes:
            is_batch_or_grid = len(table) == 1 or table.ndim > 2
            if is_batch_or_grid:
                return values.frozen(table.reshape(-1, *table.shape[2:]))

        expected = " or ".join(str(("n", *shape)).replace("'", "") for shape in row_shapes)
        raise ValueError(f"expected the shape {expected}, not {table.shape}")

    return values.Optional(convert)


def _convert_vectors(value: ArrayLike | None) -> Array | None:
    """Convert (n, 3) or (n, 2) numbers to (n, 3). A missing z is 0."""
    table = _per_copy_converter((3,), (2,))(value)
    if table is None:
        return None
    missing_columns = 3 - table.shape[1]
    return values.frozen(np.pad(table, ((0, 0), (0, missing_columns))))


def _convert_colors(value: UserValue) -> Array:
    """Convert a colour for each copy, or a single colour, to (n, 4) RGBA."""
    table = as_array(value)
    is_one_rgb = table.shape in ((3,), (4,)) and table.dtype.kind in "biuf"
    is_single_color = isinstance(value, str) or is_one_rgb
    return arrays.colors([value] if is_single_color else value)


class Copies(Shape):
    """A Shape that draws many copies of a geometry: `Copies(Sphere(0.1), positions)`.

    A copy is scaled, rotated, put through its matrix, and then moved to its position. Each array
    has a row for each copy, or one row for all. A copy with a NaN is not drawn.

    Parameters
    ----------
    geometry : Geometry
        The Mesh or primitive to repeat.
    positions : array_like of shape (n, 3) or (n, 2), optional
        The position of each copy, in this node's space.
    color : colour or Material, optional
        The colour or material of all the copies. By default it is a new Material.
    **fields
        Any of the attributes below.
    """

    positions = Field(
        None,
        _convert_vectors,
        "The position of each copy in the node's space, as (n, 3) or (n, 2). None is the origin.",
    )
    scales = Field(
        None,
        _per_copy_converter((), (3,)),
        "The scale factor of each copy, as (n,), or as (n, 3) along the geometry's own axes.",
    )
    rotations = Field(
        None,
        _per_copy_converter((3,), (3, 3)),
        "The rotation of each copy: (n, 3) degrees about X, Y and Z, or (n, 3, 3) matrices.",
    )
    matrices = Field(
        None, _per_copy_converter((4, 4)), "An affine matrix for each copy, as (n, 4, 4)."
    )
    colors = Field(
        None,
        values.Optional(_convert_colors),
        "The colour of each copy, or one for all, in place of the material's.",
    )

    _is_annotation = True
    _PLACING_FIELDS: tuple[str, ...] = ("positions", "scales", "rotations", "matrices")
    """The fields from which the copies' matrices are worked out."""

    def __init__(
        self,
        geometry: Geometry,
        positions: ArrayLike | None = None,
        color: MaterialLike | None = None,
        **fields: UserValue,
    ) -> None:
        fields = without_none(material=color) | fields
        super().__init__(geometry, **without_none(positions=positions), **fields)

    @property
    def count(self) -> int:
        """The number of copies, including any that a NaN hides."""
        instances: Instances = self._field_values["_instances"]
        return instances.count

    def drawable(self) -> Drawable:
        """Return a Drawable with an instance of the geometry for each copy."""
        return super().drawable()._replace(instances=self._field_values["_instances"])

    def merged(self) -> Mesh:
        """Return all the copies as one new Mesh, in this node's space."""
        instances: Instances = self._field_values["_instances"]
        mesh = self.geometry.mesh
        mesh_data = mesh_data_of(mesh)
        merged_data = instances.merged(mesh_data)

        # Each copy's faces are numbered after those of the copies before it.
        face_of_triangle = None
        if mesh_data.face_of_triangle is not None:
            first_faces = np.arange(len(instances.matrices)) * len(mesh.faces)
            face_of_triangle = (first_faces[:, None] + mesh_data.face_of_triangle).ravel()

        attributes = {name: getattr(merged_data, name) for name in MESH_DATA_FIELDS}
        merged_mesh = trusted_mesh(face_of_triangle, **attributes)
        add_files(merged_mesh, (*files_of(self), *files_of(self.geometry)))
        # The merged positions are relative to an origin of their own, which is added back here.
        return merged_mesh.update(positions=merged_data.positions + np.array(merged_data.origin))

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.count:,} of {self.geometry!r}"

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, with new Instances if the copies have moved or changed colour."""
        instances: Instances | None = self._field_values.get("_instances")
        per_copy_names = (*self._PLACING_FIELDS, "colors")
        if instances is not None and fields.keys().isdisjoint(per_copy_names):
            super()._store(fields)
            return

        new_values = {name: fields.get(name, getattr(self, name)) for name in per_copy_names}
        count = self._checked_copy_count(new_values)
        has_moved = not fields.keys().isdisjoint(self._PLACING_FIELDS)
        if instances is None or instances.count != count or has_moved:
            instances = Instances.of(self._instance_matrices(count, new_values))
        super()._store(fields | {"_instances": instances.with_colors(new_values["colors"])})

    def _checked_copy_count(self, new_values: FieldValues) -> int:
        """Return the number of copies that the arrays imply, or raise a Conflict if they differ."""
        lengths = {
            name: len(value)
            for name, value in new_values.items()
            if isinstance(value, np.ndarray) and len(value) != 1
        }
        if len(set(lengths.values())) > 1:
            listing = ", ".join(f"{length} {name}" for name, length in lengths.items())
            is_edit = "_instances" in self._field_values
            remedy = "; update(...) changes several arrays at once" if is_edit else ""
            raise Conflict(f"{describe(self)}: there are {listing}{remedy}")
        return next(iter(lengths.values()), 1)  # If every array has one row, there is one copy.

    def _instances_after(self, fields: FieldValues) -> Instances:
        instances: Instances = fields.get("_instances") or self._field_values["_instances"]
        return instances

    def _instance_matrices(self, count: int, new_values: FieldValues) -> Array:
        """Return the (count, 4, 4) matrices from the geometry's space to this node's."""
        result = np.tile(np.eye(4), (count, 1, 1))

        scales = new_values["scales"]
        if scales is not None:
            is_uniform = scales.ndim == 1
            result[:, :3, :3] *= scales[:, None, None] if is_uniform else scales[:, None]

        rotations = new_values["rotations"]
        if rotations is not None:
            if rotations.ndim == 2:  # They are Euler angles.
                rotations = quaternions.to_matrices(quaternions.from_euler(rotations))
            result[:, :3, :3] = rotations @ result[:, :3, :3]

        matrices = new_values["matrices"]
        if matrices is not None:
            if (np.abs(matrices[:, 3] - (0, 0, 0, 1)) > _LAST_ROW_TOLERANCE).any():
                raise Conflict(f"{describe(self)}: the last row of a matrix must be 0 0 0 1")
            result = matrices @ result

        positions = new_values["positions"]
        if positions is not None:
            result[:, :3, 3] += positions
        return result


@functools.cache
def _arrow_mesh() -> Mesh:
    """Return the shared mesh of an arrow from the origin to (0, 1, 0)."""
    shaft = Cylinder(_SHAFT_RADIUS, _SHAFT_LENGTH, slices=8, top=False).mesh
    head = Cone(_HEAD_RADIUS, _HEAD_LENGTH, slices=8).mesh
    shaft_center = np.array([0, _SHAFT_LENGTH / 2, 0])
    head_center = np.array([0, _SHAFT_LENGTH + _HEAD_LENGTH / 2, 0])
    mesh = Mesh(
        np.concatenate([shaft.positions + shaft_center, head.positions + head_center]),
        np.concatenate([shaft.triangles, head.triangles + len(shaft.positions)]),
        normals=np.concatenate([np.array(shaft.normals), np.array(head.normals)]),
    )
    return make_read_only(mesh, "Arrows")  # An attempt to edit it is told that Arrows made it.


def _longest_length(arrows: Arrows, _sphere: SceneBoundingSphere) -> float:
    """Return the length at which the longest arrow is drawn, or 1 if none is drawn."""
    if arrows.length is not None:
        return arrows.length
    if arrows.vectors is None:
        return 1.0
    longest = float(np.fmax.reduce(np.linalg.norm(arrows.vectors, axis=1), initial=0))
    return longest if longest > 0 else 1.0


def _widest_radius(arrows: Arrows, sphere: SceneBoundingSphere) -> float:
    """Return the radius of the longest arrow's shaft, for arrows whose `radius` is None."""
    return _SHAFT_RADIUS * _longest_length(arrows, sphere)


class Arrows(Copies):
    """An arrow from each origin along its vector: `Arrows(points, normals, length=0.1)`.

    Parameters
    ----------
    origins : array_like of shape (n, 3) or (n, 2)
        The tail of each arrow, in this node's space, or one point for all.
    vectors : array_like of shape (n, 3) or (n, 2)
        The vector from each tail to its tip, or one for all. A zero vector draws nothing.
    color : colour or Material, default "#f0883c"
        The colour or material of all the arrows.
    **fields
        Any of the attributes below.
    """

    origins = Derived(
        None, _convert_vectors, "The tail of each arrow. This is another name for `positions`."
    )
    vectors = Field(
        None, _convert_vectors, "The vector from each tail to its tip, as (n, 3) or (n, 2)."
    )
    length = Field(
        None,
        values.Optional(values.positive),
        "The length of the longest arrow, in the node's units; the others are in proportion. "
        "With None, each is as long as its vector.",
        Control(unset=_longest_length),
    )
    radius = Field(
        None,
        values.Optional(values.positive),
        "The radius of every shaft, in the node's units. With None, it grows with the length.",
        Control(unset=_widest_radius),
    )

    _PLACING_FIELDS = (*Copies._PLACING_FIELDS, "vectors", "length", "radius")

    def __init__(
        self,
        origins: ArrayLike,
        vectors: ArrayLike,
        color: MaterialLike = "#f0883c",
        **fields: UserValue,
    ) -> None:
        positions = None  # They are given as `origins`, so that an error uses that name.
        super().__init__(
            _arrow_mesh(), positions, color, origins=origins, vectors=vectors, **fields
        )

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.count:,}"

    def _derive(self, name: str) -> object:
        return self.positions if name == "origins" else super()._derive(name)

    def _store(self, fields: FieldValues) -> None:
        """Store `origins` as `positions`."""
        super()._store(
            {"positions" if name == "origins" else name: value for name, value in fields.items()}
        )

    def _instance_matrices(self, count: int, new_values: FieldValues) -> Array:
        """Return the copies' matrices, with a first step that fits the arrow to each vector."""
        vectors = new_values["vectors"]
        if vectors is None:
            vectors = np.zeros((1, 3))

        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        lengths[lengths == 0] = np.nan  # A NaN hides the arrow.
        if new_values["length"] is not None:
            longest = np.fmax.reduce(lengths, axis=None, initial=_MIN_LONGEST_LENGTH)
            lengths *= new_values["length"] / longest
        radius = new_values["radius"]
        widths = lengths if radius is None else radius / _SHAFT_RADIUS

        # The coordinate axis that is least like a vector is never parallel to it.
        y_axes = normalize(vectors)
        least_aligned_axes = np.eye(3)[np.abs(y_axes).argmin(axis=1)]
        x_axes = normalize(np.cross(y_axes, least_aligned_axes))
        z_axes = np.cross(x_axes, y_axes)

        aiming = np.tile(np.eye(4), (len(vectors), 1, 1))
        aiming[:, :3, :3] = np.stack([x_axes * widths, y_axes * lengths, z_axes * widths], axis=2)
        matrices: Array = super()._instance_matrices(count, new_values) @ aiming
        return matrices
