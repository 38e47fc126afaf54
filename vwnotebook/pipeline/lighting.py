"""OpenGL 1.1's lighting equation, at one point, in eye coordinates.

N is the unit normal. L and V are the unit vectors to the light and to the viewer, and H is the unit
vector halfway between those two.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..drawlist.lights import PlacedLight
from ..scene.materials.material import Material, MaterialBase, PhysicalMaterial
from ..scene.nodes.light import Light
from ..srgb import to_display, to_linear
from ..transforms import Array, normalize

_MaterialT = TypeVar("_MaterialT", bound=MaterialBase)

_NO_SPOT_CUTOFF = 180  # OpenGL's cutoff, in degrees, for a light that shines in all directions.
_MIN_FALLOFF = 1e-20  # This avoids a division by zero.
_MIN_COSINE_RANGE = 1e-3  # glTF's least difference between the cosines of a spot's two cones.


@dataclass(frozen=True)
class LightTerms:
    """The terms that one light adds to the colour of one point.

    The three colours are already multiplied by `attenuation` and `spot`.

    Attributes
    ----------
    name : str
        The light's name.
    n_dot_l, n_dot_h : float
        The cosines N·L and N·H, in -1..1.
    attenuation, spot : float
        The factors for the light's distance and for its cone. Each is 1 if it has no effect.
    ambient, diffuse, specular : ndarray
        The RGB of each term. They are not clamped, and are linear for a PhysicalMaterial.
    shadow : float, default 0
        The fraction of the light that is blocked, in 0..1. Only `explain` sets it.
    sheen, clearcoat : ndarray
        The RGB that those layers of a PhysicalMaterial reflect. The other terms are what is left
        of the light from under them.
    """

    name: str
    """The light's name."""
    n_dot_l: float
    """The cosine of the angle between the normal and the direction to the light."""
    n_dot_h: float
    """The cosine of the angle between the normal and the halfway vector."""
    attenuation: float
    """The factor by which distance dims the light."""
    spot: float
    """The factor by which a spotlight's cone dims the light, in 0..1."""
    ambient: Array
    """The RGB of the ambient term."""
    diffuse: Array
    """The RGB of the diffuse term."""
    specular: Array
    """The RGB of the specular term."""
    shadow: float = 0
    """The fraction of the light that is blocked, in 0..1. Only `explain` sets it."""
    sheen: Array = field(default_factory=lambda: np.zeros(3))
    """The RGB that a physical material's sheen reflects."""
    clearcoat: Array = field(default_factory=lambda: np.zeros(3))
    """The RGB that a physical material's clearcoat reflects."""


class IncidentLight(NamedTuple):
    """A light as it arrives at one point."""

    light: PlacedLight
    to_light: Array
    """The unit vector L, from the point to the light."""
    attenuation: float
    spot: float


def lighting(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: Material,
    lights: Sequence[Light | PlacedLight],
    scene_ambient: ArrayLike,
) -> Array:
    """Return the colour of a point by OpenGL's lighting equation.

    The colour is the sum of the emission, the reflected ambient light of the scene, and the
    ambient, diffuse and specular terms of each light.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z), in the same space as the lights. `draw` uses eye coordinates.
    normal : array_like
        The surface's normal N, of any length.
    to_viewer : array_like
        The direction V from the point to the viewer, of any length.
    material : Material
        The surface's material. Its maps are not used.
    lights : sequence of Light
        The lights that shine on the point. Each is placed by its `world_matrix`.
    scene_ambient : array_like
        The RGB of the scene's ambient light, in 0..1.

    Returns
    -------
    ndarray
        The red, green and blue, clamped to 0..1.
    """
    emission, ambient = emission_and_ambient(material, scene_ambient)
    color = emission + ambient
    for light in lights:
        terms = light_terms(point, normal, to_viewer, material, light)
        color += terms.ambient + terms.diffuse + terms.specular
    clamped: Array = np.clip(color, 0, 1)
    return clamped


