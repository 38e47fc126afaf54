"""The conversion of glTF's mesh primitives to meshes.

A semantic is glTF's name for a vertex attribute, such as "POSITION" or "TEXCOORD_0".
"""

import json
from typing import NamedTuple

import numpy as np

from ...fields.values import FieldValues
from ...geometry.algorithms.triangulation import fan_triangles, polyline_segments, strip_triangles
from ...geometry.arrays import with_alpha
from ...geometry.mesh import Mesh, trusted_mesh
from ...srgb import to_display
from ...transforms import Array
from .. import limits
from ..assembly import compact_rows
from .compression import DRACO, decompress_primitive, import_draco
from .container import JsonObject
from .document import Document, dequantize, get_extension

# These are the values of a primitive's `mode`, as in OpenGL.
_POINTS, _LINES, _LINE_LOOP, _LINE_STRIP, _TRIANGLES, _TRIANGLE_STRIP, _TRIANGLE_FAN = range(7)
# Primitives that agree in these properties have the same geometry.
_GEOMETRY_PROPERTIES = ("attributes", "indices", "mode", "targets")
_RGBA_OR_RGB = (4, 3)  # An accessor of colours has one of these widths.
_UV_FIELDS = {"TEXCOORD_0": "uvs", "TEXCOORD_1": "uvs2"}
_MAX_JOINT_SETS = 8  # Any JOINTS_n and WEIGHTS_n attributes beyond this many are ignored.
# Many primitives may share one accessor of indices, which is checked and copied for each. An index
# counts as this much toward the limit on rereading, whose unit is one byte parsed.
_WORK_PER_INDEX = 2


class Influences(NamedTuple):
    """The joints that move each vertex, and their weights. Both are (vertices, influences)."""

    joints: Array
    weights: Array


class PrimitiveGeometry(NamedTuple):
    """The mesh of a primitive, and its joint influences if it has any."""

    mesh: Mesh
    influences: Influences | None


class MeshReader:
    """A reader of primitives. Those that differ only in their material share one mesh."""

    def __init__(self, document: Document, *, has_linear_colors: bool) -> None:
        self._document = document
        self._has_linear_colors = has_linear_colors
        self._cache: dict[str, PrimitiveGeometry] = {}

    def read(self, primitive: JsonObject) -> PrimitiveGeometry | None:
        """Return a primitive's geometry, or None if it has no positions."""
        if "POSITION" not in primitive["attributes"]:
            return None
        properties = [primitive.get(name) for name in _GEOMETRY_PROPERTIES]
        key = json.dumps([*properties, get_extension(primitive, DRACO)])
        if key not in self._cache:
            reader = _PrimitiveReader(self._document, primitive)
            mesh_fields = reader.read_mesh_fields(has_linear_colors=self._has_linear_colors)
            influences = reader.read_influences()
            self._cache[key] = PrimitiveGeometry(trusted_mesh(**mesh_fields), influences)
        return self._cache[key]


