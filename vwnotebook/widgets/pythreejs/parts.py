"""Surfaces, materials and lights as pythreejs has them."""

import math
from typing import Any

import numpy as np
import pythreejs as three

from ...drawlist.records import MATERIAL
from ...drawlist.shot import PlacedLight
from ...fields.values import css
from ...geometry.surface import Surface
from ...scene.texture import Texture
from ...transforms import Array

_WRAPS = "RepeatWrapping", "ClampToEdgeWrapping"


def geometry(surface: Surface, kind: str) -> Any:
    """A BufferGeometry of a surface's triangles, lines or points."""
    colors = None if surface.colors is None else surface.colors[:, :3]
    tables = {
        "position": surface.positions,
        "normal": surface.normals,
        "uv": surface.uvs,
        "color": colors,
    }
    attributes = {
        name: three.BufferAttribute(np.array(table), normalized=False)
        for name, table in tables.items()
        if table is not None
    }
    index = three.BufferAttribute(
        getattr(surface, kind).ravel().astype(np.uint32), normalized=False
    )
    return three.BufferGeometry(attributes=attributes, index=index)


def texture(image: Texture, clamp_u: bool, clamp_v: bool, nearest: bool) -> Any:
    """A DataTexture. WebGL 1 repeats only those whose sides are powers of two."""
    width, height = (min(2 ** math.ceil(math.log2(side)), 2048) for side in image.size)
    texels = np.array(np.asarray(image.resize((width, height)))[::-1])
    result = three.DataTexture(
        texels,
        wrapS=_WRAPS[clamp_u],
        wrapT=_WRAPS[clamp_v],
        magFilter="NearestFilter" if nearest else "LinearFilter",
        minFilter="NearestFilter" if nearest else "LinearFilter",
    )
    result.source_image = image  # it is known by its id, which must stay its own
    return result


def material_class(source: Array, kind: str) -> Any:
    """The class of material for a kind of primitive."""
    surface = three.MeshPhongMaterial if MATERIAL.get(source, "lit") else three.MeshBasicMaterial
    return {"lines": three.LineBasicMaterial, "points": three.PointsMaterial}.get(kind, surface)


def material_fields(source: Array, kind: str, colored: bool, point_size: float) -> dict[str, Any]:
    """The fields of that class that follow our material."""
    fields: dict[str, Any] = {
        "color": "#ffffff" if colored else css(MATERIAL.get(source, "diffuse")),
        "opacity": float(MATERIAL.get(source, "opacity")),
    }
    if kind == "points":
        fields |= {"size": point_size, "sizeAttenuation": False}
    elif kind == "triangles" and MATERIAL.get(source, "lit"):
        fields |= {
            "specular": css(MATERIAL.get(source, "specular")),
            "emissive": css(MATERIAL.get(source, "emission")),
            "shininess": max(float(MATERIAL.get(source, "shininess")), 1e-3),
        }
    return fields


def light_class(light: PlacedLight) -> Any:
    """The class that comes nearest to a light."""
    if light["position"][3] == 0:
        return three.DirectionalLight
    return three.PointLight if float(light["spot_cutoff"]) == 180 else three.SpotLight


def light_fields(light: PlacedLight, matrix: Array) -> tuple[dict[str, Any], tuple[float, ...]]:
    """The fields of that class, and the point in the world that the light aims at."""
    position = matrix @ light["position"]
    position = position[:3] / (position[3] or 1)
    fields: dict[str, Any] = {"color": css(light["diffuse"]), "position": tuple(position.tolist())}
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
