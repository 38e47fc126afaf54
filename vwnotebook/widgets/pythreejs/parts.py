"""Surfaces, materials, lights and cameras as pythreejs has them."""

import functools
import math
from typing import Any

import numpy as np
import pythreejs as three

from ... import quaternions
from ...animation.evaluate import animations_in
from ...drawlist.draw_item import DrawItem
from ...drawlist.lights import PlacedLight
from ...drawlist.records import MATERIAL
from ...drawlist.render_view import RenderView
from ...fields.values import css
from ...geometry.mesh_data import MeshData
from ...shading.bitmap import Bitmap
from ...shading.sampling import Sampler
from ...transforms import Array

_WRAPS = {
    "repeat": "RepeatWrapping",
    "clamp": "ClampToEdgeWrapping",
    "mirror": "MirroredRepeatWrapping",
}


def geometry(mesh_data: MeshData, kind: str) -> Any:
    """A BufferGeometry of a surface's triangles, lines or points."""
    colors = None if mesh_data.colors is None else mesh_data.colors[:, :3]
    tables = {
        "position": mesh_data.positions,
        "normal": mesh_data.normals,
        "uv": mesh_data.uvs,
        "color": colors,
    }
    attributes = {
        name: three.BufferAttribute(np.array(table), normalized=False)
        for name, table in tables.items()
        if table is not None
    }
    index = three.BufferAttribute(
        getattr(mesh_data, kind).ravel().astype(np.uint32), normalized=False
    )
    return three.BufferGeometry(attributes=attributes, index=index)


def texture(image: Bitmap, wraps: tuple[str, str], nearest: bool) -> Any:
    """A DataTexture. WebGL 1 repeats only those whose sides are powers of two."""
    width, height = (min(2 ** math.ceil(math.log2(side)), 2048) for side in image.size)
    texels = np.array(np.asarray(image.resize((width, height)))[::-1])
    result = three.DataTexture(
        texels,
        wrapS=_WRAPS[wraps[0]],
        wrapT=_WRAPS[wraps[1]],
        magFilter="NearestFilter" if nearest else "LinearFilter",
        minFilter="NearestFilter" if nearest else "LinearFilter",
    )
    result.source_image = image  # it is known by its id, which must stay its own
    return result


def material_class(source: Array, kind: str) -> Any:
    """The class of material for a kind of primitive."""
    mesh_data = three.MeshPhongMaterial if MATERIAL.get(source, "lit") else three.MeshBasicMaterial
    return {"lines": three.LineBasicMaterial, "points": three.PointsMaterial}.get(kind, mesh_data)


def material_fields(source: Array, kind: str, colored: bool, point_size: float) -> dict[str, Any]:
    """The fields of that class that follow our material. A physical one gets a like highlight."""
    own = functools.partial(MATERIAL.get, source)
    opacity = own("masked_opacity")
    if own("cutoff"):
        opacity = own("opacity") * (1 - 0.8 * own("transmission"))
    fields = {"color": "#ffffff" if colored else css(own("diffuse")), "opacity": float(opacity)}
    if kind == "points":
        fields |= {"size": point_size, "sizeAttenuation": False}
    elif kind == "triangles" and own("lit"):
        gloss, specular, shininess = 1 - own("roughness"), own("specular"), own("shininess")
        if own("physical"):
            specular = specular * own("specular_strength")
            specular, shininess = (
                gloss * (specular + (own("diffuse") - specular) * own("metallic")),
                128 * gloss**2,
            )
        fields |= {
            "specular": css(specular),
            "emissive": css(own("emission") * (own("emission_map") < 0)),
            "shininess": max(float(shininess), 1e-3),
        }
    return fields


