"""What lies under a pixel."""

from dataclasses import dataclass

import numpy as np

from ..drawlist.draw_item import Drawn
from ..drawlist.render_view import Shot
from ..geometry.mesh_data import ELEMENTS
from ..transforms import Array, normal_matrix, normalize, transform_points
from .broad_phase import near_ray
from .custom.inputs import despite_shaders
from .primitive_batches import Layer, layers
from .shading.fragments import Spots


@dataclass
class Hit:
    """The nearest fragment at a pixel."""

    drawn: Drawn
    kind: str  # "triangles", "lines" or "points"
    index: int  # among the surface's primitives of that kind
    corners: Array  # the surface's vertices
    weights: Array
    back: bool
    spots: Spots | None  # the renderer's own, of this one fragment
    model_matrix: Array

    @property
    def object_point(self) -> Array:
        """The point in the shape's own space."""
        point: Array = self.weights @ self.drawn.surface.positions[self.corners]
        return point

    @property
    def world_point(self) -> Array:
        """The point in the world."""
        return transform_points(self.model_matrix, self.object_point)

    @property
    def drawn_point(self) -> Array:
        """The point in the world where it is drawn, which a vertex shader may have moved."""
        if not (self.spots and self.drawn.custom and self.drawn.custom.program.moves_vertices):
            return self.world_point
        eye = self.spots.position[:, 0].astype(float) * self.spots.batch.unit
        return transform_points(np.linalg.inv(self.spots.shot.view_matrix), eye)

    @property
    def face(self) -> int | None:
        """As the mesh's `faces` count it."""
        return self.drawn.surface.own_face(self.index) if self.kind == "triangles" else None

    @property
    def copy(self) -> int | None:
        """As the user counts them."""
        whole, row = self.drawn.part_of or (self.drawn, 0)
        return whole.layout.number(row) if whole.layout else None

    @property
    def vertex(self) -> int:
        """The nearest of its face's, as the mesh's `positions` count it."""
        surface, corners = self.drawn.surface, self.corners
        if self.kind == "triangles" and surface.face_of is not None:
            corners = surface.triangles[surface.face_of == self.face].ravel()
        ways = (surface.positions[corners] - self.object_point) @ self.model_matrix[:3, :3].T
        distances = np.linalg.norm(ways, axis=1)
        vertex = self._own(corners)[distances.argmin()]
        original = (self.drawn.part_of or [self.drawn])[0].surface.original
        return int(vertex if original is None else original[vertex])

    @property
    def value(self) -> float | None:
        """The shape's scalar here, if it has any."""
        if (coloring := self.drawn.coloring) is None:
            return None
        if coloring.per == "vertex":
            return float(self.weights @ coloring.spread.given[self._own(self.corners)])
        row = self.face if coloring.per == "face" else self.copy
        return None if row is None else float(coloring.spread.given[row])

    def _own(self, corners: Array) -> Array:
        vertex_of = self.drawn.surface.vertex_of
        return corners if vertex_of is None else vertex_of[corners]

    def world_normal(self, weights: Array | None = None) -> Array:
        """The unit normal on the side that is seen, at the hit or at other `weights`; or zero."""
        to_world = normal_matrix(self.model_matrix)
        normal = np.zeros(3)
        if self.drawn.surface.normals is not None:
            at_corners = normalize(self.drawn.surface.normals[self.corners] @ to_world.T)
            normal = (self.weights if weights is None else weights) @ at_corners
        if not normal.any() and self.kind == "triangles":
            a, b, c = self.drawn.surface.positions[self.corners].astype(float)
            normal = to_world @ np.cross(b - a, c - a)
        return normalize(-normal if self.back else normal) + 0.0


@despite_shaders
def pick(
    shot: Shot,
    x: int,
    y: int,
    *,
    culled_too: bool = False,
    clear_too: bool = False,
    among: list[Drawn] | None = None,
) -> Hit | None:
    """The nearest thing that shows at a pixel, or that would but for culling."""
    width, height = shot.size
    if x % 1 or y % 1 or not (0 <= x < width and 0 <= y < height):
        raise ValueError(f"there is no pixel ({x}, {y}) in a picture of {width} by {height}")
    nearest, result = np.inf, None
    with np.errstate(all="ignore"):
        box = int(x), int(y), int(x) + 1, int(y) + 1
        parts = [near_ray(shot, drawn, x, y) for drawn in (shot.shapes if among is None else among)]
        for layer in layers(shot, [drawn for drawn, _ in parts], only=box):
            for found in layer.fragments(cull=not culled_too):
                depths = np.where(clear_too or layer.alphas(found) > 0, found.depth, np.inf)
                best = len(depths) - 1 - depths[::-1].argmin()  # of equals, the last drawn
                if depths[best] <= min(nearest, 1):
                    nearest, result = (
                        depths[best],
                        _hit(layer, found.primitive[best], found.pixel[:1]),
                    )
    for (part, ids), whole in zip(parts, shot.shapes if among is None else among):
        if result and ids is not None and result.drawn is part:
            result.drawn, result.index = whole, int(ids[result.index])
            result.corners = whole.surface.triangles[result.index]
    return result


def alone(drawn: Drawn, kind: str, index: int, corners: Array) -> tuple[Drawn, str, int, Array]:
    """The first fields of a Hit. Of copies that are merged, it has only the one that is hit."""
    if drawn.part_of is not None:
        whole, first = drawn.part_of
        row, index = divmod(index, len(getattr(whole.surface, kind)))
        drawn = whole.part(slice(first + row, first + row + 1))
        corners = corners % len(whole.surface.positions)
    return drawn, kind, index, corners


def _hit(layer: Layer, primitive: int, pixel: Array) -> Hit:
    spots, batch = layer.looks.spots(layer.corners[:, [primitive]], pixel), layer.looks.batch
    samples, owner = spots.samples, int(spots.owner[0])
    drawn, kind = batch.items[owner], ELEMENTS[3 - len(layer.corners)]
    index = int(primitive) - sum(len(getattr(d.surface, kind)) for d in batch.items[:owner])
    return Hit(
        *alone(drawn, kind, index, samples.corners[:, 0] - batch.starts[owner]),
        samples.weights[:, 0].astype(float) / samples.weights.sum(dtype=float),
        bool(spots.facing[0] < 0),
        spots,
        layer.looks.shot.placements.matrices[drawn.placement],
    )
