"""glTF's lighting of fragments. pipeline/physical.py has the same equations for one point."""

import numpy as np

from ...drawlist.constants import MIN_GGX_ALPHA
from ...geometry.algorithms.vectors import cross, dot, unit
from ...pipeline.physical import shown, split_sum
from ...srgb import to_linear
from ...transforms import Array
from .fragments import Fragments
from .lights import column, reach, unshadowed


def inputs(fragments: Fragments) -> dict[str, Array]:
    """The material's numbers with their maps, and its colours in linear light."""
    colors = {"base_color": "diffuse", "emission": "emission", "specular": "specular"}
    found = {
        name: to_linear(fragments[own]) * fragments.texel("color" if own == "diffuse" else own)[:3]
        for name, own in colors.items()
    }
    channels = {"metallic": 2, "roughness": 1, "transmission": 0, "specular_strength": 3}
    found |= {name: fragments[name] * fragments.texel(name)[i] for name, i in channels.items()}
    return found | {
        "occlusion": 1 + fragments["occlusion_strength"] * (fragments.texel("occlusion")[0] - 1)
    }


def physical(fragments: Fragments) -> tuple[Array, Array]:
    """The (3, n) colour; and the share of the linear light from behind that passes through."""
    render_view, own, n = fragments.render_view, inputs(fragments), fragments.mapped_normal
    base, f0, metallic, roughness = (
        own[k] for k in ("base_color", "specular", "metallic", "roughness")
    )
    v = -unit(fragments.position) if render_view.perspective else column((0, 0, 1))
    n_dot_v = np.clip(dot(n, v), 1e-4, 1)
    matte, alpha2 = base * (1 - metallic), np.maximum(roughness**2, MIN_GGX_ALPHA) ** 2
    glass, matte = matte * own["transmission"], matte * (1 - own["transmission"])

    color, around = np.zeros((3, 1), np.float32), to_linear(column(render_view.ambient))
    view_term = n_dot_v + np.sqrt(alpha2 + (1 - alpha2) * n_dot_v**2)
    for light in render_view.lights:
        to_light, strength = reach(light, fragments)
        if light["ambient"].any() and not light.uses_equation("x3d"):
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
            n_dot_l * strength * unshadowed(light, fragments)
        )

    of_plastic = split_sum(f0, n_dot_v, roughness) * own["specular_strength"]
    of_metal = split_sum(base, n_dot_v, roughness)
    mirrored = scattered = around
    if environment := render_view.surroundings.environment:
        to_sky = render_view.to_sky.astype(np.float32)
        mirrored = around + environment.look_up(to_sky @ (2 * dot(n, v) * n - v), roughness)
        scattered = around + environment.look_up(to_sky @ n, np.ones(1))
    enters = 1 - of_plastic.max(0)
    indirect = (
        matte * enters * scattered + (of_plastic + (of_metal - of_plastic) * metallic) * mirrored
    )
    emission = own["emission"] * fragments["emission_strength"]
    color = color + indirect * own["occlusion"] + emission
    color = shown(color * np.float32(render_view.exposure), render_view.tone_mapping)
    lit = fragments["lit"] & n.any(0)
    if not lit.all():  # glTF gives lines and points with no normals their emission too
        color = np.where(lit, color, shown(base + emission * fragments["lit"], None))
    return color, glass * enters * lit
