"""The rules for how a shape is drawn. Their results are stored as columns of the draw list.

Whether a shape is opaque, blended and so on is settled in two halves. A shape's row says where the
alpha of each of its sides comes from, and a material's row says what follows for each such source.
So a browser that plays an animation of a material needs only that material's row, and applies no
rule of its own.

A column that refers to another table holds a row index of that table, or -1 for none.
"""

from collections.abc import Mapping, Set
from enum import IntEnum

import numpy as np

from ..scene.materials.material import MAPS
from ..transforms import Array
from .columns import ColumnReader, Options
from .constants import OPAQUE, SHADOWS
from .tables import Table

SHADING_MODES = Options(("phong", "gouraud"))
FRONT, BACK = 0, 1
"""The indices of a shape's two sides, in its columns that have a value for each."""

# A slot is an index into `MAPS`, the names of the texture maps that a material can have.
_COLOR_SLOT, _OPACITY_SLOT = MAPS.index("color"), MAPS.index("opacity")
_MAP_COLUMNS = [f"{name}_map" for name in MAPS]
# A map in one of these slots needs lighting per pixel, so it rules out Gouraud shading.
_PER_PIXEL_SLOTS = [i for i in range(len(MAPS)) if i not in (_COLOR_SLOT, _OPACITY_SLOT)]
# The columns of other tables on which a shape's computed columns depend.
_INPUT_COLUMNS = {
    "materials": ["physical", *_MAP_COLUMNS],
    "textures": ["coordinates", "has_alpha"],
    "geometries": ["has_uv_sets", "has_alpha"],
}
COLOR_TEXTURE_BIT = 1 << _COLOR_SLOT
"""The bit of a shape's "map_bits" column that says that it uses a colour texture."""


class AlphaSource(IntEnum):
    """Where the alpha of a shape's fragments comes from."""

    MATERIAL = 0
    """It is the material's opacity everywhere."""
    VARYING = 1
    """Vertex colours or maps may lower the material's opacity."""
    SHADER = 2
    """A user's shader sets it, whatever the material's opacity is."""


def classify_materials(column: ColumnReader) -> dict[str, Array]:
    """Return the computed columns of n materials. Each is (n, 3), with a flag per AlphaSource.

    Where alpha varies, a shape is both opaque and blended: each of those passes keeps the
    fragments that belong to it.
    """
    opacity, cutoff = column("opacity"), column("cutoff")
    transmission = column("transmission")[:, None]
    is_lit = column("lit")[:, None] > 0
    never, always = np.zeros(len(opacity), bool), np.ones(len(opacity), bool)

    # A negative cutoff means that alpha blends, and a zero one that alpha is ignored.
    material_alpha = np.where(cutoff < 0, opacity, column("masked_opacity") * (opacity >= cutoff))
    max_alpha = np.column_stack([material_alpha, material_alpha, always])
    has_partial_alpha = np.column_stack([never, cutoff < 0, always])

    is_visible = max_alpha > 0
    is_opaque = (max_alpha >= OPAQUE) & (transmission == 0)
    blocks_light = (max_alpha >= SHADOWS["alpha"]) & (transmission <= SHADOWS["alpha"])
    return {
        "is_visible": is_visible,
        "is_opaque": is_opaque,
        "is_blended": is_visible & (has_partial_alpha | ~is_opaque),
        "blocks_light": blocks_light & is_lit,  # an unlit shape may be a lamp's own bulb
        "needs_alpha_test": np.column_stack([never, cutoff != 0, always]),
    }


class ShapeClassifier:
    """Keeps the computed columns of the table of shapes up to date."""

    def __init__(self, tables: Mapping[str, Table]) -> None:
        self._tables = tables
        self._edit_counts = dict.fromkeys(_INPUT_COLUMNS, 0)
        self._fading_geometries: Set[object] = frozenset()

    def update(
        self, refreshed_rows: Mapping[str, list[int]], fading_geometries: Set[object]
    ) -> None:
        """Classify the shapes that were just read, and those that use something that has changed.

        `refreshed_rows` has the rows that were just read, by table. `fading_geometries` are those
        whose vertex colours an animation may make translucent.
        """
        tables, shapes = self._tables, self._tables["shapes"]
        edited = {
            name: self._take_edited_rows(name, refreshed_rows[name]) for name in _INPUT_COLUMNS
        }
        edited["geometries"] += self._geometry_rows(fading_geometries ^ self._fading_geometries)
        self._fading_geometries = fading_geometries
        edited["materials"] += _rows_referring_to(
            tables["materials"], _MAP_COLUMNS, edited["textures"]
        )
        rows = {
            *refreshed_rows["shapes"],
            *_rows_referring_to(shapes, ["material", "back_material"], edited["materials"]),
            *_rows_referring_to(shapes, ["geometry"], edited["geometries"]),
        }
        if rows:
            indices = np.fromiter(rows, np.intp, len(rows))
            fading_rows = self._geometry_rows(fading_geometries)
            shapes.store_computed(
                indices, _classify_shapes(tables, shapes.rows[indices], fading_rows)
            )

    def _take_edited_rows(self, table_name: str, refreshed_rows: list[int]) -> list[int]:
        """Return a table's refreshed rows if its `_INPUT_COLUMNS` changed since the last call."""
        edit_count = self._tables[table_name].edit_count(*_INPUT_COLUMNS[table_name])
        if edit_count == self._edit_counts[table_name]:
            return []
        self._edit_counts[table_name] = edit_count
        return list(refreshed_rows)

    def _geometry_rows(self, geometries: Set[object]) -> list[int]:
        """Return the row index of each of these geometries that is in the draw list."""
        rows = self._tables["geometries"].find(list(geometries))
        return [row for row in rows if row is not None]


