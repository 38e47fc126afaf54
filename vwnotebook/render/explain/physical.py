"""The terms of a physical material at one hit, and what each of its layers does there."""

from dataclasses import replace

import numpy as np

from ...drawlist.render_view import RenderView
from ...pipeline import physical
from ...scene.materials.material import PhysicalMaterial
from ...srgb import to_linear
from ...transforms import Array, normalize
from ..picking import Hit
from ..shading.physical import shade_physical
from ..shading.physical_inputs import PhysicalInputs
from ..shading.refraction import Backdrop, light_behind
from .pixel_trace import PixelTrace


def trace_physical(
    render_view: RenderView,
    hit: Hit,
    eye_normal: Array,
    material: PhysicalMaterial,
    trace: PixelTrace,
) -> None:
    """Fill in the terms of a physical material, in linear light."""
    eye = trace.points["eye"]
    normal = normalize(eye_normal)
    to_viewer = normalize(-eye if render_view.perspective else (0, 0, 1))
    occlusion, frame = 1.0, physical.SurfaceFrame()
    if hit.fragments:
        inputs = PhysicalInputs(hit.fragments)
        occlusion = float(inputs.occlusion[0])
        frame = physical.SurfaceFrame(
            stretch=inputs.anisotropy_direction[:, 0] if material.anisotropy else None,
            clearcoat_normal=hit.fragments.tilted_normal("clearcoat_normal")[:, 0],
        )
    _trace_layers(render_view, normal, to_viewer, frame, material, trace)

    def reflected(ambient_light: Array, sky: physical.Sky | None = None) -> Array:
        light = physical.indirect_lighting(
            normal, to_viewer, material, ambient_light, sky, frame=frame
        )
        return occlusion * light

    emission = to_linear(np.array(material.emission[:3])) * material.emission_strength
    trace.emission = emission * (1 - trace.layers.get("clearcoat reflectance", 0))
    trace.scene_ambient = reflected(to_linear(np.array(render_view.ambient[:3])))
    environment = render_view.surroundings.environment
    if environment:
        trace.environment = reflected(np.zeros(3), (environment, render_view.to_sky))

    for light in render_view.lights_on(hit.item):
        is_dark_headlight = light.is_headlight and not light.radiance.any()
        if not is_dark_headlight:
            terms = physical.physical_terms(eye, normal, to_viewer, material, light, frame=frame)
            trace.lights.append(replace(terms, ambient=terms.ambient * occlusion))


def _trace_layers(
    render_view: RenderView,
    normal: Array,
    to_viewer: Array,
    frame: physical.SurfaceFrame,
    material: PhysicalMaterial,
    trace: PixelTrace,
) -> None:
    """Fill in what the clearcoat, the sheen, a thin film and anisotropy do, if there are any."""
    n_dot_v = max(float(normal @ to_viewer), 0)
    if material.clearcoat:
        coat_normal = normal if frame.clearcoat_normal is None else frame.clearcoat_normal
        reflectance = physical.clearcoat_reflectance(coat_normal, to_viewer, material)
        trace.layers["clearcoat reflectance"] = np.full(3, reflectance)
    if any(material.sheen_color[:3]):
        trace.layers["sheen reflectance"] = physical.sheen_reflectance(n_dot_v, material)
    if material.iridescence:
        dielectric, metal = physical.thin_film_reflectances(n_dot_v, material)
        trace.layers["thin film reflectance"] = (
            dielectric + (metal - dielectric) * material.metallic
        )
    if frame.stretch is not None:
        x, y, z = frame.stretch @ render_view.view_matrix[:3, :3]
        trace.causes.append(
            f"Its highlights are stretched along ({x:.2f}, {y:.2f}, {z:.2f}) in the world."
        )


def trace_glass(hit: Hit, backdrop: Backdrop | None, trace: PixelTrace) -> None:
    """Fill in how much light glass lets through, and if it bends or blurs, what that light is."""
    fragments = hit.fragments
    if fragments is None or hit.item.shader or not fragments["transmission"][0]:
        return
    inputs = PhysicalInputs(fragments)
    if inputs.thickness[0]:
        trace.layers["attenuation in the glass"] = inputs.attenuation[:, 0].astype(float)
    transmittance = trace.layers["transmittance"] = shade_physical(fragments)[1][:, 0].astype(float)
    if backdrop is not None and fragments["refracts"][0]:
        trace.transmitted = transmittance * light_behind(fragments, backdrop)[:3, 0]
