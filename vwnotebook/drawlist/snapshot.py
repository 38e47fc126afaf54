"""A copy of a draw list's rows at one moment, and the items to draw that follow from them.

A placement is one appearance of a node in the scene, and a placed shape is a placement of a Shape.
"""

import functools
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

import numpy as np

from ..cache import Cache
from ..fields import changes
from ..geometry.draw_styles import DrawStyle, apply_styles, face_edges, without_vertex_colors
from ..geometry.mesh_data import MeshData
from ..geometry.surface_lines import crease_edges
from ..scene.materials.material import MaterialBase
from ..scene.materials.shader import compiled_or_fallback
from ..scene.materials.texture import Texture
from ..scene.nodes.group import Scene
from ..shading.color_mapping import Coloring
from ..shading.sampling import Sampler, sampler_of
from ..transforms import Array
from .classify import BACK, COLOR_TEXTURE_BIT, FRONT, SHADING_MODES, AlphaSource, map_names
from .draw_item import CULLS_BACK, CULLS_FRONT, CULLS_NEITHER, DrawItem
from .draw_list import DrawList
from .records import DRAW_MODES, MATERIAL, NORMAL_MODES, SHAPE

_NO_MAPS: Mapping[str, int] = MappingProxyType({})
_PASS_FLAG_NAMES = ("is_visible", "is_opaque", "is_blended", "needs_alpha_test")
_SOLID = DRAW_MODES.index("solid")
_GOURAUD = SHADING_MODES.index("gouraud")