class _PrimitiveReader:
    """A reader of one primitive's indices, attributes and morph targets."""

    def __init__(self, document: Document, primitive: JsonObject) -> None:
        self._document = document
        self._attributes: JsonObject = primitive["attributes"]
        self._morph_targets: list[JsonObject] = primitive.get("targets", [])
        self._mode: int = primitive.get("mode", _TRIANGLES)
        self._draco_attributes: dict[str, Array] = {}

        indices = None
        if draco := _draco_extension(document, primitive):
            data = document.buffer_view(draco["bufferView"])
            self._draco_attributes, indices = decompress_primitive(
                data, draco["attributes"], document.context
            )
            if self._mode != _POINTS:  # Draco decodes strips to separate triangles.
                self._mode = _TRIANGLES
        elif "indices" in primitive:
            indices = document.accessor(primitive["indices"]).ravel()

        self._vertex_count = len(self._stored_attribute("POSITION"))
        if indices is None:
            indices = np.arange(self._vertex_count)
        _check_indices(indices, self._vertex_count)
        # Many primitives may share one large accessor, and each use only a few of its rows.
        self._used_vertices, self._indices = compact_rows(
            self._vertex_count, indices.astype(np.int32)
        )
        document.context.count_toward_work_limit(
            _WORK_PER_INDEX * len(self._indices), document.context.path, "primitives"
        )

    def read_mesh_fields(self, *, has_linear_colors: bool) -> FieldValues:
        """Return the fields of the primitive's Mesh."""
        positions = self._read_attribute("POSITION", 3)
        fields: FieldValues = {"positions": positions, **_topology(self._mode, self._indices)}
        if "NORMAL" in self._attributes:
            fields["normals"] = self._read_attribute("NORMAL", 3)
            if "TANGENT" in self._attributes:
                fields["tangents"] = self._read_attribute("TANGENT", 4)
        else:
            fields["crease_angle"] = 0.0  # The specification asks for flat normals.

        for semantic, field in _UV_FIELDS.items():
            if semantic in self._attributes:
                fields[field] = _flip_v(self._read_attribute(semantic, 2))
        if "COLOR_0" in self._attributes:
            colors = with_alpha(self._read_attribute("COLOR_0", *_RGBA_OR_RGB)).clip(0, 1)
            if has_linear_colors:
                colors[:, :3] = to_display(colors[:, :3])
            fields["colors"] = colors

        if self._morph_targets:
            fields["morphs"] = self._read_displacements("POSITION", positions)
            if any("NORMAL" in target for target in self._morph_targets):
                fields["morph_normals"] = self._read_displacements("NORMAL", positions)
        return fields

    def read_influences(self) -> Influences | None:
        """Return all the JOINTS_n and WEIGHTS_n sets side by side, or None if there are none."""
        set_count = 0
        while set_count < _MAX_JOINT_SETS and self._has_joint_set(set_count):
            set_count += 1
        if not set_count:
            return None
        joints = np.hstack([self._read_attribute(f"JOINTS_{i}", 4) for i in range(set_count)])
        weights = np.hstack([self._read_attribute(f"WEIGHTS_{i}", 4) for i in range(set_count)])
        return Influences(joints, weights.clip(0))  # glTF forbids negative weights.

    def _has_joint_set(self, index: int) -> bool:
        return f"JOINTS_{index}" in self._attributes and f"WEIGHTS_{index}" in self._attributes

    def _read_displacements(self, semantic: str, positions: Array) -> Array:
        """Return how each morph target displaces an attribute, as (targets, vertices, 3)."""
        context = self._document.context
        context.count_toward_work_limit(
            len(self._morph_targets) * len(positions), context.path, "morph targets"
        )
        zeros = np.zeros_like(positions)
        displacements = []
        for target in self._morph_targets:
            if semantic in target:
                stored = self._document.accessor(target[semantic])
                displacements.append(
                    self._used_rows_as_floats(stored, target[semantic], semantic, widths=(3,))
                )
            else:
                displacements.append(zeros)
        return np.array(displacements)

    def _read_attribute(self, semantic: str, *widths: int) -> Array:
        """Return an attribute as (vertices, width) float32. The width must be in `widths`."""
        stored = self._stored_attribute(semantic)
        return self._used_rows_as_floats(stored, self._attributes[semantic], semantic, widths)

    def _stored_attribute(self, semantic: str) -> Array:
        """Return an attribute's unconverted data, from Draco or else from its accessor."""
        if semantic in self._draco_attributes:
            return self._draco_attributes[semantic]
        return self._document.accessor(self._attributes[semantic])

    def _used_rows_as_floats(
        self, stored: Array, accessor_index: int, semantic: str, widths: tuple[int, ...]
    ) -> Array:
        """Return the used rows of stored data as float32.

        A value that is NaN or too large is an error in a position, and becomes 0 elsewhere.
        """
        document = self._document
        if len(stored) != self._vertex_count:
            raise ValueError(
                f"{semantic} has {len(stored):,} rows, for {self._vertex_count:,} vertices"
            )
        with document.entry("accessors", accessor_index) as accessor:
            values = dequantize(stored[self._used_vertices], accessor, widths)
        document.context.count_toward_work_limit(len(values), document.context.path, "primitives")

        extremes = np.array([values.min(initial=0), values.max(initial=0)])
        if limits.is_valid_coordinate(extremes).all():
            return values
        if semantic == "POSITION":
            raise ValueError("a coordinate is NaN or too large")
        return np.where(limits.is_valid_coordinate(values), values, np.float32(0))


def _draco_extension(document: Document, primitive: JsonObject) -> JsonObject | None:
    """Return a primitive's Draco extension, or None if its accessors are to be read instead.

    A file in which Draco is optional has uncompressed data too, which serves without DracoPy.
    """
    draco = get_extension(primitive, DRACO)
    if not draco:
        return None
    with document.entry("accessors", primitive["attributes"]["POSITION"]) as accessor:
        has_fallback = "bufferView" in accessor
    if has_fallback and import_draco() is None:
        return None
    return draco


def _check_indices(indices: Array, vertex_count: int) -> None:
    """Raise a ValueError unless every index is an integer that names a vertex."""
    is_out_of_range = len(indices) > 0 and (indices.min() < 0 or indices.max() >= vertex_count)
    if indices.dtype.kind == "f" or is_out_of_range:
        raise ValueError(f"an index is not among the {vertex_count:,} vertices")


def _flip_v(uvs: Array) -> Array:
    """Convert (n, 2) texture coordinates from glTF's, whose v runs down, to ours."""
    flipped: Array = uvs * np.array([1, -1], np.float32) + np.array([0, 1], np.float32)
    return flipped


def _topology(mode: int, indices: Array) -> dict[str, Array]:
    """Return the Mesh field (points, lines or triangles) that OpenGL would draw in this mode."""
    strip_sizes = np.array([len(indices)])
    if mode == _POINTS:
        return {"points": indices}
    if mode == _LINES:
        return {"lines": indices[: len(indices) // 2 * 2].reshape(-1, 2)}
    if mode == _LINE_LOOP:
        return {"lines": np.column_stack([indices, np.roll(indices, -1)])}
    if mode == _LINE_STRIP:
        return {"lines": indices[polyline_segments(strip_sizes)[0]]}
    if mode == _TRIANGLES:
        return {"triangles": indices[: len(indices) // 3 * 3].reshape(-1, 3)}
    if mode == _TRIANGLE_STRIP:
        return {"triangles": indices[strip_triangles(strip_sizes)[0]]}
    if mode == _TRIANGLE_FAN:
        return {"triangles": indices[fan_triangles(strip_sizes)[0]]}
    raise ValueError(f"there is no primitive mode {mode!r:.20}")
