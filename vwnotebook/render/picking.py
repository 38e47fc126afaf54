"""What lies under a pixel."""

from dataclasses import dataclass

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..geometry.mesh_data import ELEMENTS
from ..query.hit_filter import POINTER, HitFilter
from ..transforms import Array, normal_matrix, normalize, transform_points
from .broad_phase import near_ray
from .custom.inputs import despite_shaders
from .primitive_batches import PrimitiveBatch, primitive_batches
from .shading.fragments import Fragments


@dataclass
class Hit:
    """The nearest fragment at a pixel."""

    item: DrawItem
    kind: str  # "triangles", "lines" or "points"
    index: int  # among the surface's primitives of that kind
    corners: Array  # the surface's vertices
    weights: Array
    back: bool
    fragments: Fragments | None  # the renderer's own, of this one fragment
    model_matrix: Array

    @property
    def object_point(self) -> Array:
        """The point in the shape's own space."""
        point: Array = self.weights @ self.item.mesh_data.positions[self.corners]
        return point

    @property
    def world_point(self) -> Array:
        """The point in the world."""
        return transform_points(self.model_matrix, self.object_point)

    @property
    def drawn_point(self) -> Array:
        """The point in the world where it is drawn, which a vertex shader may have moved."""
        if not (self.fragments and self.item.custom and self.item.custom.program.moves_vertices):
            return self.world_point
        eye = self.fragments.position[:, 0].astype(float) * self.fragments.batch.unit
        return transform_points(np.linalg.inv(self.fragments.render_view.view_matrix), eye)

    @property
    def face(self) -> int | None:
        """As the mesh's `faces` count it."""
        return self.item.mesh_data.own_face(self.index) if self.kind == "triangles" else None

    @property
    def copy(self) -> int | None:
        """As the user counts them."""
        whole, row = self.item.part_of or (self.item, 0)
        return whole.instances.number(row) if whole.instances else None

    @property
    def vertex(self) -> int:
        """The nearest of its face's, as the mesh's `positions` count it."""
        mesh_data, corners = self.item.mesh_data, self.corners
        if self.kind == "triangles" and mesh_data.face_of is not None:
            corners = mesh_data.triangles[mesh_data.face_of == self.face].ravel()
        ways = (mesh_data.positions[corners] - self.object_point) @ self.model_matrix[:3, :3].T
        distances = np.linalg.norm(ways, axis=1)
        vertex = self._own(corners)[distances.argmin()]
        original = (self.item.part_of or [self.item])[0].mesh_data.original
        return int(vertex if original is None else original[vertex])

    @property
    def value(self) -> float | None:
        """The shape's scalar here, if it has any."""
        if (coloring := self.item.coloring) is None:
            return None
        if coloring.per == "vertex":
            return float(self.weights @ coloring.spread.given[self._own(self.corners)])
        row = self.face if coloring.per == "face" else self.copy
        return None if row is None else float(coloring.spread.given[row])

    def _own(self, corners: Array) -> Array:
        vertex_of = self.item.mesh_data.vertex_of
        return corners if vertex_of is None else vertex_of[corners]

    def world_normal(self, weights: Array | None = None) -> Array:
        """The unit normal on the side that is seen, at the hit or at other `weights`; or zero."""
        to_world = normal_matrix(self.model_matrix)
        normal = np.zeros(3)
        if self.item.mesh_data.normals is not None:
            at_corners = normalize(self.item.mesh_data.normals[self.corners] @ to_world.T)
            normal = (self.weights if weights is None else weights) @ at_corners
        if not normal.any() and self.kind == "triangles":
            a, b, c = self.item.mesh_data.positions[self.corners].astype(float)
            normal = to_world @ np.cross(b - a, c - a)
        return normalize(-normal if self.back else normal) + 0.0


@despite_shaders
def pick(
    render_view: RenderView,
    x: int,
    y: int,
    hit_filter: HitFilter = POINTER,
    *,
    among: list[DrawItem] | None = None,
) -> Hit | None:
    """Return the nearest hit at a pixel, of all the view's shapes or only `among` some."""
    width, height = render_view.size
    if x % 1 or y % 1 or not (0 <= x < width and 0 <= y < height):
        raise ValueError(f"there is no pixel ({x}, {y}) in a picture of {width} by {height}")
    items = list(filter(hit_filter.accepts, render_view.shapes if among is None else among))
    with np.errstate(all="ignore"):
        candidates = [near_ray(render_view, item, x, y) for item in items]
        hit = _nearest_hit(render_view, [part for part, _ in candidates], x, y, hit_filter)
    for item, (part, triangles) in zip(items, candidates):
        if hit is not None and triangles is not None and hit.item is part:
            hit.item, hit.index = item, int(triangles[hit.index])
            hit.corners = item.mesh_data.triangles[hit.index]
    return hit


def _nearest_hit(
    render_view: RenderView, items: list[DrawItem], x: int, y: int, hit_filter: HitFilter
) -> Hit | None:
    """Rasterise these items at one pixel. Of equally near fragments, the last drawn is hit."""
    nearest_depth, hit = 1.0, None
    scissor = int(x), int(y), int(x) + 1, int(y) + 1
    for primitives in primitive_batches(render_view, items, scissor=scissor):
        if len(primitives.corners) < 3 and not hit_filter.lines_and_points:
            continue
        for coverage in primitives.rasterize(cull=not hit_filter.culled):
            depths = coverage.depth
            if any(map(hit_filter.needs_alpha_test, primitives.materials.batch.items)):
                depths = np.where(primitives.alphas(coverage) > 0, depths, np.inf)
            last_nearest = len(depths) - 1 - depths[::-1].argmin()
            if depths[last_nearest] <= nearest_depth:
                nearest_depth = depths[last_nearest]
                hit = _hit(primitives, coverage.primitive[last_nearest], coverage.pixel[:1])
    return hit


def alone(
    item: DrawItem, kind: str, index: int, corners: Array
) -> tuple[DrawItem, str, int, Array]:
    """The first fields of a Hit. Of copies that are merged, it has only the one that is hit."""
    if item.part_of is not None:
        whole, first = item.part_of
        row, index = divmod(index, len(getattr(whole.mesh_data, kind)))
        item = whole.part(slice(first + row, first + row + 1))
        corners = corners % len(whole.mesh_data.positions)
    return item, kind, index, corners


def _hit(primitives: PrimitiveBatch, primitive: int, pixel: Array) -> Hit:
    fragments, batch = (
        primitives.materials.fragments(primitives.corners[:, [primitive]], pixel),
        primitives.materials.batch,
    )
    samples, owner = fragments.samples, int(fragments.owner[0])
    item, kind = batch.items[owner], ELEMENTS[3 - len(primitives.corners)]
    index = int(primitive) - sum(len(getattr(d.mesh_data, kind)) for d in batch.items[:owner])
    return Hit(
        *alone(item, kind, index, samples.corners[:, 0] - batch.starts[owner]),
        samples.weights[:, 0].astype(float) / samples.weights.sum(dtype=float),
        bool(fragments.facing[0] < 0),
        fragments,
        primitives.materials.render_view.placements.matrices[item.placement],
    )