class SceneSnapshot:
    """The placements, shapes and materials of a scene at one moment, independent of any camera.

    Matrices, meshes, material rows and samplers stay as they were. The nodes, `materials` and
    textures are the scene's own objects, so their fields show later edits. Hidden nodes are left
    out unless `with_hidden` is true.
    """

    def __init__(self, draw_list: DrawList, with_hidden: bool = False) -> None:
        tables = draw_list.tables
        with changes.lock:
            self.scene = draw_list.scene
            self.animations = draw_list.animations
            self.placements, self._tree_indices = draw_list.placements_in_order(
                with_hidden=with_hidden
            )
            self._node_indices = draw_list.tree["node"][self._tree_indices]
            shape_indices = tables["nodes"]["shape"][self._node_indices].astype(int)
            self._shape_data = tables["shapes"].rows[shape_indices[shape_indices >= 0]]
            """A copy of the row of each placed shape, as (n, width)."""

            self.materials: list[MaterialBase] = list(tables["materials"].objects)
            self.material_rows = tables["materials"].rows.copy()
            self._textures: list[Texture] = list(tables["textures"].objects)
            self.samplers = {
                index: sampler_of(texture)
                for index, texture in enumerate(self._textures)
                if texture is not None
            }

            # These lists end in None, so that the index -1, which means "none", gives that.
            self._colorings = [*tables["colorings"].objects, None]
            self._point_fractions = {
                row: tables["resources"].objects[row]
                for row in np.unique(self._indices("point_fractions")).tolist()
                if row >= 0
            }
            shaders = map(compiled_or_fallback, [*tables["shaders"].objects, None])
            self._shaders = [None if shader is None else shader.snapshot() for shader in shaders]
            self.has_shaders = len(tables["shaders"]) > 0
            # Items are shared with other snapshots, unless they hold this one's copies of shaders.
            self._cache = Cache() if with_hidden or self.has_shaders else draw_list.cache
        self._own_material_indices = self._indices("material")
        self._add_colormap_materials()

    @staticmethod
    def of(scene: Scene, *, with_hidden: bool = False) -> "SceneSnapshot":
        """Return a snapshot of a scene as it is now."""
        return SceneSnapshot(DrawList(scene, with_hidden=with_hidden), with_hidden)

    @functools.cached_property
    def shapes(self) -> list[DrawItem]:
        """An item for each placed shape in order, and then for each back material that shows.

        Their meshes have the normals, draw mode and scalars that they are drawn with.
        """
        return self._cache.get("shapes", lambda: self._list_items(*self._styled_meshes()))

    @functools.cached_property
    def unstyled_shapes(self) -> list[DrawItem]:
        """The same items as `shapes`, but with each mesh as its geometry has it, which is quick."""
        meshes = list(self.placements.meshes.values())
        return self._cache.get(
            "unstyled shapes", lambda: self._list_items(front_meshes=meshes, back_meshes=meshes)
        )

    @functools.cached_property
    def edges(self) -> list[DrawItem]:
        """The items of the solids' edges and isolines. They are drawn, but not picked."""
        items = []
        angles = self._column("edge_angle").tolist()
        for index, item in self.line_items("edge_material"):
            surface, angle = item.mesh_data, angles[index]
            lines = face_edges(surface) if angle < 0 else crease_edges(surface, angle)
            items.append(item._replace(mesh_data=lines))
        for index, item in self.line_items("isoline_material"):
            coloring = self.shapes[index].coloring
            assert coloring is not None
            items.append(item._replace(mesh_data=coloring.isoline_mesh(item.mesh_data)))
        return [item for item in items if len(item.mesh_data.lines)]

    def line_items(self, material_column: str) -> Iterator[tuple[int, DrawItem]]:
        """Yield each solid that has a material in a column, as its index in `shapes` and an item.

        The item draws lines over the solid in that material. Its mesh is the unstyled surface,
        which the caller replaces with the lines.
        """
        material_indices = self._indices(material_column)
        has_lines = (material_indices >= 0) & (self._column("draw_mode") == _SOLID)
        for index in np.flatnonzero(has_lines).tolist():
            item = self.line_item(index, material_column)
            assert item is not None
            yield index, item

    def line_item(self, index: int, material_column: str) -> DrawItem | None:
        """Return one of the `line_items` by its index, or None if it has no such material."""
        material_index = int(self._column(material_column)[index])
        if material_index < 0:
            return None
        return self.unstyled_shapes[index]._replace(
            material=material_index,
            maps=_NO_MAPS,
            shader=None,
            coloring=None,
            culled_side=CULLS_NEITHER,
            gouraud=False,
            casts_shadow=False,
            is_edges=True,
            **self._pass_flags(material_index, AlphaSource.MATERIAL),
        )

    def shows_all_edges(self, index: int) -> bool:
        """Return whether a placed shape has lines along all its edges, and not only its creases."""
        return bool(self._column("edge_material")[index] >= 0 > self._column("edge_angle")[index])

    def cut_item(self, index: int, mesh_data: MeshData, coloring: Coloring | None) -> DrawItem:
        """Return an item that draws a cut through a placed shape, in its material with no maps."""
        front = self.unstyled_shapes[index]
        if coloring is None:
            material_index, maps = int(self._own_material_indices[index]), _NO_MAPS
            is_translucent = mesh_data.translucent
        else:
            material_index, maps = front.material, front.maps
            is_translucent = coloring.colormap.translucent
            mesh_data = coloring.with_colormap_uvs(mesh_data)
        alpha_source = AlphaSource.VARYING if is_translucent else AlphaSource.MATERIAL
        pass_flags = self._pass_flags(material_index, alpha_source)
        blocks_light = MATERIAL.get(self.material_rows[material_index], "blocks_light")[
            alpha_source
        ]
        return front._replace(
            mesh_data=mesh_data,
            material=material_index,
            maps=maps,
            shader=None,
            coloring=coloring,
            instances=None,
            culled_side=CULLS_BACK,  # Rounding turns some slivers over, and they would be dark.
            gouraud=False,
            casts_shadow=bool(blocks_light and self._column("casts_shadow")[index]),
            point_fractions=None,
            **pass_flags,
        )

    def _pass_flags(self, material_index: int, alpha_source: AlphaSource) -> dict[str, Any]:
        """Return the fields of an item that say which passes draw it."""
        row = self.material_rows[material_index]
        return {name: bool(MATERIAL.get(row, name)[alpha_source]) for name in _PASS_FLAG_NAMES}

    def material_value(self, item: DrawItem, column: str) -> Any:
        """Return one column of the row of an item's material."""
        return MATERIAL.get(self.material_rows[item.material], column)

    def textures(self, item: DrawItem) -> dict[str, Texture]:
        """Return the Texture of each map that an item uses, by name. Scalars replace them all."""
        if item.coloring is not None:
            return {}
        return {name: self._textures[index] for name, index in item.maps.items()}

    def _column(self, name: str) -> Array:
        """Return a column of the table of shapes, with a row for each placed shape."""
        return SHAPE.get(self._shape_data, name)

    def _indices(self, name: str) -> Array:
        """Return a column of row indices (-1 for none), option indices or bits, as integers."""
        return self._column(name).astype(int)

    def _is_set(self, name: str) -> Array:
        """Return a column of flags as booleans."""
        return self._column(name) > 0

    def _add_colormap_materials(self) -> None:
        """Give each shape with scalars a material row that shows its colormap.

        The row is a copy of its own, with a white diffuse colour and the colormap as its colour
        texture.
        """
        coloring_indices = self._indices("coloring")
        with_scalars = np.flatnonzero(coloring_indices >= 0)
        if not len(with_scalars):
            return
        sampler_indices = len(self._textures) + np.arange(len(with_scalars))
        for sampler_index, coloring_index in zip(
            sampler_indices.tolist(), coloring_indices[with_scalars]
        ):
            self.samplers[sampler_index] = Sampler(
                self._colorings[coloring_index].colormap,
                wraps=("clamp", "clamp"),
                nearest=True,
                coordinates="uvs",
                transform=None,
            )

        original_indices = self._indices("material")[with_scalars]
        new_rows = self.material_rows[original_indices]
        new_rows[:, MATERIAL.slices["diffuse"]] = 1
        new_rows[:, MATERIAL.slices["color_map"].start] = sampler_indices
        new_indices = len(self.materials) + np.arange(len(with_scalars))
        self.materials += [self.materials[index] for index in original_indices]
        self.material_rows = np.concatenate([self.material_rows, new_rows])

        self._shape_data[with_scalars, SHAPE.slices["material"].start] = new_indices
        self._shape_data[with_scalars, SHAPE.slices["map_bits"].start + FRONT] = COLOR_TEXTURE_BIT

    def _styles(self) -> list[DrawStyle]:
        """Return the draw style of each placed shape."""
        draw_modes, normal_modes = self._indices("draw_mode"), self._indices("normal_mode")
        is_gouraud = self._column("shading") == _GOURAUD
        needs_normals = is_gouraud | (self._indices("shader") >= 0) | (draw_modes != _SOLID)
        columns = draw_modes.tolist(), normal_modes.tolist(), needs_normals.tolist()
        return list(map(_style_from_indices, *columns))

    def _shape_colorings(self) -> list[Coloring | None]:
        """Return the colouring of each placed shape, or None where it shows no scalars."""
        return [self._colorings[index] for index in self._indices("coloring").tolist()]

    def _styled_meshes(self) -> tuple[list[MeshData], list[MeshData]]:
        """Return the meshes of the placed shapes' fronts, and those of their backs, as drawn."""
        styled = apply_styles(list(zip(self.placements.meshes.values(), self._styles())))
        fronts = [
            mesh_data if coloring is None else coloring.with_colormap_uvs(mesh_data)
            for coloring, mesh_data in zip(self._shape_colorings(), styled)
        ]
        backs = list(styled)
        for index in self._indices_with_back_item():
            backs[index] = without_vertex_colors(styled[index])
        return fronts, backs

    def _indices_with_back_item(self) -> list[int]:
        """Return which of the placed shapes have a back material that is not culled."""
        has_back = (self._indices("back_material") >= 0) & ~self._is_set("cull_back_faces")
        indices: list[int] = np.flatnonzero(has_back).tolist()
        return indices

    def _list_items(
        self, front_meshes: list[MeshData], back_meshes: list[MeshData]
    ) -> list[DrawItem]:
        """Return the items of the placed shapes' fronts, and then those of their backs."""
        items = self._items_of_side(FRONT, front_meshes)
        if indices := self._indices_with_back_item():
            backs = self._items_of_side(BACK, back_meshes)
            items += [backs[index] for index in indices]
        return items

    def _items_of_side(self, side: int, meshes: list[MeshData]) -> list[DrawItem]:
        """Return an item for one side of each placed shape."""
        placements = self.placements
        if side == FRONT:
            material_indices = self._indices("material")
            culls_back = self._is_set("cull_back_faces") | (self._indices("back_material") >= 0)
            culled_sides = np.where(culls_back, CULLS_BACK, CULLS_NEITHER).tolist()
            colorings = self._shape_colorings()
        else:
            material_indices = self._indices("back_material")
            culled_sides = [CULLS_FRONT] * len(meshes)
            colorings = [None] * len(meshes)
        alpha_sources = self._indices("alpha_source")[:, side]

        def material_flag(name: str) -> Array:
            """Return a flag of each shape's material, for the source of that shape's alpha."""
            flags: Array = MATERIAL.get(self.material_rows, name)[material_indices, alpha_sources]
            return flags > 0

        casts_shadow = self._is_set("may_cast_shadow")[:, side] & material_flag("blocks_light")
        is_convex = self._is_set("convex") & (self._indices("instances") < 0)
        # A list for each field is far quicker than NumPy indexing for each item.
        values_by_field: dict[str, Any] = {
            "placement": list(placements.meshes),
            "node": [placements.nodes[index] for index in placements.meshes],
            "mesh_data": meshes,
            "style": self._styles(),
            "material": material_indices.tolist(),
            "maps": self._maps_in_use(material_indices, self._indices("map_bits")[:, side]),
            "shader": [self._shaders[index] for index in self._indices("shader").tolist()],
            "coloring": colorings,
            "instances": [placements.instanced.get(index) for index in placements.meshes],
            "culled_side": culled_sides,
            "gouraud": self._is_set("is_gouraud")[:, side].tolist(),
            "line_width": self._column("line_width").tolist(),
            "point_size": self._column("point_size").tolist(),
            "point_radius": self._column("point_radius").tolist(),
            "point_fractions": [
                self._point_fractions.get(row) for row in self._indices("point_fractions").tolist()
            ],
            "is_convex": is_convex.tolist(),
            "casts_shadow": casts_shadow.tolist(),
            **{name: material_flag(name).tolist() for name in _PASS_FLAG_NAMES},
        }
        required = [name for name in DrawItem._fields if name not in DrawItem._field_defaults]
        return list(map(DrawItem, *(values_by_field[name] for name in required)))

    def _maps_in_use(self, material_indices: Array, map_bits: Array) -> list[Mapping[str, int]]:
        """Return, for each placed shape, the sampler index of each map whose bit is set."""

        @functools.cache
        def samplers_of(material_index: int, bits: int) -> Mapping[str, int]:
            row = self.material_rows[material_index]
            return {name: int(MATERIAL.get(row, f"{name}_map")) for name in map_names(bits)}

        maps = [_NO_MAPS] * len(material_indices)
        for index in np.flatnonzero(map_bits).tolist():
            maps[index] = samplers_of(int(material_indices[index]), int(map_bits[index]))
        return maps


@functools.cache
def _style_from_indices(draw_mode: int, normal_mode: int, needs_normals: bool) -> DrawStyle:
    """Return the style for indices into `DRAW_MODES` and `NORMAL_MODES`."""
    return DrawStyle(str(DRAW_MODES[draw_mode]), str(NORMAL_MODES[normal_mode]), needs_normals)
