"""One moment of a draw list, seen through a camera. Nothing in it changes when the scene does."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import transforms
from ..fields import changes, values
from ..geometry.mesh import Geometry
from ..geometry.styles import Style, bare_edges, styled
from ..geometry.volumes import depth_range
from ..scene import links
from ..scene.camera import Camera, lens
from ..scene.captions import Caption
from ..scene.light import Light
from ..scene.node import Node
from ..scene.setting import as_scene
from ..transforms import Array
from .defaults import first_camera
from .draw_list import DrawList
from .drawn import Drawn
from .records import CUT_SLACK, EDGE_LIFT, LIGHT, MATERIAL, MOST_EDGE_LIFT, SHAPE

_DRAW_MODES, _NORMAL_MODES = (c.type for c in SHAPE.columns if c.name.endswith("_mode"))
_EDGES: dict[str, Any] = {"is_edges": True, "coloring": None}
_EDGES |= dict.fromkeys(("gouraud", "culled", "custom"), False)


@dataclass
class PlacedLight:
    """A light that is on, in eye coordinates. Its other fields are those of its node."""

    node: Light
    position: Array  # (x, y, z, 1), or a unit vector and 0
    spot_direction: Array
    unit: float  # the length that counts as a distance of 1
    scope: range  # the placements that it lights
    row: Array  # its record, in its own space
    placement: int  # -1 for the headlight

    def __getattr__(self, name: str) -> Any:
        return getattr(self.node, name)

    def __getitem__(self, column: str) -> Any:
        return LIGHT.get(self.row, column)

    @classmethod
    def of(
        cls,
        light: Light,
        to_eye: Array = links.IDENTITY,
        row: Array | None = None,
        placement: int = -1,
        scope: range = range(2**31),
    ) -> "PlacedLight":
        """`light`, with its own space taken to the eye's by `to_eye`."""
        row = LIGHT.row(light) if row is None else row
        position = to_eye @ LIGHT.get(row, "position")
        position = position / position[3] if position[3] else transforms.normalize(position)
        axis = transforms.normalize(to_eye[:3, :3] @ LIGHT.get(row, "spot_direction"))
        scale = float(abs(np.linalg.det(to_eye[:3, :3])) ** (1 / 3)) or 1.0
        unit = scale if LIGHT.get(row, "x3d") else 1.0
        return cls(light, position, axis, unit, scope, row, placement)


