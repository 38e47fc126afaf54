"""The part of an explanation that is about light: the textbook's terms at one hit."""

from dataclasses import replace

import numpy as np

from ...drawlist.render_view import RenderView
from ...fields.field import describe
from ...pipeline.lighting import LightTerms, apply_vertex_color, emission_and_ambient, light_terms
from ...scene.materials.material import Material, MaterialBase, PhysicalMaterial
from ...srgb import to_display
from ...transforms import Array, normalize, transform_points
from ..picking import Hit
from ..shading.fragments import Fragments
from ..shading.lights import shadow_visibility
from ..shading.physical_inputs import PhysicalInputs
from .light_causes import darkness_causes, surface_remarks
from .physical import trace_physical
from .pixel_trace import PixelTrace
from .studio import in_studio_color, trace_studio_light


def trace_light(render_view: RenderView, hit: Hit, trace: PixelTrace) -> None:
    """Fill in a trace's material, maps, lighting terms and causes."""
    material = _vertex_colored_material(render_view, hit, hit.weights)
    if hit.fragments:
        material = _trace_maps(hit, hit.fragments, material, trace)
    trace.material = material

    assert trace.normal is not None
    eye_normal = render_view.view_matrix[:3, :3] @ trace.normal
    has_normal = eye_normal.any()
    is_glowing = isinstance(material, PhysicalMaterial) and any(material.emission[:3])
    if is_glowing and material.lit and not has_normal:
        trace.causes.append("It has no normal, so it shows its base colour plus its emission.")
    elif not (material.lit and has_normal):
        trace.causes.append("It is unlit, so it shows its diffuse colour as it is.")
    else:
        if isinstance(material, PhysicalMaterial):
            trace_physical(render_view, hit, eye_normal, material, trace)
        else:
            assert isinstance(material, Material)
            trace.emission, trace.scene_ambient = emission_and_ambient(
                material, render_view.ambient
            )
            trace.lights = _phong_terms(render_view, hit, eye_normal, material)
            if render_view.look.is_studio:
                trace_studio_light(render_view, hit, eye_normal, material, trace)
        _trace_shadows(render_view, hit, trace)
        trace.causes += darkness_causes(render_view, hit, trace)
    trace.causes += surface_remarks(render_view, hit, material, trace)


def _vertex_colored_material(render_view: RenderView, hit: Hit, weights: Array) -> MaterialBase:
    """Return the material with any vertex colour applied, at these weights in the primitive."""
    material = in_studio_color(render_view, render_view.materials[hit.item.material])
    colors = hit.item.mesh_data.colors
    if colors is not None:
        material = apply_vertex_color(material, weights @ colors[hit.vertex_indices])
    return material


def _trace_maps(
    hit: Hit, fragment: Fragments, material: MaterialBase, trace: PixelTrace
) -> MaterialBase:
    """Fill in a trace's texel, maps and mapped normal, and return the material with its maps."""
    trace.maps = {name: fragment.texel(name)[:, 0].astype(float) for name in hit.item.maps}
    trace.texel = trace.maps.pop("color", None)
    if "normal" in trace.maps:
        trace.normal = fragment.mapped_normal[:, 0] @ fragment.render_view.view_matrix[:3, :3]
    if not fragment.is_physical:
        return _with_phong_maps(material, trace.maps)
    if trace.texel is not None:
        trace.texel[:3] = to_display(trace.texel[:3])
    return _with_physical_maps(material, fragment)


def _with_phong_maps(material: MaterialBase, texels: dict[str, Array]) -> MaterialBase:
    """Return a Blinn-Phong material whose emission and specular colours include their maps."""
    fields = {
        name: getattr(material, name) * texels[name].clip(0, 1)
        for name in ("emission", "specular")
        if name in texels
    }
    return material.copy().update(**fields) if fields else material


def _with_physical_maps(material: MaterialBase, fragment: Fragments) -> MaterialBase:
    """Return a physical material whose fields are the values that its maps give at a fragment."""
    inputs = PhysicalInputs(fragment)
    fields = {}
    for name in PhysicalInputs.FIELD_NAMES:
        value = getattr(inputs, name)[..., 0]
        is_color = value.ndim > 0
        is_length = name.endswith("thickness")
        fields[name] = (
            to_display(value) if is_color else np.clip(value, 0, None if is_length else 1)
        )
    return material.copy().update(opacity=material.opacity, **fields)


def _phong_terms(
    render_view: RenderView, hit: Hit, eye_normal: Array, material: Material
) -> list[LightTerms]:
    """Return each light's terms at the hit. Gouraud shading interpolates those at the vertices."""

    def terms_at(weights: Array, normal: Array, point_material: MaterialBase) -> list[LightTerms]:
        assert isinstance(point_material, Material)
        point = weights @ hit.item.mesh_data.positions[hit.vertex_indices]
        eye = transform_points(render_view.view_matrix @ hit.model_matrix, point)
        if hit.fragments is not None and hit.fragments.is_on_spheres:
            eye = transform_points(render_view.view_matrix, hit.world_point)
        to_viewer = normalize(-eye) if render_view.local_viewer else (0, 0, 1)
        lights = render_view.lights_on(hit.item)
        return [light_terms(eye, normal, to_viewer, point_material, light) for light in lights]

    if not hit.item.gouraud:
        hit_terms = terms_at(hit.weights, eye_normal, material)
        # A sum of one term gives NumPy floats, as the Gouraud case below does.
        return [_interpolate_terms([terms], weights=np.ones(1)) for terms in hit_terms]

    terms_by_vertex = []
    for weights in np.eye(len(hit.weights)):
        vertex_normal = render_view.view_matrix[:3, :3] @ hit.world_normal(weights)
        vertex_material = _vertex_colored_material(render_view, hit, weights)
        terms_by_vertex.append(terms_at(weights, vertex_normal, vertex_material))
    return [_interpolate_terms(list(terms), hit.weights) for terms in zip(*terms_by_vertex)]


def _interpolate_terms(terms_at_points: list[LightTerms], weights: Array) -> LightTerms:
    """Return the weighted sum of one light's terms at several points."""
    first = terms_at_points[0]
    sums = {
        name: weights @ [getattr(terms, name) for terms in terms_at_points]
        for name in vars(first)
        if name != "name"
    }
    return LightTerms(first.name, **sums)


def _trace_shadows(render_view: RenderView, hit: Hit, trace: PixelTrace) -> None:
    """Dim the terms of each light that is in shadow, and name the shape that casts it."""
    if hit.fragments is None:
        return
    for i, (light, terms) in enumerate(zip(render_view.lights_on(hit.item), trace.lights)):
        visibility = float(shadow_visibility(light, hit.fragments)[0])
        if visibility >= 1:
            continue
        trace.lights[i] = replace(
            terms,
            shadow=1 - visibility,
            diffuse=terms.diffuse * visibility,
            specular=terms.specular * visibility,
            sheen=terms.sheen * visibility,
            clearcoat=terms.clearcoat * visibility,
        )

        assert light.shadow_map is not None
        caster = light.shadow_map.caster(trace.points["eye"][:, None], hit.fragments.normal)
        if caster and terms.n_dot_l > 0:
            trace.casters[terms.name] = caster.node
            is_self_shadow = caster.placement == hit.item.placement
            subject = "Its own shape" if is_self_shadow else describe(caster.node)
            trace.causes.append(f"{subject} casts a shadow here, from the light {terms.name!r}.")
