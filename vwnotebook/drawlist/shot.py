"""One moment of a draw list, seen through a camera. Nothing in it changes when the scene does."""

import copy
import functools
from typing import Any

import numpy as np

from .. import transforms
from ..fields import changes, values
from ..geometry.mesh import Geometry
from ..geometry.styles import Style, bare_edges, styled, uncolored
from ..geometry.volumes import depth_range
from ..scene import links
from ..scene.billboard import facing
from ..scene.camera import Camera, lens
from ..scene.captions import Caption
from ..scene.material import MAPS
from ..scene.node import Node
from ..scene.placements import Placements
from ..scene.sampling import Sampler
from ..scene.setting import as_scene
from ..scene.shader import compiled
from ..transforms import Array
from .defaults import first_camera
from .draw_list import DrawList
from .drawn import Drawn
from .lights import PlacedLight
from .records import CUT_SLACK, EDGE_LIFT, MATERIAL, MOST_EDGE_LIFT, SHADOWS, SHAPE
from .surroundings import Surroundings

_DRAW_MODES, _NORMAL_MODES = (c.type for c in SHAPE.columns if c.name.endswith("_mode"))
_EDGES: dict[str, Any] = {"is_edges": True, "coloring": None, "hidden_side": 0}
_EDGES |= {"gouraud": False, "custom": None}


