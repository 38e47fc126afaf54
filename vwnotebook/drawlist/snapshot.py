"""What a draw list holds at one moment, copied so that later edits do not change it."""

import functools
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

import numpy as np

from ..cache import Cache
from ..fields import changes
from ..geometry.draw_styles import DrawStyle, apply_styles, face_edges, without_vertex_colors
from ..geometry.mesh_data import MeshData
from ..scene.materials.material import MaterialBase
from ..scene.materials.shader import drawn_version
from ..scene.materials.texture import Texture
from ..scene.nodes.group import Scene
from ..shading.color_mapping import Coloring
from ..shading.sampling import Sampler, sampler_of
from ..transforms import Array
from .classify import BACK, FRONT, AlphaSource, map_names
from .draw_item import HIDES_BACK, HIDES_FRONT, HIDES_NEITHER, DrawItem
from .draw_list import DrawList
from .records import DRAW_MODES, MATERIAL, NORMAL_MODES, SHAPE
from .scene_cache import draw_list_of

_NO_MAPS: Mapping[str, int] = MappingProxyType({})
_PASS_COLUMNS = ("is_visible", "is_opaque", "is_blended", "needs_alpha_test")


class SceneSnapshot:
    """The placements, shapes and materials of a scene at one moment, from no viewpoint.

    With `with_hidden`, it also has the hidden nodes that its draw list has.
    """

    def __init__(self, draw_list: DrawList, with_hidden: bool = False) -> None:
        tables = draw_list.tables
        with changes.lock:
            self.scene = draw_list.scene
            self.animations = draw_list.animations
            self.placements, self._tree_rows = draw_list.placements_in_order(
                with_hidden=with_hidden
            )
            self._node_rows = draw_list.tree["node"][self._tree_rows]
            shape_links = tables["nodes"]["shape"][self._node_rows].astype(int)
            self._shape_rows = tables["shapes"].rows[shape_links[shape_links >= 0]]

            self.materials: list[MaterialBase] = list(tables["materials"].objects)
            self.material_rows = tables["materials"].rows.copy()
            self._textures: list[Texture] = list(tables["textures"].objects)
            self.samplers = {
                row: sampler_of(texture) for row, texture in enumerate(self._textures) if texture
            }

            # These end in None, so that a link of -1 gives that.
            self._colorings = [*tables["colorings"].objects, None]
            shaders = map(drawn_version, [*tables["shaders"].objects, None])
            self._shaders = [shader and shader.snapshot() for shader in shaders]
            self.has_shaders = len(tables["shaders"]) > 0
            # Items hold this snapshot's own copies of shaders, so those cannot be shared.
            self._cache = Cache() if with_hidden or self.has_shaders else draw_list.cache
        self._add_colormap_materials()

    @staticmethod
    def of(scene: Scene, *, with_hidden: bool = False) -> "SceneSnapshot":
        """Return a snapshot of a scene that no view follows."""
        draw_list = DrawList(scene) if with_hidden else draw_list_of(scene)
        return SceneSnapshot(draw_list, with_hidden)

    @functools.cached_property
    def shapes(self) -> list[DrawItem]:
        """An item for each placed shape in order, and then for each back material that shows.

        Their meshes have the normals, draw mode and scalars that they are drawn with.
        """
        return self._cache.get("shapes", lambda: self._list_items(self._styled_meshes()))

    @functools.cached_property
    def unstyled_shapes(self) -> list[DrawItem]:
        """The same items as `shapes`, but with each mesh as its geometry has it, which is quick."""
        meshes = list(self.placements.meshes.values())
        return self._cache.get("unstyled shapes", lambda: self._list_items((meshes, meshes)))

    @functools.cached_property
    def edges(self) -> list[DrawItem]:
        """An item for the edges of each solid that shows them. They are drawn, but not picked."""
        materials = self._column("edge_material").astype(int)
        is_solid = self._column("draw_mode") == DRAW_MODES.index("solid")
        items = []
        for index in np.flatnonzero((materials >= 0) & is_solid).tolist():
            front, material = self.shapes[index], int(materials[index])
            row = self.material_rows[material]
            passes: dict[str, Any] = {
                name: bool(MATERIAL.get(row, name)[AlphaSource.MATERIAL]) for name in _PASS_COLUMNS
            }
            edges = front._replace(
                mesh_data=face_edges(self.placements.meshes[front.placement]),
                material=material,
                maps=_NO_MAPS,
                shader=None,
                coloring=None,
                hidden_side=HIDES_NEITHER,
                gouraud=False,
                casts_shadow=False,
                is_edges=True,
                **passes,
            )
            items.append(edges)
        return items

    def material(self, item: DrawItem, column: str) -> Any:
        """Return one column of an item's material."""
        return MATERIAL.get(self.material_rows[item.material], column)

    def textures(self, item: DrawItem) -> dict[str, Texture]:
        """Return the Texture of each of its material's maps that an item uses, by name."""
        if item.coloring is not None:
            return {}
        return {name: self._textures[index] for name, index in item.maps.items()}

    def _column(self, name: str) -> Array:
        """Return a column of the table of shapes, with a row for each placed shape."""
        return SHAPE.get(self._shape_rows, name)

    def _add_colormap_materials(self) -> None:
        """Give each shape with scalars a white material, whose colour map is the shape's own."""
        material_links, coloring_links = self._column("material"), self._column("coloring")
        colored = np.flatnonzero(coloring_links >= 0)
        if not len(colored):
            return
        originals = material_links[colored].astype(int)
        sampler_indices = len(self._textures) + np.arange(len(colored))
        new_rows = self.material_rows[originals]
        MATERIAL.get(new_rows, "diffuse")[:] = 1
        MATERIAL.get(new_rows, "color_map")[:] = sampler_indices
        for index, link in zip(sampler_indices.tolist(), coloring_links[colored].astype(int)):
            colormap = self._colorings[link].colormap
            self.samplers[index] = Sampler(colormap, ("clamp", "clamp"), True, "uvs", None)

        material_links[colored] = len(self.materials) + np.arange(len(colored))
        self._column("maps")[colored, FRONT] = 1  # the bit of the colour map
        self.materials += [self.materials[row] for row in originals]
        self.material_rows = np.concatenate([self.material_rows, new_rows])

    def _styles(self) -> list[DrawStyle]:
        draw_modes, normal_modes = self._column("draw_mode"), self._column("normal_mode")
        is_solid = draw_modes == DRAW_MODES.index("solid")
        needs_normals = (self._column("shading") > 0) | (self._column("shader") >= 0) | ~is_solid
        return list(map(_style, draw_modes.tolist(), normal_modes.tolist(), needs_normals.tolist()))

    def _shape_colorings(self) -> list[Coloring | None]:
        return [self._colorings[link] for link in self._column("coloring").astype(int).tolist()]

    def _styled_meshes(self) -> tuple[list[MeshData], list[MeshData]]:
        """Return each placed shape's mesh as its front is drawn, and as its back is."""
        meshes = apply_styles(list(zip(self.placements.meshes.values(), self._styles())))
        fronts = [
            coloring.paint(mesh_data) if coloring else mesh_data
            for coloring, mesh_data in zip(self._shape_colorings(), meshes)
        ]
        for index in self._shapes_with_backs().tolist():
            meshes[index] = without_vertex_colors(meshes[index])
        return fronts, meshes

    def _shapes_with_backs(self) -> Array:
        is_culled = self._column("cull_back_faces") > 0
        return np.flatnonzero((self._column("back_material") >= 0) & ~is_culled)

    def _list_items(self, meshes: tuple[list[MeshData], list[MeshData]]) -> list[DrawItem]:
        """Return the items of the fronts and then of the backs, given the meshes of each side."""
        items = self._items_of_side(FRONT, meshes[FRONT])
        if len(with_backs := self._shapes_with_backs()):
            backs = self._items_of_side(BACK, meshes[BACK])
            items += [backs[index] for index in with_backs.tolist()]
        return items

    def _items_of_side(self, side: int, meshes: list[MeshData]) -> list[DrawItem]:
        """Return an item for one side of each placed shape. They are built a field at a time."""
        column, placements = self._column, self.placements
        count = len(meshes)
        if side == FRONT:
            materials = column("material").astype(int)
            hides_back = (column("cull_back_faces") > 0) | (column("back_material") >= 0)
            hidden_sides = np.where(hides_back, HIDES_BACK, HIDES_NEITHER).tolist()
            colorings = self._shape_colorings()
        else:
            materials = column("back_material").astype(int)
            hidden_sides = [HIDES_FRONT] * count
            colorings = [None] * count
        alpha_sources = column("alpha_source")[:, side].astype(int)

        def decision(name: str) -> Array:
            flags: Array = MATERIAL.get(self.material_rows, name)[materials, alpha_sources]
            return flags > 0

        # The front's triangles cast the shadow of both sides.
        casts_shadow = (column("casts_shadow") > 0) & decision("blocks_light") & (side == FRONT)
        is_gouraud = (column("shading") > 0) & (column("needs_pixel_lighting")[:, side] == 0)
        fields: dict[str, Any] = {
            "placement": placements.meshes.keys(),
            "node": map(placements.nodes.__getitem__, placements.meshes),
            "mesh_data": meshes,
            "style": self._styles(),
            "material": materials.tolist(),
            "maps": self._maps_in_use(materials, column("maps")[:, side]),
            "shader": map(self._shaders.__getitem__, column("shader").astype(int).tolist()),
            "coloring": colorings,
            "instances": map(placements.instanced.get, placements.meshes),
            "hidden_side": hidden_sides,
            "gouraud": is_gouraud.tolist(),
            "line_width": column("line_width").tolist(),
            "point_size": column("point_size").tolist(),
            "is_convex": ((column("convex") > 0) & (column("instances") < 0)).tolist(),
            "casts_shadow": casts_shadow.tolist(),
            **{name: decision(name).tolist() for name in _PASS_COLUMNS},
        }
        return list(map(DrawItem, *(fields[name] for name in DrawItem._fields if name in fields)))

    def _maps_in_use(self, materials: Array, map_bits: Array) -> list[Mapping[str, int]]:
        """Return, for each placed shape, the sampler of each map whose bit is set."""

        @functools.cache
        def samplers_of(material: int, bits: int) -> Mapping[str, int]:
            row = self.material_rows[material]
            return {name: int(MATERIAL.get(row, f"{name}_map")) for name in map_names(bits)}

        maps = [_NO_MAPS] * len(materials)
        for index in np.flatnonzero(map_bits).tolist():
            maps[index] = samplers_of(int(materials[index]), int(map_bits[index]))
        return maps


@functools.cache
def _style(draw_mode: float, normal_mode: float, needs_normals: bool) -> DrawStyle:
    names = str(DRAW_MODES[int(draw_mode)]), str(NORMAL_MODES[int(normal_mode)])
    return DrawStyle(*names, needs_normals)
