"""The layout of each table's rows. This is its one declaration, for Python, TypeScript and GLSL.

After changing it, run `npm run build` in js/.
"""

import functools
import math
from typing import Any

import numpy as np

from ..fields.live import cache_of
from ..geometry.mesh import mesh_data_of
from ..geometry.mesh_data import ATTRIBUTES, ELEMENTS
from ..geometry.primitives import Box, Plane
from ..scene.graph.captions import Caption
from ..scene.materials.material import MAPS, AnyMaterial, Material, color_of, tints_only_diffuse
from ..scene.materials.texture import COORDINATES, WRAPS
from ..scene.nodes.light import EQUATIONS, Light
from ..scene.nodes.node import Node
from ..scene.nodes.shape import coloring_of
from ..srgb import to_linear
from ..transforms import Array
from .columns import Column, Link, Options, Record

MAX_LIGHTS = 32
MIN_RADIUS = 0.7072  # pixels; a disc so large always covers the centre of one
LETTERING = {"rim": 2, "gap": 6, "leading": 1.2}  # pixels, pixels, and sizes
EDGE_LIFT = 3  # pixels' worth towards the eye, which keeps edges clear of their own faces
MAX_EDGE_LIFT = 0.008  # of the distance, which a fitted near plane leaves room for
CUT_SLACK = 1e-5  # of the distance, so that a face that lies in a clipping plane is kept
OPAQUE = 0.998  # a fragment with this alpha hides what is behind it
SAME_DEPTH = 2e-6  # in the window; translucent fragments so close blend in the order drawn
MIN_ALPHA = 0.002  # roughness squared, which keeps a highlight from having no size
SHADOWS: dict[str, Any] = {
    "lights": 4,
    "size": 1024,  # texels across a map
    "lift": 2,  # texels along the normal
    "alpha": 0.5,  # the least that casts one
    "widest": 60,  # degrees from its axis; a wider cone takes a cube of maps
    "margin": 1.02,
    "depth_ratio": 2000,
    "sky": 4e-6,  # in normalised depth; vertices this near the far plane belong to a sky box
    "flat": 1e-3,  # a box that a shader leaves this thin, as a share of its length, is a floor
    "up": [0.37, 0.9, 0.23],
}

_shaded = functools.partial(Column, shaded=True)


def _or(value: float | None, otherwise: float) -> float:
    return otherwise if value is None else value


@functools.lru_cache(256)
def _edge_material(edges: Any) -> Material | None:
    color = (0.08, 0.09, 0.11) if edges is True else edges
    return Material(name="edges", diffuse=color, lit=False) if edges else None


def _cutoff(material: AnyMaterial) -> float:
    """The least alpha that is drawn, and then as `masked_opacity`; or -1, if alpha blends."""
    if material.alpha_mode == "blend":
        return -1
    if material.alpha_mode == "opaque":
        return 0
    # A fragment's alpha includes the opacity, so this takes that out of the comparison.
    return material.alpha_cutoff * _masked_opacity(material)


def _masked_opacity(material: AnyMaterial) -> float:
    """The alpha of a fragment that passes the cutoff."""
    return color_of(material)[3] if material.blend_opacity else 1


def _radiance(light: Light) -> Array:
    color = np.array(light.diffuse[:3])
    return light.intensity * (color if light.equation == "x3d" else math.pi * to_linear(color))


def _captions(node: Node) -> tuple[Caption, ...] | None:
    """Return a node's captions as the same tuple while they are equal, so they keep their row."""
    captions = node.drawable().captions
    return cache_of(node).get("captions", lambda: captions, captions) if captions else None


def _billboard(node: Node) -> tuple[float, ...]:
    """Return the axis that a node turns about and 1, or four zeros if it is not a billboard."""
    axis = node.drawable().billboard_axis
    return (0, 0, 0, 0) if axis is None else (*axis, 1)


def _array(name: str, mesh_data: Any) -> Any:
    array = getattr(mesh_data, name)
    return array if array is not None and len(array) else None


