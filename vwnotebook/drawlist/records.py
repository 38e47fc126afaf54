"""The layout of each table's rows. This is its one declaration, for Python, TypeScript and GLSL.

After changing it, run `npm run build` in js/.
"""

import functools
import math
from typing import Any

import numpy as np

from ..geometry.mesh import surface_of
from ..geometry.surface import ATTRIBUTES, ELEMENTS
from ..scene import links
from ..scene.light import Light
from ..scene.material import Material
from ..scene.shape import Shape, coloring_of
from .columns import Column, Link, Options, Record

MOST_LIGHTS = 32
LEAST_RADIUS = 0.7072  # pixels; a disc so large always covers the centre of one
LETTERING = {"rim": 2, "gap": 6, "leading": 1.2}  # pixels, pixels, and sizes
EDGE_LIFT = 3  # pixels' worth towards the eye, which keeps edges clear of their own faces
MOST_EDGE_LIFT = 0.008  # of the distance, which a fitted near plane leaves room for
CUT_SLACK = 1e-5  # of the distance, so that a face that lies in a clipping plane is kept
OPAQUE = 0.998  # a fragment with this alpha hides what is behind it

_shaded = functools.partial(Column, shaded=True)


def _or(value: float | None, otherwise: float) -> float:
    return otherwise if value is None else value


@functools.lru_cache(256)
def _edge_material(edges: Any) -> Material | None:
    color = (0.08, 0.09, 0.11) if edges is True else edges
    return Material(name="edges", diffuse=color, lit=False) if edges else None


def _array(name: str, surface: Any) -> Any:
    array = getattr(surface, name)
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
    Column("shape", Link("shapes"), lambda node: node if isinstance(node, Shape) else None),
    Column("light", Link("lights"), lambda node: node if isinstance(node, Light) else None),
    Column("captions", Link("captions"), links.captions),
    Column("draggable", "bool"),
)
SHAPE = Record(
    "shape",
    np.float32,
    Column("geometry", Link("geometries")),
    Column("material", Link("materials")),
    Column("edge_material", Link("materials"), _edge_material, of="edges"),
    Column("shader", Link("shaders")),
    Column("coloring", Link("colorings"), coloring_of),
    Column("draw_mode", Options(("solid", "wireframe", "points"))),
    Column("normal_mode", Options(("auto", "vertex", "face"))),
    Column("shading", Options(("phong", "gouraud"))),
    Column("cull_back_faces", "bool"),
    Column("line_width", "float"),
    Column("point_size", "float"),
    Column("layout", Link("layouts"), links.layout),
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
GEOMETRY = Record("geometry", np.int32, Column("surface", Link("surfaces"), surface_of))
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
    _shaded("ambient", "vec3"),
    _shaded("shininess", "float"),
    _shaded("diffuse", "vec3"),
    _shaded("opacity", "float", lambda rgba: rgba[3], of="diffuse"),
    _shaded("specular", "vec3"),
    _shaded("lit", "bool"),
    _shaded("emission", "vec3"),
    _shaded("tints_diffuse", "bool", lambda mode: mode == "diffuse", of="texture_mode"),
    _shaded("vertex_ambient", "float"),
    Column("texture", Link("resources")),
    Column("clamp_u", "bool", lambda uv: uv[0] == "clamp", of="texture_wrap"),
    Column("clamp_v", "bool", lambda uv: uv[1] == "clamp", of="texture_wrap"),
    Column("nearest", "bool", lambda word: word == "nearest", of="texture_filter"),
)
LIGHT = Record(
    "light",
    np.float64,
    _shaded("position", "vec4"),
    _shaded("ambient", "vec3"),
    _shaded("spot_exponent", "float"),
    _shaded("diffuse", "vec3"),
    _shaded("spot_cutoff", "float"),
    _shaded("specular", "vec3"),
    _shaded("spot_cos_cutoff", "float", lambda light: math.cos(math.radians(light.spot_cutoff))),
    _shaded("spot_direction", "vec3"),
    _shaded("beam_width", "float", lambda light: _or(light.beam_width, -1)),
    _shaded("attenuation", "vec3"),
    _shaded("radius", "float", lambda light: _or(light.radius, -1)),
    _shaded("x3d", "bool", lambda light: light.equation == "x3d"),
    # A renderer fills these in as it takes the light to eye coordinates.
    _shaded("unit", "float", lambda _: 1),  # the length that counts as a distance of 1
    _shaded("scope", "vec2", lambda _: (0, 2**30)),  # the run of placements that it lights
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
    "lights": LIGHT,
    "shaders": SHADER,
    "captions": CAPTIONS,
    "surfaces": SURFACE,
    "resources": RESOURCE,
}
"""Each links only to later ones."""
