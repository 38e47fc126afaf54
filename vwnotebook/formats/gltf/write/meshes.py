"""Shapes as glTF's meshes."""

import functools
from typing import Any

import numpy as np

from ....animation.track import Track
from ....geometry.algorithms.normals import vertex_normals
from ....geometry.instances import Instances
from ....geometry.mesh_data import MeshData
from ....scene.nodes.shape import Shape
from ....scene.nodes.skin import Skin, influences
from ....srgb import to_linear
from ....transforms import Array, normalize
from ...export.materials import drawn_maps, is_tinted
from .document import INDICES, VERTICES, GltfBuilder
from .materials import Materials, Use

_MODES = {"triangles": 4, "lines": 1, "points": 0}


class Meshes:
    """Shapes that look alike share a mesh, and those with one geometry share its accessors."""

    def __init__(self, builder: GltfBuilder) -> None:
        self._draft, self._materials = builder, Materials(builder)
        self._attributes, self._mesh = (
            functools.cache(self._make_attributes),
            functools.cache(self._make_mesh),
        )

    def index(
        self,
        shape: Shape,
        mesh_data: MeshData,
        skin: Skin | None,
        keys: Track | None,
        *,
        morphs: bool,
        instances: Instances | None = None,
    ) -> int:
        """Its morph targets are the mesh's `morphs`, and then a track's `keys`."""
        colored = instances if instances and instances.colors is not None else mesh_data
        use = Use(
            two_sides=not shape.cull_back_faces,
            maps=tuple(drawn_maps(shape, mesh_data).items()),
            is_white=colored.colors is not None and not is_tinted(shape),
            has_alpha=colored.translucent,
        )
        return self._mesh(
            mesh_data,
            shape.mesh if morphs or keys else None,
            skin,
            keys,
            self._materials.index(shape.material, use),
        )

    def _make_mesh(
        self,
        mesh_data: MeshData,
        morphed: Any,
        skin: Skin | None,
        keys: Track | None,
        material: int,
    ) -> int:
        shared, indices = self._attributes(mesh_data, morphed, skin, keys)
        primitives = []
        for name, own in indices.items():
            is_unlit = name != "triangles" and not self._has_normals(mesh_data, name)
            tables = _without_normals(shared) if is_unlit else shared
            primitives.append(tables | {"indices": own, "mode": _MODES[name], "material": material})
        return self._draft.add("meshes", {"primitives": primitives})

    def _has_normals(self, mesh_data: MeshData, kind: str) -> bool:
        """Whether its "lines" or "points" do. Those with zeros are unlit, and glTF has no zeros."""
        if mesh_data.normals is None:
            return False
        has_normal = mesh_data.normals[getattr(mesh_data, kind)].any(-1)
        if has_normal.any() and not has_normal.all():
            self._draft.context.note("Where some of a mesh's lines or points are lit, all are.")
        return bool(has_normal.any())

    def _make_attributes(
        self, mesh_data: MeshData, morphed: Any, skin: Skin | None, keys: Track | None
    ) -> tuple[dict[str, Any], dict[str, int]]:
        tables, own = (
            {"POSITION": mesh_data.positions},
            slice(None) if mesh_data.vertex_of is None else mesh_data.vertex_of,
        )
        if mesh_data.normals is not None:
            tables["NORMAL"] = _unit_normals(mesh_data)
        # glTF's second set needs a first.
        first = mesh_data.uvs2 if mesh_data.uvs is None else mesh_data.uvs
        for i, uvs in enumerate((first, mesh_data.uvs2)):
            if uvs is not None:
                tables[f"TEXCOORD_{i}"] = uvs * (1, -1) + (0, 1)
        if mesh_data.colors is not None:
            tables["COLOR_0"] = np.column_stack(
                [to_linear(mesh_data.colors[:, :3]), mesh_data.colors[:, 3]]
            ).clip(0, 1)
        if skin:
            tables |= _influences(
                influences(skin)[0][own], influences(skin)[1][own], len(skin.joints)
            )
        targets = []
        for i, offsets in enumerate(
            () if morphed is None or morphed.morphs is None else morphed.morphs
        ):
            turns = (
                morphed.morph_normals is not None
                and i < len(morphed.morph_normals)
                and "NORMAL" in tables
            )
            targets.append(
                {"POSITION": offsets[own]}
                | ({"NORMAL": morphed.morph_normals[i][own]} if turns else {})
            )
            if "NORMAL" in tables and morphed.normals is None:
                moved = mesh_data.positions + offsets[own]
                targets[-1]["NORMAL"] = (
                    vertex_normals(moved, mesh_data.triangles) - tables["NORMAL"]
                )
        for positions in () if keys is None else keys.values:
            moved = np.nan_to_num(positions - np.array(mesh_data.origin))[own]
            targets.append({"POSITION": moved - mesh_data.positions})
            if "NORMAL" in tables and morphed.normals is None:
                targets[-1]["NORMAL"] = (
                    vertex_normals(moved, mesh_data.triangles) - tables["NORMAL"]
                )
        shared: dict[str, Any] = {"attributes": self._accessors(tables)}
        shared |= {"targets": list(map(self._accessors, targets))} if targets else {}
        kind = "<u2" if len(mesh_data.positions) < 0xFFFF else "<u4"
        elements = {name: getattr(mesh_data, name).ravel().astype(kind) for name in _MODES}
        return shared, {
            name: self._draft.accessor(own, INDICES) for name, own in elements.items() if len(own)
        }

    def _accessors(self, tables: dict[str, Array]) -> dict[str, int]:
        return {
            n: self._draft.accessor(np.nan_to_num(t), VERTICES, bounded=n == "POSITION")
            for n, t in tables.items()
        }


def _without_normals(primitive: dict[str, Any]) -> dict[str, Any]:
    def others(attributes: dict[str, int]) -> dict[str, int]:
        return {name: index for name, index in attributes.items() if name != "NORMAL"}

    result: dict[str, Any] = {"attributes": others(primitive["attributes"])}
    if "targets" in primitive:
        result["targets"] = [others(target) for target in primitive["targets"]]
    return result


def _unit_normals(mesh_data: MeshData) -> Array:
    """glTF allows no zeros."""
    assert mesh_data.normals is not None
    normals = normalize(mesh_data.normals)
    if (blank := ~normals.any(1)).any():
        normals[blank] = vertex_normals(mesh_data.positions, mesh_data.triangles)[blank]
        normals[~normals.any(1)] = 0, 1, 0
    return normals


def _influences(joints: Array, weights: Array, count: int) -> dict[str, Array]:
    """In fours. A vertex has each joint once; with none, it gets the one after the last."""
    joints, weights = (
        np.pad(table, ((0, 0), (0, -table.shape[1] % 4))) for table in (joints, weights)
    )
    for later in range(1, joints.shape[1]):
        for earlier in range(later):
            same = joints[:, earlier] == joints[:, later]
            weights[same, earlier] += weights[same, later]
            weights[same, later] = 0
    loose = ~weights.any(1)
    joints[loose, 0], weights[loose, 0] = count, 1
    weights[np.arange(len(weights)), weights.argmax(1)] += 1 - weights.sum(1, dtype=float)
    tables = {"JOINTS": np.where(weights > 0, joints, 0).astype("<u2"), "WEIGHTS": weights}
    return {
        f"{name}_{i // 4}": t[:, i : i + 4]
        for name, t in tables.items()
        for i in range(0, t.shape[1], 4)
    }
