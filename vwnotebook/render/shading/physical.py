"""glTF's lighting of fragments. pipeline/physical.py has the same equations for one point."""

import numpy as np

from ...drawlist.records import LEAST_ALPHA
from ...geometry.algorithms.vectors import cross, dot, unit
from ...pipeline.physical import shown, split_sum
from ...srgb import to_linear
from ...transforms import Array
from .fragments import Spots
from .lights import column, reach, unshadowed


def inputs(spots: Spots) -> dict[str, Array]:
    """The material's numbers with their maps, and its colours in linear light."""
    colors = {"base_color": "diffuse", "emission": "emission", "specular": "specular"}
    found = {
        name: to_linear(spots[own]) * spots.texel("color" if own == "diffuse" else own)[:3]
        for name, own in colors.items()
    }
    channels = {"metallic": 2, "roughness": 1, "transmission": 0, "specular_strength": 3}
    found |= {name: spots[name] * spots.texel(name)[i] for name, i in channels.items()}
    return found | {
        "occlusion": 1 + spots["occlusion_strength"] * (spots.texel("occlusion")[0] - 1)
    }


def physical(spots: Spots) -> tuple[Array, Array]:
    """The (3, n) colour; and the share of the linear light from behind that passes through."""
    shot, own, n = spots.shot, inputs(spots), spots.mapped_normal
    base, f0, metallic, roughness = (
        own[k] for k in ("base_color", "specular", "metallic", "roughness")
    )
    v = -unit(spots.position) if shot.perspective else column((0, 0, 1))
    n_dot_v = np.clip(dot(n, v), 1e-4, 1)
    matte, alpha2 = base * (1 - metallic), np.maximum(roughness**2, LEAST_ALPHA) ** 2
    glass, matte = matte * own["transmission"], matte * (1 - own["transmission"])

    color, around = np.zeros((3, 1), np.float32), to_linear(column(shot.ambient))
    view_term = n_dot_v + np.sqrt(alpha2 + (1 - alpha2) * n_dot_v**2)
    for light in shot.lights:
        to_light, strength = reach(light, spots)
        if light["ambient"].any() and not light.is_("x3d"):
            around = around + to_linear(column(light["ambient"])) * strength
        if not light.radiance.any():
            continue
        n_dot_l, h = np.maximum(dot(n, to_light), 0), unit(to_light + v)
        # 1 - (N·H)² would lose the digits that a sharp highlight needs.
        off = cross(n, h)
        distribution = alpha2 / (np.pi * (dot(off, off) + alpha2 * dot(n, h) ** 2) ** 2 + 1e-30)
        gloss = distribution / (view_term * (n_dot_l + np.sqrt(alpha2 + (1 - alpha2) * n_dot_l**2)))
        grazing = np.maximum(1 - np.abs(dot(v, h)), 1e-6) ** 5
        of_plastic = (f0 + (1 - f0) * grazing) * own["specular_strength"]
        of_metal = base + (1 - base) * grazing
        brdf = matte * ((1 - of_plastic.max(0)) / np.float32(np.pi))
        brdf = brdf + gloss * (of_plastic + (of_metal - of_plastic) * metallic)
        color = color + brdf * column(light.radiance) * (
            n_dot_l * strength * unshadowed(light, spots)
        )

    of_plastic = split_sum(f0, n_dot_v, roughness) * own["specular_strength"]
    of_metal = split_sum(base, n_dot_v, roughness)
    mirrored = scattered = around
    if environment := shot.surroundings.environment:
        to_sky = shot.to_sky.astype(np.float32)
        mirrored = around + environment.look_up(to_sky @ (2 * dot(n, v) * n - v), roughness)
        scattered = around + environment.look_up(to_sky @ n, np.ones(1))
    enters = 1 - of_plastic.max(0)
    indirect = (
        matte * enters * scattered + (of_plastic + (of_metal - of_plastic) * metallic) * mirrored
    )
    emission = own["emission"] * spots["emission_strength"]
    color = color + indirect * own["occlusion"] + emission
    color = shown(color * np.float32(shot.exposure), shot.tone_mapping)
    lit = spots["lit"] & n.any(0)
    if not lit.all():  # glTF gives lines and points with no normals their emission too
        color = np.where(lit, color, shown(base + emission * spots["lit"], None))
    return color, glass * enters * lit
