"""OpenGL's lighting of fragments. pipeline/lighting.py has the same equation for one point."""

import numpy as np

from ...geometry.algorithms.vectors import dot, unit
from ...transforms import Array
from ..raster.interpolation import Samples
from .fragments import Spots
from .lights import column, reach, unshadowed


def phong(spots: Spots, *, gouraud: bool = False) -> Array:
    """The (3, n) colour, with its texture."""
    body, gloss = _at_vertices(spots) if gouraud else _light(spots)
    color: Array = np.minimum(body + gloss, 1)
    if spots.looks.ever("color_map"):
        texel = spots.texel("color")[:3]
        color = np.where(spots["tints_diffuse"], np.minimum(body * texel + gloss, 1), color * texel)
    return color


def _at_vertices(spots: Spots) -> tuple[Array, Array]:
    """Gouraud shading: light each corner, clamp, and mix."""
    samples, totals = spots.samples, [np.zeros(1, np.float32)] * 2
    for corner, weight in zip(samples.corners, samples.weights):
        at = Samples(
            corner[None], np.ones((1, 1), np.float32), spots.owner, samples.plane, samples.side
        )
        body, gloss = _light(Spots(spots.looks, at, spots.x, spots.y))
        body = np.minimum(body, 1)
        totals = [totals[0] + body * weight, totals[1] + np.minimum(gloss, 1 - body) * weight]
    return totals[0], totals[1]


def _light(spots: Spots) -> tuple[Array, Array]:
    """Ambient plus diffuse, and emission plus specular."""
    shot, lit = spots.shot, spots["lit"]
    if not lit.any():
        return spots["diffuse"], np.zeros(1, np.float32)
    normal, to_viewer = spots.mapped_normal, None
    if spots["specular"].any():
        to_viewer = -unit(spots.position) if shot.local_viewer else column((0, 0, 1))

    ambient_light, diffuse_light, specular_light = column(shot.ambient), 0, 0
    for light in shot.lights:
        to_light, strength = reach(light, spots)
        n_dot_l = dot(normal, to_light)
        if light["ambient"].any():
            ambient_light = ambient_light + column(light["ambient"]) * strength
        strength = strength * unshadowed(light, spots)
        diffuse_light += column(light["diffuse"]) * (np.maximum(n_dot_l, 0) * strength)
        if to_viewer is not None and light["specular"].any():
            n_dot_h = np.maximum(dot(normal, unit(to_light + to_viewer)), 1e-30)
            # Held above where float32 turns denormal, and slow.
            highlight = np.exp(np.maximum(np.log(n_dot_h) * spots["shininess"], -30))
            if not light.is_("x3d"):
                highlight *= n_dot_l > 0
            specular_light += column(light["specular"]) * (highlight * strength)
    body = spots["ambient"] * ambient_light + spots["diffuse"] * diffuse_light
    gloss = spots["emission"] * spots.texel("emission")[:3]
    gloss = gloss + spots["specular"] * spots.texel("specular")[:3] * specular_light
    if spots.samples.side is None:
        lit = lit & normal.any(0)
    return (body, gloss) if lit.all() else (np.where(lit, body, spots["diffuse"]), gloss * lit)
