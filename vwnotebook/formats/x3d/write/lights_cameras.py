"""Writing X3D's lights and viewpoints."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .... import quaternions
from ....scene.graph.placements import Placements
from ....scene.materials.material import Material
from ....scene.nodes.camera import Camera, lens_of
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.shape import Shape
from ....transforms import Array
from ...export.save_context import SaveContext
from ...export.spot_lights import MAX_CONE_ANGLE, NO_CONE, inner_cone_angle, note_approximate_cone
from .animation import NODE_FIELDS, AnimationWriter
from .builder import Element, Fields, X3dBuilder, add_node, format_field

_UNLIMITED_RADIUS = 1e9  # X3D needs a radius, so a light with none gets this one.
_SCALE_TOLERANCE = 1e-3  # A matrix whose determinant is this near to 1 counts as unscaled.
_HUE_TOLERANCE = 1e-3  # Two colours whose cross product is below this have the same hue.


class PeakLight(NamedTuple):
    """The sum of a scene's lights without attenuation, as an ambient and a direct RGB colour."""

    ambient: Array
    direct: Array

    @classmethod
    def of(cls, scene: Scene, lights: list[Light], has_headlight: bool) -> "PeakLight":
        """Add up a scene's ambient light, these lights, and any headlight."""
        ambient = np.array(scene.ambient[:3], float)
        direct = np.ones(3) if has_headlight else np.zeros(3)
        for light in lights:
            ambient += light.ambient[:3]
            direct += np.multiply(light.diffuse[:3], light.intensity)
        return cls(ambient, direct)


def add_viewpoint(
    builder: X3dBuilder, animations: AnimationWriter, parent: Element, camera: Camera
) -> Element:
    """Add a camera as a Viewpoint or an OrthoViewpoint, and return that."""
    node_type = "Viewpoint" if camera.projection == "perspective" else "OrthoViewpoint"
    element = add_node(parent, node_type, description=camera.name)
    builder.define(element, camera.name)
    animations.set_fields(element, camera, _viewpoint_fields)
    if not camera.visible:  # Only a Transform can hide a node, and a camera gets none.
        builder.context.leave_out("Camera.visible")
    return element


def add_light(
    builder: X3dBuilder,
    animations: AnimationWriter,
    parent: Element,
    light: Light,
    *,
    has_transform: bool,
) -> list[Element]:
    """Add a light's node, and a second if its ambient light has another hue. Return the nodes.

    `has_transform` says that `parent` is the light's own Transform, which would be its whole scope.
    A scoped light shines only on what is in its parent group; a global one shines on everything.
    """
    is_global = not light.scoped or has_transform
    if light.scoped and has_transform:
        builder.context.leave_out("the scope of lights that have a transform of their own")

    converters: list[Callable[[Light], Fields]] = [_light_fields]
    if not _has_one_hue(light):
        if is_global:
            converters = [_direct_light_fields, _ambient_light_fields]
        else:
            builder.context.leave_out("the ambient colour of scoped lights")

    elements = []
    for to_fields in converters:
        element = add_node(parent, _light_type(light))
        element.set("global", format_field(is_global))
        if len(converters) == 1 and not has_transform:
            builder.define(element, light.name)
        animations.set_fields(
            element, light, to_fields, plays_field=lambda field: field not in NODE_FIELDS
        )
        elements.append(element)
    return elements


def note_lighting_differences(placements: Placements, context: SaveContext) -> None:
    """Add notes about where X3D's lighting equation differs from that of the placed lights."""
    has_highlights = any(
        isinstance(material, Material) and material.lit and any(material.specular[:3])
        for _, shape in placements.of_type(Shape)
        for material in (shape.material, shape.back_material)
    )
    for index, light in placements.of_type(Light):
        if not light.on:
            continue
        note_approximate_cone(light, "x3d", context)
        if has_highlights and light.specular[:3] != light.diffuse[:3]:
            context.leave_out("Light.specular")
        if light.equation == "x3d":
            continue
        if has_highlights:
            context.note("X3D's lights let highlights pass the edge of the shadow.")
        if _has_other_falloff(light, placements.node_matrices[index]):
            context.note("X3D's lights fade differently with distance.")


