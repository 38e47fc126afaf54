"""Writing glTF's meshes, with their vertex attributes and morph targets.

A baked mesh has the shape's draw mode and scalars applied, which may split its vertices.
"""

from typing import NamedTuple

import numpy as np

from ....animation.track import Track
from ....geometry.algorithms.normals import vertex_normals
from ....geometry.instances import Instances
from ....geometry.mesh import Mesh
from ....geometry.mesh_data import MeshData
from ....scene.materials.material import MaterialBase, PhysicalMaterial, textures_of
from ....scene.materials.texture import Texture
from ....scene.nodes.skin import Skin, influences
from ....srgb import to_linear
from ....transforms import Array, normalize
from ...export.materials import UV_SETS, Maps, multiplies_vertex_colors
from ...export.snapshots import PlacedShape
from ..builder import VARIANTS_EXTENSION
from ..container import JsonObject
from .builder import ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, GltfBuilder
from .materials import MaterialUse, MaterialWriter

_PRIMITIVE_MODES = {"triangles": 4, "lines": 1, "points": 0}
_MAX_UINT16_INDEX = 0xFFFF  # This value itself is reserved for restarting a primitive.
_JOINTS_PER_ATTRIBUTE = 4

Attributes = dict[str, Array]
"""Arrays with a row for each vertex, by glTF's attribute name."""


_Variants = tuple[tuple[str, int], ...]
"""The name of each of a shape's variants, with the index of its material."""


class Deformation(NamedTuple):
    """The skin, morph targets and track that deform a mesh. The default is a rigid mesh."""

    skin: Skin | None = None
    morphed_mesh: Mesh | None = None
    """The mesh that has the morph targets or the track of positions, if there are any."""
    position_track: Track | None = None
    """A track of the mesh's positions. Each key becomes a morph target, after the mesh's own."""


class _Accessors(NamedTuple):
    """The indices of the accessors that hold one mesh."""

    attributes: dict[str, int]
    morph_targets: list[dict[str, int]]
    indices: dict[str, int]
    """The accessor of the "triangles", "lines" and "points" that the mesh has."""


