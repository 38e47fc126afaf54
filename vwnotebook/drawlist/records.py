"""The layout of each table's rows. This is its one declaration, for Python, TypeScript and GLSL.

`Link("nodes")` is the type of a column that holds a row index of the table "nodes", or -1 for none.
A column's third argument is a function that computes its value from the row's object, or from that
object's `field` if one is named. With no function, the column holds the field of its own name.

A field with a column of its own has sliders that work in the browser. What follows from such fields
belongs in a record's `compute` functions, which are translated for the browser.

After changing this file, run `npm run build` in js/.
"""

import functools
import math

import numpy as np

from ..fields.live import cache_of
from ..fields.values import Color
from ..geometry.mesh import Geometry, mesh_data_of
from ..geometry.mesh_data import ATTRIBUTES, ELEMENTS
from ..geometry.primitives import Box, Plane
from ..scene.graph.captions import Caption
from ..scene.materials.material import (
    MAPS,
    Material,
    PhysicalMaterial,
    color_of,
    is_uncolored,
    tints_only_diffuse,
)
from ..scene.materials.texture import COORDINATES, WRAPS
from ..scene.nodes.light import EQUATIONS
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape, coloring_of
from ..scene.nodes.shape_points import point_sizes_of
from ..srgb import to_linear
from ..transforms import Array
from .classify import SHADING_MODES, classify_materials
from .columns import Column, ColumnReader, Link, Options, Record
from .constants import GLASS

DRAW_MODES = Options(("solid", "wireframe", "points"))
NORMAL_MODES = Options(("auto", "vertex", "face"))
_ALPHA_MODES = Options(("blend", "mask", "opaque"))
_DEFAULT_EDGE_COLOR = (0.08, 0.09, 0.11)

_glsl_column = functools.partial(Column, in_glsl=True)
_computed_column = functools.partial(Column, is_computed=True)
_computed_glsl_column = functools.partial(Column, in_glsl=True, is_computed=True)


def _array_column(name: str) -> Column:
    """Return a column for an array attribute's row in "resources", or -1 if None or empty."""

    def read(source: object) -> Array | None:
        array: Array | None = getattr(source, name)
        return array if array is not None and len(array) else None

    return Column(name, Link("resources"), read)


def _captions(node: Node) -> tuple[Caption, ...] | None:
    """Return a node's captions as the same tuple while they are equal, so they keep their row."""
    captions = node.drawable().captions
    if not captions:
        return None
    return cache_of(node).get("captions", lambda: captions, captions)


def _billboard(node: Node) -> tuple[float, ...]:
    """Return the axis that a node turns about and 1, or four zeros if it is not a billboard."""
    axis = node.drawable().billboard_axis
    return (0, 0, 0, 0) if axis is None else (*axis, 1)


@functools.lru_cache(256)
def _edge_material(edges: bool | Color) -> Material | None:
    """Return the material for the value of a shape's `edges` or `outline`."""
    if not edges:
        return None
    color = _DEFAULT_EDGE_COLOR if edges is True else edges
    return Material(name="edges", diffuse=color, lit=False)


def _isoline_material(shape: Shape) -> Material | None:
    """Return the material of a shape's isolines, or None if it has none."""
    coloring = coloring_of(shape) if shape.isolines else None
    return _edge_material(coloring is not None and bool(coloring.isolines))


def _has_point_style(shape: Shape) -> bool:
    """Return whether a shape's points are drawn in a way that depends on its mesh."""
    return shape.point_radius is not None or isinstance(shape.point_size, np.ndarray)


def _point_size(shape: Shape) -> float:
    """Return the diameter in pixels of a shape's largest disc."""
    if not _has_point_style(shape):
        return float(shape.point_size)
    return 0 if shape.drawable().point_radius else point_sizes_of(shape).largest


def _point_radius(shape: Shape) -> float:
    """Return the world radius of a shape's largest sphere, or 0 if it has none."""
    if shape.point_radius is None or not shape.drawable().point_radius:
        return 0
    return point_sizes_of(shape).largest


def _point_fractions(shape: Shape) -> Array | None:
    """Return each drawn vertex's size as a share of the largest, if they differ."""
    return point_sizes_of(shape).drawn_fractions if _has_point_style(shape) else None


def _has_uv_sets(geometry: Geometry) -> tuple[bool, bool]:
    mesh_data = mesh_data_of(geometry)
    return mesh_data.uvs is not None, mesh_data.uvs2 is not None


