"""The material and style values of a batch's shapes, as arrays that fragments can index."""

from collections.abc import Sequence

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.records import EXTENSION_COLUMNS, MATERIAL
from ...drawlist.render_view import RenderView
from ...scene.materials.material import MAPS
from ...transforms import Array

_STYLE_FIELDS = "gouraud", "culled_side", "line_width", "point_size"


def material_tables(render_view: RenderView, items: Sequence[DrawItem]) -> dict[str, Array]:
    """Return an array for each value that shading reads, whose last axis runs over the items.

    A value that all the items share is stored once, so that it is never copied to each fragment.
    For each map there is "<name>_map", which is 1 plus the index of its sampler, or 0 for none.
    """
    item_fields = dict(zip(DrawItem._fields, zip(*items)))
    material_rows = render_view.material_rows[np.array(item_fields["material"])]

    columns = [column for column in MATERIAL.columns if column.in_glsl or column.name == "refracts"]
    if MATERIAL.get(material_rows, "physical").any():
        columns += EXTENSION_COLUMNS

    tables = {}
    for column in columns:
        values = MATERIAL.get(material_rows, column.name).T
        tables[column.name] = values > 0 if column.type == "bool" else values
    for name in _STYLE_FIELDS:
        tables[name] = np.array(item_fields[name])
    tables["has_scalars"] = np.array([coloring is not None for coloring in item_fields["coloring"]])
    tables["has_vertex_colors"] = np.array(
        [mesh_data.colors is not None for mesh_data in item_fields["mesh_data"]]
    )

    bound_textures = np.full((len(items), len(MAPS)), 0)
    for item_index, maps in enumerate(item_fields["maps"]):
        for name, sampler_index in maps.items():
            bound_textures[item_index, MAPS.index(name)] = sampler_index + 1
    for name, bindings in zip(MAPS, bound_textures.T):
        tables[f"{name}_map"] = bindings

    return {name: _collapse_if_uniform(table) for name, table in tables.items()}


def _collapse_if_uniform(table: Array) -> Array:
    """Return only the first item's value if all the items have it, and else the whole table."""
    first = table[..., :1]
    return first if (table == first).all() else np.ascontiguousarray(table)
