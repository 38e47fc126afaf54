"""Converting meshes, textures, materials, lights and cameras to pythreejs's classes and traits."""

import functools
import math

import numpy as np
import pythreejs as three

from ... import quaternions
from ...drawlist.draw_item import CULLS_BACK, CULLS_FRONT, CULLS_NEITHER, DrawItem
from ...drawlist.lights import PlacedLight
from ...drawlist.records import MATERIAL
from ...drawlist.render_view import RenderView
from ...fields.values import css
from ...geometry.mesh_data import MeshData
from ...shading.bitmap import Bitmap
from ...transforms import Array

Traits = dict[str, object]
"""The values of a pythreejs widget's traits, by name."""

_WRAPPINGS = {
    "repeat": "RepeatWrapping",
    "clamp": "ClampToEdgeWrapping",
    "mirror": "MirroredRepeatWrapping",
}
_DRAWN_SIDES = {CULLS_BACK: "FrontSide", CULLS_NEITHER: "DoubleSide", CULLS_FRONT: "BackSide"}
_MAX_TEXTURE_SIZE = 2048  # texels along each side
_MAX_SHININESS = 128
_MIN_SHININESS = 1e-3  # GLSL's pow is undefined for zero to the power of zero.
_GLASS_CLEARNESS = 0.8  # Full transmission takes this share of a material's opacity.
_FITTED_PLANE_MARGIN = 20  # Fitted clipping planes are moved out by this factor.
_POINT_LIGHT_CUTOFF = 180  # This is the spot cutoff of a light that shines in all directions.
_MAX_CONE_ANGLE = 90  # degrees
_SOFTEST_EXPONENT = 16  # A spot exponent this large makes the whole cone a penumbra.


def create_geometry(mesh_data: MeshData, kind: str) -> three.BufferGeometry:
    """Create the geometry of a mesh's "triangles", "lines" or "points"."""
    arrays = {
        "position": mesh_data.positions,
        "normal": mesh_data.normals,
        "uv": mesh_data.uvs,
        "color": None if mesh_data.colors is None else mesh_data.colors[:, :3],
    }
    attributes = {
        name: three.BufferAttribute(np.array(array), normalized=False)
        for name, array in arrays.items()
        if array is not None
    }
    indices = getattr(mesh_data, kind).ravel().astype(np.uint32)
    return three.BufferGeometry(
        attributes=attributes, index=three.BufferAttribute(indices, normalized=False)
    )


def create_texture(image: Bitmap, wraps: tuple[str, str], is_nearest: bool) -> three.DataTexture:
    """Create a texture whose sides are powers of two, since WebGL 1 repeats no others."""
    width, height = (min(2 ** math.ceil(math.log2(side)), _MAX_TEXTURE_SIZE) for side in image.size)
    texels_from_bottom = np.array(np.asarray(image.resize((width, height)))[::-1])
    filter_name = "NearestFilter" if is_nearest else "LinearFilter"
    texture = three.DataTexture(
        texels_from_bottom,
        wrapS=_WRAPPINGS[wraps[0]],
        wrapT=_WRAPPINGS[wraps[1]],
        magFilter=filter_name,
        minFilter=filter_name,
    )
    # The texture is cached by the image's `id`, so the image must live as long as it does.
    texture.source_image = image
    return texture


def material_class(material_row: Array, kind: str) -> type[three.Material]:
    """Return the class of material for "triangles", "lines" or "points"."""
    classes: dict[str, type[three.Material]] = {
        "triangles": three.MeshPhongMaterial,
        "lines": three.LineBasicMaterial,
        "points": three.PointsMaterial,
    }
    if not MATERIAL.get(material_row, "lit"):
        classes["triangles"] = three.MeshBasicMaterial
    return classes[kind]


def material_traits(
    material_row: Array, kind: str, has_vertex_colors: bool, point_size: float
) -> Traits:
    """Return the traits of a material that can change without a new shader program."""
    column = functools.partial(MATERIAL.get, material_row)
    if column("cutoff") == 0:  # The alpha mode is "opaque".
        opacity = column("masked_opacity")
    else:
        opacity = column("opacity") * (1 - _GLASS_CLEARNESS * column("transmission"))

    traits: Traits = {
        "color": "#ffffff" if has_vertex_colors else css(column("diffuse")),
        "opacity": float(opacity),
    }
    if kind == "points":
        traits |= {"size": point_size, "sizeAttenuation": False}
    elif kind == "triangles" and column("lit"):
        traits |= _phong_traits(material_row)
    return traits