def light_terms(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: Material,
    light: Light | PlacedLight,
) -> LightTerms:
    """Return the ambient, diffuse and specular terms that one light adds at a point.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z), in the same space as the light.
    normal : array_like
        The surface's normal N, of any length.
    to_viewer : array_like
        The direction V from the point to the viewer, of any length.
    material : Material
        The surface's material. Its maps are not used.
    light : Light
        The light, which is placed by its `world_matrix`.

    Returns
    -------
    LightTerms
        The three colours, with the cosines and factors that they were computed from.
    """
    light, to_light, attenuation, spot = incident_light(point, light)
    normal = normalize(normal)
    halfway = normalize(to_light + normalize(to_viewer))
    n_dot_l, n_dot_h = float(normal @ to_light), float(normal @ halfway)

    # OpenGL has no highlight where the surface faces away from the light, but X3D has.
    has_highlight = n_dot_l > 0 or light.node.equation == "x3d"
    highlight = max(n_dot_h, 0) ** material.shininess if has_highlight else 0

    def term(material_color: ArrayLike, light_color: ArrayLike, factor: float) -> Array:
        rgb: Array = np.multiply(material_color, light_color)[:3]
        return attenuation * spot * factor * rgb

    return LightTerms(
        name=light.node.name,
        n_dot_l=n_dot_l,
        n_dot_h=n_dot_h,
        attenuation=attenuation,
        spot=spot,
        ambient=term(material.ambient, light.ambient, 1),
        diffuse=term(material.diffuse, light.diffuse, light.intensity * max(n_dot_l, 0)),
        specular=term(material.specular, light.specular, light.intensity * highlight),
    )


def emission_and_ambient(material: Material, scene_ambient: ArrayLike) -> tuple[Array, Array]:
    """Return the RGB terms that need no light: the emission, and the reflected scene ambient."""
    emission = np.array(material.emission[:3])
    ambient = np.multiply(material.ambient[:3], np.asarray(scene_ambient)[:3])
    return emission, ambient


def apply_vertex_color(material: _MaterialT, color: Array) -> _MaterialT:
    """Return a copy of a material with an RGBA vertex colour applied, as by `glColorMaterial`.

    The colour replaces a Material's ambient and diffuse colours, and multiplies a
    PhysicalMaterial's base colour.
    """
    color = color.clip(0, 1)
    colored = material.copy()
    if isinstance(material, PhysicalMaterial):
        rgb = to_display(to_linear(color[:3]) * to_linear(np.array(material.base_color[:3])))
        colored.update(base_color=(*rgb, color[3] * material.opacity))
    elif isinstance(material, Material):
        colored.update(
            ambient=color[:3] * material.vertex_ambient,
            diffuse=(*color[:3], color[3] * material.opacity),
        )
    return colored


def incident_light(point: ArrayLike, light: Light | PlacedLight) -> IncidentLight:
    """Return the direction from a point to a light, and how much distance and its cone dim it."""
    if isinstance(light, Light):
        light = PlacedLight.of(light, light.world_matrix)

    is_directional = light.position[3] == 0
    if is_directional:
        to_light = light.position[:3]
        attenuation = 1.0
    else:
        to_light = light.position[:3] - np.asarray(point, float)
        distance = float(np.linalg.norm(to_light)) / light.unit
        attenuation = _attenuation(light.node, distance)

    to_light = normalize(to_light)
    spot = _spot_factor(light.node, float(-to_light @ light.spot_direction))
    return IncidentLight(light, to_light, attenuation, spot)


def _attenuation(light: Light, distance: float) -> float:
    """Return the factor by which a light is dimmed at a distance."""
    if light.radius is not None and distance > light.radius:
        return 0

    constant, linear, quadratic = light.attenuation
    falloff = constant + linear * distance + quadratic * distance**2
    if light.equation == "x3d":  # X3D's attenuation never brightens a light.
        return 1 / max(falloff, 1)
    if light.equation == "gltf" and light.radius:  # glTF's light fades smoothly to its radius.
        return (1 - (distance / light.radius) ** 4) / max(falloff, _MIN_FALLOFF)
    return 1 / max(falloff, _MIN_FALLOFF)


def _spot_factor(light: Light, cosine: float) -> float:
    """Return the factor by which a spotlight is dimmed, given the cosine of the angle off axis."""
    if light.spot_cutoff == _NO_SPOT_CUTOFF:
        return 1
    angle = math.degrees(math.acos(min(max(cosine, -1), 1)))
    if angle > light.spot_cutoff:
        return 0

    if light.beam_width is None:  # OpenGL's cone fades by a power of the cosine.
        return float(max(cosine, 0) ** light.spot_exponent)

    if light.equation == "gltf":  # glTF's fades by the square of a ramp between two cosines.
        inner_cosine = math.cos(math.radians(light.beam_width))
        outer_cosine = math.cos(math.radians(light.spot_cutoff))
        ramp = (cosine - outer_cosine) / max(inner_cosine - outer_cosine, _MIN_COSINE_RANGE)
        return min(ramp, 1) ** 2

    # X3D's fades evenly with the angle, from the edge of the beam to the cutoff.
    if angle <= light.beam_width:
        return 1
    return (light.spot_cutoff - angle) / (light.spot_cutoff - light.beam_width)