class MeshWriter:
    """A writer of meshes.

    Shapes that look alike share a mesh, and shapes with the same geometry share its accessors.
    """

    def __init__(self, builder: GltfBuilder) -> None:
        self._builder = builder
        self._materials = MaterialWriter(builder)
        self._flat_normal_map = Texture(np.array([[(128, 128, 255)]], np.uint8))
        self._accessors: dict[tuple[MeshData, Deformation], _Accessors] = {}
        self._mesh_indices: dict[tuple[MeshData, Deformation, int, _Variants], int] = {}

    def add(
        self,
        placed: PlacedShape,
        mesh_data: MeshData,
        deformation: Deformation,
        instances: Instances | None = None,
    ) -> int:
        """Add a shape's baked mesh and its material unless they are there, and return its index."""
        shape = placed.shape
        color_source: MeshData | Instances = mesh_data
        if instances is not None and instances.colors is not None:
            color_source = instances
        has_colors = color_source.colors is not None

        def add_material(material: MaterialBase, maps: Maps) -> int:
            if _lacks_tangent_space(material, maps, mesh_data):
                maps = maps | {"normal": self._flat_normal_map}
            use = MaterialUse(
                material=material,
                maps=tuple(maps.items()),
                is_double_sided=not shape.cull_back_faces,
                is_color_replaced=has_colors and not multiplies_vertex_colors(shape, material),
                has_vertex_alpha=color_source.translucent,
            )
            return self._materials.add(use)

        default = add_material(shape.material, placed.maps)
        variants = tuple(
            (name, add_material(other, _usable_maps(other, mesh_data)))
            for name, other in (shape.variants or {}).items()
        )
        key = mesh_data, deformation, default, variants
        if key not in self._mesh_indices:
            self._mesh_indices[key] = self._add_mesh(*key)
        return self._mesh_indices[key]

    def _add_mesh(
        self, mesh_data: MeshData, deformation: Deformation, material: int, variants: _Variants
    ) -> int:
        """Add a mesh with one primitive each for its triangles, its lines and its points."""
        if (mesh_data, deformation) not in self._accessors:
            self._accessors[mesh_data, deformation] = self._add_accessors(mesh_data, deformation)
        accessors = self._accessors[mesh_data, deformation]

        primitives = []
        for kind, indices in accessors.indices.items():
            attributes, targets = accessors.attributes, accessors.morph_targets
            if kind != "triangles" and not self._decide_if_lit(mesh_data, kind):
                attributes = _without_normals(attributes)
                targets = [_without_normals(target) for target in targets]
            primitive: JsonObject = {"attributes": attributes}
            if targets:
                primitive["targets"] = targets
            primitive |= {"indices": indices, "mode": _PRIMITIVE_MODES[kind], "material": material}
            if variants:
                self._add_variants(primitive, variants)
            primitives.append(primitive)
        return self._builder.add("meshes", {"primitives": primitives})

    def _add_variants(self, primitive: JsonObject, variants: _Variants) -> None:
        """Give a primitive a material for each variant, and list any new names in the file."""
        builder = self._builder
        extension = builder.add_extension(builder.document, VARIANTS_EXTENSION, {"variants": []})
        listed = extension["variants"]
        listed += [{"name": name} for name, _ in variants if {"name": name} not in listed]
        mappings = [
            {"material": material, "variants": [listed.index({"name": name})]}
            for name, material in variants
        ]
        builder.add_extension(primitive, VARIANTS_EXTENSION, {"mappings": mappings})

    def _decide_if_lit(self, mesh_data: MeshData, kind: str) -> bool:
        """Return whether any of a mesh's "lines" or "points" has a normal that is not zero.

        We draw those with zero normals unlit, but glTF allows no zeros, so all must be alike.
        A mixture leaves a note.
        """
        if mesh_data.normals is None:
            return False
        has_normal = mesh_data.normals[getattr(mesh_data, kind)].any(-1)
        if has_normal.any() and not has_normal.all():
            self._builder.context.note("Where some of a mesh's lines or points are lit, all are.")
        return bool(has_normal.any())

    def _add_accessors(self, mesh_data: MeshData, deformation: Deformation) -> _Accessors:
        """Store a mesh's vertex attributes, its morph targets and its indices in the buffer."""
        attributes = _vertex_attributes(mesh_data)
        if deformation.skin is not None:
            attributes |= _skin_attributes(mesh_data, deformation.skin)
        targets = _morph_targets(mesh_data, deformation, attributes.get("NORMAL"))

        accessors = _Accessors(
            attributes=self._add_attributes(attributes),
            morph_targets=[self._add_attributes(target) for target in targets],
            indices={},
        )
        index_type = "<u2" if len(mesh_data.positions) < _MAX_UINT16_INDEX else "<u4"
        for kind in _PRIMITIVE_MODES:
            indices = getattr(mesh_data, kind).ravel().astype(index_type)
            if len(indices):
                accessors.indices[kind] = self._builder.add_accessor(indices, ELEMENT_ARRAY_BUFFER)
        return accessors

    def _add_attributes(self, attributes: Attributes) -> dict[str, int]:
        """Store vertex attributes with zeros for NaNs, and return their accessors by name."""
        return {
            name: self._builder.add_accessor(
                np.nan_to_num(table), ARRAY_BUFFER, with_bounds=name == "POSITION"
            )
            for name, table in attributes.items()
        }


def _lacks_tangent_space(material: MaterialBase, maps: Maps, mesh_data: MeshData) -> bool:
    """Return whether a layer needs tangents, which glTF takes from UVs only given a normal map."""
    is_anisotropic = isinstance(material, PhysicalMaterial) and material.anisotropy > 0
    if not (is_anisotropic or "anisotropy" in maps or "clearcoat_normal" in maps):
        return False
    return "normal" not in maps and mesh_data.tangents is None and mesh_data.uvs is not None


def _usable_maps(material: MaterialBase, mesh_data: MeshData) -> Maps:
    """Return those of a material's maps for which a mesh has coordinates."""
    return {
        name: texture
        for name, texture in textures_of(material).items()
        if texture.coordinates not in UV_SETS or getattr(mesh_data, texture.coordinates) is not None
    }


def _without_normals(accessors: dict[str, int]) -> dict[str, int]:
    return {name: index for name, index in accessors.items() if name not in ("NORMAL", "TANGENT")}


def _vertex_attributes(mesh_data: MeshData) -> Attributes:
    """Return a mesh's positions, normals, UVs and colours, in glTF's conventions."""
    attributes = {"POSITION": mesh_data.positions}
    if mesh_data.normals is not None:
        attributes["NORMAL"] = _unit_normals(mesh_data, mesh_data.normals)
        if mesh_data.tangents is not None:
            attributes["TANGENT"] = _unit_tangents(mesh_data.tangents)

    # glTF's second UV set needs a first, and its v points down.
    first_uvs = mesh_data.uvs2 if mesh_data.uvs is None else mesh_data.uvs
    for number, uvs in enumerate([first_uvs, mesh_data.uvs2]):
        if uvs is not None:
            attributes[f"TEXCOORD_{number}"] = uvs * (1, -1) + (0, 1)

    colors = mesh_data.colors
    if colors is not None:
        attributes["COLOR_0"] = np.column_stack([to_linear(colors[:, :3]), colors[:, 3]]).clip(0, 1)
    return attributes


