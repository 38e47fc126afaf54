"""OpenGL's lighting of fragments. pipeline/lighting.py has the same equation for one point."""

import numpy as np

from ...geometry.algorithms.vectors import dot, unit
from ...transforms import Array
from ..raster.interpolation import Samples
from .fragments import Fragments
from .lights import column, reach, unshadowed


def phong(fragments: Fragments, *, gouraud: bool = False) -> Array:
    """The (3, n) colour, with its texture."""
    body, gloss = _at_vertices(fragments) if gouraud else _light(fragments)
    color: Array = np.minimum(body + gloss, 1)
    if fragments.materials.ever("color_map"):
        texel = fragments.texel("color")[:3]
        color = np.where(
            fragments["tints_diffuse"], np.minimum(body * texel + gloss, 1), color * texel
        )
    return color


def _at_vertices(fragments: Fragments) -> tuple[Array, Array]:
    """Gouraud shading: light each corner, clamp, and mix."""
    samples, totals = fragments.samples, [np.zeros(1, np.float32)] * 2
    for corner, weight in zip(samples.corners, samples.weights):
        at = Samples(
            corner[None], np.ones((1, 1), np.float32), fragments.owner, samples.plane, samples.side
        )
        body, gloss = _light(Fragments(fragments.materials, at, fragments.x, fragments.y))
        body = np.minimum(body, 1)
        totals = [totals[0] + body * weight, totals[1] + np.minimum(gloss, 1 - body) * weight]
    return totals[0], totals[1]


def _light(fragments: Fragments) -> tuple[Array, Array]:
    """Ambient plus diffuse, and emission plus specular."""
    render_view, lit = fragments.render_view, fragments["lit"]
    if not lit.any():
        return fragments["diffuse"], np.zeros(1, np.float32)
    normal, to_viewer = fragments.mapped_normal, None
    if fragments["specular"].any():
        to_viewer = -unit(fragments.position) if render_view.local_viewer else column((0, 0, 1))

    ambient_light, diffuse_light, specular_light = column(render_view.ambient), 0, 0
    for light in render_view.lights:
        to_light, strength = reach(light, fragments)
        n_dot_l = dot(normal, to_light)
        if light["ambient"].any():
            ambient_light = ambient_light + column(light["ambient"]) * strength
        strength = strength * unshadowed(light, fragments)
        diffuse_light += column(light["diffuse"]) * (np.maximum(n_dot_l, 0) * strength)
        if to_viewer is not None and light["specular"].any():
            n_dot_h = np.maximum(dot(normal, unit(to_light + to_viewer)), 1e-30)
            # Held above where float32 turns denormal, and slow.
            highlight = np.exp(np.maximum(np.log(n_dot_h) * fragments["shininess"], -30))
            if not light.uses_equation("x3d"):
                highlight *= n_dot_l > 0
            specular_light += column(light["specular"]) * (highlight * strength)
    body = fragments["ambient"] * ambient_light + fragments["diffuse"] * diffuse_light
    gloss = fragments["emission"] * fragments.texel("emission")[:3]
    gloss = gloss + fragments["specular"] * fragments.texel("specular")[:3] * specular_light
    if fragments.samples.side is None:
        lit = lit & normal.any(0)
    return (body, gloss) if lit.all() else (np.where(lit, body, fragments["diffuse"]), gloss * lit)
