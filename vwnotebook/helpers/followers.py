"""Helpers that show another node, and change when it does."""

from typing import Any

import numpy as np

from .. import transforms
from ..drawlist.colorbars import round_ticks
from ..fields import values
from ..fields.field import Field
from ..geometry.bounding_volumes import bounds, depth_range
from ..geometry.draw_styles import DrawStyle, styled
from ..geometry.extent import BOX_CORNERS
from ..scene.graph import links
from ..scene.graph.captions import Caption
from ..scene.nodes.camera import Camera, lens
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node
from ..transforms import Array, normalize, transform_points
from .fixed import axis_names
from .follower import Follower, without_helpers

_TICKED = {
    "y": [(0, -1, 1), (-1, 0, 1), (1, -1, 0)],
    "z": [(0, -1, -1), (1, 0, -1), (-1, -1, 0)],
}
_CUBE_EDGES = np.array([(i, i | bit) for i in range(8) for bit in (1, 2, 4) if not i & bit])


class BoundingBox(Follower):
    """The box of a node's `world_bounds`.

    `labels` is True, or three names, for numbered ticks along an edge in each direction.
    """

    up = Field(
        None, values.Optional(values.Choice("y", "z")), "For the ticks; None is the scene's."
    )

    _names: tuple[str, ...] = ()

    def __init__(
        self, node: Node, color: Any = "#ffb020", labels: Any = False, **fields: Any
    ) -> None:
        self._names = tuple(axis_names(labels))
        super().__init__(node, Node, color, **fields)

    def _ends(self) -> Array:
        boxes = (
            bounds(without_helpers(self._subject, origin).volumes)
            for origin in links.parent_matrices(self._subject)
        )
        ends: list[Array] = [np.empty((0, 2, 3))]
        self._words = ()
        for box in (box for box in boxes if box is not None):
            ends.append(np.where(BOX_CORNERS < 0, *box)[_CUBE_EDGES])
            ends += [self._ticks(box, axis, name) for axis, name in enumerate(self._names)]
        return np.concatenate(ends)

    def _ticks(self, box: Array, axis: int, name: str) -> Array:
        """Along an edge that is on the outline of the box, as a framing camera sees it."""
        is_z_up = any(getattr(n, "up", None) == "z" for n in links.ancestors(self, self._subject))
        side = np.array(_TICKED[self.up or ("z" if is_z_up else "y")][axis])
        size, (low, high) = np.ptp(box, axis=0).max(), box[:, axis]
        if high - low <= size / 1000:
            return np.empty((0, 2, 3))
        ticks = round_ticks(low, high, max(round(5 * (high - low) / size), 2))
        feet = np.tile(np.where(side < 0, *box), (len(ticks) + 1, 1))
        feet[:, axis] = [*(at for at, _ in ticks), (low + high) / 2]
        out = normalize(side) * size
        places = feet + out * np.array([0.07] * len(ticks) + [0.18])[:, None]
        texts = *(label for _, label in ticks), name
        self._words += tuple(map(Caption, texts, map(tuple, places.tolist())))
        return np.stack([feet, feet + 0.025 * out], 1)[:-1]


class Normals(Follower):
    """A line along the normal of each vertex below a node, as its `normal_mode` has them."""

    def __init__(
        self, node: Node, length: float | None = None, color: Any = "#4cd7e0", **fields: Any
    ) -> None:
        self._length = values.Optional(values.positive)(length)
        super().__init__(node, Node, color, **fields)

    def _ends(self) -> Array:
        starts, ways = [np.empty((0, 3))], [np.empty((0, 3))]
        for origin in links.parent_matrices(self._subject):
            placed = without_helpers(self._subject, origin)
            for index in placed.meshes:
                shape, plain = placed.nodes[index], placed.merged(index)
                (mesh_data,) = styled([(plain, DrawStyle(normal_mode=shape.normal_mode))])
                if mesh_data.normals is None:
                    continue
                used, matrix = np.unique(mesh_data.triangles), placed.matrices[index]
                points, normals = mesh_data.positions[used], mesh_data.normals[used]
                if shape.normal_mode == "face":
                    points = mesh_data.positions[mesh_data.triangles].mean(1)
                    normals = mesh_data.normals[mesh_data.triangles[:, 0]]
                starts.append(transform_points(matrix, points))
                ways.append(normalize(normals @ transforms.normal_matrix(matrix).T))
        start = np.concatenate(starts)
        length = self._length or (np.linalg.norm(np.ptp(start, axis=0)) / 20 if len(start) else 0)
        return np.stack([start, start + length * np.concatenate(ways)], 1)


