"""OpenGL's lighting of fragments. pipeline/lighting.py has the same equation for one point.

As with OpenGL's separate specular colour, the light is summed in two parts. The primary colour is
the ambient and diffuse terms, and the secondary colour is the specular term and the emission.
"""

import numpy as np

from ...geometry.algorithms.vectors import dot, normalize_columns
from ...transforms import Array
from ..raster.interpolation import Barycentrics
from .fragments import Fragments
from .lights import as_column, direction_to_viewer, highlight, incident_light, shadow_visibility
from .studio import light_in_studio, roll_off


def shade_phong(fragments: Fragments, *, gouraud: bool = False) -> Array:
    """Return the (3, n) Blinn-Phong colour with its texture. `gouraud` lights it per vertex."""
    primary, secondary = _light_per_vertex(fragments) if gouraud else _light(fragments)
    if fragments.render_view.look.is_studio:
        tinted = np.minimum(primary, 1) * fragments.texel("color")[:3]
        return np.where(_is_lit(fragments), roll_off(tinted + secondary), tinted)

    color: Array = np.minimum(primary + secondary, 1)
    if fragments.materials.has_any("color_map"):  # Some shape has a colour texture.
        texel = fragments.texel("color")[:3]
        with_tinted_primary = np.minimum(primary * texel + secondary, 1)
        color = np.where(fragments["tints_diffuse"], with_tinted_primary, color * texel)
    return color


def _light_per_vertex(fragments: Fragments) -> tuple[Array, Array]:
    """Return the primary and secondary colours, lit and clamped at vertices and interpolated."""
    barycentrics = fragments.barycentrics
    primary_sum: Array = np.zeros(1, np.float32)
    secondary_sum: Array = np.zeros(1, np.float32)
    for vertex_index, weight in zip(barycentrics.vertex_indices, barycentrics.weights):
        on_vertex = Barycentrics(
            vertex_indices=vertex_index[None],
            weights=np.ones((1, 1), np.float32),
            item_index=fragments.item_index,
            face_normal=barycentrics.face_normal,
            side=barycentrics.side,
        )
        vertices = Fragments(fragments.materials, on_vertex, fragments.x, fragments.y)
        primary, secondary = _light(vertices)
        primary = np.minimum(primary, 1)
        primary_sum = primary_sum + primary * weight
        secondary_sum = secondary_sum + np.minimum(secondary, 1 - primary) * weight
    return primary_sum, secondary_sum


def _light(fragments: Fragments) -> tuple[Array, Array]:
    """Return the (3, n) primary and secondary colours. What is unlit has its diffuse colour."""
    is_lit = _is_lit(fragments)
    if not is_lit.any():
        return fragments["diffuse"], np.zeros(1, np.float32)

    is_studio = fragments.render_view.look.is_studio
    primary, secondary = light_in_studio(fragments) if is_studio else _light_plainly(fragments)
    if is_lit.all():
        return primary, secondary
    return np.where(is_lit, primary, fragments["diffuse"]), secondary * is_lit


def _is_lit(fragments: Fragments) -> Array:
    """Return which fragments lights affect. Those of lines and points need normals for that."""
    is_lit = fragments["lit"]
    if is_lit.any() and not fragments.barycentrics.is_on_triangles:
        is_lit = is_lit & fragments.mapped_normal.any(0)
    return is_lit


def _light_plainly(fragments: Fragments) -> tuple[Array, Array]:
    """Return the (3, n) primary and secondary colours by OpenGL's own equation."""
    ambient_light, diffuse_light, specular_light = _sum_lights(fragments)
    primary = fragments["ambient"] * ambient_light + fragments["diffuse"] * diffuse_light
    emission = fragments["emission"] * fragments.texel("emission")[:3]
    secondary = emission + fragments["specular"] * fragments.texel("specular")[:3] * specular_light
    return primary, secondary


def _sum_lights(fragments: Fragments) -> tuple[Array, Array | float, Array | float]:
    """Return the ambient, diffuse and specular light, before the material's colours scale them."""
    render_view = fragments.render_view
    normal = fragments.mapped_normal
    to_viewer = direction_to_viewer(fragments) if fragments["specular"].any() else None

    ambient = as_column(render_view.ambient)
    diffuse: Array | float = 0
    specular: Array | float = 0
    for light in render_view.lights:
        to_light, strength = incident_light(light, fragments)
        n_dot_l = dot(normal, to_light)
        if light["ambient"].any():
            ambient = ambient + as_column(light["ambient"]) * strength
        strength = strength * shadow_visibility(light, fragments)
        diffuse += as_column(light["diffuse"]) * (np.maximum(n_dot_l, 0) * strength)

        if to_viewer is not None and light["specular"].any():
            n_dot_h = dot(normal, normalize_columns(to_light + to_viewer))
            factor = highlight(n_dot_h, fragments["shininess"])
            if not light.uses_equation("x3d"):  # Only X3D has highlights on the side facing away.
                factor *= n_dot_l > 0
            specular += as_column(light["specular"]) * (factor * strength)
    return ambient, diffuse, specular