def _has_other_falloff(light: Light, world_matrix: Array) -> bool:
    """Return whether an OpenGL or glTF light would fade differently under X3D's equation."""
    if _is_directional(light):
        return False
    constant, linear, quadratic = light.attenuation
    if constant < 1:  # X3D's attenuation never brightens a light.
        return True
    if light.equation == "gltf" and light.radius is not None:  # X3D's light ends abruptly.
        return True
    # X3D measures distances in the light's own space.
    depends_on_distance = linear != 0 or quadratic != 0 or light.radius is not None
    is_scaled = not math.isclose(abs(np.linalg.det(world_matrix)), 1, rel_tol=_SCALE_TOLERANCE)
    return depends_on_distance and is_scaled


def _viewpoint_fields(camera: Camera) -> Fields:
    """Return the position, orientation and fieldOfView of a camera's viewpoint."""
    camera_lens = lens_of(camera)
    orientation = quaternions.from_matrices(camera_lens.view_matrix[:3, :3].T)
    fields: Fields = {"position": camera.eye, "orientation": quaternions.to_axis_angle(orientation)}
    if camera.projection == "perspective":
        fields["fieldOfView"] = math.radians(camera.fovy)
    else:
        # As text, the rectangle is not animated. X3D has no interpolator for it.
        half_height = camera_lens.slope(aspect=1) * camera.distance
        fields["fieldOfView"] = f"{-half_height} {-half_height} {half_height} {half_height}"
    return fields


def _is_directional(light: Light) -> bool:
    """Return whether a light is infinitely far away, which a position with w = 0 means."""
    return bool(light.position[3] == 0)


def _light_type(light: Light) -> str:
    """Return the type of X3D node to write for a light."""
    if _is_directional(light):
        return "DirectionalLight"
    return "PointLight" if light.spot_cutoff == NO_CONE else "SpotLight"


def _has_one_hue(light: Light) -> bool:
    """Return whether a light's ambient and diffuse colours are proportional, as X3D's are."""
    return bool(np.abs(np.cross(light.ambient[:3], light.diffuse[:3])).max() < _HUE_TOLERANCE)


def _light_fields(light: Light) -> Fields:
    """Return the fields of one node that gives both a light's direct and its ambient light."""
    diffuse = np.array(light.diffuse[:3], float)
    ambient = np.array(light.ambient[:3], float)
    # ambientIntensity cannot pass 1, so the colour is the brighter of the two.
    color = ambient if ambient.sum() > diffuse.sum() and _has_one_hue(light) else diffuse
    color_sum = color.sum() or 1
    fields: Fields = {
        "on": light.on,
        "color": color,
        "intensity": light.intensity * diffuse.sum() / color_sum,
        "ambientIntensity": min(ambient.sum() / color_sum, 1.0),
    }
    if light.shadows:
        fields["shadows"] = True
    return fields | _position_and_range_fields(light)


def _direct_light_fields(light: Light) -> Fields:
    """Return the fields of a node that gives only a light's direct light."""
    fields = _light_fields(light)
    fields["color"] = np.array(light.diffuse[:3], float)
    fields["intensity"] = float(light.intensity)
    fields["ambientIntensity"] = 0.0
    return fields


def _ambient_light_fields(light: Light) -> Fields:
    """Return the fields of a node that gives only a light's ambient light."""
    fields: Fields = {
        "on": light.on,
        "color": np.array(light.ambient[:3], float),
        "intensity": 0.0,
        "ambientIntensity": 1.0,
    }
    return fields | _position_and_range_fields(light)


def _position_and_range_fields(light: Light) -> Fields:
    """Return the fields that say where a light is, and how far and how widely it shines."""
    *xyz, w = light.position
    if _is_directional(light):
        return {"direction": np.negative(xyz) / math.hypot(*xyz)}
    fields: Fields = {
        "location": np.divide(xyz, w),
        "attenuation": light.attenuation,
        "radius": _UNLIMITED_RADIUS if light.radius is None else light.radius,
    }
    if light.spot_cutoff < NO_CONE:
        fields["direction"] = light.spot_direction
        fields["beamWidth"] = math.radians(min(inner_cone_angle(light), MAX_CONE_ANGLE))
        fields["cutOffAngle"] = math.radians(min(light.spot_cutoff, MAX_CONE_ANGLE))
    return fields