PLACEMENT = Record(
    "placement",
    np.int32,
    Column("parent", "int"),  # -1 for the root
    Column("rank", "int"),  # rises along siblings
    Column("node", Link("nodes")),
)
NODE = Record(
    "node",
    np.float64,  # so that map coordinates do not jitter
    Column("local_matrix", "mat4x3"),  # its top three rows
    Column("visible", "bool"),
    Column("shape", Link("shapes"), lambda node: node if node.drawable().is_shape else None),
    Column("light", Link("lights"), lambda node: node if node.drawable().is_light else None),
    Column("captions", Link("captions"), _captions),
    Column("draggable", "bool"),
    Column("billboard", "vec4", _billboard),
)
SHAPE = Record(
    "shape",
    np.float32,
    Column("geometry", Link("geometries")),
    Column("material", Link("materials")),
    Column("back_material", Link("materials")),
    Column("edge_material", Link("materials"), _edge_material, of="edges"),
    Column("shader", Link("shaders")),
    Column("coloring", Link("colorings"), coloring_of),
    Column("draw_mode", Options(("solid", "wireframe", "points"))),
    Column("normal_mode", Options(("auto", "vertex", "face"))),
    Column("shading", Options(("phong", "gouraud"))),
    Column("cull_back_faces", "bool"),
    Column("casts_shadow", "bool"),
    Column("convex", "bool", lambda geometry: isinstance(geometry, Box | Plane), of="geometry"),
    Column("skin", Link("skins")),
    Column("line_width", "float"),
    Column("point_size", "float"),
    Column("layout", Link("layouts"), lambda shape: shape.drawable().instances),
)
LAYOUT = Record(
    "layout",
    np.float64,
    *(Column(n, Link("resources"), functools.partial(_array, n)) for n in ("matrices", "colors")),
    Column("origin", "vec3"),
)
COLORING = Record(
    "coloring",
    np.float64,
    Column("values", Link("resources")),
    Column("colormap", Link("resources")),
    Column("numbers", Link("resources")),
    Column("per", Options(("vertex", "face", "copy"))),
    Column("scale", "vec2"),
    Column("start", "float"),
    Column("range", "float"),
)
GEOMETRY = Record("geometry", np.int32, Column("surface", Link("surfaces"), mesh_data_of))
SURFACE = Record(
    "surface",
    np.float64,
    *(
        Column(name, Link("resources"), functools.partial(_array, name))
        for name in ("positions", *ATTRIBUTES, *ELEMENTS, "face_of")
    ),
    Column("crease_angle", "float"),
    Column("origin", "vec3"),
)
MATERIAL = Record(
    "material",
    np.float32,
    _shaded("ambient", "vec3", absent=(0, 0, 0, 0)),
    _shaded("shininess", "float", absent=0),
    _shaded("diffuse", "vec3", color_of),
    _shaded("opacity", "float", lambda material: color_of(material)[3]),
    _shaded("specular", "vec3"),
    _shaded("lit", "bool"),
    _shaded("emission", "vec3"),
    _shaded("tints_diffuse", "bool", tints_only_diffuse),
    _shaded("vertex_ambient", "float", absent=1),
    _shaded("cutoff", "float", _cutoff),
    _shaded("normal_scale", "float"),
    _shaded("physical", "bool", lambda metallic: metallic is not None, of="metallic"),
    _shaded("metallic", "float", absent=0),
    _shaded("roughness", "float", absent=1),
    _shaded("transmission", "float", absent=0),
    _shaded("occlusion_strength", "float", absent=1),
    _shaded("emission_strength", "float", absent=1),
    _shaded("specular_strength", "float", absent=1),
    _shaded("masked_opacity", "float", _masked_opacity),
    *(Column(f"{name}_map", Link("textures"), of=f"_{name}_texture") for name in MAPS),
)
TEXTURE = Record(
    "texture",
    np.float64,
    Column("image", Link("resources")),
    Column("wrap_u", Options(WRAPS.options), lambda uv: uv[0], of="wrap"),
    Column("wrap_v", Options(WRAPS.options), lambda uv: uv[1], of="wrap"),
    Column("nearest", "bool", lambda word: word == "nearest", of="filter"),
    Column("coordinates", Options(COORDINATES.options)),
    Column("to_u", "vec3", lambda matrix: matrix[0], of="transform"),
    Column("to_v", "vec3", lambda matrix: matrix[1], of="transform"),
)
LIGHT = Record(
    "light",
    np.float64,
    _shaded("position", "vec4"),
    _shaded("ambient", "vec3"),
    _shaded("spot_exponent", "float"),
    _shaded("diffuse", "vec3", lambda light: np.multiply(light.diffuse, light.intensity)),
    _shaded("spot_cutoff", "float"),
    _shaded("specular", "vec3", lambda light: np.multiply(light.specular, light.intensity)),
    _shaded("spot_cos_cutoff", "float", lambda light: math.cos(math.radians(light.spot_cutoff))),
    _shaded("spot_direction", "vec3"),
    _shaded("beam_width", "float", lambda light: _or(light.beam_width, -1)),
    _shaded("attenuation", "vec3"),
    _shaded("radius", "float", lambda light: _or(light.radius, -1)),
    _shaded("radiance", "vec3", _radiance),  # on a physical material
    _shaded("equation", Options(EQUATIONS.options)),
    # A renderer fills these in as it takes the light to eye coordinates.
    _shaded("unit", "float", lambda _: 1),  # the length that counts as a distance of 1
    _shaded("scope", "vec2", lambda _: (0, 2**30)),  # the run of placements that it lights
    _shaded("shadow", "float", lambda _: -1),  # its place among the lights that have shadows
)
CAPTIONS = Record("captions", np.int32)
SHADER = Record("shader", np.int32)
RESOURCE = Record("resource", np.int32)  # an array or a texture

TABLES = {
    "placements": PLACEMENT,
    "nodes": NODE,
    "shapes": SHAPE,
    "colorings": COLORING,
    "layouts": LAYOUT,
    "geometries": GEOMETRY,
    "materials": MATERIAL,
    "textures": TEXTURE,
    "lights": LIGHT,
    "skins": Record("skin", np.int32),
    "shaders": SHADER,
    "captions": CAPTIONS,
    "surfaces": SURFACE,
    "resources": RESOURCE,
}
"""Each links only to later ones."""


def peak_alpha(materials: Array) -> Array:
    """For rows of materials, the greatest alpha that a fragment can have."""
    opacity, cutoff, masked = (
        MATERIAL.get(materials, name) for name in ("opacity", "cutoff", "masked_opacity")
    )
    return np.where(cutoff < 0, opacity, masked * (opacity >= cutoff))