def _vertex_colors(geometry: Geometry) -> Array | None:
    colors = mesh_data_of(geometry).colors
    return colors if colors is not None and len(colors) else None


def _compute_alpha_test(column: ColumnReader) -> dict[str, Array]:
    """Return the least alpha that is drawn, or -1 if alpha blends, and what passing it gives."""
    mode = column("alpha_mode")
    masked_opacity = np.where(column("blend_opacity") > 0, column("opacity"), 1)
    # With `blend_opacity`, the cutoff is scaled by the opacity just as a fragment's alpha is.
    cutoff = np.where(
        mode == _ALPHA_MODES.index("mask"), column("alpha_cutoff") * masked_opacity, 0
    )
    return {
        "cutoff": np.where(mode == _ALPHA_MODES.index("blend"), -1, cutoff),
        "masked_opacity": masked_opacity,
    }


def _compute_lights(column: ColumnReader) -> dict[str, Array]:
    """Return the columns of n lights that their intensity and their cone give."""
    intensity, color = column("intensity")[:, None], column("diffuse_color")
    is_x3d = column("equation")[:, None] == EQUATIONS.options.index("x3d")
    return {
        "diffuse": intensity * color,
        "specular": intensity * column("specular_color"),
        # This is the linear light that falls on a physical material which faces the light.
        "radiance": intensity * np.where(is_x3d, color, math.pi * to_linear(color)),
        "spot_cos_cutoff": np.cos(column("spot_cutoff") * (math.pi / 180)),
    }


def _minus_one_if_none(value: float | None) -> float:
    return -1 if value is None else value


def _compute_refraction(column: ColumnReader) -> dict[str, Array]:
    """Return whether each material is glass that bends or blurs what is behind it."""
    ior = column("ior")
    bends = (column("thickness") > 0) & (ior > 1)
    blurs = column("roughness") * np.minimum(2 * ior - 2, 1) > GLASS["max_clear_roughness"] + 1e-6
    return {"refracts": (column("transmission") > 0) & (column("lit") > 0) & (bends | blurs)}


def _extension_column(name: str) -> Column:
    """Return the column of a field of PhysicalMaterial, which has its default for a Material."""
    default = getattr(PhysicalMaterial, name).default_value
    return Column(name, "vec3" if isinstance(default, tuple) else "float", default=default)


EXTENSION_COLUMNS = [
    _extension_column(name)
    for name in (
        *("ior", "thickness", "attenuation_color", "attenuation_distance", "dispersion"),
        *("clearcoat", "clearcoat_roughness", "clearcoat_normal_scale"),
        *("sheen_color", "sheen_roughness", "anisotropy", "anisotropy_rotation"),
        *("iridescence", "iridescence_ior", "iridescence_thickness", "iridescence_thickness_min"),
    )
]
"""The columns for glTF's extensions. They are kept out of GLSL's `Material`, which every shader
loads, so that only the materials that use them pay for them."""