class Shot:
    """What a picture of `size` pixels is drawn from. `with_hidden` is for mirrors."""

    time = 0.0
    """For shaders."""
    home: "Shot | None" = None
    """The shot that a light's is drawn for."""
    placements: Placements
    surroundings: Surroundings
    _planes: tuple[Any, ...]
    _turning: list[int]  # the placements of billboards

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
        if self._turning:
            self.placements = facing(self.placements, self._turning, self.view_matrix)
        self.to_sky: Array = self.surroundings.to_sky @ self.view_matrix[:3, :3].T
        """From the eye's directions to those of the environment."""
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
        """Each placed shape, in order; and then the backs of those that have a back material."""
        column = functools.partial(SHAPE.get, self._shapes)
        rows, custom = column("material").astype(int), column("shader") >= 0
        gouraud = (column("shading") > 0) & ~self._needs_pixels[rows] & ~custom
        needs_normals = (column("shading") > 0) | custom | (column("draw_mode") > 0)
        styles = map(
            _style,
            *(c.tolist() for c in (column("draw_mode"), column("normal_mode"), needs_normals)),
        )
        plain, backs = self.placements.surfaces, column("back_material").astype(int)
        nodes = map(self.placements.nodes.__getitem__, plain)
        culled = column("cull_back_faces") > 0
        columns = (
            *(
                rows,
                gouraud,
                -1 * (culled | (backs >= 0)),
                self._shaders[column("shader").astype(int)],
            ),
            *(column("line_width"), column("point_size")),
            *(column("casts_shadow") > 0, (column("convex") > 0) & (column("layout") < 0)),
        )
        bare = styled(list(zip(plain.values(), styles)))
        colorings = [self._colorings[row] for row in column("coloring").astype(int).tolist()]
        surfaces = [c.paint(surface) if c else surface for c, surface in zip(colorings, bare)]
        layouts = map(self.placements.layouts.get, plain)
        found = list(
            map(Drawn, plain, nodes, surfaces, *(c.tolist() for c in columns), colorings, layouts)
        )
        for i in np.flatnonzero((backs >= 0) & ~culled).tolist():
            back = {"material": int(backs[i]), "hidden_side": 1, "coloring": None}
            back["gouraud"] = bool(
                column("shading")[i] and not (self._needs_pixels[backs[i]] or custom[i])
            )
            found.append(found[i]._replace(surface=uncolored(bare[i]), **back))  # type: ignore[arg-type]
        return found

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
        for (_, placement, scope, shadows), node, row in self._shining:
            at = index.get(placement, -1)
            to_eye = self.view_matrix @ placed.matrices[at] if at >= 0 else links.IDENTITY
            lit = placed.subtree(index[scope]) if scope else range(len(placed.nodes))
            lights.append(light := PlacedLight.of(node, to_eye, row, at, lit))
            light.radiance = light.radiance * (
                1 if placement >= 0 else self.surroundings.headlight_scale
            )
            light.shadows = shadows
        return lights

    def material(self, drawn: Drawn, column: str) -> Any:
        """A column of a shape's material."""
        return MATERIAL.get(self.materials[drawn.material], column)

    def maps(self, drawn: Drawn) -> dict[str, int]:
        """Each map that a shape wears, and has coordinates for, as a place among the `samplers`."""
        return {
            name: number
            for name, number in self._maps.get(drawn.material, {}).items()
            if getattr(drawn.surface, self.samplers[number].coordinates, 0) is not None
        }

    def is_clear_in_places(self, drawn: Drawn) -> bool:
        """Whether a shape's vertex colours or maps take from its material's opacity."""
        colored = drawn.layout if drawn.layout and drawn.has_colors_of_copies else drawn.surface
        if not (colored.translucent or drawn.material in self._maps):
            return False
        maps = self.maps(drawn)
        has_alpha = "color" in maps and self.samplers[maps["color"]].bitmap.translucent
        return (colored.translucent or has_alpha or "opacity" in maps) and bool(
            self.material(drawn, "cutoff")
        )

    def casts_shadow(self, drawn: Drawn) -> bool:
        """Whether any of it may: a lamp's own bulb, glass and what is mostly clear do not."""
        opacity, cutoff, lit, glass = (
            self.material(drawn, n) for n in ("opacity", "cutoff", "lit", "transmission")
        )
        is_solid = (
            opacity >= (SHADOWS["alpha"] if cutoff < 0 else cutoff) and glass <= SHADOWS["alpha"]
        )
        return bool(drawn.may_cast_shadow and lit and is_solid)

    def through(self, view: Array, projection: Array, near: float, far: float, side: int) -> "Shot":
        """The same shapes, in a square picture from elsewhere."""
        other = copy.copy(self)
        other.home = self
        other.view_matrix, other.projection_matrix, other.near, other.far = (
            view,
            projection,
            near,
            far,
        )
        other.size, other.viewport = (side, side), (0, 0, side, side)
        other.viewport_matrix, other.perspective = (
            transforms.viewport(*other.viewport),
            bool(projection[3, 2]),
        )
        other.cuts = self.cuts @ self.view_matrix @ np.linalg.inv(view)
        return other

    def _read(self, draw_list: DrawList, with_hidden: bool) -> None:
        tables, scene = draw_list.tables, draw_list.scene
        self.placements, self._rows = draw_list.flattened(with_hidden=with_hidden)
        self.surroundings, self.notes = draw_list.surroundings, draw_list.notes
        self.background = self.surroundings.background
        self.exposure, self.tone_mapping = scene.exposure, scene.tone_mapping
        self._planes = scene.clip_planes
        self.ambient, self.local_viewer = scene.ambient, scene.local_viewer
        own = draw_list.tree["node"][self._rows]
        shapes = tables["nodes"]["shape"][own].astype(int)
        self._shapes = tables["shapes"].rows[shapes[shapes >= 0]]
        self.materials = tables["materials"].rows.copy()
        self.looks = list(tables["materials"].things)
        """The material of each row."""
        self.samplers = [texture and Sampler.of(texture) for texture in tables["textures"].things]
        self.colorbars, self._colorings = draw_list.colorbars, [*tables["colorings"].things, None]
        made = map(compiled, [*tables["shaders"].things, None])
        self._shaders = np.array([one and one.held() for one in made], object)
        self._wear_maps()
        self._turning = np.flatnonzero(tables["nodes"]["billboard"][own, 3] > 0).tolist()
        lights = tables["lights"]
        self._shining = [
            (one, lights.things[one.light], lights.rows[one.light].copy())
            for one in draw_list.shining
        ]

    def _wear_maps(self) -> None:
        """A shape with scalars gets a material row of its own, whose one map is the colour map."""
        material, coloring = (SHAPE.get(self._shapes, name) for name in ("material", "coloring"))
        mapped, first = np.flatnonzero(coloring >= 0), len(self.materials)
        own = material[mapped].astype(int)
        self.materials, self.looks = (
            np.concatenate([self.materials, self.materials[own]]),
            self.looks + [self.looks[row] for row in own],
        )
        material[mapped] = first + np.arange(len(mapped))
        worn = np.column_stack(
            [MATERIAL.get(self.materials, f"{name}_map") for name in MAPS]
        ).astype(int)
        for row, number in enumerate(coloring[mapped].astype(int).tolist(), first):
            worn[row], worn[row, 0] = -1, len(self.samplers)
            self.samplers.append(
                Sampler(self._colorings[number].colormap, ("clamp", "clamp"), True, "uvs", None)
            )
            MATERIAL.get(self.materials, "diffuse")[row] = 1
        self.wears_maps: Any = (worn >= 0).any(1)
        self._maps = {
            row: {name: number for name, number in zip(MAPS, worn[row].tolist()) if number >= 0}
            for row in np.flatnonzero(self.wears_maps).tolist()
        }
        self._needs_pixels = (worn[:, 2:] >= 0).any(1) | (
            MATERIAL.get(self.materials, "physical") > 0
        )


@functools.cache
def _style(draw_mode: int, normal_mode: int, needs_normals: bool) -> Style:
    return Style(_DRAW_MODES[int(draw_mode)], _NORMAL_MODES[int(normal_mode)], needs_normals)
