"""Sentences that say why a lit pixel is dark, or differs from the plain sum of its terms."""

import numpy as np

from ...drawlist.constants import OPAQUE
from ...drawlist.render_view import RenderView
from ...fields.field import describe
from ...pipeline.lighting import LightTerms
from ...scene.materials.material import MaterialBase, PhysicalMaterial, color_of
from ...scene.nodes.light import Light
from ...shading.fog import transmittance
from ..picking import Hit
from .pixel_trace import PixelTrace

_MAX_DARK_LEVEL = 0.02  # A colour or a factor below this counts as black.
_MIN_METALLIC = 0.5  # A material above this counts as a metal.


def darkness_causes(render_view: RenderView, hit: Hit, trace: PixelTrace) -> list[str]:
    """Return a sentence for each reason that light fails to brighten the hit."""
    metallic = trace.material.metallic if isinstance(trace.material, PhysicalMaterial) else 0
    transmission = getattr(trace.material, "transmission", 0)
    causes = []
    if trace.environment is None:
        if not render_view.lights:
            causes.append("No light is on, so only emission and the scene's ambient light show.")
        if metallic > _MIN_METALLIC:
            causes.append("A metal only reflects, and there is no `environment` for it to show.")

    for _, light in render_view.placements.of_type(Light):
        if not light.on:
            causes.append(f"{describe(light)} is off.")
    for placed_light in render_view.lights:
        if hit.item.placement not in placed_light.scope:
            name = describe(placed_light.node)
            causes.append(f"{name} is scoped to a group that this shape is not in.")
    for terms in trace.lights:
        causes += _weak_light_causes(terms, is_matte=metallic == transmission == 0)
    return causes


def _weak_light_causes(terms: LightTerms, *, is_matte: bool) -> list[str]:
    """Return a sentence for each reason that one light adds little or nothing."""
    causes = []
    does_arrive = terms.spot * terms.attenuation * (1 - terms.shadow) > 0
    if terms.n_dot_l <= 0:
        causes.append(f"The surface is facing away from the light {terms.name!r}: N·L ≤ 0.")
    elif does_arrive and not terms.diffuse.any() and is_matte:
        causes.append(f"The light {terms.name!r} has none of the colours that this reflects.")
    if terms.spot == 0:
        causes.append(f"The point is outside the cone of the light {terms.name!r}.")
    if terms.attenuation < _MAX_DARK_LEVEL and terms.diffuse.max() < _MAX_DARK_LEVEL:
        causes.append(f"Attenuation leaves almost nothing of the light {terms.name!r} here.")
    return causes


def surface_remarks(
    render_view: RenderView, hit: Hit, material: MaterialBase, trace: PixelTrace
) -> list[str]:
    """Return a sentence for each feature of the surface or the view that changes the colour."""
    remarks = []
    if not any(color_of(material)[:3]):
        remarks.append("The material's diffuse colour is black.")
    if hit.item.node.edges is not False:
        remarks.append("It shows its edges, which may cover this.")
    if hit.item.node.outline is not False:
        remarks.append("It has an outline, which may cover this.")
    if hit.item.coloring is not None and hit.item.coloring.isolines:
        remarks.append("It has isolines, which may cover this.")
    if trace.texel is not None and trace.texel[:3].max() < _MAX_DARK_LEVEL:
        remarks.append("The texture is black here.")
    if hit.is_back_face:
        remarks.append("This is a back face, so it is lit with its normal reversed.")
    if hit.item.is_back:
        remarks.append("It has the shape's back material.")

    alpha = hit.fragments.alpha[0] if hit.fragments else material.opacity
    if alpha < OPAQUE:
        remarks.append("It is translucent, so the pixel is blended with what lies behind.")
    if isinstance(material, PhysicalMaterial) and material.transmission:
        remarks.append("It is glass, so what lies behind is added.")
    if hit.item.gouraud:
        remarks.append("It is lit per vertex, so the terms are mixed from those at the corners.")
    if isinstance(material, PhysicalMaterial) and trace.emission is not None:
        remarks.append(_linear_light_remark(render_view))

    fog = render_view.surroundings.fog
    if fog and hit.fragments:
        distance = np.linalg.norm([trace.points["eye"]], axis=1)
        fog_fraction = 1 - float(transmittance(fog, distance)[0])
        if fog_fraction:
            remarks.append(f"Fog takes the place of {fog_fraction:.0%} of its colour.")
    return remarks


def _linear_light_remark(render_view: RenderView) -> str:
    """Return a sentence on how a physical material's terms become the pixel's colour."""
    steps = []
    if render_view.exposure != 1:
        steps.append(f"times the exposure {render_view.exposure:.3g}")
    if render_view.tone_mapping:
        steps.append(f"tone mapped ({render_view.tone_mapping})")
    steps.append("shown in sRGB")
    return f"The terms are linear light. Their sum is {', '.join(steps)}."