def _unit_normals(mesh_data: MeshData, normals: Array) -> Array:
    """Return (n, 3) unit normals. glTF forbids zeros, so those become the faces' or else +Y."""
    normals = normalize(normals)
    is_zero = ~normals.any(1)
    if is_zero.any():
        normals[is_zero] = vertex_normals(mesh_data.positions, mesh_data.triangles)[is_zero]
        normals[~normals.any(1)] = 0, 1, 0
    return normals


def _unit_tangents(tangents: Array) -> Array:
    """Return (n, 4) unit tangents whose signs are 1 or -1, as glTF requires. Zeros become +X."""
    directions = normalize(tangents[:, :3])
    directions[~directions.any(1)] = 1, 0, 0
    return np.column_stack([directions, np.where(tangents[:, 3] < 0, -1, 1)])


def _for_baked_vertices(mesh_data: MeshData, table: Array) -> Array:
    """Given a row for each vertex of the source mesh, return one for each of the baked mesh."""
    return table if mesh_data.source_vertices is None else table[mesh_data.source_vertices]


def _morph_targets(
    mesh_data: MeshData, deformation: Deformation, normals: Array | None
) -> list[Attributes]:
    """Return the displacements of the mesh's own morph targets, and then of each key of its track.

    `normals` are the normals that are written, if any are.
    """
    mesh = deformation.morphed_mesh
    if mesh is None:
        return []

    def target_for(offsets: Array, moved_positions: Array) -> Attributes:
        target = {"POSITION": offsets}
        if normals is not None and mesh.normals is None:  # Computed normals follow the positions.
            target["NORMAL"] = vertex_normals(moved_positions, mesh_data.triangles) - normals
        return target

    targets = []
    if mesh.morphs is not None:
        morph_normals = () if mesh.morph_normals is None else mesh.morph_normals
        for number, morph in enumerate(mesh.morphs):
            offsets = _for_baked_vertices(mesh_data, morph)
            target = target_for(offsets, mesh_data.positions + offsets)
            if normals is not None and "NORMAL" not in target and number < len(morph_normals):
                target["NORMAL"] = _for_baked_vertices(mesh_data, morph_normals[number])
            targets.append(target)

    if deformation.position_track is not None:
        for key in deformation.position_track.values:
            moved = _for_baked_vertices(mesh_data, np.nan_to_num(key - np.array(mesh_data.origin)))
            targets.append(target_for(moved - mesh_data.positions, moved))
    return targets


def _skin_attributes(mesh_data: MeshData, skin: Skin) -> Attributes:
    """Return JOINTS_n and WEIGHTS_n, which have four influences each.

    A vertex with no weights is bound to an extra joint after the last, which is the shape itself.
    """
    joints, weights = (_for_baked_vertices(mesh_data, table) for table in influences(skin))
    padding = (0, 0), (0, -joints.shape[1] % _JOINTS_PER_ATTRIBUTE)
    joints = np.pad(joints, padding)
    weights = np.pad(weights, padding)

    # glTF lets a vertex name each joint only once.
    for later in range(1, joints.shape[1]):
        for earlier in range(later):
            is_repeated = joints[:, earlier] == joints[:, later]
            weights[is_repeated, earlier] += weights[is_repeated, later]
            weights[is_repeated, later] = 0

    is_unbound = ~weights.any(1)
    joints[is_unbound, 0] = len(skin.joints)
    weights[is_unbound, 0] = 1
    # The largest weight takes up the rounding error, so that each row adds up to 1.
    weights[np.arange(len(weights)), weights.argmax(1)] += 1 - weights.sum(1, dtype=float)
    joints = np.where(weights > 0, joints, 0).astype("<u2")

    attributes = {}
    set_count = joints.shape[1] // _JOINTS_PER_ATTRIBUTE
    for name, table in ("JOINTS", joints), ("WEIGHTS", weights):
        for number, columns in enumerate(np.hsplit(table, set_count)):
            attributes[f"{name}_{number}"] = columns
    return attributes