def compiled_fields(
    render_view: RenderView, item: DrawItem, mesh_data: MeshData, kind: str
) -> dict[str, Any]:
    """The fields of a material that three.js compiles into its program."""
    own = functools.partial(render_view.material, item)
    is_clear = render_view.is_clear_in_places(item) or own("opacity") < 1 or own("transmission")
    fields: dict[str, Any] = {
        "vertexColors": "NoColors" if mesh_data.colors is None else "VertexColors",
        "transparent": bool(is_clear),
        "side": ("FrontSide", "DoubleSide", "BackSide")[item.hidden_side + 1],
        "alphaTest": max(float(own("cutoff")), 0),
    }
    if kind == "triangles" and item.node.edges:
        fields |= {"polygonOffset": True, "polygonOffsetFactor": 1, "polygonOffsetUnits": 1}
    return fields


def camera_class_and_fields(render_view: RenderView) -> tuple[Any, dict[str, Any]]:
    """The browser orbits on its own, so fitted planes are given room for that."""
    lens = render_view.lens
    fields: dict[str, Any] = {
        "near": lens.near
        or (render_view.near / 20 if render_view.perspective else -20 * render_view.far),
        "far": lens.far or render_view.far * 20,
        "position": tuple(lens.eye.tolist()),
        "quaternion": tuple(quaternions.from_matrices(render_view.view_matrix[:3, :3].T).tolist()),
        "up": tuple(lens.up.tolist()),
    }
    right, top = 1 / np.diag(render_view.projection_matrix)[:2]
    if render_view.perspective:
        fields |= {"fov": math.degrees(2 * math.atan(top)), "aspect": right / top}
        return three.PerspectiveCamera, fields
    fields |= {"left": -right, "right": right, "top": top, "bottom": -top, "zoom": 1}
    return three.OrthographicCamera, fields


def left_out(render_view: RenderView) -> list[str]:
    """What a shot has that the mirror does not carry."""
    shapes, around = render_view.shapes, render_view.surroundings
    maps = [
        (name, render_view.samplers[i])
        for item in shapes
        for name, i in render_view.maps(item).items()
    ]
    has = {
        "physical lighting": any(render_view.material(item, "physical") for item in shapes),
        "maps other than a plain colour texture": any(not is_carried(*one) for one in maps),
        "shadows": any(light.shadows for light in render_view.lights),
        "panoramas": around.panorama,
        "fog": around.fog,
        "clipping planes": len(render_view.cuts),
        "labels": render_view.placements.captions,
        "colour bars": render_view.colorbars,
        "wide lines": any(item.line_width > 1 for item in shapes),
        "the playing of animations": animations_in(render_view.placements),
        "custom shaders": any(item.custom for item in shapes),
    }
    return [name for name, is_there in has.items() if is_there]


def is_carried(name: str, sampler: Sampler) -> bool:
    """Whether the mirror has a map."""
    return name == "color" and sampler.coordinates == "uvs" and sampler.transform is None


def light_class(light: PlacedLight) -> Any:
    """The class that comes nearest to a light."""
    if light["position"][3] == 0:
        return three.DirectionalLight
    return three.PointLight if float(light["spot_cutoff"]) == 180 else three.SpotLight


def light_fields(light: PlacedLight, matrix: Array) -> tuple[dict[str, Any], tuple[float, ...]]:
    """The fields of that class, and the point in the world that the light aims at."""
    position = matrix @ light["position"]
    position = position[:3] / (position[3] or 1)
    fields: dict[str, Any] = {"color": css(light.diffuse), "intensity": light.intensity}
    fields["position"] = tuple(position.tolist())
    if light["position"][3] == 0:
        return fields, (0, 0, 0)
    if float(light["spot_cutoff"]) < 180:
        fields["angle"] = math.radians(min(float(light["spot_cutoff"]), 90))
        hard = (
            float(light["spot_cutoff"]) if light["beam_width"] < 0 else float(light["beam_width"])
        )
        fields["penumbra"] = max(
            1 - hard / (float(light["spot_cutoff"]) or 1),
            min(float(light["spot_exponent"]) / 16, 1),
        )
    return fields, tuple((position + matrix[:3, :3] @ light["spot_direction"]).tolist())
