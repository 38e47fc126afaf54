"""The part of an Explanation that is about light: the textbook's terms at one hit."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...drawlist.constants import OPAQUE
from ...drawlist.render_view import RenderView
from ...fields.field import describe
from ...pipeline.lighting import LightTerms, light_terms, own_terms, vertex_colored
from ...pipeline.physical import from_all_around, physical_terms
from ...scene.materials.material import PhysicalMaterial, color_of
from ...scene.nodes.light import Light
from ...shading.fog import transmittance
from ...srgb import to_display, to_linear
from ...transforms import Array, normalize, transform_points
from ..picking import Hit
from ..shading.lights import unshadowed
from ..shading.physical import inputs


def trace_light(render_view: RenderView, hit: Hit, result: Any) -> None:
    """Fill in an Explanation's material, maps, terms and causes."""
    fragments, occlusion = hit.fragments, 1.0
    result.material = material = _colored(render_view, hit, hit.weights)
    if fragments:
        result.maps = {name: fragments.texel(name)[:, 0].astype(float) for name in hit.item.maps}
        result.material = material = _mapped(hit, material, result.maps)
        result.texel = result.maps.pop("color", None)
        if "normal" in result.maps:
            result.normal = fragments.mapped_normal[:, 0] @ render_view.view_matrix[:3, :3]
        if fragments.is_physical:
            occlusion = float(inputs(fragments)["occlusion"][0])
            if result.texel is not None:
                result.texel[:3] = to_display(result.texel[:3])
    normal = render_view.view_matrix[:3, :3] @ result.normal
    is_glowing = isinstance(material, PhysicalMaterial) and any(material.emission[:3])
    if is_glowing and material.lit and not normal.any():
        result.causes.append("It has no normal, so it shows its base colour plus its emission.")
    elif not (material.lit and normal.any()):
        result.causes.append("It is unlit, so it shows its diffuse colour as it is.")
    elif isinstance(material, PhysicalMaterial):
        _physical(render_view, hit, normal, occlusion, result)
    else:
        result.emission, result.scene_ambient = own_terms(material, render_view.ambient)
        result.lights = _phong(render_view, hit, normal, material)
    if result.emission is not None:
        _shadows(render_view, hit, result)
        result.causes += _dark(render_view, hit, result)
    result.causes += _special(render_view, hit, result)


def _colored(render_view: RenderView, hit: Hit, weights: Array) -> Any:
    material, colors = render_view.materials[hit.item.material], hit.item.mesh_data.colors
    return material if colors is None else vertex_colored(material, weights @ colors[hit.corners])


def _mapped(hit: Hit, material: Any, maps: dict[str, Array]) -> Any:
    assert hit.fragments is not None
    if not hit.fragments.is_physical:
        own = {
            n: getattr(material, n) * maps[n].clip(0, 1)
            for n in maps.keys() & {"emission", "specular"}
        }
        return material.copy().update(**own) if own else material
    found = {name: value[..., 0].clip(0, 1) for name, value in inputs(hit.fragments).items()}
    own = {n: to_display(v) if v.ndim else float(v) for n, v in found.items() if n != "occlusion"}
    return material.copy().update(opacity=material.opacity, **own)


def _phong(render_view: RenderView, hit: Hit, normal: Array, material: Any) -> list[LightTerms]:
    """Each light's terms at the hit, or under Gouraud shading, mixed from the corners'."""
    places, shares = [(hit.weights, normal, material)], np.ones(1)
    if hit.item.gouraud:
        turn, shares = render_view.view_matrix[:3, :3], hit.weights
        corners = np.eye(len(shares))
        places = [(w, turn @ hit.world_normal(w), _colored(render_view, hit, w)) for w in corners]
    result = []
    for light in render_view.lights_on(hit.item):
        terms = []
        for weights, own_normal, own in places:
            point = weights @ hit.item.mesh_data.positions[hit.corners]
            eye = transform_points(render_view.view_matrix @ hit.model_matrix, point)
            to_viewer = normalize(-eye) if render_view.local_viewer else (0, 0, 1)
            terms.append(vars(light_terms(eye, own_normal, to_viewer, own, light)))
        mixed = {key: shares @ [t[key] for t in terms] for key in terms[0] if key != "name"}
        result.append(LightTerms(light.node.name, **mixed))
    return result


