"""What a draw list holds now, from any viewpoint. Nothing in it changes when the scene does."""

import functools
from typing import Any

import numpy as np

from ..geometry.draw_styles import DrawStyle, bare_edges, styled, uncolored
from ..scene.materials.material import MAPS
from ..scene.materials.shader import compiled
from ..shading.sampling import Sampler, sampler_of
from .draw_item import DrawItem
from .draw_list import DrawList
from .records import MATERIAL, SHADOWS, SHAPE, peak_alpha

_DRAW_MODES, _NORMAL_MODES = (c.type for c in SHAPE.columns if c.name.endswith("_mode"))
_EDGES: dict[str, Any] = {"is_edges": True, "coloring": None, "hidden_side": 0}
_EDGES |= {"gouraud": False, "custom": None}


class SceneSnapshot:
    """Its shapes, materials and lights. Make it under the lock."""

    def __init__(self, draw_list: DrawList, with_hidden: bool) -> None:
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
        self.material_rows = tables["materials"].rows.copy()
        self.materials = list(tables["materials"].things)
        """The material of each row."""
        self.samplers = [texture and sampler_of(texture) for texture in tables["textures"].things]
        self.colorbars, self._colorings = draw_list.colorbars, [*tables["colorings"].things, None]
        made = map(compiled, [*tables["shaders"].things, None])
        self._shaders = np.array([one and one.held() for one in made], object)
        self.has_shaders = len(tables["shaders"]) > 0
        self._derived = {} if with_hidden or self.has_shaders else draw_list.derived
        self._wear_maps()
        self._turning = np.flatnonzero(tables["nodes"]["billboard"][own, 3] > 0).tolist()
        lights = tables["lights"]
        self._shining = [
            (one, lights.things[one.light], lights.rows[one.light].copy())
            for one in draw_list.active_lights
        ]

    @functools.cached_property
    def shapes(self) -> list[DrawItem]:
        """Each placed shape, in order; and then the backs of those that have a back material."""
        if "shapes" not in self._derived:
            self._derived["shapes"] = self._list_shapes()
        found: list[DrawItem] = self._derived["shapes"]
        return found

    @functools.cached_property
    def edges(self) -> list[DrawItem]:
        """The edges of the solids that show theirs. They are drawn, but not picked."""
        materials = SHAPE.get(self._shapes, "edge_material")
        found = []
        for i in np.flatnonzero((materials >= 0) & (SHAPE.get(self._shapes, "draw_mode") == 0)):
            lines = bare_edges(self.placements.meshes[self.shapes[i].placement])
            found.append(
                self.shapes[i]._replace(mesh_data=lines, material=int(materials[i]), **_EDGES)
            )
        return found

    def material(self, item: DrawItem, column: str) -> Any:
        """A column of a shape's material."""
        return MATERIAL.get(self.material_rows[item.material], column)

    def maps(self, item: DrawItem) -> dict[str, int]:
        """Each map that a shape wears, and has coordinates for, as a place among the `samplers`."""
        return {
            name: number
            for name, number in self._maps.get(item.material, {}).items()
            if getattr(item.mesh_data, self.samplers[number].coordinates, 0) is not None
        }

    def is_clear_in_places(self, item: DrawItem) -> bool:
        """Whether a shape's vertex colours or maps take from its material's opacity."""
        colored = item.instances if item.instances and item.has_colors_of_copies else item.mesh_data
        if not (colored.translucent or item.material in self._maps):
            return False
        maps = self.maps(item)
        has_alpha = "color" in maps and self.samplers[maps["color"]].bitmap.translucent
        return (colored.translucent or has_alpha or "opacity" in maps) and bool(
            self.material(item, "cutoff")
        )

    def casts_shadow(self, item: DrawItem) -> bool:
        """Whether any of it may: a lamp's own bulb, glass and what is mostly clear do not."""
        lit, glass = self.material(item, "lit"), self.material(item, "transmission")
        # A shader sets the alpha of each fragment itself, whatever the material's opacity is.
        alpha = 1 if item.custom else peak_alpha(self.material_rows[item.material])
        return bool(item.may_cast_shadow and lit and alpha >= SHADOWS["alpha"] >= glass)

    def _list_shapes(self) -> list[DrawItem]:
        column = functools.partial(SHAPE.get, self._shapes)
        rows, custom = column("material").astype(int), column("shader") >= 0
        gouraud = (column("shading") > 0) & ~self._needs_pixels[rows] & ~custom
        needs_normals = (column("shading") > 0) | custom | (column("draw_mode") > 0)
        styles = map(
            _style,
            *(c.tolist() for c in (column("draw_mode"), column("normal_mode"), needs_normals)),
        )
        plain, backs = self.placements.meshes, column("back_material").astype(int)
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
        meshes = [c.paint(mesh_data) if c else mesh_data for c, mesh_data in zip(colorings, bare)]
        instanced = map(self.placements.instanced.get, plain)
        found = list(
            map(
                DrawItem, plain, nodes, meshes, *(c.tolist() for c in columns), colorings, instanced
            )
        )
        for i in np.flatnonzero((backs >= 0) & ~culled).tolist():
            back = {"material": int(backs[i]), "hidden_side": 1, "coloring": None}
            back["gouraud"] = bool(
                column("shading")[i] and not (self._needs_pixels[backs[i]] or custom[i])
            )
            found.append(found[i]._replace(mesh_data=uncolored(bare[i]), **back))  # type: ignore[arg-type]
        return found

    def _wear_maps(self) -> None:
        """A shape with scalars gets a material row of its own, whose one map is the colour map."""
        material, coloring = (SHAPE.get(self._shapes, name) for name in ("material", "coloring"))
        mapped, first = np.flatnonzero(coloring >= 0), len(self.material_rows)
        own = material[mapped].astype(int)
        self.material_rows, self.materials = (
            np.concatenate([self.material_rows, self.material_rows[own]]),
            self.materials + [self.materials[row] for row in own],
        )
        material[mapped] = first + np.arange(len(mapped))
        worn = np.column_stack(
            [MATERIAL.get(self.material_rows, f"{name}_map") for name in MAPS]
        ).astype(int)
        for row, number in enumerate(coloring[mapped].astype(int).tolist(), first):
            worn[row], worn[row, 0] = -1, len(self.samplers)
            self.samplers.append(
                Sampler(self._colorings[number].colormap, ("clamp", "clamp"), True, "uvs", None)
            )
            MATERIAL.get(self.material_rows, "diffuse")[row] = 1
        self.wears_maps: Any = (worn >= 0).any(1)
        self._maps = {
            row: {name: number for name, number in zip(MAPS, worn[row].tolist()) if number >= 0}
            for row in np.flatnonzero(self.wears_maps).tolist()
        }
        self._needs_pixels = (worn[:, 2:] >= 0).any(1) | (
            MATERIAL.get(self.material_rows, "physical") > 0
        )


@functools.cache
def _style(draw_mode: int, normal_mode: int, needs_normals: bool) -> DrawStyle:
    return DrawStyle(_DRAW_MODES[int(draw_mode)], _NORMAL_MODES[int(normal_mode)], needs_normals)