PLACEMENT = Record(
    "placement",
    np.int32,
    Column("parent", "int"),  # -1 for the root
    Column("rank", "int"),  # rises from each sibling to the next
    Column("node", Link("nodes")),
)
NODE = Record(
    "node",
    np.float64,  # so that map coordinates do not jitter
    Column("local_matrix", "mat4x3"),  # its top three rows
    Column("visible", "bool"),
    Column("shape", Link("shapes"), lambda node: node if node.drawable().is_shape else None),
    Column("light", Link("lights"), lambda node: node if node.drawable().is_light else None),
    Column("splats", Link("splats"), lambda node: node.drawable().splats or None),
    Column("captions", Link("captions"), _captions),
    Column("draggable", "bool"),
    Column("billboard", "vec4", _billboard),
    Column("shown_frame", "int", lambda node: _minus_one_if_none(node.drawable().shown_frame)),
    Column("frame_number", "int", lambda node: _minus_one_if_none(node.drawable().frame_number)),
)
SHAPE = Record(
    "shape",
    np.float32,
    Column("geometry", Link("geometries")),
    Column("material", Link("materials")),
    Column("back_material", Link("materials")),
    Column("has_variants", "bool", read=bool, field="variants"),
    Column("edge_material", Link("materials"), _edge_material, field="edges"),
    Column("edge_angle", "float", _minus_one_if_none, field="edge_angle"),
    Column("isoline_material", Link("materials"), _isoline_material),
    Column("outline_material", Link("materials"), _edge_material, field="outline"),
    Column("shader", Link("shaders")),
    Column("coloring", Link("colorings"), coloring_of),
    Column("has_scalars", "bool", lambda scalars: scalars is not None, field="scalars"),
    Column("has_colorbar", "bool", lambda colorbar: colorbar is not False, field="colorbar"),
    Column("draw_mode", DRAW_MODES),
    Column("normal_mode", NORMAL_MODES),
    Column("shading", SHADING_MODES),
    Column("cull_back_faces", "bool"),
    Column("casts_shadow", "bool"),
    Column("convex", "bool", lambda geometry: isinstance(geometry, Box | Plane), field="geometry"),
    Column("skin", Link("skins")),
    Column("has_skin", "bool", lambda skin: skin is not None, field="skin"),
    Column("has_morph_weights", "bool", read=bool, field="morph_weights"),
    Column("line_width", "float"),
    # These two are of the largest point. A radius of 0 means that the points are discs.
    Column("point_size", "float", _point_size),
    Column("point_radius", "float", _point_radius),
    Column("point_fractions", Link("resources"), _point_fractions),
    Column("has_point_style", "bool", _has_point_style),
    Column("instances", Link("instances"), lambda shape: shape.drawable().instances),
    # classify.py fills these in, for the front and for the back.
    _computed_column("map_bits", "vec2"),  # a bit for each of the `MAPS` that is in use
    _computed_column("alpha_source", "vec2"),
    _computed_column("is_gouraud", "vec2"),
    _computed_column("may_cast_shadow", "vec2"),  # if its material blocks light too
)
SPLATS = Record(
    "splats",
    np.float64,
    _array_column("positions"),
    _array_column("texels"),
    Column("origin", "vec3"),
    Column("low", "vec3", lambda splats: splats.box[0]),  # the box around the centres
    Column("high", "vec3", lambda splats: splats.box[1]),
    Column("antialiased", "bool"),
)
INSTANCES = Record(
    "instances",
    np.float64,
    _array_column("matrices"),
    _array_column("colors"),
    Column("origin", "vec3"),
    Column("has_alpha", "bool", lambda instances: instances.translucent),
)
COLORING = Record(
    "coloring",
    np.float64,
    Column("values", Link("resources")),  # a shape's scalars, normalised
    Column("colormap", Link("resources")),
    Column("numbers", Link("resources")),  # the user's index of each vertex or instance
    Column("names", Link("resources")),  # of the categories, which the values then index
    Column("levels", Link("resources")),  # the values of the isolines
    Column("linear_values", Link("resources")),  # the scalars, if some have no logarithm
    Column("cell_values", Link("resources")),  # of every solid cell, if the scalars are per cell
    Column("is_log", "bool"),  # whether the values come from the scalars' logarithms
    Column("per", Options(("vertex", "face", "copy"))),
    Column("scale", "vec2"),  # the offset and factor from the values back to the user's scalars
    Column("start", "float"),  # the value at the low end of the colormap
    Column("range", "float"),  # the span of values that the colormap covers
    Column("has_alpha", "bool", lambda colormap: colormap.translucent, field="colormap"),
)
GEOMETRY = Record(
    "geometry",
    np.int32,
    Column("mesh", Link("meshes"), mesh_data_of),
    Column("colors", Link("resources"), _vertex_colors),
    Column("has_uv_sets", "vec2", _has_uv_sets),
    Column("has_alpha", "bool", lambda geometry: mesh_data_of(geometry).translucent),
)
MESH = Record(
    "mesh",
    np.float64,
    *map(_array_column, ("positions", *ATTRIBUTES, *ELEMENTS, "face_of_triangle", "cells")),
    Column("cell_size", "int", lambda cells: 0 if cells is None else cells.shape[1], field="cells"),
    Column("crease_angle", "float"),
    Column("origin", "vec3"),
)
MATERIAL = Record(
    "material",
    np.float32,
    _glsl_column("ambient", "vec3", default=(0, 0, 0, 0)),
    _glsl_column("shininess", "float", default=0),
    _glsl_column("diffuse", "vec3", color_of),
    _glsl_column("opacity", "float", lambda material: color_of(material)[3]),
    _glsl_column("specular", "vec3"),
    _glsl_column("lit", "bool"),
    _glsl_column("emission", "vec3"),
    _glsl_column("tints_diffuse", "bool", tints_only_diffuse),
    _glsl_column("vertex_ambient", "float", default=1),
    _computed_glsl_column("cutoff", "float"),
    _glsl_column("normal_scale", "float"),
    # Only a PhysicalMaterial has the field `metallic`.
    _glsl_column("physical", "bool", lambda metallic: metallic is not None, field="metallic"),
    _glsl_column("metallic", "float", default=0),
    _glsl_column("roughness", "float", default=1),
    _glsl_column("transmission", "float", default=0),
    _glsl_column("occlusion_strength", "float", default=1),
    _glsl_column("emission_strength", "float", default=1),
    _glsl_column("specular_strength", "float", default=1),
    _computed_glsl_column("masked_opacity", "float"),
    *EXTENSION_COLUMNS,
    _computed_column("refracts", "bool"),
    *(Column(f"{name}_map", Link("textures"), field=f"_{name}_texture") for name in MAPS),
    Column("is_uncolored", "bool", is_uncolored),
    Column("alpha_mode", _ALPHA_MODES),
    Column("alpha_cutoff", "float"),
    Column("blend_opacity", "bool"),
    # Each of these has a value for each AlphaSource.
    _computed_column("is_visible", "vec3"),
    _computed_column("is_opaque", "vec3"),
    _computed_column("is_blended", "vec3"),
    _computed_column("blocks_light", "vec3"),
    _computed_column("needs_alpha_test", "vec3"),
    compute=[_compute_alpha_test, _compute_refraction, classify_materials],
)
TEXTURE = Record(
    "texture",
    np.float64,
    Column("image", Link("resources")),
    Column("wrap_u", Options(WRAPS.options), lambda wraps: wraps[0], field="wrap"),
    Column("wrap_v", Options(WRAPS.options), lambda wraps: wraps[1], field="wrap"),
    Column("nearest", "bool", lambda name: name == "nearest", field="filter"),
    Column("coordinates", Options(COORDINATES.options)),
    # These are the first two rows of the matrix that transforms (u, v, 1).
    Column("to_u", "vec3", lambda matrix: matrix[0], field="transform"),
    Column("to_v", "vec3", lambda matrix: matrix[1], field="transform"),
    Column("has_alpha", "bool", lambda image: image.translucent, field="image"),
)
LIGHT = Record(
    "light",
    np.float64,
    _glsl_column("position", "vec4"),
    _glsl_column("ambient", "vec3"),
    _glsl_column("spot_exponent", "float"),
    _computed_glsl_column("diffuse", "vec3"),
    _glsl_column("spot_cutoff", "float"),
    _computed_glsl_column("specular", "vec3"),
    _computed_glsl_column("spot_cos_cutoff", "float"),
    _glsl_column("spot_direction", "vec3"),
    _glsl_column("beam_width", "float", _minus_one_if_none, field="beam_width"),
    _glsl_column("attenuation", "vec3"),
    _glsl_column("radius", "float", _minus_one_if_none, field="radius"),
    _computed_glsl_column("radiance", "vec3"),
    _glsl_column("equation", Options(EQUATIONS.options)),
    # A renderer fills these in as it takes the light to eye coordinates.
    _glsl_column("unit", "float", lambda _: 1),  # the length that counts as a distance of 1
    _glsl_column("scope", "vec2", lambda _: (0, 2**30)),  # the range of placements that it lights
    _glsl_column("shadow", "float", lambda _: -1),  # its index among the lights with shadows
    Column("on", "bool"),
    Column("scoped", "bool"),
    Column("shadows", "bool"),
    Column("intensity", "float"),
    Column("diffuse_color", "vec3", field="diffuse"),
    Column("specular_color", "vec3", field="specular"),
    compute=[_compute_lights],
)

TABLES = {
    "placements": PLACEMENT,
    "nodes": NODE,
    "shapes": SHAPE,
    "splats": SPLATS,
    "colorings": COLORING,
    "instances": INSTANCES,
    "geometries": GEOMETRY,
    "materials": MATERIAL,
    "textures": TEXTURE,
    "lights": LIGHT,
    # A table with no columns only gives each of its objects an index.
    "skins": Record("skin", np.int32),
    "shaders": Record("shader", np.int32),
    "captions": Record("captions", np.int32),
    "meshes": MESH,
    "resources": Record("resource", np.int32),  # arrays and images
}
"""The record of each table, by the table's name. A `Link` names only a later table."""