def _rows_referring_to(table: Table, columns: list[str], targets: list[int]) -> list[int]:
    """Return the indices of the rows in which any of these columns holds a target row index."""
    if not targets:
        return []
    refers_to_target = np.any([np.isin(table[name], targets) for name in columns], axis=0)
    rows: list[int] = np.flatnonzero(refers_to_target).tolist()
    return rows


def _classify_shapes(
    tables: Mapping[str, Table], shape_data: Array, fading_geometry_rows: list[int]
) -> dict[str, Array]:
    """Return the (n, 2) computed columns of n shapes, for their fronts and their backs.

    `shape_data` is the (n, width) contents of their rows in the table of shapes.
    """

    def column(name: str) -> Array:
        return tables["shapes"].record.get(shape_data, name)

    def indices(name: str) -> Array:
        return column(name).astype(np.intp)

    geometry, coloring, instances = indices("geometry"), indices("coloring"), indices("instances")
    materials = np.column_stack([indices("material"), indices("back_material")])
    has_shader = indices("shader")[:, None] >= 0
    has_scalars = coloring >= 0

    textures = _textures_in_use(tables, materials, geometry)
    textures[has_scalars, FRONT] = -1  # The scalars' colormap replaces the material's maps.
    has_map = textures >= 0
    alpha_varies = has_map[..., _OPACITY_SLOT] | _flag(
        tables["textures"], "has_alpha", textures[..., _COLOR_SLOT]
    )

    # Scalars replace the colours of instances, and those replace the vertex colours.
    # Only the front shows any of them.
    has_vertex_alpha = _flag(tables["geometries"], "has_alpha", geometry)
    if fading_geometry_rows:
        has_vertex_alpha |= np.isin(geometry, fading_geometry_rows)
    has_instance_colors = _column(tables["instances"], "colors", instances) >= 0
    has_instance_alpha = _flag(tables["instances"], "has_alpha", instances)
    has_colormap_alpha = _flag(tables["colorings"], "has_alpha", coloring)
    has_color_alpha = np.where(has_instance_colors, has_instance_alpha, has_vertex_alpha)
    alpha_varies[:, FRONT] |= np.where(has_scalars, has_colormap_alpha, has_color_alpha)

    is_physical = _flag(tables["materials"], "physical", materials)
    alpha_source = np.where(alpha_varies, AlphaSource.VARYING, AlphaSource.MATERIAL)
    needs_pixel_lighting = has_shader | is_physical | has_map[..., _PER_PIXEL_SLOTS].any(-1)
    needs_pixel_lighting |= column("point_radius")[:, None] > 0
    wants_gouraud = column("shading")[:, None] == SHADING_MODES.index("gouraud")
    may_cast_shadow = np.zeros_like(alpha_varies)
    may_cast_shadow[:, FRONT] = column("casts_shadow") > 0  # The back has the same triangles.
    return {
        "map_bits": has_map @ (1 << np.arange(len(MAPS))),
        "alpha_source": np.where(has_shader, AlphaSource.SHADER, alpha_source),
        "is_gouraud": wants_gouraud & ~needs_pixel_lighting,
        "may_cast_shadow": may_cast_shadow,
    }


def _textures_in_use(tables: Mapping[str, Table], materials: Array, geometry: Array) -> Array:
    """Return the (n, 2, len(MAPS)) texture rows of each side, with -1 for a map that is not used.

    A map is not used if it needs a set of texture coordinates that the mesh does not have.
    """
    if not len(tables["textures"]):
        return np.full((*materials.shape, len(MAPS)), -1)
    textures = np.stack(
        [_column(tables["materials"], name, materials) for name in _MAP_COLUMNS], axis=-1
    ).astype(np.intp)
    coordinates = _column(tables["textures"], "coordinates", textures)
    has_uv_sets = tables["geometries"]["has_uv_sets"][geometry] > 0
    for uv_set in range(has_uv_sets.shape[1]):  # "coordinates" is 0 for uvs and 1 for uvs2.
        textures[(coordinates == uv_set) & ~has_uv_sets[:, uv_set, None, None]] = -1
    return textures


def _column(table: Table, name: str, rows: Array) -> Array:
    """Return a one-number column at these rows, and -1 where the row is -1."""
    values: Array = table.record.get(table.storage, name)[rows]
    return values


def _flag(table: Table, name: str, rows: Array) -> Array:
    """Return a boolean column at these rows, and False where the row is -1."""
    return _column(table, name, rows) > 0


def map_names(bits: int) -> list[str]:
    """Return the names of the maps that one side's value in the "map_bits" column stands for."""
    return [name for slot, name in enumerate(MAPS) if bits >> slot & 1]