def _phong_traits(material_row: Array) -> Traits:
    """Return the highlight and emission of a lit material. A physical one gets a similar look."""
    column = functools.partial(MATERIAL.get, material_row)
    specular, shininess = column("specular"), column("shininess")
    if column("physical"):
        gloss = 1 - column("roughness")
        dielectric = specular * column("specular_strength")
        specular = gloss * (dielectric + (column("diffuse") - dielectric) * column("metallic"))
        shininess = _MAX_SHININESS * gloss**2

    # Without its map, the emission would light up the whole shape.
    has_emission_map = column("emission_map") >= 0
    return {
        "specular": css(specular),
        "emissive": css(np.zeros(3) if has_emission_map else column("emission")),
        "shininess": max(float(shininess), _MIN_SHININESS),
    }


def program_traits(
    render_view: RenderView, item: DrawItem, mesh_data: MeshData, kind: str
) -> Traits:
    """Return the traits of a material that three.js compiles into its shader program."""
    traits: Traits = {
        "vertexColors": "NoColors" if mesh_data.colors is None else "VertexColors",
        "transparent": item.is_blended or not item.is_opaque,
        "side": _DRAWN_SIDES[item.culled_side],
        # A material that blends has a cutoff of -1, and three.js takes 0 for no test.
        "alphaTest": max(float(render_view.material_value(item, "cutoff")), 0),
    }
    has_lines = item.node.edges or item.node.isolines
    if kind == "triangles" and has_lines:  # The faces move back, so that the lines show.
        traits |= {"polygonOffset": True, "polygonOffsetFactor": 1, "polygonOffsetUnits": 1}
    return traits


def camera_class_and_traits(render_view: RenderView) -> tuple[type[three.Camera], Traits]:
    """Return the class and the traits of a view's camera.

    The browser orbits without asking Python, so planes that are fitted leave room for that.
    """
    lens = render_view.lens
    roomy_far = render_view.far * _FITTED_PLANE_MARGIN
    roomy_near = render_view.near / _FITTED_PLANE_MARGIN if render_view.perspective else -roomy_far
    orientation = quaternions.from_matrices(render_view.view_matrix[:3, :3].T)
    traits: Traits = {
        "near": lens.near or roomy_near,  # A plane that is fitted is None in the lens.
        "far": lens.far or roomy_far,
        "position": tuple(lens.eye.tolist()),
        "quaternion": tuple(orientation.tolist()),
        "up": tuple(lens.up.tolist()),
    }

    width, height = render_view.size  # The mirror draws on all of it, whatever the viewport.
    top = 1 / render_view.projection_matrix[1, 1]
    right = top * width / height
    if render_view.perspective:
        traits |= {"fov": math.degrees(2 * math.atan(top)), "aspect": right / top}
        return three.PerspectiveCamera, traits
    traits |= {"left": -right, "right": right, "top": top, "bottom": -top, "zoom": 1}
    return three.OrthographicCamera, traits


def _is_directional(light: PlacedLight) -> bool:
    """Return whether a light is infinitely far away, so that its position has w = 0."""
    return bool(light["position"][3] == 0)


def light_class(light: PlacedLight) -> type[three.Light]:
    """Return the class that comes nearest to a light."""
    nearest: type[three.Light] = three.SpotLight
    if _is_directional(light):
        nearest = three.DirectionalLight
    elif light["spot_cutoff"] == _POINT_LIGHT_CUTOFF:
        nearest = three.PointLight
    return nearest


def light_traits_and_target(
    light: PlacedLight, world_matrix: Array
) -> tuple[Traits, tuple[float, ...]]:
    """Return the traits of a light, and the point in the world that it aims at."""
    homogeneous = world_matrix @ light["position"]
    w = homogeneous[3]
    position = homogeneous[:3] if w == 0 else homogeneous[:3] / w
    traits: Traits = {
        "color": css(light.diffuse),
        "intensity": light.intensity,
        "position": tuple(position.tolist()),
    }
    if _is_directional(light):
        return traits, (0, 0, 0)

    cutoff = float(light["spot_cutoff"])
    if cutoff < _POINT_LIGHT_CUTOFF:
        has_beam = light["beam_width"] >= 0
        inner_angle = float(light["beam_width"]) if has_beam else cutoff
        beam_penumbra = 1 - inner_angle / (cutoff or 1)
        exponent_penumbra = min(float(light["spot_exponent"]) / _SOFTEST_EXPONENT, 1)
        traits["angle"] = math.radians(min(cutoff, _MAX_CONE_ANGLE))
        traits["penumbra"] = max(beam_penumbra, exponent_penumbra)
    target = position + world_matrix[:3, :3] @ light["spot_direction"]
    return traits, tuple(target.tolist())