def _physical(
    render_view: RenderView, hit: Hit, normal: Array, occlusion: float, result: Any
) -> None:
    eye, material = result.points["eye"], result.material
    at = normalize(normal), normalize(-eye if render_view.perspective else (0, 0, 1)), material
    result.emission = to_linear(np.array(material.emission[:3])) * material.emission_strength
    result.scene_ambient = occlusion * from_all_around(
        *at, to_linear(np.array(render_view.ambient[:3]))
    )
    if environment := render_view.surroundings.environment:
        sky = environment, render_view.to_sky
        result.environment = occlusion * from_all_around(*at, np.zeros(3), sky)
    active_lights = (
        light
        for light in render_view.lights_on(hit.item)
        if light.placement >= 0 or light.radiance.any()
    )
    terms = (physical_terms(eye, *at, light) for light in active_lights)
    result.lights = [replace(own, ambient=own.ambient * occlusion) for own in terms]


def _shadows(render_view: RenderView, hit: Hit, result: Any) -> None:
    for i, (light, terms) in enumerate(zip(render_view.lights_on(hit.item), result.lights)):
        if hit.fragments is None or (lit := float(unshadowed(light, hit.fragments)[0])) >= 1:
            continue
        dimmed = {"diffuse": terms.diffuse * lit, "specular": terms.specular * lit}
        result.lights[i] = replace(terms, shadow=1 - lit, **dimmed)
        assert light.shadow_map is not None
        caster = light.shadow_map.caster(result.points["eye"][:, None], hit.fragments.normal)
        if caster and terms.n_dot_l > 0:
            result.casters[terms.name] = caster.node
            who = (
                "Its own shape" if caster.placement == hit.item.placement else describe(caster.node)
            )
            result.causes.append(f"{who} casts a shadow here, from the light {terms.name!r}.")


def _dark(render_view: RenderView, hit: Hit, result: Any) -> list[str]:
    causes = []
    if not render_view.lights and result.environment is None:
        causes.append("No light is on, so only emission and the scene's ambient light show.")
    if getattr(result.material, "metallic", 0) > 0.5 and result.environment is None:
        causes.append("A metal only reflects, and there is no `environment` for it to show.")
    for _, light in render_view.placements.of_type(Light):
        if not light.on:
            causes.append(f"{describe(light)} is off.")
    for placed in render_view.lights:
        if hit.item.placement not in placed.scope:
            causes.append(
                f"{describe(placed.node)} is scoped to a group that this shape is not in."
            )
    for terms in result.lights:
        arrives = terms.spot * terms.attenuation * (1 - terms.shadow) > 0
        if terms.n_dot_l <= 0:
            causes.append(f"The surface is facing away from the light {terms.name!r}: N·L ≤ 0.")
        elif arrives and not (terms.diffuse.any() or getattr(result.material, "metallic", 0)):
            causes.append(f"The light {terms.name!r} has none of the colours that this reflects.")
        if terms.spot == 0:
            causes.append(f"The point is outside the cone of the light {terms.name!r}.")
        if terms.attenuation < 0.02 and terms.diffuse.max() < 0.02:
            causes.append(f"Attenuation leaves almost nothing of the light {terms.name!r} here.")
    return causes


def _special(render_view: RenderView, hit: Hit, result: Any) -> list[str]:
    material, item, fog = result.material, hit.item, render_view.surroundings.fog
    alpha = hit.fragments.alpha[0] if hit.fragments else material.opacity
    foggy = (
        1 - float(transmittance(fog, np.linalg.norm([result.points["eye"]], axis=1))[0])
        if fog
        else 0
    )
    steps = f"times the exposure {render_view.exposure:.3g}, " * (render_view.exposure != 1)
    steps += f"tone mapped ({render_view.tone_mapping}), " * bool(render_view.tone_mapping)
    remarks = {
        "The material's diffuse colour is black.": not any(color_of(material)[:3]),
        "It shows its edges, which may cover this.": item.node.edges is not False,
        "The texture is black here.": result.texel is not None and result.texel[:3].max() < 0.02,
        "This is a back face, so it is lit with its normal reversed.": hit.back,
        "It has the shape's back material.": item.is_back,
        "It is translucent, so the pixel is blended with what lies behind.": alpha < OPAQUE,
        "It is glass, so what lies behind is added.": getattr(material, "transmission", 0),
        "It is lit per vertex, so the terms are mixed from those at the corners.": item.gouraud,
        f"The terms are linear light. Their sum is {steps}shown in sRGB.": (
            isinstance(material, PhysicalMaterial) and result.emission is not None
        ),
        f"Fog takes the place of {foggy:.0%} of its colour.": foggy and hit.fragments,
    }
    return [remark for remark, applies in remarks.items() if applies]