class Shot:
    """What a picture of `size` pixels is drawn from. `with_hidden` is for mirrors."""

    def __init__(
        self,
        draw_list: DrawList,
        camera: Camera | None,
        size: tuple[int, int],
        *,
        with_hidden: bool = False,
    ) -> None:
        if camera is not None and not isinstance(camera, Camera):
            raise TypeError(f"expected a Camera, not a {type(camera).__name__}")
        self.size = size = values.pixel_size(size)
        with changes.lock:
            self._read(draw_list, with_hidden)
            self.camera = camera or first_camera(self.placements, size[0] / size[1])
            self.lens = lens(self.camera, links.mount(self.camera, draw_list.scene))

        x, y, width, height = self.lens.viewport
        edges = np.array([x, y, x + width, y + height]) * np.tile(size, 2)
        left, top, right, bottom = np.floor(edges + 0.5).astype(int).tolist()
        left, top = min(left, size[0] - 1), min(top, size[1] - 1)
        self.viewport = left, top, max(right - left, 1), max(bottom - top, 1)
        self.viewport_matrix = transforms.viewport(*self.viewport)
        self.view_matrix = self.lens.view_matrix
        self.cuts: Array = np.reshape(self._planes, (-1, 4)) @ np.linalg.inv(self.view_matrix)
        """The scene's clipping planes, in eye coordinates."""
        self.cuts[:, 3] += CUT_SLACK * self.lens.distance * np.linalg.norm(self.cuts[:, :3], axis=1)
        self.perspective = not self.lens.orthographic
        self.depths = depth_range(self.placements.volumes, self.view_matrix)
        self.set_clip_planes(*self.lens.clip_planes(self.depths))

    @classmethod
    def of(cls, thing: Node | Geometry, camera: Camera | None, size: tuple[int, int]) -> "Shot":
        """A shot of something that no view follows."""
        return cls(DrawList(as_scene(thing), with_hidden=False), camera, size)

    def set_clip_planes(self, near: float, far: float) -> None:
        """Set `near`, `far` and the `projection_matrix` that has them."""
        self.near, self.far = near, far
        aspect = self.viewport[2] / self.viewport[3]
        self.projection_matrix = self.lens.projection_matrix(aspect, near, far)

    @functools.cached_property
    def shapes(self) -> list[Drawn]:
        """Each placed shape, in order."""
        column = functools.partial(SHAPE.get, self._shapes)
        gouraud, custom = column("shading") > 0, column("shader") >= 0
        needs_normals = gouraud | custom | (column("draw_mode") > 0)
        styles = map(
            _style,
            *(c.tolist() for c in (column("draw_mode"), column("normal_mode"), needs_normals)),
        )
        plain = self.placements.surfaces
        nodes = map(self.placements.nodes.__getitem__, plain)
        rest = column("material").astype(int), gouraud, column("cull_back_faces") > 0, custom
        columns = (c.tolist() for c in (*rest, column("line_width"), column("point_size")))
        surfaces = styled(list(zip(plain.values(), styles)))
        colorings = [self._colorings[row] for row in column("coloring").astype(int).tolist()]
        surfaces = [c.paint(surface) if c else surface for c, surface in zip(colorings, surfaces)]
        layouts = map(self.placements.layouts.get, plain)
        return list(map(Drawn, plain, nodes, surfaces, *columns, colorings, layouts))

    @functools.cached_property
    def edges(self) -> list[Drawn]:
        """The edges of the solids that show theirs. They are drawn, but not picked."""
        materials = SHAPE.get(self._shapes, "edge_material")
        found = []
        for i in np.flatnonzero((materials >= 0) & (SHAPE.get(self._shapes, "draw_mode") == 0)):
            lines = bare_edges(self.placements.surfaces[self.shapes[i].placement])
            found.append(
                self.shapes[i]._replace(surface=lines, material=int(materials[i]), **_EDGES)
            )
        return found

    @functools.cached_property
    def captions(self) -> list[tuple[Caption, float, float]]:
        """Those whose points are in view, with where those are in the window."""
        found: list[Any] = []
        for index, captions in self.placements.captions.items():
            for caption in captions:
                eye = (
                    self.view_matrix @ self.placements.node_matrices[index] @ (*caption.position, 1)
                )
                x, y, _, w = self.projection_matrix @ eye
                if max(abs(x), abs(y)) < w and (self.cuts @ eye >= 0).all():
                    found.append((caption, *(self.viewport_matrix @ (x / w, y / w, 0, 1))[:2]))
        return found

    @property
    def edge_lift(self) -> Array:
        """Moves edges towards the eye, in eye coordinates, and not across the picture."""
        lift = EDGE_LIFT * 2 / (self.projection_matrix[1, 1] * self.viewport[3])
        if self.perspective:
            return transforms.scale(1 - min(lift, MOST_EDGE_LIFT))
        return transforms.translation(0, 0, min(lift, MOST_EDGE_LIFT * self.lens.distance))

    @functools.cached_property
    def lights(self) -> list[PlacedLight]:
        """The lights that shine, the headlight among them."""
        index = {row: i for i, row in enumerate(self._rows)} if self._shining else {}
        placed, lights = self.placements, []
        for (_, placement, scope), node, row in self._shining:
            at = index.get(placement, -1)
            to_eye = self.view_matrix @ placed.matrices[at] if at >= 0 else links.IDENTITY
            lit = placed.subtree(index[scope]) if scope else range(len(placed.nodes))
            lights.append(PlacedLight.of(node, to_eye, row, at, lit))
        return lights

    def material(self, drawn: Drawn, column: str) -> Any:
        """A column of a shape's material."""
        return MATERIAL.get(self.materials[drawn.material], column)

    def texture(self, drawn: Drawn) -> Any:
        """The Texture that a shape wears, if it has one and has coordinates for it."""
        return None if drawn.surface.uvs is None else self.textures.get(drawn.material)

    def is_clear_in_places(self, drawn: Drawn) -> bool:
        """Whether a shape's vertex colours or texture take from its material's opacity."""
        texture, is_own = self.texture(drawn), not (drawn.is_edges or drawn.coloring)
        colored = (
            drawn.layout if is_own and drawn.layout and drawn.layout.colors is not None else None
        )
        return (colored or drawn.surface).translucent or (
            texture is not None and texture.translucent
        )

    def _read(self, draw_list: DrawList, with_hidden: bool) -> None:
        tables, scene = draw_list.tables, draw_list.scene
        self.placements, self._rows = draw_list.flattened(with_hidden=with_hidden)
        self.background, self.notes = draw_list.background, draw_list.notes
        self._planes = scene.clip_planes
        self.ambient, self.local_viewer = scene.ambient, scene.local_viewer
        shapes = tables["nodes"]["shape"][draw_list.tree["node"][self._rows]].astype(int)
        self._shapes = tables["shapes"].rows[shapes[shapes >= 0]]
        self.materials = tables["materials"].rows.copy()
        worn = tables["materials"]["texture"].astype(int)
        resources = tables["resources"].things
        self.textures = {row: resources[worn[row]] for row in np.flatnonzero(worn >= 0).tolist()}
        self.colorbars, self._colorings = draw_list.colorbars, [*tables["colorings"].things, None]
        self._wear_colormaps()
        lights = tables["lights"]
        self._shining = [
            (one, lights.things[one.light], lights.rows[one.light].copy())
            for one in draw_list.shining
        ]

    def _wear_colormaps(self) -> None:
        """A shape with scalars gets a material row of its own, whose texture is the colour map."""
        material, coloring = (SHAPE.get(self._shapes, name) for name in ("material", "coloring"))
        mapped, first = np.flatnonzero(coloring >= 0), len(self.materials)
        rows = self.materials[material[mapped].astype(int)]
        for name, value in ("texture", 0), ("clamp_u", 1), ("clamp_v", 1), ("nearest", 1):
            rows[:, MATERIAL.places[name]] = value
        self.materials = np.concatenate([self.materials, rows])
        material[mapped] = first + np.arange(len(mapped))
        for row, number in enumerate(coloring[mapped].astype(int).tolist(), first):
            self.textures[row] = self._colorings[number].colormap


@functools.cache
def _style(draw_mode: int, normal_mode: int, needs_normals: bool) -> Style:
    return Style(_DRAW_MODES[int(draw_mode)], _NORMAL_MODES[int(normal_mode)], needs_normals)