class LightMarker(Follower):
    """A star where a light is, with its cone if it is a spot; or the rays of a directional one.

    `size` is the length of the cone or rays.
    """

    def __init__(
        self, light: Light, size: float = 1, color: Any = "#ffe066", **fields: Any
    ) -> None:
        self._size = values.positive(size)
        super().__init__(light, Light, color, **fields)

    def _ends(self) -> Array:
        light: Any = self._subject
        return np.array(
            [
                self._marker(light, origin @ light.local_matrix)
                for origin in links.parent_matrices(light)
            ]
        )

    def _marker(self, light: Light, matrix: Array) -> Array:
        position, size = matrix @ light.position, self._size
        turn = np.linspace(0, 2 * np.pi, 33)
        circle = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
        if position[3] == 0:
            to_world = transforms.look_at(position[:3], (0, 0, 0))[:3, :3]
            tips = circle[:-1:8] * 0.15 + (0, 0, 1)
            arrows = [
                (t, t + way) for t in tips for way in ((0, 0, 1), (0.04, 0, 0.12), (-0.04, 0, 0.12))
            ]
            result: Array = matrix[:3, 3] + size * np.array(arrows) @ to_world
            return result
        rays = np.concatenate([np.eye(3), normalize(BOX_CORNERS[:4])]) * 0.08
        ends = np.stack([-rays, rays], 1)
        if light.spot_cutoff < 180:
            to_world = transforms.look_at((0, 0, 0), matrix[:3, :3] @ light.spot_direction)[:3, :3]
            cutoff = np.radians(light.spot_cutoff)
            rim = (circle * np.sin(cutoff) - (0, 0, np.cos(cutoff))) @ to_world
            ends = np.concatenate(
                [ends, np.stack([rim[:-1], rim[1:]], 1), np.stack([0 * rim, rim], 1)[:-1:4]]
            )
        return np.array(position[:3] / position[3] + size * ends)


class Frustum(Follower):
    """What a camera can see at this `aspect`, with a mark over the top of its near plane.

    A `near` or `far` of None is fitted to `scene`, or with no scene, drawn about the target.
    """

    def __init__(
        self,
        camera: Camera,
        aspect: float = 4 / 3,
        scene: Node | None = None,
        color: Any = "#ffb020",
        **fields: Any,
    ) -> None:
        self._aspect, self._others = values.positive(aspect), () if scene is None else (scene,)
        super().__init__(camera, Camera, color, **fields)

    def _ends(self) -> Array:
        camera: Any = self._subject
        own = lens(camera, links.parent_matrices(camera)[0])
        view, distance = own.view_matrix, own.distance
        depths = (
            depth_range(without_helpers(self._others[0], np.eye(4)).volumes, view)
            if self._others
            else None
        )
        near, far = own.clip_planes(depths or (distance / 4, distance * 1.5))
        to_eye = np.linalg.inv(own.projection_matrix(self._aspect, near, far))
        corners = transform_points(to_eye, BOX_CORNERS)
        mark = transform_points(to_eye, [(-0.3, 1, -1), (0, 1.3, -1), (0, 1.3, -1), (0.3, 1, -1)])
        to_near = np.stack([0 * corners[::2], corners[::2]], 1)
        ends = np.concatenate([corners[_CUBE_EDGES], mark.reshape(2, 2, 3), to_near])
        return transform_points(np.linalg.inv(view), ends)
