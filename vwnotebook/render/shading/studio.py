"""How the studio look lights a Material. js/src/gpu/studio.glsl is the same in the browser.

It is OpenGL's equation with dimmer lights, a fill from all around, and a slight gloss.
"""

import numpy as np

from ...drawlist.studio import STUDIO
from ...geometry.algorithms.vectors import dot, normalize_columns
from ...transforms import Array
from .fragments import Fragments
from .lights import as_column, direction_to_viewer, highlight, incident_light, shadow_visibility

KEY = as_column(STUDIO["key"])
"""The (3, 1) factor of each light's diffuse term."""


def light_in_studio(fragments: Fragments) -> tuple[Array, Array]:
    """Return the (3, n) colour that a texture tints, and the one that is added to that."""
    render_view, normal = fragments.render_view, fragments.mapped_normal
    to_viewer = direction_to_viewer(fragments)
    specular_color = fragments["specular"] * fragments.texel("specular")[:3]

    ambient_light = as_column(render_view.ambient)
    diffuse_light = fill_light(normal)
    highlights: Array | float = 0
    for light in render_view.lights:
        to_light, strength = incident_light(light, fragments)
        if light["ambient"].any():
            ambient_light = ambient_light + as_column(light["ambient"]) * strength
        strength = strength * shadow_visibility(light, fragments)
        n_dot_l = np.maximum(dot(normal, to_light), 0)
        n_dot_h = dot(normal, normalize_columns(to_light + to_viewer))
        diffuse_light += KEY * as_column(light["diffuse"]) * (n_dot_l * strength)
        reflected = studio_highlight(specular_color, fragments["shininess"], n_dot_l, n_dot_h)
        highlights = highlights + as_column(light["specular"]) * (reflected * strength)

    tinted = fragments["ambient"] * ambient_light + fragments["diffuse"] * diffuse_light
    tinted += ambient_fill(fragments["ambient"], fragments["diffuse"])
    added = highlights + STUDIO["sheen"] * diffuse_light
    if fragments.materials.has_any("has_scalars"):
        has_scalars = fragments["has_scalars"]
        tinted = np.where(has_scalars, weakened(tinted), tinted)
        added = np.where(has_scalars, np.float32(0), added)
    if fragments["emission"].any():
        emission = fragments["emission"] * fragments.texel("emission")[:3]
        tinted = tinted + emission * ~fragments["tints_diffuse"].astype(bool)
        added = added + emission * fragments["tints_diffuse"]
    return tinted, added


def fill_light(normal: Array) -> Array:
    """Return the (3, n) light from the surroundings on surfaces with (3, n) unit normals."""
    light: Array = as_column(STUDIO["fill"]) + dot(normal, as_column(STUDIO["fill_gradient"]))
    return light


def ambient_fill(ambient: Array, diffuse: Array) -> Array:
    """Return the colour that makes up for a dark ambient colour, which many files have."""
    color: Array = STUDIO["ambient_fill"] * np.maximum(diffuse - ambient, 0)
    return color


def studio_highlight(specular: Array, shininess: Array, n_dot_l: Array, n_dot_h: Array) -> Array:
    """Return the share of a light that is reflected as the material's highlight, and as gloss."""
    gloss = STUDIO["gloss"] * (1 - specular.max(0))
    reflected = gloss * highlight(n_dot_h, STUDIO["gloss_shininess"])
    if specular.any():
        strength = STUDIO["specular"] * np.minimum((shininess + 1) / STUDIO["full_shininess"], 1)
        reflected = reflected + specular * (strength * highlight(n_dot_h, shininess))
    faded: Array = reflected * np.clip(STUDIO["terminator"] * n_dot_l, 0, 1)
    return faded


def weakened(shading: Array) -> Array:
    """Return shading that is nearer to 1, so that a colormap's colours still match their bar."""
    flatter: Array = 1 + STUDIO["scalar_shading"] * (shading - 1)
    return flatter


def roll_off(color: Array) -> Array:
    """Compress bright (3, n) colours so that they stay below white, and keep their hue."""
    knee = STUDIO["knee"]
    headroom = STUDIO["ceiling"] - knee
    peak = np.maximum(color.max(0), knee)
    compressed_peak = knee + headroom * (1 - np.exp((knee - peak) / headroom))
    compressed: Array = color * (compressed_peak / peak)
    return compressed
