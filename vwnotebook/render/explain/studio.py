"""The part of an explanation that is about the look: its lighting, occlusion and ground."""

from dataclasses import replace

import numpy as np

from ...drawlist.render_view import RenderView
from ...drawlist.studio import STUDIO
from ...scene.materials.material import Material, MaterialBase, is_uncolored
from ...transforms import Array
from ..passes.render_target import RenderTarget
from ..picking import Hit
from ..shading.studio import KEY, ambient_fill, fill_light, studio_highlight
from .pixel_trace import PixelTrace

_MIN_NOTICED = 0.01  # Less darkening than this is not remarked on.


def in_studio_color(render_view: RenderView, material: MaterialBase) -> MaterialBase:
    """Return the material with the look's own colour, if that takes the place of its default."""
    if not (render_view.look.is_studio and is_uncolored(material)):
        return material
    color = STUDIO["color"]
    return material.copy().update(ambient=color, diffuse=color, opacity=material.opacity)


def trace_studio_light(
    render_view: RenderView, hit: Hit, eye_normal: Array, material: Material, trace: PixelTrace
) -> None:
    """Turn the textbook's terms in a trace into those of the studio look, and add its fill."""
    diffuse, specular = np.array(material.diffuse[:3]), np.array(material.specular[:3])
    fill = fill_light(eye_normal[:, None])[:, 0]
    has_scalars = hit.item.coloring is not None
    sheen = 0 if has_scalars else STUDIO["sheen"]
    trace.environment = (diffuse + sheen) * fill + ambient_fill(
        np.array(material.ambient[:3]), diffuse
    )

    for index, light in enumerate(render_view.lights_on(hit.item)):
        terms = trace.lights[index]
        strength = terms.attenuation * terms.spot
        n_dot_l = np.maximum([terms.n_dot_l], 0)
        arriving = KEY[:, 0] * light["diffuse"] * strength * n_dot_l
        shininess, n_dot_h = np.array([material.shininess]), np.array([terms.n_dot_h])
        reflected = studio_highlight(specular[:, None], shininess, n_dot_l, n_dot_h).ravel()
        highlight = np.zeros(3) if has_scalars else light["specular"] * strength * reflected
        trace.lights[index] = replace(
            terms, diffuse=diffuse * arriving, specular=highlight + sheen * arriving
        )

    if has_scalars:
        share = STUDIO["scalar_shading"]
        trace.causes.append(
            f"So that it matches its colour bar, it keeps {1 - share:.0%} of its "
            f"colour, and only the other {share:.0%} is lit."
        )


def trace_look(target: RenderTarget, hit: Hit | None, trace: PixelTrace) -> None:
    """Fill in a trace's occlusion, and say what the look does to the pixel that a target has."""
    view = target.render_view
    if hit is None:
        if target.shows_ground:
            trace.causes.append(
                "The ground shows here. It is no node, and scene.ground = False removes it."
            )
        return

    is_lit = view.material_value(hit.item, "lit") and hit.item.shader is None
    has_own_colors = hit.item.mesh_data.colors is not None
    if view.look.is_studio and is_lit:
        if trace.lights or trace.environment is not None:
            trace.causes.append(
                f"This is the {view.look.name} look: it dims the lights, adds a fill from the "
                "environment, and compresses bright colours so that none is clipped. "
                'look="plain" gives the textbook\'s equation alone.'
            )
        if is_uncolored(view.materials[hit.item.material]) and not has_own_colors:
            trace.causes.append("Its material was given no colour, so it has the look's.")

    if view.look.has_occlusion_pass:
        trace.occlusion = target.occlusion
        if 1 - trace.occlusion >= _MIN_NOTICED:
            cause = (
                "Ambient occlusion"
                if hit.kind == "triangles" or hit.item.point_radius
                else "Depth shading"
            )
            trace.causes.append(f"{cause} darkens it by {1 - trace.occlusion:.0%}.")
