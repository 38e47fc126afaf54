"""OpenGL 1.1's lighting equation, at one point, in eye coordinates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..drawlist.lights import PlacedLight
from ..scene.materials.material import Material, PhysicalMaterial
from ..scene.nodes.light import Light
from ..srgb import to_display, to_linear
from ..transforms import Array, normalize


@dataclass(frozen=True)
class LightTerms:
    """What one light does at one point. The colours include `attenuation` and `spot`."""

    name: str
    n_dot_l: float
    n_dot_h: float
    attenuation: float
    spot: float
    ambient: Array
    diffuse: Array
    specular: Array
    shadow: float = 0
    """The share of it that something keeps off, which only `explain` knows."""


def light_terms(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: Material,
    light: Light | PlacedLight,
) -> LightTerms:
    """One light's share. `normal` and `to_viewer` are N and V; a Light is taken as it stands."""
    light, to_light, attenuation, spot = arrival(point, light)
    n, v = normalize(normal), normalize(to_viewer)
    n_dot_l, n_dot_h = float(n @ to_light), float(n @ normalize(to_light + v))
    faces_light = n_dot_l > 0 or light.node.equation == "x3d"
    highlight = max(n_dot_h, 0) ** material.shininess if faces_light else 0

    def term(name: str, factor: float) -> Array:
        color: Array = np.multiply(getattr(material, name), getattr(light, name))
        return attenuation * spot * factor * color[:3]

    diffuse, specular = light.intensity * max(n_dot_l, 0), light.intensity * highlight
    terms = term("ambient", 1), term("diffuse", diffuse), term("specular", specular)
    return LightTerms(light.node.name, n_dot_l, n_dot_h, attenuation, spot, *terms)


def arrival(
    point: ArrayLike, light: Light | PlacedLight
) -> tuple[PlacedLight, Array, float, float]:
    """A light in its place, the unit vector L to it, its attenuation, and its spot factor."""
    if isinstance(light, Light):
        light = PlacedLight.of(light, light.world_matrix)
    if light.position[3] == 0:
        to_light, attenuation = light.position[:3], 1.0
    else:
        to_light = light.position[:3] - np.asarray(point, float)
        attenuation = _attenuation(light.node, float(np.linalg.norm(to_light)) / light.unit)
    to_light = normalize(to_light)
    return light, to_light, attenuation, _spot(light.node, float(-to_light @ light.spot_direction))


def lighting(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: Material,
    lights: Sequence[Light | PlacedLight],
    scene_ambient: ArrayLike,
) -> Array:
    """The RGB of a point: emission, the scene's ambient and each light's terms, clamped to 0..1."""
    color = np.add(*own_terms(material, scene_ambient))
    for light in lights:
        terms = light_terms(point, normal, to_viewer, material, light)
        color += terms.ambient + terms.diffuse + terms.specular
    clamped: Array = np.clip(color, 0, 1)
    return clamped


def own_terms(material: Material, scene_ambient: ArrayLike) -> tuple[Array, Array]:
    """What shows with no light on: the emission, and the scene's ambient light reflected."""
    emission = np.array(material.emission[:3])
    return emission, np.multiply(material.ambient[:3], np.asarray(scene_ambient)[:3])


def vertex_colored(material: Any, color: Array) -> Any:
    """The material at a point that has a vertex colour, as `glColorMaterial` makes it."""
    color = color.clip(0, 1)
    if isinstance(material, PhysicalMaterial):
        rgb = to_display(to_linear(color[:3]) * to_linear(np.array(material.base_color[:3])))
        return material.copy().update(base_color=(*rgb, color[3] * material.opacity))
    ambient, diffuse = color[:3] * material.vertex_ambient, color * (1, 1, 1, material.diffuse[3])
    return material.copy().update(ambient=ambient, diffuse=diffuse)


def _attenuation(light: Light, distance: float) -> float:
    if light.radius is not None and distance > light.radius:
        return 0
    constant, linear, quadratic = light.attenuation
    falloff = constant + linear * distance + quadratic * distance**2
    fade = 1 - (distance / light.radius) ** 4 if light.radius and light.equation == "gltf" else 1
    return fade / max(falloff, 1 if light.equation == "x3d" else 1e-20)


def _spot(light: Light, cosine: float) -> float:
    if light.spot_cutoff == 180:
        return 1
    angle = math.degrees(math.acos(min(max(cosine, -1), 1)))
    if angle > light.spot_cutoff:
        return 0
    if light.beam_width is None:
        return float(max(cosine, 0) ** light.spot_exponent)
    if light.equation == "gltf":
        inner, outer = (math.cos(math.radians(a)) for a in (light.beam_width, light.spot_cutoff))
        return min((cosine - outer) / max(inner - outer, 1e-3), 1) ** 2
    if angle <= light.beam_width:
        return 1
    return (light.spot_cutoff - angle) / (light.spot_cutoff - light.beam_width)
