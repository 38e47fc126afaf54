"""One flattening of a scene, as the tables that a browser reads."""

from collections.abc import Collection
from typing import Any

import numpy as np

from ...geometry.extent import extents
from ...geometry.surface import surfaces
from ...scene.defaults import backdrop
from ...scene.group import Scene
from ...scene.light import Light
from ...scene.material import Material
from ...scene.node import Node
from ...scene.placements import flatten
from ...scene.shader import Shader
from ...scene.shape import Shape
from ...transforms import Array
from .packs import Blob, Packs, size
from .tables import LayeredTable

MOST_BYTES = 128 << 20  # it all travels in one message, which every proxy on the way must hold
_GOURAUD, _CULLED, _LIGHT = 1, 2, 4


def pose_rows(nodes: Collection[Node]) -> Array:
    """The top three rows of each node's matrix, then whether it is visible."""
    rows = np.array([node.local_matrix for node in nodes]).reshape(-1, 16)[:, :13]
    rows[:, 12] = [node.visible for node in nodes]
    return rows


def _numbered(things: Any) -> dict[Any, int]:
    return {thing: row for row, thing in enumerate(dict.fromkeys(things))}


class Graph:
    """The placements of a scene, hidden ones too, with a row for each node, material and light."""

    def __init__(self, scene: Scene, packs: Packs, *, hidden: bool = True) -> None:
        self.placements = placements = flatten(scene, hidden=hidden)
        self.backdrop = backdrop(placements)
        self._packs = packs
        shapes, lights = placements.of_type(Shape), placements.of_type(Light)
        self.nodes: dict[Node, int] = _numbered(placements.nodes)
        self.lights: dict[Light, int] = _numbered(light for _, light in lights)
        # Each field is read once, since another thread may be assigning it.
        uses = [(s.geometry, s.material, s.shader, s._style()) for _, s in shapes]
        self.materials: dict[Material, int] = _numbered(use[1] for use in uses)
        self.shaders: dict[Shader, int] = _numbered(use[2] for use in uses if use[2])
        self.watched = {*self.nodes, *self.materials, *self.shaders, *(use[0] for use in uses)}

        wanted = list(dict.fromkeys((geometry, style) for geometry, _, _, style in uses))
        meshes = [geometry.mesh for geometry, _ in wanted]
        drawn = surfaces([(mesh, style) for mesh, (_, style) in zip(meshes, wanted)])
        blobs: dict[int, tuple[Blob, list[float] | None]] = {
            id(surface): (surface, box)
            for surface, box in zip(drawn, extents(meshes).tolist())
            if box[0] == box[0]  # NaN draws nothing
        }
        mapped = {use[1] for use in uses if use[2] or use[0].mesh.uvs is not None}
        blobs |= {id(t): (t, None) for m in self.materials if (t := m.texture) and m in mapped}
        self.has_bare_mesh = any(len(s.positions) and id(s) not in blobs for s in drawn)
        self.refusal = ""
        if (total := sum(size(blob) for blob, _ in blobs.values())) > MOST_BYTES:
            blobs = {}
            self.refusal = (
                f"This scene has {total >> 20:,} MB of meshes and textures, and a view or page "
                f"takes up to {MOST_BYTES >> 20} MB. view.snapshot() draws any size."
            )
        self.state: dict[str, Any] = packs.hold(blobs)

        table = np.zeros((len(placements.nodes), 6), np.int32)
        table[:, 0], table[:, 1] = placements.parents, [self.nodes[n] for n in placements.nodes]
        for index, light in lights:
            table[index, 3:5] = self.lights[light], _LIGHT
        number = {key: packs.numbers.get(id(surface), 0) for key, surface in zip(wanted, drawn)}
        if shapes:
            table[[index for index, _ in shapes], 2:] = [
                (
                    number[geometry, style],
                    self.materials[material],
                    _GOURAUD * (shape.shading == "gouraud") | _CULLED * shape.cull_back_faces,
                    -1 if shader is None else shader._number,
                )
                for (_, shape), (geometry, material, shader, style) in zip(shapes, uses)
            ]
        self.poses = LayeredTable("_poses", pose_rows(self.nodes))
        looks = np.array([self.look_row(material) for material in self.materials], np.float32)
        self.looks = LayeredTable("_looks", looks)
        self.state |= {"_structure": table.tobytes()} | self.poses.whole() | self.looks.whole()

    def look_row(self, material: Material) -> tuple[float, ...]:
        """A material's numbers, then its texture's number and how to read that."""
        u, v = material.texture_wrap
        sampling = u == "clamp", v == "clamp", material.texture_filter == "nearest"
        return *material._numbers(), self._packs.numbers.get(id(material.texture), 0), *sampling

    def index(self, path: tuple[str, ...]) -> int | None:
        """The placement at the end of a path of names."""
        placements, at = self.placements, 0
        for name in path:
            below = (i for i in placements.subtree(at) if placements.parents[i] == at)
            found = next((i for i in below if placements.nodes[i].name == name), None)
            if found is None:
                return None
            at = found
        return at
